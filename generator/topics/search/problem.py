"""What a kind of search problem supplies."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from generator.core.numbers import Exact, Number
from generator.core.words import natural
from generator.document.blocks import Figure
from generator.document.figures import Board
from generator.topic.instance import Instance

State = Any  # hashable; each kind has its own
Successor = tuple[str, State, Exact]  # action, state, cost


class Proof(NamedTuple):
    """Why a heuristic is consistent.

    `strict` says why A* never meets a cheaper route to a state that it has generated, if so.
    """

    argument: str
    strict: str = ""


class SearchProblem(Instance):
    """A start, goals and moves, and perhaps a heuristic."""

    state_noun: ClassVar[str] = "state"
    # What an arc's label means. Without one, arcs show their cost.
    action_key: ClassVar[str] = ""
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

    @abstractmethod
    def label(self, state: State) -> str:
        """The state in JSON."""

    @abstractmethod
    def states_in(self, text: str) -> list[str]:
        """The labels of the states that someone typed. Raises `Unreadable`."""

    def shown(self, state: State) -> str:
        """The state on the page."""
        return self.label(state)

    def move_names(self) -> Mapping[str, str]:
        """The ways to write each action, if a path may be given by its moves."""
        return {}

    def alphabetical(self, state: State) -> Any:
        """The key by which states sort in alphabetical order."""
        return natural(self.label(state))

    def board(self, state: State) -> Board | None:
        """The state as a picture, for kinds that have one."""
        return None

    def listed_order(self) -> str:
        """Completes "Successors are generated in"."""
        return "the listed order"

    def step_costs(self) -> Collection[Exact] | None:
        """Every cost that a move can have, if that is known without a search."""
        return None

    def effort(self) -> int:
        """Operations in one expansion, for kinds where the sheet decides that."""
        return 1

    def impossible(self) -> str:
        """Why no goal can be reached, where that is known without a search."""
        return ""

    def proof(self) -> Proof | None:
        """Why the heuristic is consistent, where that is known without a search."""
        return None

    def seed(self) -> State:
        """A state that reaches just what the start reaches, as near to a goal as is known."""
        return self.initial()

    def picture(self, path: Sequence[State] = ()) -> Figure | None:
        """The whole state space with a path on it, for kinds that can draw it."""
        return None
