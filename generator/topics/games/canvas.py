"""Which marks can share one figure of a game tree."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator

from generator.contract.marks import Canvas
from generator.document.blocks import Figure
from generator.topics.games.drawing import TreeDrawing
from generator.topics.games.marks import GameMark, Marks, Shows
from generator.topics.games.runs import GameRuns


class GameTreeCanvas(Canvas[GameMark]):
    """One figure for a game at one depth, whichever algorithms mark it.

    The tree in the best order is a figure of its own.
    """

    def __init__(self, runs: GameRuns, is_reordered: bool = False) -> None:
        self.runs = runs
        self.is_reordered = is_reordered

    @property
    def subject(self) -> Hashable:
        return self.runs.problem.as_drawn, self.runs.method.depth, self.is_reordered

    def can_add(self, marks: Collection[GameMark], more: Collection[GameMark]) -> bool:
        """A figure shows one run of alpha-beta, and either its bounds or the exact values."""
        old, new = Marks(marks), Marks(more)
        if not new.run:
            return not (Shows.EXACT_VALUES in new and old.follow_search)
        if old.run and old.run.method.strategy() != new.run.method.strategy():
            return False
        return not (Shows.BOUNDS in new and Shows.EXACT_VALUES in old)

    def figures(self, marks: Collection[GameMark]) -> Iterator[Figure]:
        yield TreeDrawing(self.runs, Marks(marks), self.is_reordered).figure()
