"""The shapes of a run whose every step has several stages, each a list of one length."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from generator.answers.records import FieldRecord, FieldValues, RecordField
from generator.answers.series import NumberSeries
from generator.answers.shape import RIGHT, Judgement
from generator.answers.tokens import LINE_ENDS, Tokens
from generator.answers.unreadable import Unreadable, attempt

_NO_STAGE = ("no observation", "no evidence", "nothing observed", "nothing seen")


class StageLists(FieldRecord):
    """Lists need no labels if each has its `length`. A lone one is the first stage's."""

    def __init__(self, *stages: RecordField, length: int) -> None:
        super().__init__(*stages)
        self.length = length

    def parse(self, tokens: Tokens) -> FieldValues:
        """A step may say why it skips some stages."""
        for index in tokens.outermost():
            end = tokens.group_end(index) or index + 2
            if tokens[index:end].unbracketed().says(_NO_STAGE):
                return super().parse(Tokens([*tokens[:index], *tokens[end:]]).trimmed())
        return super().parse(tokens)

    def _unlabelled(self, tokens: Tokens, keys: Sequence[str]) -> list[tuple[str, Any]]:
        readings = attempt(lambda lone: [self._entry(keys[0], lone)], tokens) if keys else []
        if len(pieces := tokens.pieces(("|", "→"))) == len(keys):
            readings += attempt(lambda _: list(map(self._entry, keys, pieces)), tokens)
        readings += attempt(lambda typed: self._in_order(typed, keys), tokens)
        for entries in readings:
            if all(len(items) == self.length for _, items in entries):
                return entries
        raise Unreadable("it is not clear where each stage ends")

    def compare(self, theirs: FieldValues, right: FieldValues) -> Judgement:
        """Each stage follows from the last, so those after a wrong one earn nothing."""
        earned = Fraction(0)
        for field in self.fields.values():
            judged = self._judged(field, theirs, right)
            earned += judged.credit / len(self.fields)
            if not judged.is_right:
                return Judgement(earned, judged.reason)
        return RIGHT


class StagedSeries(NumberSeries[FieldValues]):
    """Steps need no numbers if there is only one, or if each has one line."""

    def _unnumbered(self, tokens: Tokens) -> tuple[FieldValues, ...]:
        lines = [tokens] if self.length == 1 else tokens.pieces(LINE_ENDS)
        steps = tuple(map(self.item.parse, lines))
        # Lines with no stage in common may all be of one step.
        are_steps = set.intersection(*({key for key, _ in step} for step in steps))
        if len(steps) != self.length or not are_steps:
            raise Unreadable("it is not clear where each step ends")
        return steps
