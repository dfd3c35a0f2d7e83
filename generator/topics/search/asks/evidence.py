"""Short reasons for the verdicts on heuristics, where several are judged together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.comparing import Sibling
from generator.contract.working import Step, Subject, Working, unbroken
from generator.core.numbers import decimal
from generator.core.words import capital, some, strong
from generator.document.blocks import Table
from generator.document.prose import Text
from generator.topics.search.asks.arguments import admissibility, applied, consistency, where_judged
from generator.topics.search.case import SearchCase
from generator.topics.search.kinds.named_heuristics import shown_name
from generator.topics.search.wording import Row, short_table

QUALITIES = "admissible", "consistent"
TRUE_COST_TABLE = Subject("the table of true costs", best_told_by=("true-costs",))
_MOST_AS_EVIDENCE = 40  # states in a table
_MOST_OTHER_FAULTS = 4


def evidence_for(quality: str) -> str:
    """What the working of one verdict is about, so that a comparison can cover it."""
    return f"why ℎ is or is not {quality}"


def holds(case: SearchCase, quality: str) -> bool:
    return (case.overestimate if quality == "admissible" else case.inconsistency) is None


def is_small(case: SearchCase) -> bool:
    """Whether the verdicts rest on a look at each state, and a table can show them all."""
    if case.problem.proof():
        return False
    case.space.explore(_MOST_AS_EVIDENCE + 1)
    return case.space.complete and len(case.space.states) <= _MOST_AS_EVIDENCE


def in_table_order(case: SearchCase) -> list[int]:
    """The index of each state in the space."""
    states = case.space.states
    return sorted(range(len(states)), key=lambda i: case.problem.place_in_tables(states[i]))


def reason(case: SearchCase, quality: str) -> str:
    """A line on why the heuristic has the quality or lacks it."""
    if not is_small(case) or case.problem.impossible():
        return " ".join(admissibility(case) if quality == "admissible" else consistency(case))
    return _on_admissibility(case) if quality == "admissible" else _on_consistency(case)


def _on_admissibility(case: SearchCase) -> str:
    space, shown = case.space, case.problem.shown
    costs, _ = space.true_costs()
    above = [i for i in in_table_order(case) if space.h[i] > costs[i]]
    if not above and where_judged(case):
        return f"At no reachable {case.problem.state_noun} is ℎ above the true cost."
    if not above:
        return "ℎ is nowhere above the true cost."
    first, *others = above
    estimate = _estimate(case, first)
    fault = f"{estimate} is above the true cost {decimal(costs[first])}"
    return _with_others(fault, "at", [shown(space.states[i]) for i in others])


def _on_consistency(case: SearchCase) -> str:
    space, shown = case.space, case.problem.shown
    steep = [
        (tail, head, cost)
        for tail in in_table_order(case)
        for head, cost in space.steps[tail]
        if space.h[tail] > cost + space.h[head]
    ]
    if not steep:
        if goals := [goal for goal in space.goals if space.h[goal] != 0]:
            return f"{_estimate(case, goals[0])} at a goal, not 0."
        origin = f" from a reachable {case.problem.state_noun}" if where_judged(case) else ""
        return f"No move{origin} lowers ℎ by more than its cost."
    moves = [unbroken(f"{shown(space.states[a])} → {shown(space.states[b])}") for a, b, _ in steep]
    tail, head, cost = steep[0]
    fall = f"from {decimal(space.h[tail])} to {decimal(space.h[head])}"
    return _with_others(f"{moves[0]} costs {decimal(cost)}, but ℎ falls {fall}", "on", moves[1:])


def _estimate(case: SearchCase, index: int) -> str:
    state = case.problem.shown(case.space.states[index])
    return applied("ℎ", state) + unbroken(f" = {decimal(case.space.h[index])}")


def _with_others(fault: str, where: str, others: list[str]) -> str:
    """A student may have found another counterexample."""
    if not others:
        return f"{fault}."
    return f"{fault}; it also fails {where} {some(others, _MOST_OTHER_FAULTS)}."


def reasons(case: SearchCase, qualities: Sequence[str]) -> str:
    """For one verdict or both. A proof of admissibility has one of consistency in it."""
    if case.problem.proof() and "admissible" in qualities:
        return reason(case, "admissible")
    return " ".join(reason(case, quality) for quality in QUALITIES if quality in qualities)


def beside_true_costs(columns: Sequence[tuple[Text, SearchCase]]) -> Table:
    """The estimates of some heuristics for one small space. Those that are too high are bold."""
    first = columns[0][1]
    costs, _ = first.space.true_costs()

    def rows() -> Iterator[Row]:
        for i in in_table_order(first):
            estimates = (case.space.h[i] for _, case in columns)
            cells = (strong(decimal(h)) if h > costs[i] else decimal(h) for h in estimates)
            yield first.problem.shown(first.space.states[i]), decimal(costs[i]), *cells

    header = capital(first.problem.state_noun), "True cost", *(name for name, _ in columns)
    return short_table(header, list(rows()), "lr" + "r" * len(columns))._replace(role="shared")


def across_parts(siblings: Sequence[Sibling]) -> list[list[Step]]:
    """Parts that each judge a heuristic share one table, and each has a line of reason."""
    judged = [each for each in siblings if is_small(each.case)]
    columns: dict[object, tuple[Text, SearchCase]] = {}  # by name, or else by estimates
    for label, case, _ in judged:
        name = case.problem.heuristic_name
        heading = shown_name(name) if name else f"ℎ in {label}"
        columns.setdefault(name or tuple(case.space.h), (heading, case))
    if len(columns) < 2:
        return [[] for _ in siblings]
    steps = [list(_in_one_part(each)) if each in judged else [] for each in siblings]
    if needing := [each for each in judged if "admissible" in each.asks]:
        steps[siblings.index(needing[0])].append(beside_true_costs(list(columns.values())))
    return steps


def _in_one_part(part: Sibling) -> Iterator[Step]:
    yield Working(reasons(part.case, part.asks), covers=list(map(evidence_for, QUALITIES)))
    if "admissible" in part.asks:
        yield Working(covers=[TRUE_COST_TABLE])
