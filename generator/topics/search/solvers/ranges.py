"""The values that h may take in one state, with all other estimates as they are."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Literal

from generator.core.numbers import INFINITY, Exact, Number
from generator.core.records import NamedTuple
from generator.topics.search.problem import State
from generator.topics.search.solvers.heuristics import Inconsistency, Overestimate, Space

Estimate = Callable[[State], Number]


class Bound(NamedTuple):
    """What one move asks of the unknown. `other` is at its other end, and has the estimate `h`."""

    side: Literal["low", "high"]
    other: State
    h: Number
    cost: Exact

    @property
    def value(self) -> Number:
        return self.h - self.cost if self.side == "low" else self.h + self.cost


class Range(NamedTuple):
    """The limits on the unknown, and any `obstacle` elsewhere, which no value of it can mend.

    `bounds` are those of consistency. For admissibility, `path` is a cheapest one to a goal.
    """

    low: Number
    high: Number
    obstacle: Overestimate | Inconsistency | None
    bounds: tuple[Bound, ...] = ()
    path: tuple[State, ...] = ()

    @property
    def is_empty(self) -> bool:
        return self.obstacle is not None or self.low > self.high


def admissible_range(space: Space, estimate: Estimate, unknown: State) -> Range:
    """The space must be complete. `estimate` is never asked about `unknown`."""
    costs, onward = space.true_costs()
    overestimates = (
        Overestimate(space.path_to_goal(i, onward), estimate(state), costs[i])
        for i, state in enumerate(space.states)
        if state != unknown and estimate(state) > costs[i]
    )
    obstacle = next(overestimates, None)
    index = space.index.get(unknown)
    if index is None or costs[index] == INFINITY:
        return Range(0, INFINITY, obstacle)
    return Range(0, costs[index], obstacle, path=tuple(space.path_to_goal(index, onward)))


def consistent_range(space: Space, estimate: Estimate, unknown: State) -> Range:
    """The space must be complete. `estimate` is never asked about `unknown`."""
    bounds = []
    for tail, head, cost in space.moves():
        if head == unknown != tail:
            bounds.append(Bound("low", tail, estimate(tail), cost))
        elif tail == unknown != head:
            bounds.append(Bound("high", head, estimate(head), cost))
    bounds.sort(key=lambda bound: bound.side == "high")
    lows = [bound.value for bound in bounds if bound.side == "low"]
    highs = [bound.value for bound in bounds if bound.side == "high"]
    if space.index.get(unknown) in space.goals:
        highs.append(0)
    obstacle = next(_inconsistencies(space, estimate, unknown), None)
    return Range(max([0, *lows]), min([INFINITY, *highs]), obstacle, tuple(bounds))


def _inconsistencies(space: Space, estimate: Estimate, unknown: State) -> Iterator[Inconsistency]:
    """Those in which the unknown has no part."""
    for index in space.goals:
        goal = space.states[index]
        if goal != unknown and estimate(goal) != 0:
            yield Inconsistency(goal, estimate(goal))
    for tail, head, cost in space.moves():
        if unknown not in (tail, head) and estimate(tail) > cost + estimate(head):
            yield Inconsistency(tail, estimate(tail), head, estimate(head), cost)
