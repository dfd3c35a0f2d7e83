"""The shapes of answers that have something for each layer of a network."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

from generator.answers import credit
from generator.answers.arithmetic import Written
from generator.answers.labels import Key, Labels, labelled_in
from generator.answers.names import Names
from generator.answers.numbers import Rounded
from generator.answers.records import FieldRecord, FieldValues, RecordField
from generator.answers.shape import Json, Judgement, Shape, as_list, as_record
from generator.answers.tokens import BRACKETS, LINE_ENDS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable, first_fitting
from generator.answers.vectors import NumberMatrix, NumberVector
from generator.core.rounding import Printer
from generator.core.words import capital

# Its units, its inputs, and whether it has a bias.
LayerNames: TypeAlias = tuple[Sequence[str], Sequence[str], bool]

# A weight that moves by less counts as unchanged.
_LEAST_CHANGE = Fraction(1, 10**6)


class _LayerOutputs(FieldRecord):
    """A vector for each layer. Or else the units are named, or all come in one list."""

    is_list = True

    def __init__(self, layers: Sequence[Sequence[str]], number: Rounded) -> None:
        letters = [own[0][0] for own in layers]
        fields = []
        for at, (own, letter) in enumerate(zip(layers, letters, strict=True), 1):
            labels = [f"layer {at}", *[letter] * (letters.count(letter) == 1)]
            vector = NumberVector(own, number)
            fields.append(RecordField(str(at), f"Layer {at}", labels[0], labels, vector, len(own)))
        super().__init__(*fields)
        self.layers = layers
        self.units = NumberVector([name for own in layers for name in own], number)

    def parse(self, tokens: Tokens) -> FieldValues:
        return first_fitting([self._by_unit, super().parse], tokens)

    def _by_unit(self, tokens: Tokens) -> FieldValues:
        inside = tokens.unbracketed()
        is_one_list = not inside.has((";", *LINE_ENDS)) and not any(
            each.text in BRACKETS for each in inside
        )
        if len(self.layers) > 1 and not self.units.has_names(tokens) and not is_one_list:
            raise Unreadable
        entries = self.units.parse(tokens)
        return frozenset(
            (key, frozenset(entry for entry in entries if entry[0][0] in own))
            for key, own in zip(self.fields, self.layers, strict=True)
        )

    def of_data(self, data: Json) -> FieldValues:
        if len(as_list(data)) != len(self.fields):
            raise Unreadable
        return super().of_data(dict(zip(self.fields, data, strict=True)))


def activations_shape(layers: Sequence[Sequence[str]], printer: Printer) -> FieldRecord:
    """`layers` has the names of each one's units."""
    return _LayerOutputs(layers, Rounded(printer))


def shows_change(old: Fraction, new: Fraction, written: Fraction) -> bool:
    """Whether a rounding of the new weight is nearer to it than the old one is, if it need be."""
    return abs(new - old) < _LEAST_CHANGE or abs(new - written) < abs(new - old)


