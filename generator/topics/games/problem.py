"""What a kind of game supplies."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from generator.core.numbers import Exact, Number, fraction
from generator.document.figures import Board
from generator.topic.instance import Instance

if TYPE_CHECKING:
    pass

State = Any  # hashable; each kind has its own
Player = Literal["max", "min", "chance"]


class Move(NamedTuple):
    """`label` goes on the arc, `words` in a sentence. `chance` is set below a chance node."""

    label: str
    words: str
    state: State
    chance: Exact | None = None


class Game(Instance):
    family = "games"
    tree_is_given: ClassVar[bool] = False  # the tree is the instance, not an answer
    label_shows_player: ClassVar[bool] = False

    def initial(self) -> State:
        raise NotImplementedError

    def player(self, state: State) -> Player:
        raise NotImplementedError

    def moves(self, state: State) -> Sequence[Move]:
        """Empty where the game is over."""
        raise NotImplementedError

    def move_phrases(self) -> Iterable[tuple[str, int]]:
        """Further ways to name a first move, each with the move's position from 1, or 0 if it cannot be made."""
        return ()

    def move_key(self) -> str:
        """What the labels on arcs mean."""
        return ""

    def utility(self, state: State, limited: bool) -> Number:
        """The value of a finished game. `limited` says that the search has a depth limit."""
        raise NotImplementedError

    def label(self, state: State) -> str:
        raise NotImplementedError

    def board(self, state: State) -> Board | None:
        return None

    def value_key(self, state: State) -> Hashable:
        """Equal for states that must have the same value."""
        return state  # type: ignore[no-any-return]

    def has_chance(self) -> bool:
        return False

    def endless(self) -> bool:
        return False

    def evaluate(self, state: State) -> Number | None:
        """The static value at the depth limit. None takes the state's minimax value in the `ordinary` game."""
        return None

    def ordinary(self) -> Game:
        return self

    def scoring(self, limited: bool) -> Iterable[str]:
        """Sentences on how leaves get their values."""
        return ()

    def number(self, value: Number) -> str:
        return fraction(value)

    def probability(self, chance: Exact) -> str:
        return fraction(chance)
