"""The figure that an answer is on: one of its own, or a canvas that several parts mark."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable
from typing import Any, Generic, TypeVar

from generator.core.records import NamedTuple
from generator.document.blocks import Figure

# The most nodes in a tree that is drawn without being asked for.
SMALL_TREE = 60

Mark = TypeVar("Mark", bound=Hashable)


class Canvas(ABC, Generic[Mark]):
    """A figure that is drawn last, with the marks that the parts of a problem have put on it."""

    @property
    @abstractmethod
    def subject(self) -> Hashable:
        """Equal for canvases that show the same thing, and so can be one figure."""

    @abstractmethod
    def figures(self, marks: Collection[Mark]) -> Iterable[Figure]:
        """The drawing, as `count` figures."""

    def count(self) -> int:
        """How many figures the drawing takes."""
        return 1

    def can_add(self, marks: Collection[Mark], more: Collection[Mark]) -> bool:
        """Whether `more` can go on a figure that has `marks`. If not, they get another copy."""
        return True


class Marked(NamedTuple):
    """Marks for a canvas. Unless `show`, they appear only if another ask has it drawn."""

    canvas: Canvas[Any]
    marks: tuple[Hashable, ...] = ()
    show: bool = True


class Drawn(NamedTuple):
    """A finished figure. With `reuse`, an equal one earlier in the problem will do.

    `beside` has marks that go with it, on a canvas.
    """

    figure: Figure
    reuse: bool = False
    beside: Marked | None = None


class Placed(NamedTuple):
    """Where an ask's figure went: its name, empty if it is not drawn, and all its marks so far."""

    name: str = ""
    marks: frozenset[Any] = frozenset()
