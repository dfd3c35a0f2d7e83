"""A network under its loss and its rate."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Canvas, Marked
from generator.core.errors import Mistake
from generator.core.inexact import Real, as_fraction
from generator.core.limits import Limits
from generator.core.numbers import decimal
from generator.core.records import NamedTuple
from generator.core.rounding import Printer, as_given
from generator.document.blocks import Figure
from generator.document.plots import NetUnit, UnitLayer, UnitNet
from generator.topics.learning.kinds.network import (
    NeuralNetwork,
    activation_title,
    given_vector,
    unit_label,
)
from generator.topics.learning.layer_shapes import shows_change
from generator.topics.learning.method import LearningMethod
from generator.topics.learning.solvers.backpropagation import (
    DenseLayer,
    LayerErrors,
    LayerValues,
    Reals,
    backward,
    descended,
    forward,
    gradient,
    loss_terms,
)

# Past these, the weights on the arcs could not be read, and the table of units stands alone.
_MOST_DRAWN_LAYERS, _MOST_DRAWN_ARCS, _MOST_DRAWN_UNITS = 4, 16, 6
_MOST_ADDED_DIGITS = 9


class UnitValues(NamedTuple):
    """What is written in the units, from the inputs on. `source` names the input."""

    source: str
    by_layer: tuple[tuple[str, ...], ...]


class NetworkCanvas(Canvas[UnitValues]):
    """It holds the values of one input. Another gets a copy."""

    def __init__(self, network: NeuralNetwork) -> None:
        self.network = network

    @property
    def subject(self) -> Hashable:
        return self.network.dense

    def can_add(self, marks: Collection[UnitValues], more: Collection[UnitValues]) -> bool:
        return len({*marks, *more}) <= 1

    def figures(self, marks: Collection[UnitValues]) -> Iterator[Figure]:
        names = self.network.names
        empty = UnitValues("", tuple(("",) * len(each) for each in names))
        source, values = next(iter(marks), empty)
        caption = f"The network, with its values for {source}." if source else "The network."
        inputs = tuple(map(NetUnit, map(unit_label, names[0]), values[0]))
        layers = [UnitLayer("Input", inputs)]
        for number, layer in enumerate(self.network.layers, 1):
            labels = map(unit_label, names[number])
            weights = (tuple(str(as_given(weight)) for weight in row) for row in layer.weights)
            biases = [str(as_given(bias)) for bias in layer.bias] or [""] * len(layer.weights)
            units = tuple(map(NetUnit, labels, values[number], weights, biases))
            layers.append(UnitLayer(activation_title(layer.activation), units))
        yield Figure(UnitNet(tuple(layers)), caption)


class NetworkRun:
    """Its traces are by example, and then by layer."""

    def __init__(self, network: NeuralNetwork, method: LearningMethod, limits: Limits) -> None:
        self.network = network
        self.method = method
        self.limits = limits
        self.layers = network.dense
        self.last_activation = self.layers[-1].activation
        self.has_several = len(network.input) > 1

    @cached_property
    def printer(self) -> Printer:
        network = self.network
        rows = [*network.input, *network.target, (self.method.rate,)]
        rows += (row for layer in network.layers for row in (*layer.weights, layer.bias))
        return self.method.printer(number for row in rows for number in row)

    @cached_property
    def passes(self) -> list[list[LayerValues]]:
        return [forward(self.layers, example) for example in self.network.input]

    @cached_property
    def loss_terms(self) -> list[Reals]:
        """What each output adds to the loss."""
        return [
            loss_terms(self.method.loss, self.last_activation, passed[-1], target)
            for passed, target in zip(self.passes, self.network.targets, strict=True)
        ]

    @property
    def loss(self) -> Real:
        return sum(map(sum, self.loss_terms))

    @cached_property
    def errors(self) -> list[list[LayerErrors]]:
        return [
            backward(self.layers, passed, self.method.loss, target)
            for passed, target in zip(self.passes, self.network.targets, strict=True)
        ]

    @cached_property
    def gradients(self) -> list[DenseLayer]:
        return [
            gradient(
                layer,
                [passed[index].inputs for passed in self.passes],
                [errors[index].deltas for errors in self.errors],
            )
            for index, layer in enumerate(self.layers)
        ]

    @cached_property
    def new_layers(self) -> list[DenseLayer]:
        pairs = zip(self.layers, self.gradients, strict=True)
        return [descended(layer, slope, self.method.rate) for layer, slope in pairs]

    @cached_property
    def change_printer(self) -> Printer:
        """For the new weights, with the digits to show how each has changed."""
        pairs = [
            (as_fraction(old), as_fraction(new))
            for layer, after in zip(self.layers, self.new_layers, strict=True)
            for old, new in zip(layer.numbers, after.numbers, strict=True)
        ]
        for added in range(_MOST_ADDED_DIGITS):
            finer = self.printer.finer(added)
            if all(shows_change(old, new, finer.rounded(new).value) for old, new in pairs):
                break
        return finer

    def sums_under(self, activation: str, hidden_only: bool = False) -> list[Real]:
        """Those of all units with this activation, in all examples."""
        layers = self.layers[:-1] if hidden_only else self.layers
        indices = [index for index, layer in enumerate(layers) if layer.activation == activation]
        return [z for passed in self.passes for index in indices for z in passed[index].sums]

    def check(self) -> Iterator[Mistake]:
        if self.method.loss == "cross-entropy":
            yield from self._against_cross_entropy()

    def _against_cross_entropy(self) -> Iterator[Mistake]:
        if self.last_activation not in ("sigmoid", "softmax"):
            fault = f"cross-entropy needs chances, and the last layer is `{self.last_activation}`"
            remedy = "make it `sigmoid` or `softmax`, or choose a squared loss"
            yield self.method.wrong("loss", f"{fault}; {remedy}")
            return
        for number, target in enumerate(self.network.targets, 1):
            whose = f"example {number} has" if self.has_several else "here is"
            if strays := [each for each in target if not 0 <= each <= 1]:
                fault = f"cross-entropy needs targets from 0 to 1, and {whose} {decimal(strays[0])}"
                yield self.network.wrong("target", f"{fault}; write 1 for yes and 0 for no")
                return
            if self.last_activation == "softmax" and sum(target) != 1:
                fault = "under cross-entropy the targets of a softmax add up to 1"
                fault += f", and {whose} a total of {decimal(sum(target))}"
                remedy = "write 1 for the true class and 0 for the others, or exact shares like 1/3"
                yield self.network.wrong("target", f"{fault}; {remedy}")
                return

    def alternatives(self) -> dict[str, Sequence[Any]]:
        """The losses that suit the network."""
        if any(self._against_cross_entropy()):
            return {"loss": ["half-squared", "squared"]}
        return {"loss": ["half-squared", "squared", "cross-entropy"]}

    def conventions(self) -> list[Convention]:
        """Those of the forward pass."""
        sums = self.sums_under("step")
        rule = "A step unit gives 1 if its sum is 0 or more, and else 0."
        return [Convention("step", rule)] if sums else []

    def slope_conventions(self) -> list[Convention]:
        sums = self.sums_under("relu")
        rule = "The slope of a ReLU at 0 is 0."
        return [Convention("slope", rule, matters=0 in sums, is_telling=True)] if sums else []

    def difficulty(self) -> Difficulty:
        dead = sum(z <= 0 for z in self.sums_under("relu", hidden_only=True))
        is_off_corners = 0 not in self.sums_under("relu") + self.sums_under("step")
        products = self.network.size * len(self.network.input)
        outputs_differ = any(each[-1].outputs != self.passes[0][-1].outputs for each in self.passes)
        units_differ = map(self._has_distinct_units, range(len(self.layers)))
        kept = (is_off_corners, outputs_differ, *units_differ)
        return Difficulty(same=(dead,), kept=kept, operations=products)

    def _has_distinct_units(self, index: int) -> bool:
        """Over several examples, two units are equal if their values are. Else, if their rows."""
        units = self.layers[index].rows
        if self.has_several:
            units = list(zip(*(passed[index].outputs for passed in self.passes), strict=True))
        return all(one != other for one, other in combinations(units, 2))

    def opening(self) -> Marked | None:
        is_small = len(self.layers) <= _MOST_DRAWN_LAYERS and all(
            len(layer.weights) * len(layer.weights[0]) <= _MOST_DRAWN_ARCS for layer in self.layers
        )
        if is_small and max(map(len, self.network.names)) <= _MOST_DRAWN_UNITS:
            return Marked(NetworkCanvas(self.network))
        return None

    def with_values(self, show: bool) -> Marked | None:
        """The figure with the first example's values in its units."""
        opening = self.opening()
        if not opening:
            return None
        example = self.network.input[0]
        by_layer = [tuple(str(as_given(number)) for number in example)]
        for values in self.passes[0]:
            by_layer.append(tuple(map(self.printer.among(values.outputs).text, values.outputs)))
        source = "example 1" if self.has_several else f"x = {given_vector(example)}"
        return Marked(opening.canvas, (UnitValues(source, tuple(by_layer)),), show)
