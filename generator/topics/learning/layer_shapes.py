"""The shapes of answers that have something for each layer of a network."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

from generator.answers.numbers import Rounded
from generator.answers.records import FieldRecord, FieldValues, RecordField
from generator.answers.shape import Json, Shape, as_list, as_record
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Unreadable, first_fitting
from generator.answers.vectors import NumberMatrix, NumberVector
from generator.core.rounding import Printer
from generator.core.words import capital

# Its units, its inputs, and whether it has a bias.
LayerNames: TypeAlias = tuple[Sequence[str], Sequence[str], bool]


class _LayerOutputs(FieldRecord):
    """A vector for each layer. Or else the units are named, with no word of their layers."""

    is_list = True

    def __init__(self, layers: Sequence[Sequence[str]], number: Rounded) -> None:
        fields = (
            RecordField(
                str(at), f"Layer {at}", f"layer {at}", [f"layer {at}"], NumberVector(own, number)
            )._replace(weight=len(own))
            for at, own in enumerate(layers, 1)
        )
        super().__init__(*fields)
        self.layers = layers
        self.units = NumberVector([name for own in layers for name in own], number)

    def parse(self, tokens: Tokens) -> FieldValues:
        return first_fitting([self._by_unit, super().parse], tokens)

    def _by_unit(self, tokens: Tokens) -> FieldValues:
        if len(self.layers) > 1 and not self.units.has_names(tokens):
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


class _LayerWeights(FieldRecord):
    """`W1`, `b1`, `W2` and so on."""

    is_list = True

    def of_data(self, data: Json) -> FieldValues:
        layers = enumerate((as_record(each, "weights", "bias") for each in as_list(data)), 1)
        return super().of_data({f"{key} {at}": own[key] for at, own in layers for key in own})


def activations_shape(layers: Sequence[Sequence[str]], printer: Printer) -> FieldRecord:
    """`layers` has the names of each one's units."""
    return _LayerOutputs(layers, Rounded(printer))


def _field(part: str, letter: str, at: int, shape: Shape[Any], size: int) -> RecordField:
    labels = [f"{letter}{at}", f"{letter}_{at}", f"{letter}^{at}", f"d{letter}{at}"]
    labels += [f"{part} {at}", f"layer {at} {part}", f"{part} of layer {at}"]
    title, noun = f"{capital(part)} of layer {at}", f"the {part} of layer {at}"
    return RecordField(f"{part} {at}", title, noun, labels, shape, size)


def layers_shape(layers: Sequence[LayerNames], printer: Printer) -> FieldRecord:
    number = Rounded(printer)
    fields = []
    for at, (units, inputs, has_bias) in enumerate(layers, 1):
        matrix = NumberMatrix(units, NumberVector(inputs, number), ("unit", "row"))
        fields.append(_field("weights", "W", at, matrix, len(units) * len(inputs)))
        if has_bias:
            fields.append(_field("bias", "b", at, NumberVector(units, number), len(units)))
    return _LayerWeights(*fields)
