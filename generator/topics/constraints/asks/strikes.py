"""Which constraint struck out each value."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from generator.answers.tables import by_name
from generator.contract.working import Once, Step, Working, table, unbroken
from generator.core.numbers import decimal
from generator.core.records import NamedTuple
from generator.core.words import capital, listing, series
from generator.document.blocks import Table
from generator.document.prose import Text
from generator.topics.constraints.case import ConstraintCase
from generator.topics.constraints.shapes import TypedDomains
from generator.topics.constraints.solvers.propagation import Domains
from generator.topics.constraints.solvers.strikes import Strike, leading_to
from generator.topics.constraints.values import as_list, as_set, unbroken_if_short

# A grid with more cells that lose values than this gets only a few examples.
_MOST_CELLS, _EXAMPLES = 16, 3
_LONGEST_CHAIN = 12
_MOST_IN_SENTENCES = 8


class Pruning(NamedTuple):
    """The `domains` at some `moment`, the `strikes` that leave them, and any remark on the end."""

    moment: str
    domains: Domains
    strikes: list[Strike]
    ending: Text | Once[Text]


def reasons(case: ConstraintCase, strikes: Sequence[Strike]) -> Iterator[Step]:
    """The working behind some domains."""
    if not strikes:
        return
    if case.problem.is_grid:
        yield from _by_cell(case, strikes)
        return
    if len(strikes) <= _MOST_IN_SENTENCES:
        yield Working(*_sentences(strikes))
        return
    if len(strikes) > case.limits.tree:
        raise case.limits.past_tree("give a smaller instance", "table", "rows")
    header = capital(case.problem.variable_noun), "Loses", "By the constraint", "Given"
    yield table(header, map(_row, strikes), "llll")


def bearing_on(strikes: Sequence[Strike], variables: Collection[str]) -> list[Strike]:
    """Those on some variables, and if they are few, the others that lead to them."""
    chain = leading_to(strikes, variables)
    if len(chain) <= _LONGEST_CHAIN:
        return chain
    return [strike for strike in strikes if strike.variable in variables]


def fault_in_domain(
    case: ConstraintCase, strikes: Sequence[Strike], theirs: TypedDomains, right: TypedDomains
) -> str:
    """Why the first domain that differs is wrong, if both answers have it."""
    typed, true, noun = by_name(theirs), by_name(right), case.problem.value_noun
    variable = next((v for v in case.problem.domains if typed.get(v) != true.get(v)), "")
    if variable not in typed or variable not in true:
        return ""
    for strike in strikes:
        if strike.variable == variable and typed[variable].intersection(map(str, strike.values)):
            rules = " together with ".join(rule.text for rule in strike.rules)
            return f"the domain of {variable} keeps a {noun} that is ruled out by {rules}"
    if true[variable] - typed[variable]:
        return f"the domain of {variable} lacks a {noun} that is not ruled out yet"
    return f"the domain of {variable} has a {noun} that it never had"


def _sentences(strikes: Sequence[Strike]) -> Iterator[str]:
    """Strikes in a row that rest on the same domains share one."""
    for given, rows in groupby(map(_row, strikes), key=itemgetter(3)):
        losses = "; ".join(f"{name} loses {lost} ({rules})" for name, lost, rules, _ in rows)
        yield f"Given {given}: {losses}." if given else f"{losses}."


def _row(strike: Strike) -> tuple[str, ...]:
    given = [
        unbroken(f"{other} = {decimal(left[0])}") if len(left) == 1 else f"{other} ∈ {as_set(left)}"
        for other, left in strike.others.items()
    ]
    rules = "; ".join(unbroken_if_short(rule.text) for rule in strike.rules)
    return strike.variable, as_list(strike.values), rules, series(given)


def _by_cell(case: ConstraintCase, strikes: Sequence[Strike]) -> Iterator[Working | Table]:
    """In a grid, a cell loses a value only to another cell that has no other."""
    problem = case.problem
    struck: dict[str, list[Strike]] = {variable: [] for variable in problem.domains}
    for strike in strikes:
        struck[strike.variable].append(strike)
    cells = [variable for variable, own in struck.items() if own]
    if len(cells) > _MOST_CELLS:
        cells = cells[:_EXAMPLES]
        yield Working(f"The first {problem.variable_noun}s show how it goes for all.")
    header = capital(problem.variable_noun), f"Loses (to which {problem.variable_noun})"
    yield table(header, ((cell, _losses(struck[cell])) for cell in cells), "ll")


def _losses(strikes: Sequence[Strike]) -> str:
    in_order = sorted(strikes, key=lambda strike: strike.values)
    return series([unbroken(f"{as_list(s.values)} ({listing(s.others)})") for s in in_order])
