"""What a kind of game supplies."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, ClassVar, Literal

from generator.contract.case import Convention
from generator.contract.instance import Instance
from generator.core.numbers import Exact, Number, fraction
from generator.core.records import NamedTuple
from generator.document.figures import Board

State = Any  # hashable; each kind has its own
Player = Literal["max", "min", "chance", "median"]

PLAYER_NAMES: dict[Player, str] = {
    "max": "MAX",
    "min": "MIN",
    "chance": "chance",
    "median": "median",
}
# What the conventions on the values of leaves are about.
AT_THE_END, AT_THE_LIMIT = "the value of a finished game", "the value at the depth limit"


class GameMove(NamedTuple):
    """`label` goes on the arc, `words` in a sentence. `chance` is set below a chance node."""

    label: str
    words: str
    state: State
    chance: Exact | None = None


class Game(Instance):
    """Two players who take turns, perhaps with chance between them."""

    # Whether the tree is the instance, rather than an answer.
    tree_is_given: ClassVar[bool] = False
    # Whether a depth limit may make a win worth more than any estimate.
    has_infinite_wins: ClassVar[bool] = False
    label_shows_player: ClassVar[bool] = False
    # What the game calls MAX and MIN.
    sides: ClassVar[tuple[str, str]] = ("MAX", "MIN")

    @abstractmethod
    def initial(self) -> State:
        """The state at the root."""

    @abstractmethod
    def player(self, state: State) -> Player:
        """Who is to move."""

    @abstractmethod
    def moves(self, state: State) -> Sequence[GameMove]:
        """Empty where the game is over."""

    @abstractmethod
    def utility(self, state: State, limited: bool) -> Number:
        """The value of a finished game. `limited` says that the search has a depth limit."""

    @abstractmethod
    def label(self, state: State) -> str:
        """The state in JSON, and on the page unless it has a board."""

    def board(self, state: State) -> Board | None:
        """The state as a picture, for kinds that have one."""
        return None

    def move_phrases(self) -> Iterable[tuple[str, int]]:
        """Further ways to name a first move, each with its position from 1, or 0 if illegal."""
        return ()

    def move_key(self) -> str:
        """What the labels on arcs mean."""
        return ""

    def value_key(self, state: State) -> Hashable:
        """Equal for states that must have the same value."""
        key: Hashable = state
        return key

    def is_repeat(self, state: State) -> bool:
        """Whether a state is a leaf only because it is on its own branch already."""
        return False

    def effort(self, state: State) -> int:
        """Operations that a state costs, besides those that the search counts for each move."""
        return 0

    def has_chance(self) -> bool:
        """Whether any node is a chance node."""
        return False

    def random_share(self, state: State) -> Exact:
        """The chance that MAX or MIN picks among all moves evenly, and not the best."""
        return 0

    def unusual_player(self) -> str:
        """One whom only expectiminimax can value, such as "a median node", if there is any."""
        return ""

    @property
    def letter(self) -> str:
        """That of a leaf whose value is unknown, if there is one."""
        return ""

    def depends_on_unknown(self, state: State) -> bool:
        """Whether it is that leaf or above it, and so has no value."""
        return False

    @property
    def as_drawn(self) -> Hashable:
        """Equal for instances that one figure serves."""
        return self

    def why_endless(self) -> str:
        """Why the game may never end, if so. It completes "a depth limit, since"."""
        return ""

    def evaluate(self, state: State) -> Number | None:
        """The static value at the depth limit. None takes its value in `without_chance`."""
        return None

    def without_chance(self) -> Game:
        """The game whose minimax values stand in for an evaluation."""
        return self

    def without_chance_in_words(self) -> str:
        """How that game differs. It completes "the ordinary game tree, where"."""
        return "chance plays no part"

    def scoring(self, limited: bool) -> Iterable[Convention]:
        """How leaves get their values."""
        return ()

    def number(self, value: Number) -> str:
        """A value as the page prints it."""
        return fraction(value)

    def probability(self, chance: Exact) -> str:
        """A chance as the page prints it."""
        return fraction(chance)
