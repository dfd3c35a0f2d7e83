"""The shape of an answer that a number may follow, as a path's cost or a move's value does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Generic, TypeVar

from generator.answers.arithmetic import Written, has_number
from generator.answers.numbers import OneNumber
from generator.answers.shape import Json, Judgement, Shape
from generator.answers.tokens import SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable, first_fitting
from generator.core.numbers import Number

T = TypeVar("T")

_AROUND_ITS_NAME = (
    "with",
    "and",
    "at",
    "for",
    "a",
    "its",
    "the",
    "total",
    "of",
    "is",
    "=",
    ":",
    "≈",
)


class WithNumber(Shape[tuple[T, Written | None]], Generic[T]):
    """An answer of some `shape`, perhaps with a number after one of the `nouns`, or after `=`."""

    def __init__(self, shape: Shape[T], nouns: str, number: OneNumber) -> None:
        self.shape = shape
        self.nouns = nouns.split()
        self.number = number
        self.form, self.words = shape.form, shape.words

    @property
    def hint(self) -> str:
        return self.shape.hint

    def parse(self, tokens: Tokens) -> tuple[T, Written | None]:
        return first_fitting(
            [lambda whole: (self.shape.parse(whole), None), self._with_number], tokens
        )

    def _with_number(self, tokens: Tokens) -> tuple[T, Written | None]:
        for index in tokens.outermost():
            is_bracket = tokens[index].text == "(" and tokens.group_end(index) == len(tokens)
            note = tokens[index + 1 : -1] if is_bracket else tokens[index:]
            named = note.after(0, _AROUND_ITS_NAME)
            start = note.after(named, (*self.nouns, *_AROUND_ITS_NAME))
            if index and (is_bracket or start > named or tokens[index].text == "="):
                return self.shape.parse(
                    tokens[:index].trimmed((*SEPARATORS, "."))
                ), self.number.parse(note[start:])
        raise Unreadable

    def of(self, data: Json) -> tuple[T, Written | None]:
        return self.shape.of(data), None

    def mentions(self, tokens: Tokens) -> bool:
        return self.shape.mentions(tokens) or has_number(tokens)

    def compare(
        self, theirs: tuple[T, Written | None], right: tuple[T, Written | None]
    ) -> Judgement:
        return self.shape.compare(theirs[0], right[0])

    def is_nothing(self, value: tuple[T, Written | None]) -> bool:
        return self.shape.is_nothing(value[0])

    def refuse_other_number(self, theirs: tuple[T, Written | None], *true: Number) -> None:
        """A right answer with a wrong number beside it is for a person to judge."""
        number = theirs[1]
        if number and not any(self.number.compare(number, Written(each)).is_right for each in true):
            raise Doubtful(f"{number} is not its {self.nouns[0]}")

    def write(self, value: tuple[T, Written | None]) -> str:
        return self.shape.write(value[0])

    def others(self, value: tuple[T, Written | None]) -> Iterator[tuple[T, Written | None]]:
        yield from ((other, None) for other in self.shape.others(value[0]))
