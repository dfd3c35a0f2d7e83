"""What a kind of search problem supplies."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from generator.answers.names import Names, Naming
from generator.contract.instance import Instance
from generator.core.numbers import Exact, Number
from generator.core.records import NamedTuple
from generator.core.words import natural, strong
from generator.document.blocks import Figure
from generator.document.figures import Board

State = Any  # hashable; each kind has its own
Successor = tuple[str, State, Exact]  # action, state, cost
Reasons = tuple[str, ...]  # the steps of an argument


class ConsistencyProof(NamedTuple):
    """Why a heuristic is consistent.

    `strict` says why A* never meets a cheaper route to a state that it has generated, if so.
    """

    argument: Reasons
    strict: Reasons = ()


class Reach(NamedTuple):
    """How many states the start reaches, and why."""

    states: int
    argument: Reasons


class SearchProblem(Instance):
    """A start, goals and moves, and perhaps a heuristic."""

    state_noun: ClassVar[str] = "state"
    # Whether a tree's arcs show their action and not their cost, and any key that this needs.
    names_actions: ClassVar[bool] = False
    action_key: ClassVar[str] = ""
    # Whether its `notation` is a convention, since its description does not have that.
    states_notation: ClassVar[bool] = False
    # Whether its states take so much room that a path is told by its actions, and lists are bare.
    has_long_states: ClassVar[bool] = False
    # Whether a search of all its states is cheap, because the sheet lists them.
    is_listed: ClassVar[bool] = False

    @abstractmethod
    def initial(self) -> State:
        """The start."""

    @abstractmethod
    def is_goal(self, state: State) -> bool:
        """The goal test."""

    @abstractmethod
    def successors(self, state: State) -> Sequence[Successor]:
        """The moves from a state, in their listed order."""

    @cached_property
    @abstractmethod
    def estimate(self) -> Callable[[State], Number] | None:
        """The heuristic, if there is one."""

    def printed_estimates(self) -> Mapping[str, Number]:
        """The heuristic's values by label, if the question prints them."""
        return {}

    @abstractmethod
    def heuristic_names(self) -> Collection[str]:
        """The names under `heuristics`."""

    @cached_property
    @abstractmethod
    def heuristic_name(self) -> str | None:
        """That of the heuristic in force, if it is one of `heuristics`."""

    @abstractmethod
    def guided_by(self, name: str) -> SearchProblem:
        """The same instance, with one of `heuristics` in force."""

    @abstractmethod
    def named_heuristics(self) -> Mapping[str, Callable[[State], Number]]:
        """Each of `heuristics`."""

    def heuristic_formulas(self) -> Mapping[str, str]:
        """The text of each of `heuristics` that is a formula. An answer may call it by that."""
        return {}

    def named_effort(self) -> int:
        """Operations in working out all of those for one state."""
        return len(self.heuristic_names())

    def dominance_proof(self, upper: str, lower: str) -> Reasons:
        """Why one named heuristic is never below another, where that is known without a search."""
        return ()

    def unknown_state(self) -> str | None:
        """The node whose estimate is sought, if there is one."""
        return None

    def value_at_unknown(self) -> Number | None:
        """The estimate that the sheet gives that node all the same, if any."""
        return None

    @abstractmethod
    def label(self, state: State) -> str:
        """The state in JSON."""

    def in_feedback(self, label: str) -> str:
        """A state, as a student is told of it."""
        return label

    @abstractmethod
    def naming(self) -> Naming:
        """How an answer may name the states."""

    def shown(self, state: State) -> str:
        """The state on the page."""
        return self.label(state)

    def lines_in_tree(self, state: State, parent: State | None) -> list[str]:
        """The state in a node that has no board."""
        return [strong(self.shown(state))]

    def key_to_lines(self) -> str:
        """What a tree's key says of those, if anything."""
        return ""

    def has_digits_in_labels(self) -> bool:
        """If not, a number after a state in an answer can only be a note on it."""
        return True

    def states_in_rows(self) -> Sequence[Sequence[State | None]]:
        """For kinds whose states are the cells of a picture: its rows, with None for a wall."""
        return ()

    def move_names(self) -> Mapping[str, str]:
        """The ways to write each action, if a path may be given by its moves."""
        return {}

    def move_naming(self) -> Naming | None:
        """Those ways, or a grammar where they are too many to list."""
        spellings = self.move_names()
        return Names(dict.fromkeys(spellings.values()), spellings.items()) if spellings else None

    def alphabetical(self, state: State) -> Any:
        """The key by which states sort in alphabetical order."""
        return natural(self.label(state))

    def place_in_tables(self, state: State) -> Any:
        """The key by which a table's states sort: the start first, and the goals last."""
        return state != self.initial(), self.is_goal(state), self.alphabetical(state)

    def board(self, state: State) -> Board | None:
        """The state as a picture, for kinds that have one."""
        return None

    @abstractmethod
    def listed_order(self, backwards: bool, parents: Collection[State] | None = None) -> str:
        """Completes "Successors are generated". It need hold only for `parents`, if given."""

    def order_if_hidden(self, backwards: bool) -> str:
        """The same, if `listed_order` points to what a worksheet under `hide-given` lacks."""
        return ""

    def notation(self) -> str:
        """How a state is written, where a story that stands in for the instance would not tell."""
        return ""

    def reach(self) -> Reach | None:
        """The number of states, where that is known without a search."""
        return None

    def reaches_every_state(self) -> bool:
        """Whether the start is known to reach all that a reader would count as a state."""
        return False

    def step_costs(self) -> Collection[Exact] | None:
        """Every cost that a move can have, if that is known without a search."""
        return None

    def effort(self) -> int:
        """Operations in one expansion, for kinds where the sheet decides that."""
        return 1

    def estimate_effort(self) -> int:
        """Operations in one estimate, where `effort` does not cover them."""
        return 0

    def impossible(self) -> Reasons:
        """Why no goal can be reached, where that is known without a search."""
        return ()

    def proof(self) -> ConsistencyProof | None:
        """Why the heuristic is consistent, where that is known without a search."""
        return None

    def seed(self) -> State:
        """A state that reaches just what the start reaches, as near to a goal as is known."""
        return self.initial()

    def path_figure(self, path: Sequence[State], actions: Sequence[str]) -> Figure | None:
        """A picture of a path, for kinds where that shows more than a line of text."""
        return None
