"""The shape of a few named fields, each of which has a shape of its own."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias

from generator.answers import credit
from generator.answers.names import Names
from generator.answers.shape import (
    RIGHT,
    Json,
    Judgement,
    Shape,
    as_record,
    fault_in,
    wrong_because,
)
from generator.answers.tokens import LINE_ENDS, SEPARATORS, Tokens, token
from generator.answers.unreadable import Doubtful, Unreadable, attempt, first_fitting
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.document.inputs import Fields, Filling, Input, Slot

FieldValues: TypeAlias = frozenset[tuple[str, Hashable]]  # by their keys; some may be missing

_BETWEEN = (*SEPARATORS, "and", "&", ".")
_LINKS = (":", "=", "≈", "→", "is", "are", "has", "plays", "picks", "keeps", *LINE_ENDS)
_BEFORE_A_LABEL = ("for", "the")


class RecordField(NamedTuple):
    """JSON has it under `key`, and a screen under `title`. A reason calls it `noun`.

    It is typed after one of its `labels`, of which the first is the usual one.
    """

    key: str
    title: str
    noun: str
    labels: Sequence[str]
    shape: Shape[Any]
    weight: int = 1


class FieldRecord(Shape[FieldValues]):
    """Each field earns its share by weight. An answer of only `blind` values earns nothing.

    Fields need no labels if they come in order, or if each piece could belong to only one.
    """

    def __init__(self, *fields: RecordField, blind: FieldValues = frozenset()) -> None:
        self.fields = {field.key: field for field in fields}
        self.blind = blind
        self.form = "; ".join(f"{field.labels[0]}: {field.shape.form}" for field in fields)
        others = [(label, field.labels[0]) for field in fields for label in field.labels[1:]]
        self.keys_by_label = {field.labels[0]: field.key for field in fields}
        self.labels = Names(self.keys_by_label, others)

    def parse(self, tokens: Tokens) -> FieldValues:
        notations = [self._labels_first, self._labels_last, self._in_brackets]
        return self._record_of(first_fitting(notations, tokens))

    def _in_brackets(self, tokens: Tokens) -> list[tuple[str, Any]]:
        """`(A, B)` has a field in each place, but `{A, B}` or `[A, B]` may be one list."""
        if not tokens.is_group:
            raise Unreadable
        inside = tokens.unbracketed()
        if tokens.word(0) == "(" or self._labels_in(inside) or inside.groups(_BETWEEN):
            return list(self.parse(inside))
        return self._by_content(inside, list(self.fields))

    def _label_at(self, tokens: Tokens, index: int) -> tuple[str, int] | None:
        """The key that it names, and the index after it."""
        found = self.labels.at(tokens, index)
        found = found or self.labels.at(tokens, tokens.after(index, _BEFORE_A_LABEL))
        return found and (self.keys_by_label[found[0]], found[1])

    def _labels_in(self, tokens: Tokens) -> list[tuple[int, str, int]]:
        """Where each starts, its key, and where it ends."""
        found: list[tuple[int, str, int]] = []
        for index in tokens.outermost():
            if (not found or index >= found[-1][2]) and (label := self._label_at(tokens, index)):
                found.append((index, *label))
        return found

    def _labels_first(self, tokens: Tokens) -> list[tuple[str, Any]]:
        """`row: Up; column: Left`. Some fields may stand before the first label, without theirs."""
        labels = self._labels_in(tokens)
        starts = [*(start for start, _, _ in labels), len(tokens)]
        found = [
            self._entry(key, tokens[tokens.after(end, _LINKS) : following])
            for (_, key, end), following in zip(labels, starts[1:], strict=True)
        ]
        if head := tokens[: starts[0]].trimmed(_BETWEEN):
            keys = [key for key in self.fields if key not in dict(found)]
            found += self._unlabelled(head, keys)
        if not found:
            raise Unreadable
        return found

    def _labels_last(self, tokens: Tokens) -> list[tuple[str, Any]]:
        """`Up for the row player and Left for the column player`."""
        found = []
        position = 0
        for start, key, end in self._labels_in(tokens):
            if tokens.word(start) != "for":
                raise Unreadable
            found.append(self._entry(key, tokens[position:start]))
            position = end
        if not found or position < len(tokens):
            raise Unreadable
        return found

    def _entry(self, key: str, tokens: Tokens) -> tuple[str, Any]:
        field = self.fields[key]
        if not (value := tokens.trimmed(_BETWEEN)):
            raise Unreadable(f"{quote(field.labels[0])} has nothing after it")
        return key, field.shape.parse(value)

    def _unlabelled(self, tokens: Tokens, keys: Sequence[str]) -> list[tuple[str, Any]]:
        notations = (self._in_order, self._by_content)
        return first_fitting([partial(notation, keys=keys) for notation in notations], tokens)

    def _in_order(self, tokens: Tokens, keys: Sequence[str]) -> list[tuple[str, Any]]:
        """Of more than two fields, the last may be left out."""
        divisions = [tokens.pieces((";", *LINE_ENDS)), tokens.pieces(_BETWEEN)]
        divisions.append(tokens.groups((*_BETWEEN, "*", "x")))
        for pieces in divisions:
            if max(2, len(keys) - 1) <= len(pieces) <= len(keys):
                return list(map(self._entry, keys, pieces))
        raise Unreadable

    def _by_content(self, tokens: Tokens, keys: Sequence[str]) -> list[tuple[str, Any]]:
        """`Up, Down, Left`, where only one field could have each."""
        gathered: dict[str, Tokens] = {}
        for piece in tokens.pieces(_BETWEEN):
            fitting = [key for key in keys if attempt(self.fields[key].shape.parse, piece)]
            if not fitting:
                raise piece.meaningless()
            if len(fitting) > 1:
                label = self.fields[fitting[0]].labels[0]
                fault = f"it does not say whose {quote(piece.source)} is"
                raise Unreadable(f"{fault}; put a label such as {quote(label + ':')} before it")
            earlier = [*gathered[fitting[0]], token(",", False)] if fitting[0] in gathered else []
            gathered[fitting[0]] = Tokens([*earlier, *piece])
        if not gathered:
            raise Unreadable
        return [self._entry(key, pieces) for key, pieces in gathered.items()]

    def _record_of(self, entries: Iterable[tuple[str, Any]]) -> FieldValues:
        found: dict[str, Any] = {}
        for key, value in entries:
            if found.setdefault(key, value) != value:
                raise Doubtful(f"it gives two answers for {self.fields[key].noun}")
        return frozenset(found.items())

    def of_data(self, data: Json) -> FieldValues:
        entries = as_record(data, *self.fields).items()
        return frozenset((key, self.fields[key].shape.of(each)) for key, each in entries)

    def mentions(self, tokens: Tokens) -> bool:
        in_a_field = any(field.shape.mentions(tokens) for field in self.fields.values())
        return in_a_field or self.labels.mentions(tokens)

    def compare(self, theirs: FieldValues, right: FieldValues) -> Judgement:
        judged = [(field, self._judged(field, theirs, right)) for field in self.fields.values()]
        faults = [each for _, each in judged if not each.is_right]
        if not faults:
            return RIGHT
        earned = sum((field.weight * each.credit for field, each in judged), Fraction(0))
        share = earned / sum(field.weight for field, _ in judged)
        return Judgement(credit.NO_CREDIT if theirs <= self.blind else share, faults[0].reason)

    def _judged(self, field: RecordField, theirs: FieldValues, right: FieldValues) -> Judgement:
        mine, due = dict(theirs), dict(right)
        if field.key not in mine or field.key not in due:
            return wrong_because(f"you gave no answer for {field.noun}")
        judged = field.shape.compare(mine[field.key], due[field.key])
        return fault_in(f"answer for {field.noun}", f"in {field.noun}", judged)

    def _filled(self, value: FieldValues) -> list[tuple[RecordField, Any]]:
        entries = dict(value)
        return [(field, entries[key]) for key, field in self.fields.items() if key in entries]

    def write(self, value: FieldValues) -> str:
        filled = self._filled(value)
        return "; ".join(f"{field.labels[0]}: {field.shape.write(each)}" for field, each in filled)

    def others(self, value: FieldValues) -> Iterator[FieldValues]:
        for field, each in self._filled(value):
            for other in field.shape.others(each):
                yield value - {(field.key, each)} | {(field.key, other)}

    def input(self) -> Input:
        fields = self.fields.values()
        return Fields(tuple(Slot(each.key, each.title, each.shape.input()) for each in fields))

    def of_filling(self, filling: Filling) -> FieldValues:
        entries = as_record(filling, *self.fields).items()
        return frozenset((key, self.fields[key].shape.of_filling(each)) for key, each in entries)

    def filling(self, value: FieldValues) -> Filling:
        return {field.key: field.shape.filling(each) for field, each in self._filled(value)}
