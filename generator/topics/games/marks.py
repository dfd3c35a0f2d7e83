"""What the asks can put on a game tree."""

from __future__ import annotations

from collections.abc import Collection
from enum import Enum, auto

from generator.core.records import NamedTuple
from generator.topics.games.runs import GameRuns


class Shows(Enum):
    """What a mark adds to the tree."""

    UTILITIES = auto()
    EXACT_VALUES = auto()
    BEST_MOVES = auto()
    SEARCH = auto()  # alpha-beta's run, as far as the other marks leave room for it
    BOUNDS = auto()  # that run in full, so exact values must go on another figure
    PRUNED = auto()
    LEAF_NUMBERS = auto()  # where the order of the leaves does not tell them
    CUTOFFS = auto()
    FIRST_CUTOFF = auto()


class GameMark(NamedTuple):
    """`run` is the run of alpha-beta that the mark comes from, if any."""

    shows: Shows
    run: GameRuns | None


class Marks:
    """What the marks on one figure come to."""

    def __init__(self, marks: Collection[GameMark]) -> None:
        self.shown = {mark.shows for mark in marks}
        self.run = next((mark.run for mark in marks if mark.run), None)

    def __contains__(self, shows: Shows) -> bool:
        return shows in self.shown

    @property
    def follow_search(self) -> bool:
        """Whether nodes show what alpha-beta knew, rather than their exact values."""
        return self.run is not None and Shows.EXACT_VALUES not in self
