"""The shape of an answer that a number may follow, as a path's cost or a move's value does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias, TypeVar

from generator.answers.arithmetic import Written, has_number
from generator.answers.numbers import OneNumber
from generator.answers.shape import Json, Judgement, Shape, Wrapper
from generator.answers.tokens import SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable, first_fitting
from generator.core.numbers import Number
from generator.core.words import vocabulary
from generator.document.inputs import Filling

T = TypeVar("T")

Noted: TypeAlias = tuple[T, Written | None]

_AROUND_ITS_NAME = vocabulary("with and at for a its the total of is = : ≈")


class WithNumber(Wrapper[Noted[T]]):
    """An answer of some `shape`, perhaps with a number after one of the `nouns`, or after `=`.

    If the answer itself `has_equals`, not after `=`, but as a decimal after a colon.
    """

    def __init__(
        self, shape: Shape[T], nouns: str, number: OneNumber, has_equals: bool = False
    ) -> None:
        super().__init__(shape)
        self.links = () if has_equals else ("=",)
        self.nouns = nouns.split()
        self.number = number

    def parse(self, tokens: Tokens) -> Noted[T]:
        return first_fitting([self._alone, self._with_number], tokens)

    def _alone(self, tokens: Tokens) -> Noted[T]:
        return self.shape.parse(tokens), None

    def _with_number(self, tokens: Tokens) -> Noted[T]:
        for index in tokens.outermost():
            is_bracket = tokens[index].text == "(" and tokens.group_end(index) == len(tokens)
            note = tokens[index + 1 : -1] if is_bracket else tokens[index:]
            named = note.after(0, _AROUND_ITS_NAME)
            start = note.after(named, (*self.nouns, *_AROUND_ITS_NAME))
            is_linked = tokens[index].text in self.links
            is_labelled = not self.links and tokens[index].text == ":" and "." in note.source[:-1]
            if index and (is_bracket or start > named or is_linked or is_labelled):
                answer = tokens[:index].trimmed((*SEPARATORS, "."))
                return self.shape.parse(answer), self.number.parse(note[start:])
        raise Unreadable

    def of(self, data: Json) -> Noted[T]:
        return self.shape.of(data), None

    def mentions(self, tokens: Tokens) -> bool:
        return self.shape.mentions(tokens) or has_number(tokens)

    def compare(self, theirs: Noted[T], right: Noted[T]) -> Judgement:
        return self.shape.compare(theirs[0], right[0])

    def is_nothing(self, value: Noted[T]) -> bool:
        return self.shape.is_nothing(value[0])

    def refuse_other_number(self, theirs: Noted[T], *true: Number) -> None:
        """A right answer with a wrong number beside it is for a person to judge."""
        number = theirs[1]
        if number and not any(self.number.compare(number, Written(each)).is_right for each in true):
            raise Doubtful(f"{number} is not its {self.nouns[0]}")

    def write(self, value: Noted[T]) -> str:
        return self.shape.write(value[0])

    def others(self, value: Noted[T]) -> Iterator[Noted[T]]:
        yield from ((other, None) for other in self.shape.others(value[0]))

    def of_filling(self, filling: Filling) -> Noted[T]:
        return self.shape.of_filling(filling), None

    def filling(self, value: Noted[T]) -> Filling:
        return self.shape.filling(value[0])
