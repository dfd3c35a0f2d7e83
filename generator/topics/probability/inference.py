"""The runs that answer a case's query, each made once and only within the limits."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

from generator.contract.case import Difficulty
from generator.core.errors import LimitError, SheetError
from generator.core.inexact import bounded, real_to_json
from generator.core.numbers import Exact
from generator.core.rounding import Printer
from generator.topics.probability.case import NetCase, QueriedCase
from generator.topics.probability.method import ELIMINATION
from generator.topics.probability.net import Event
from generator.topics.probability.solvers.elimination import Elimination
from generator.topics.probability.solvers.enumeration import Enumeration
from generator.topics.probability.solvers.factors import Scope

Run: TypeAlias = Elimination | Enumeration

# A longer enumeration could not be read, so elimination stands in for it.
MOST_ENTRIES = 150
# A factor or a last product of more rows is not written out.
MOST_ROWS = 16
_MOST_ROWS_ENUMERATED = 4  # past these, one sum for the evidence is shorter than one for each row
_LONGEST_ORDER_SUGGESTED = 100


def eliminates(case: QueriedCase) -> bool:
    return case.method.algorithm == ELIMINATION


def printer_for(case: QueriedCase) -> Printer:
    def make() -> Printer:
        return case.method.printer(case.problem.given_chances(), chances=True)

    return case.remember("printer", make)


def as_json(numbers: Iterable[Exact]) -> list[int | str]:
    return [real_to_json(bounded(number)) for number in numbers]


def planned(case: NetCase, kept: Scope, fixed: Event) -> Elimination:
    """Elimination as the sheet sets it. Its numbers may be out of reach."""
    method = case.method
    return case.remember(
        ("elimination", kept, *fixed.items()),
        lambda: Elimination(case.problem.net, kept, fixed, method.order, method.prune),
    )


def within_limits(case: NetCase, run: Elimination) -> Elimination:
    """The same run. Raises `LimitError` before any number is worked out."""
    if run.is_within(case.limits):
        return run
    raise _too_large(case, run)


def _too_large(case: NetCase, run: Elimination) -> LimitError:
    limit = f"{case.limits.search:,} rows in all"
    if run.rows <= case.limits.search:
        limit = f"{case.limits.operations:,} operations"
    fault = f"its factors pass the limit of {limit}"
    return LimitError(f"{fault}; {_remedy(case, run)}, or raise --max-search")


def _remedy(case: NetCase, run: Elimination) -> str:
    better = run.in_greedy_order(case.limits) or _in_a_good_order(case, run.kept, run.fixed)
    if better is None:
        return "give the net fewer edges or the query more evidence, since a greedy order fails too"
    if len(better.order) > _LONGEST_ORDER_SUGGESTED:
        return "ask for `probability` or `distribution` with no `solve`, which finds a good order"
    pruning = "`prune: true` and " if better.prune != run.prune else ""
    return f"write {pruning}`order: [{', '.join(better.order)}]`"


def _in_a_good_order(case: NetCase, kept: Scope, fixed: Event) -> Elimination | None:
    return Elimination(case.problem.net, kept, fixed, (), prune=True).in_greedy_order(case.limits)


def quickest_run(case: NetCase, kept: Scope, fixed: Event) -> Run:
    """Enumeration where it is short, and else elimination in a good order."""

    def choose() -> Run:
        enumeration = Enumeration(case.problem.net, kept, fixed)
        if enumeration.entry_count <= MOST_ENTRIES:
            return enumeration
        as_listed = Elimination(case.problem.net, kept, fixed, (), prune=True)
        return as_listed.in_greedy_order(case.limits) or within_limits(case, as_listed)

    return case.remember(("quickest", kept, *fixed.items()), choose)


def run_for(case: NetCase, kept: Scope, fixed: Event) -> Run:
    """By the sheet's algorithm, the chance of `fixed` with each setting of `kept`."""
    if eliminates(case):
        return within_limits(case, planned(case, kept, fixed))
    return quickest_run(case, kept, fixed)


def possible(case: NetCase, run: Run) -> Run:
    """The same run, which fixes just the evidence. Raises `SheetError` if that cannot happen.

    Loading finds that first, unless its own elimination is past the limits and this one is not.
    """
    if any(run.weights):
        return run
    raise SheetError([case.problem.impossible_evidence()])


def distribution_run(case: NetCase) -> Run:
    query = case.problem.query
    if case.problem.net.size(query.variables) > case.limits.tree:
        raise case.limits.past_tree("ask about fewer variables", "distribution", "rows")
    return possible(case, run_for(case, query.variables, query.evidence))


def distribution(case: NetCase) -> list[Fraction]:
    """A chance for each setting of the query's variables."""
    weights = distribution_run(case).weights
    total = sum(weights)
    return [weight / total for weight in weights]


def goes_by_distribution(case: NetCase) -> bool:
    """Whether one probability is read from the distribution. Else it is P(event, evidence) over
    P(evidence).
    """
    query = case.problem.query
    rows = case.problem.net.size(query.variables)
    if eliminates(case):
        return rows <= MOST_ROWS
    return bool(query.evidence) and len(query.variables) == 1 and rows <= _MOST_ROWS_ENUMERATED


def probability_runs(case: NetCase) -> list[Run]:
    """That of the distribution; or else the numerator's, and the denominator's if there is one."""
    if goes_by_distribution(case):
        return [distribution_run(case)]
    query = case.problem.query
    joint = run_for(case, (), {**query.event, **query.evidence})
    if not query.evidence:
        return [joint]
    return [joint, possible(case, run_for(case, (), query.evidence))]


def event_row(case: NetCase) -> int:
    """The position of the query's event in the distribution."""
    query = case.problem.query
    setting = tuple(query.event[name] for name in query.variables)
    return list(case.problem.net.settings(query.variables)).index(setting)


def probability(case: NetCase) -> Fraction:
    if goes_by_distribution(case):
        return distribution(case)[event_row(case)]
    joint, *evidence = (run.weights[0] for run in probability_runs(case))
    return joint / evidence[0] if evidence else joint


def difficulty_of(runs: Iterable[Run]) -> Difficulty:
    return Difficulty(
        sum(run.rows if isinstance(run, Elimination) else run.entry_count for run in runs)
    )
