"""A network's forward pass, its loss, and the chain rule from the last layer to the first."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from generator.core.errors import LimitError
from generator.core.inexact import Real, bounded, exponential, logarithm
from generator.core.records import NamedTuple
from generator.topics.learning.solvers.whole_numbers import dot

Reals = tuple[Real, ...]

# How far from 0 the sum of a sigmoid or a tanh may be, and how far apart those of a softmax.
MOST_EXPONENT = 1000
HALF = Fraction(1, 2)


class DenseLayer(NamedTuple):
    """A row of `weights` for each unit, and perhaps no `bias`. A gradient has this form too."""

    weights: tuple[Reals, ...]
    bias: Reals
    activation: str

    @property
    def rows(self) -> list[Reals]:
        """Each unit's weights, and then its bias."""
        return [(*row, *self.bias[unit : unit + 1]) for unit, row in enumerate(self.weights)]

    @property
    def numbers(self) -> list[Real]:
        return [number for row in self.rows for number in row]


class LayerValues(NamedTuple):
    """What one example makes of one layer."""

    inputs: Reals
    sums: Reals
    outputs: Reals


class LayerErrors(NamedTuple):
    """The loss's derivatives by a layer's outputs, and by its sums: the `deltas`.

    A softmax has no `slopes`, since each output depends on all the sums. Under cross-entropy the
    last layer has only `deltas`, since the two factors cancel.
    """

    by_outputs: Reals
    slopes: Reals
    deltas: Reals


def forward(layers: Sequence[DenseLayer], inputs: Reals) -> list[LayerValues]:
    passed = []
    for layer in layers:
        biases = layer.bias or (0,) * len(layer.weights)
        sums = tuple(
            bounded(dot(row, inputs)) + b for row, b in zip(layer.weights, biases, strict=True)
        )
        passed.append(LayerValues(inputs, sums, _activated(layer.activation, sums)))
        inputs = passed[-1].outputs
    return passed


def _activated(activation: str, sums: Reals) -> Reals:
    if activation in ("sigmoid", "tanh"):
        _check_exponent(max(max(sums), -min(sums)), f"the sum of a {activation} unit")
    match activation:
        case "relu":
            return tuple(z if z > 0 else 0 for z in sums)
        case "step":
            return tuple(int(z >= 0) for z in sums)
        case "sigmoid":
            return tuple(map(sigmoid, sums))
        case "tanh":
            return tuple(2 * sigmoid(2 * z) - 1 for z in sums)
        case "softmax":
            _check_exponent(max(sums) - min(sums), "the gap between the sums of a softmax")
            powers = _powers(sums)
            share = Fraction(1) / sum(powers)
            return tuple(power * share for power in powers)
    return sums


def _check_exponent(size: Real, what: str) -> None:
    if size > MOST_EXPONENT:
        fault = f"{what} passes the limit of {MOST_EXPONENT:,} in size"
        raise LimitError(f"{fault}; scale down `input` or the weights")


def sigmoid(z: Real) -> Real:
    return Fraction(1) / (1 + exponential(-z))


def _powers(sums: Reals) -> list[Real]:
    """Less the greatest sum, which leaves a softmax as it is."""
    greatest = max(sums)
    return [exponential(z - greatest) for z in sums]


def _slope(activation: str, z: Real) -> Real:
    """1 − σ(z) is found as σ(−z), which keeps its digits where a unit is saturated."""
    match activation:
        case "relu":
            return int(z > 0)
        case "sigmoid":
            return sigmoid(z) * sigmoid(-z)
        case "tanh":
            return 4 * sigmoid(2 * z) * sigmoid(-2 * z)
    return 1


def loss_terms(loss: str, activation: str, last: LayerValues, target: Reals) -> Reals:
    """What each output adds to the loss of one example."""
    pairs = zip(last.outputs, target, strict=True)
    if loss != "cross-entropy":
        factor = HALF if loss == "half-squared" else 1
        return tuple(factor * (y - t) * (y - t) for y, t in pairs)
    if activation == "softmax":
        return tuple(-t * logarithm(y) for y, t in pairs)
    return tuple(
        -t * logarithm(y) - (1 - t) * logarithm(sigmoid(-z))
        for (y, t), z in zip(pairs, last.sums, strict=True)
    )


def backward(
    layers: Sequence[DenseLayer], passed: Sequence[LayerValues], loss: str, target: Reals
) -> list[LayerErrors]:
    """For one example. Under cross-entropy, the targets of a softmax must add up to 1."""
    misses = tuple(y - t for y, t in zip(passed[-1].outputs, target, strict=True))
    if loss == "cross-entropy":
        errors = [LayerErrors((), (), misses)]
    else:
        by_outputs = tuple(2 * miss for miss in misses) if loss == "squared" else misses
        errors = [_through(layers[-1].activation, passed[-1], by_outputs)]
    for index in reversed(range(len(layers) - 1)):
        columns = zip(*layers[index + 1].weights, strict=True)
        by_outputs = tuple(bounded(dot(column, errors[0].deltas)) for column in columns)
        errors.insert(0, _through(layers[index].activation, passed[index], by_outputs))
    return errors


def _through(activation: str, values: LayerValues, by_outputs: Reals) -> LayerErrors:
    """From the derivatives by a layer's outputs to those by its sums."""
    if activation == "softmax":
        mean = bounded(dot(values.outputs, by_outputs))
        pairs = zip(values.outputs, by_outputs, strict=True)
        return LayerErrors(by_outputs, (), tuple(y * (each - mean) for y, each in pairs))
    slopes = tuple(_slope(activation, z) for z in values.sums)
    deltas = tuple(each * slope for each, slope in zip(by_outputs, slopes, strict=True))
    return LayerErrors(by_outputs, slopes, deltas)


def gradient(layer: DenseLayer, inputs: Sequence[Reals], deltas: Sequence[Reals]) -> DenseLayer:
    """From the layer's inputs and deltas in each example."""
    by_input, by_unit = list(zip(*inputs, strict=True)), list(zip(*deltas, strict=True))
    weights = tuple(tuple(bounded(dot(unit, source)) for source in by_input) for unit in by_unit)
    bias = tuple(sum(unit) for unit in by_unit) if layer.bias else ()
    return DenseLayer(weights, bias, layer.activation)


def descended(layer: DenseLayer, slope: DenseLayer, rate: Real) -> DenseLayer:
    """After one step against the gradient."""

    def moved(numbers: Reals, derivatives: Reals) -> Reals:
        return tuple(w - rate * each for w, each in zip(numbers, derivatives, strict=True))

    weights = tuple(map(moved, layer.weights, slope.weights))
    return DenseLayer(weights, moved(layer.bias, slope.bias), layer.activation)
