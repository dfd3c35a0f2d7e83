"""Games in which the players have numbers, and each has a utility of their own."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from generator.contract.case import Convention
from generator.core import numbers
from generator.topics.games.problem import PLAYER_NAMES, Game, State

Utilities = tuple[numbers.Number, ...]  # one for each player
Worth = Any  # a node's value: a number, or `Utilities` throughout a game of numbered players


class NumberedGame(Game):
    """A kind whose players may be numbered. To `player`, each of those is a MAX."""

    @property
    @abstractmethod
    def is_numbered(self) -> bool:
        """Whether they are, in this instance."""

    @abstractmethod
    def mover(self, state: State) -> int | None:
        """The number of the player to move, from 1. None for MAX, MIN and chance."""

    @abstractmethod
    def choice(self, state: State, options: Sequence[Utilities]) -> Utilities:
        """The one that a numbered player takes."""

    @abstractmethod
    def choosing(self) -> list[Convention]:
        """How numbered players choose."""


def has_tuples(game: Game) -> bool:
    """Whether each value is a utility for each player."""
    return isinstance(game, NumberedGame) and game.is_numbered


def mover(game: Game, state: State) -> int | None:
    """The number of the player to move, in any game. None unless that player has one."""
    return game.mover(state) if isinstance(game, NumberedGame) else None


def player_name(game: Game, state: State) -> str:
    """MAX, MIN, chance, median or player 2."""
    number = mover(game, state)
    return f"player {number}" if number else PLAYER_NAMES[game.player(state)]


def numbers_in(value: Worth) -> Utilities:
    """Each player's utility, or the one number."""
    return value if isinstance(value, tuple) else (value,)


def worth_json(value: Worth) -> int | str | list[int | str]:
    """A number, or a list of them."""
    if isinstance(value, tuple):
        return [numbers.to_json(utility) for utility in value]
    return numbers.to_json(value)