class _LayerWeights(FieldRecord):
    """`W1`, `b1`, `W2` and so on, or a row for each unit. Each number earns its own share.

    One that is as it is in the `old` weights earns nothing. Without those, nor does a 0.
    """

    is_list = True

    def __init__(self, layers: Sequence[LayerNames], number: Rounded, old: Json) -> None:
        super().__init__(*_fields(layers, number))
        self.layers = layers
        self.number = number
        self.old = {} if old is None else _numbers(self.of(old))
        self.form = ", ".join(
            f"{field.labels[0]} = {'[...]' if key.startswith('bias') else '[[...], ...]'}"
            for key, field in self.fields.items()
        )

    @property
    def hint(self) -> str:
        return f"{self.form}, with a row of weights for each unit"

    def parse(self, tokens: Tokens) -> FieldValues:
        return first_fitting([super().parse, self._by_unit], tokens)

    def _by_unit(self, tokens: Tokens) -> FieldValues:
        """`h1: 1 2 3` has a unit's weights, and then its bias."""
        homes = {unit: at for at, (units, _, _) in enumerate(self.layers, 1) for unit in units}
        found: dict[str, dict[Key, Hashable]] = defaultdict(dict)
        for key, typed in labelled_in(tokens, Labels(Names(list(homes)))):
            at = homes[key[0]]
            _, inputs, has_bias = self.layers[at - 1]
            row = dict(NumberVector([*inputs, *["bias"] * has_bias], self.number).parse(typed))
            if key in found[f"weights {at}"]:
                raise Doubtful(f"it gives two rows for {key[0]}")
            if ("bias",) in row:
                found[f"bias {at}"][key] = row.pop(("bias",))
            found[f"weights {at}"][key] = frozenset(row.items())
        return frozenset((field, frozenset(rows.items())) for field, rows in found.items())

    def of_data(self, data: Json) -> FieldValues:
        layers = enumerate((as_record(each, "weights", "bias") for each in as_list(data)), 1)
        return super().of_data({f"{key} {at}": own[key] for at, own in layers for key in own})

    def compare(self, theirs: FieldValues, right: FieldValues) -> Judgement:
        judged = super().compare(theirs, right)
        mine, due = _numbers(theirs), _numbers(right)
        near = {at for at in mine.keys() & due if self.number.compare(mine[at], due[at]).is_right}
        unmoved = {at for at in near if not self._shows_change(at, due[at], mine[at])}
        if judged.is_right and not unmoved:
            return judged
        found, free = near - unmoved, {at for at in due if self._is_free(at, due[at])}
        earned = credit.of_table(len(found - free), len(due) - len(free), len(free - found))
        reason = judged.reason
        if judged.is_right:
            unit, *source = min(unmoved)
            what = f"weight from {source[0]} to {unit}" if source else f"bias for {unit}"
            reason = f"your {what} does not show its change; if you rounded, give more digits"
        return Judgement(credit.NO_CREDIT if credit.is_blind(mine.values()) else earned, reason)

    def _shows_change(self, at: Key, due: Written, mine: Written) -> bool:
        if not self.old:
            return True
        return shows_change(*(Fraction(each.value) for each in (self.old[at], due, mine)))

    def _is_free(self, at: Key, due: Written) -> bool:
        return due.distance(self.old[at]) < _LEAST_CHANGE if self.old else not due.value


def _numbers(value: FieldValues) -> dict[Key, Written]:
    """A weight is under its unit and its source, and a bias under its unit."""
    found: dict[Key, Written] = {}
    fields: dict[str, Any] = dict(value)
    for unit, entry in (each for entries in fields.values() for each in entries):
        if isinstance(entry, Written):
            found[unit] = entry
        else:
            found |= {(*unit, *source): number for source, number in entry}
    return found


def _field(part: str, at: int, shape: Shape[Any], is_alone: bool) -> RecordField:
    """The only layer needs no number."""
    letter = "W" if part == "weights" else "b"
    symbols = [f"{letter}{link}{at}" for link in ("", "_", "^")] + [letter] * is_alone
    labels = [lead + symbol for lead in ("", "d", "dL/d", "∂L/∂") for symbol in symbols]
    labels += [f"{part} {at}", f"layer {at} {part}", f"{part} of layer {at}"]
    title, noun = f"{capital(part)} of layer {at}", f"the {part} of layer {at}"
    return RecordField(f"{part} {at}", title, noun, labels, shape)


def _fields(layers: Sequence[LayerNames], number: Rounded) -> Iterator[RecordField]:
    for at, (units, inputs, has_bias) in enumerate(layers, 1):
        matrix = NumberMatrix(units, NumberVector(inputs, number), ("unit", "row"))
        yield _field("weights", at, matrix, len(layers) == 1)
        if has_bias:
            yield _field("bias", at, NumberVector(units, number), len(layers) == 1)


def layers_shape(layers: Sequence[LayerNames], printer: Printer, old: Json = None) -> FieldRecord:
    """`old` has the weights before a step, as JSON would."""
    return _LayerWeights(layers, Rounded(printer), old)
