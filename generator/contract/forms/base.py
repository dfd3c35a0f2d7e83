"""What every form does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from typing import Generic, TypeVar

from generator.contract.forms.credit import NO_CREDIT
from generator.reading.nodes import Node

T = TypeVar("T")


class Form(ABC, Generic[T]):
    """A type of answer. `T` is what an answer means, however it was written."""

    @abstractmethod
    def read(self, node: Node) -> T:
        """A hashable value. Raises `Unreadable`."""

    def same(self, theirs: T, right: T) -> bool:
        """Whether their answer will do for the right one."""
        return theirs == right

    def first_wrong_step(self, theirs: T, right: T) -> int | None:
        """The index at which a wrong answer first goes astray, if it has steps."""
        return None

    def credit(self, theirs: T, right: T) -> Fraction:
        """The share of the points that a wrong answer earns, which is less than 1."""
        return NO_CREDIT


class Plain(Form[T]):
    """Whatever a function reads, compared for equality."""

    def __init__(self, read: Callable[[Node], T]) -> None:
        self.reader = read

    def read(self, node: Node) -> T:
        return self.reader(node)


def one_of(*patterns: str) -> str:
    """A regular expression that tries these in order."""
    return f"(?:{'|'.join(patterns)})"
