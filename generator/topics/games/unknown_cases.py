"""The case analysis of an unknown leaf: what happens in each interval of its values."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.intervals import RealInterval
from generator.core.limits import Budget
from generator.core.numbers import Number
from generator.core.records import NamedTuple
from generator.topics.games.kinds.game_tree_layers import LayeredTree
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.unknown import SolvedPiece, sweep, value_at


class UnknownOutcome(NamedTuple):
    """What happens for some values of the unknown: whether the condition `holds`, and why.

    `cells` tell it. They are made of the `facts`, and of `numbers` that may depend on the unknown.
    """

    holds: bool
    cells: tuple[str, ...]
    facts: Hashable = None
    numbers: tuple[Any, ...] = ()

    def covers(self, other: UnknownOutcome, x: Number) -> bool:
        """Whether at this x it comes to the same as `other`."""
        numbers = tuple(value_at(number, x) for number in self.numbers)
        return (self.holds, self.facts, numbers) == (other.holds, other.facts, other.numbers)


UnknownCase = tuple[RealInterval, UnknownOutcome]


def cases_of(
    runs: GameRuns, game: LayeredTree, observe: Callable[[GameRuns], UnknownOutcome]
) -> list[UnknownCase]:
    """In rising order, they cover each value that the unknown may have."""
    budget = Budget(runs.limits, "give a smaller tree")
    low, high = domain = runs.method.strategy().leaf_range

    def solve(x: Any) -> UnknownOutcome:
        budget.spend(len(game.states))
        return observe(GameRuns(game.with_unknown_as(x), runs.method, runs.limits))

    if runs.method.bounds:
        # A leaf outside them is reported in plain numbers.
        usual = next((n for n in game.root.leaf_numbers() if not isinstance(n, float)), 0)
        solve(max(low, min(usual, high)))
    return _joined(list(sweep(solve, domain)))


def _joined(pieces: list[SolvedPiece[UnknownOutcome]]) -> list[UnknownCase]:
    """Neighbours that tell the same are one case. A breakpoint joins a side that is true of it."""
    cases: list[UnknownCase] = []
    for index, piece in enumerate(pieces):
        is_point, outcome = piece.low == piece.high, piece.found
        if is_point:
            sides = [
                each.found for each in pieces[max(0, index - 1) : index + 2] if each is not piece
            ]
            outcome = next((side for side in sides if side.covers(piece.found, piece.low)), outcome)
        interval = RealInterval(Written(piece.low), Written(piece.high), is_point, is_point)
        if cases and cases[-1][1][:3] == outcome[:3]:
            before, _ = cases.pop()
            interval = interval._replace(low=before.low, has_low=before.has_low)
        cases.append((interval, outcome))
    return cases
