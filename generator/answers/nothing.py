"""The ways to say that there is no path, no solution or no cut-off."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from generator.answers.shape import Json, Judgement, Shape, Wrapper, right_if
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.words import vocabulary
from generator.document.inputs import Filling, Growing, Input, OrNothing

T = TypeVar("T")

_NOTHING = (*vocabulary("none null nil empty nothing ∅ ø - ~"), "{ }", "[ ]", "empty set")
_FAILURES = ("fail", "fails", "failure", "unsolvable", "impossible")
_KINDS_OF = ("such", "legal", "valid", "possible", "best", "new")
_THINGS = vocabulary("""
    path solution colouring coloring cutoff cut pruning leaf leave node move assignment revision
    value range model factor change edge state conflict heuristic sample plan action
    """)
_AFTER_THOSE = ("-", "off", "offs", "is", "are", "found", "exists", "exist")


def says_nothing(tokens: Tokens) -> bool:
    """`none`, `{}`, or `no legal solution exists`."""
    if tokens.says(_NOTHING):
        return True
    if tokens.word(0) != "no":
        return False
    index = tokens.after(1, _KINDS_OF)
    is_thing = tokens.word(index).removesuffix("s") in _THINGS
    return is_thing and tokens.after(index + 1, _AFTER_THOSE) == len(tokens)


class OrNone(Wrapper[T | None]):
    """An answer of another shape, or that there is none. On a screen, `none` says that."""

    def __init__(self, shape: Shape[T], none: str = "there is none") -> None:
        super().__init__(shape)
        self.none = none

    @property
    def hint(self) -> str:
        return f"{self.shape.hint.removesuffix('; or none')}; or none"

    def parse(self, tokens: Tokens) -> T | None:
        if says_nothing(tokens) and not self.shape.mentions(tokens[:1]):
            return None
        return first_fitting([self.shape.parse, self._failure], tokens)

    def _failure(self, tokens: Tokens) -> T | None:
        if says_nothing(tokens) or tokens.says(_FAILURES):
            return None
        raise Unreadable

    def of(self, data: Json) -> T | None:
        return None if data in (None, [], {}) else self.shape.of(data)

    def compare(self, theirs: T | None, right: T | None) -> Judgement:
        if theirs is None or right is None:
            return right_if(theirs is right)
        return self.shape.compare(theirs, right)

    def write(self, value: T | None) -> str:
        return "none" if value is None else self.shape.write(value)

    def others(self, value: T | None) -> Iterator[T | None]:
        if value is not None:
            yield from self.shape.others(value)
            yield None

    def input(self) -> Input:
        inner = self.shape.input()
        return OrNothing(
            inner._replace(none="") if isinstance(inner, Growing) else inner, self.none
        )

    def of_filling(self, filling: Filling) -> T | None:
        return None if filling is None else self.shape.of_filling(filling)

    def filling(self, value: T | None) -> Filling:
        return None if value is None else self.shape.filling(value)
