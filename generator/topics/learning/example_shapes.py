"""The shape of an answer that has something for each of a network's examples."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from generator.answers import credit
from generator.answers.numbers import OneNumber
from generator.answers.series import Series
from generator.answers.shape import RIGHT, Judgement, Shape
from generator.answers.tokens import LINE_ENDS, Tokens
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.numbers import Exact
from generator.core.words import count


class ForEachExample(Series[Any]):
    """An `item` for each of the `inputs`. None rests on another, so each earns its own share."""

    def __init__(self, item: Shape[Any], inputs: Sequence[Sequence[Exact]]) -> None:
        super().__init__(item, "example", len(inputs))
        self.inputs = list(map(tuple, inputs))

    def parse(self, tokens: Tokens) -> tuple[Any, ...]:
        notations = [self._after_inputs, self._as_a_series, self._by_lines, self._after_numbers]
        return first_fitting(notations, tokens)

    def _as_a_series(self, tokens: Tokens) -> tuple[Any, ...]:
        """Only numbered examples may stop short. So `0110` is not taken for the first one's."""
        found = super().parse(tokens)
        if found and len(found) < len(self.inputs):
            return first_fitting([self._numbered, self._too_few], tokens)
        return found

    def _too_few(self, tokens: Tokens) -> tuple[Any, ...]:
        examples = count(len(self.inputs), "example")
        raise Unreadable(f"it does not set {examples} apart, by commas or by lines")

    def _lines(self, tokens: Tokens) -> list[Tokens]:
        lines = tokens.pieces((*LINE_ENDS, ";"))
        if len(lines) != len(self.inputs):
            raise Unreadable
        return lines

    def _by_lines(self, tokens: Tokens) -> tuple[Any, ...]:
        return tuple(map(self.item.parse, self._lines(tokens)))

    def _after_numbers(self, tokens: Tokens) -> tuple[Any, ...]:
        """As in the key's table, each row starts with its example's number."""
        lines = self._lines(tokens)
        if any(line.word(0) != str(number) for number, line in enumerate(lines, 1)):
            raise Unreadable
        return tuple(self.item.parse(line[1:].trimmed((",", "|"))) for line in lines)

    def _after_inputs(self, tokens: Tokens) -> tuple[Any, ...]:
        """`(0, 1): ...` on each line, in any order."""
        found = {}
        for line in self._lines(tokens):
            label, *others = line.cut((":", "→"))
            if len(others) != 1 or not label.is_group:
                raise Unreadable
            numbers = OneNumber().parse_several(label.unbracketed(), (",",))
            found[tuple(number.value for number in numbers)] = self.item.parse(others[0])
        if len(found) < len(self.inputs) or found.keys() != set(self.inputs):
            raise Unreadable("its inputs are not those of the examples")
        return tuple(found[each] for each in self.inputs)

    def compare(
        self, theirs: tuple[Any, ...], right: tuple[Any, ...], may_omit_last: bool = False
    ) -> Judgement:
        judged = list(map(self.item.compare, theirs, right))
        numbered = enumerate(judged, 1)
        faults = [f"in example {at}, {each.reason}" for at, each in numbered if not each.is_right]
        if len(theirs) < len(right):
            faults.append(f"there is no answer for example {len(theirs) + 1}")
        elif len(theirs) > len(right):
            faults.append(f"there are only {count(len(right), 'example')}")
        if not faults:
            return RIGHT
        earned = sum((each.credit for each in judged), credit.NO_CREDIT)
        share = earned / max(len(theirs), len(right))
        return Judgement(credit.NO_CREDIT if credit.is_blind(theirs) else share, faults[0])
