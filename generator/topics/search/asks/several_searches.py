"""One table for sibling parts that run different searches on one instance."""

from __future__ import annotations

from collections.abc import Sequence

from generator.contract.comparing import Sibling
from generator.contract.working import Step, Working, table
from generator.core.errors import LimitError
from generator.core.numbers import decimal
from generator.core.words import capital, series
from generator.topics.search.asks.course import COURSE
from generator.topics.search.asks.snapshots import with_number
from generator.topics.search.case import SearchCase
from generator.topics.search.solvers.frontier import SearchNode
from generator.topics.search.solvers.local import ranked_levels
from generator.topics.search.wording import kept_whole

# A part that asks for anything else shows its own steps.
OUTCOMES = frozenset(["order", "expanded", "path", "cost", "optimal"])
_MOST_NODES = 400
_LONGEST_PATH, _LONGEST_REASON = 60, 220  # characters


def across_searches(siblings: Sequence[Sibling]) -> list[list[Step]]:
    """The first of them prints the table. A run that needs more than a line stays out of it."""
    labels: dict[tuple[str, ...], list[str]] = {}
    compared = []
    for each in siblings:
        if OUTCOMES.issuperset(each.asks) and (row := _row(each.case)):
            labels.setdefault(row, []).append(each.label)
            compared.append(each)
    if len(labels) < 2:
        return [[] for _ in siblings]
    rows = ((", ".join(own), *row) for row, own in labels.items())
    shared = table(("Part", "Search", "Path", "Cost", "Why"), rows, "lllrl")._replace(role="shared")
    steps: list[list[Step]] = [[Working(covers=[COURSE])] * (each in compared) for each in siblings]
    steps[siblings.index(compared[0])].append(shared)
    return steps


def _row(whole: SearchCase) -> tuple[str, ...]:
    """Empty for a long run, which is given up early."""
    if whole.problem.impossible():
        return ()
    limits = whole.limits._replace(search=min(whole.limits.search, _MOST_NODES))
    case = SearchCase(whole.problem, whole.method, limits)
    try:
        goal = case.goal
    except LimitError:
        return ()
    path = " → ".join(map(case.shown, goal.path())) if goal else "none"
    why = _why(case) if goal else f"{_why(case)} {case.ending()}"
    if len(path) > _LONGEST_PATH or len(why) > _LONGEST_REASON:
        return ()
    name = capital(case.title.removesuffix(" search").removesuffix(" best-first"))
    return name, kept_whole(path), decimal(goal.g) if goal else "", why


def _why(case: SearchCase) -> str:
    """The numbers by which the search chose its nodes."""
    if case.algorithm.selects == "level":
        levels = ranked_levels(case.problem, case.strategy, case.last)
        kept = (_numbered(case, level[: case.strategy.width]) for level in levels)
        return f"Least ℎ at each level: {'; '.join(kept)}."
    taken = _numbered(case, case.last.taken) or "no node is taken"
    if case.algorithm.deepens:
        limits = series([case.limit_of(round_) for round_ in case.rounds])
        measure = "𝑓" if case.algorithm.informed else "Depth"
        rule = f"{measure} up to {limits}; in the last round"
    elif case.is_local:
        rule = "Neighbor of least ℎ"
    else:
        rule = capital(case.first_in_words().removeprefix("the ").replace("path cost ", ""))
    if case.goal and case.strategy.goal_test == "generation":
        return f"{rule}: {taken}; {case.shown(case.goal)} is then generated."
    return f"{rule}: {taken}."


def _numbered(case: SearchCase, nodes: list[SearchNode]) -> str:
    return series([with_number(case, node) for node in nodes])
