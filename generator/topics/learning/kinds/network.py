"""The kind `network`."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.contract.instance import Varying
from generator.contract.working import table
from generator.core.errors import Mistake
from generator.core.numbers import Exact
from generator.core.rounding import as_given
from generator.core.words import count, subscript
from generator.document.blocks import Block, Paragraph
from generator.reading.fields import list_of
from generator.reading.model import Key, nested
from generator.topics.learning.kinds.network_reading import (
    MOST_EXAMPLES,
    MOST_LAYERS,
    MOST_PRODUCTS,
    MOST_WEIGHTS,
    NumberRows,
    TypedLayer,
    number_rows,
)
from generator.topics.learning.kinds.network_variants import (
    varied_input,
    varied_layer,
    varied_target,
)
from generator.topics.learning.solvers.backpropagation import DenseLayer

if TYPE_CHECKING:
    from generator.core.dice import Dice


def unit_label(name: str) -> str:
    """`h₁` for `h1`."""
    return name[0] + subscript(name[1:])


def activation_title(activation: str) -> str:
    return "ReLU" if activation == "relu" else activation


def given_vector(numbers: Iterable[Exact]) -> str:
    """A lone number has no brackets."""
    texts = [str(as_given(number)) for number in numbers]
    return texts[0] if len(texts) == 1 else f"⟨{', '.join(texts)}⟩"


def span_of(names: tuple[str, ...]) -> str:
    """`x₁, x₂`, or `x₁ to x₉`."""
    labels = list(map(unit_label, names))
    return ", ".join(labels) if len(labels) <= 3 else f"{labels[0]} to {labels[-1]}"


class NeuralNetwork(Varying):
    name = "network"
    only_asks = ("activations", "output", "loss", "gradients", "new-weights")

    input = Key(
        number_rows(MOST_EXAMPLES), "A list of numbers, or one for each example.", also=["inputs"]
    )
    layers = Key(
        list_of(nested(TypedLayer), most=MOST_LAYERS),
        "Each layer's `weights`, `bias` and `activation`, from the input on.",
    )
    target = Key(
        number_rows(MOST_EXAMPLES, longest=MOST_EXAMPLES),
        "The outputs that are wanted, or a list of them for each example.",
        (),
        also=["targets"],
    )

    @cached_property
    def dense(self) -> tuple[DenseLayer, ...]:
        return tuple(DenseLayer(each.weights, each.bias, each.activation) for each in self.layers)

    @cached_property
    def targets(self) -> NumberRows:
        """One row for each example. With one output, a plain list has a number for each."""
        if len(self.target) == 1 < len(self.input) and len(self.layers[-1].weights) == 1:
            return tuple((number,) for number in self.target[0])
        return self.target

    @cached_property
    def names(self) -> tuple[tuple[str, ...], ...]:
        """Of the inputs, and then of each layer's units. Hidden ones are numbered through."""
        found = [_numbered("x", 0, len(self.input[0]))]
        for layer in self.layers[:-1]:
            found.append(_numbered("h", sum(map(len, found[1:])), len(layer.weights)))
        outputs = len(self.layers[-1].weights)
        return (*found, _numbered("y", 0, outputs) if outputs > 1 else ("y",))

    @property
    def size(self) -> int:
        """Its weights and biases."""
        return sum(len(layer.numbers) for layer in self.dense)

    @property
    def has_bias(self) -> bool:
        return any(layer.bias for layer in self.layers)

    def check(self) -> Iterator[Mistake]:
        yield from self._misfits()
        if self.size > MOST_WEIGHTS:
            fault = f"{self.size:,} weights and biases are past the limit of {MOST_WEIGHTS:,}"
            yield self.wrong("layers", f"{fault}; use fewer units")
        elif self.size * len(self.input) > MOST_PRODUCTS:
            fault = f"examples times weights are past the limit of {MOST_PRODUCTS:,}"
            yield self.wrong(
                "input", f"{fault}; give at most {MOST_PRODUCTS // self.size} examples"
            )
        for layer in self.layers[:-1]:
            if layer.activation == "softmax":
                fault = "only the last layer can be a softmax"
                yield layer.wrong("activation", f"{fault}; choose another activation here")
        if self.target:
            yield from self._target_misfits()

    def _misfits(self) -> Iterator[Mistake]:
        for index, layer in enumerate(self.layers):
            due, width = len(self.names[index]), len(layer.weights[0])
            if width == due:
                continue
            source = f"the layer before has {count(due, 'unit')}"
            remedy = f"write a row of {count(due, 'weight')} for each unit"
            if not index:
                source = f"`input` has {count(due, 'number')}"
            if len(layer.weights) == due:
                remedy += ", which may mean exchanging rows and columns"
            elif not index and width == 1 == len(self.input):
                remedy += ", or list several examples as `input: [[1], [2]]`"
            fault = f"a row of `weights` has {count(width, 'number')}, but {source}"
            yield layer.wrong("weights", f"{fault}; {remedy}")

    def _target_misfits(self) -> Iterator[Mistake]:
        examples, outputs = len(self.input), len(self.names[-1])
        if len(self.targets) != examples:
            fault = f"`input` has {count(examples, 'example')}, and `target` {len(self.targets)}"
            yield self.wrong("target", f"{fault}; give a list of targets for each example")
        elif len(self.targets[0]) != outputs:
            fault = f"a target has {count(len(self.targets[0]), 'number')}"
            fault += f", but the last layer has {count(outputs, 'unit')}"
            yield self.wrong("target", f"{fault}; give a number for each unit")

    def describe(self) -> Iterator[Block]:
        inputs = count(len(self.names[0]), "input")
        yield Paragraph(f"A network has {inputs} and {count(len(self.layers), 'layer')}.")
        header = ["Layer", "Unit", "Activation", "From", "Weights", "Bias"]
        yield table(header, self._unit_rows(), "cllllr")
        if len(self.input) > 1:
            yield Paragraph(f"There are {count(len(self.input), 'example')}.")
            targets = [*map(given_vector, self.targets)] or [""] * len(self.input)
            rows = zip(
                range(1, MOST_EXAMPLES + 1), map(given_vector, self.input), targets, strict=False
            )
            yield table(["Example", "Input x", "Target t"], rows, "cll")
            return
        yield Paragraph(f"The input is x = {given_vector(self.input[0])}.")
        if self.target:
            yield Paragraph(f"The target is t = {given_vector(self.targets[0])}.")

    def _unit_rows(self) -> Iterator[list[object]]:
        for index, layer in enumerate(self.layers):
            title, sources = activation_title(layer.activation), span_of(self.names[index])
            no_bias = "none" if self.has_bias else ""
            for unit, name in enumerate(self.names[index + 1]):
                bias = as_given(layer.bias[unit]) if layer.bias else no_bias
                weights = given_vector(layer.weights[unit])
                yield [index + 1, unit_label(name), title, sources, weights, bias]

    @property
    def varies(self) -> tuple[str, ...]:
        return ("input", "layers", "target") if self.target else ("input", "layers")

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        drawn = {
            "input": varied_input(self.input, dice),
            "layers": [varied_layer(layer, dice) for layer in self.layers],
        }
        if self.target:
            drawn["target"] = varied_target(self.targets, self.layers[-1].activation, dice)
        return {**drawn, **settled}

    def identity(self) -> Hashable:
        return self.input, self.dense, self.targets


def _numbered(letter: str, before: int, size: int) -> tuple[str, ...]:
    return tuple(f"{letter}{before + number}" for number in range(1, size + 1))
