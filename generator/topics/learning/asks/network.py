"""The questions on a network: here, those on its loss."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from generator.answers.numbers import Rounded
from generator.answers.shape import Json, Shape
from generator.contract.aligning import aligned
from generator.contract.arithmetic import chain, stated
from generator.contract.ask import RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked, Placed
from generator.contract.terms import minus, times
from generator.contract.working import (
    Answer,
    Once,
    Step,
    Steps,
    Subject,
    blank_table,
)
from generator.core.inexact import Real, real_to_json
from generator.core.rounding import as_given
from generator.document.formula import row
from generator.document.prose import Text, sentence
from generator.topics.learning.asks.network_values import (
    Activations,
    NetworkAsk,
    NetworkOutput,
    json_list,
    network_run,
)
from generator.topics.learning.case import LearningCase
from generator.topics.learning.kinds.network import span_of
from generator.topics.learning.layer_shapes import LayerNames
from generator.topics.learning.learners.network import NetworkRun
from generator.topics.learning.shapes import layers_shape
from generator.topics.learning.solvers.backpropagation import DenseLayer
from generator.topics.learning.working.network_backward import (
    backward_working,
    chain_rule_working,
    telling_weight,
)
from generator.topics.learning.working.network_forward import forward_working, loss_working
from generator.topics.learning.working.network_symbols import (
    loss_formula,
    unit,
    weight,
    weights_tables,
)

_GRADIENT_TABLES = Subject("gradient tables", ("gradients",))
_LOSS_NAMES = {
    "half-squared": "half the squared error",
    "squared": "the squared error",
    "cross-entropy": "the cross-entropy",
}


class TargetAsk(NetworkAsk):
    def needs(self, case: LearningCase) -> str:
        if lacking := super().needs(case):
            return lacking
        if not network_run(case).network.target:
            return "the outputs that are wanted; add `target` to `given`"
        return ""

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        run = network_run(case)
        lead = f"The loss is {_LOSS_NAMES[run.method.loss]}, "
        if run.has_several:
            return [
                sentence(lead, loss_formula(run), ", added up over the examples to ", row("L"), ".")
            ]
        return [sentence(lead, row("L =", loss_formula(run)), ".")]

    def difficulty(self, case: LearningCase) -> Difficulty:
        usual = case.difficulty()
        return usual._replace(kept=(*usual.kept, bool(network_run(case).loss)))


class Loss(TargetAsk):
    name = "loss"

    def question(self, case: LearningCase) -> str:
        return "Compute the loss."

    def value(self, case: LearningCase) -> Json:
        return real_to_json(network_run(case).loss)

    def numbers(self, run: NetworkRun) -> list[Real]:
        return [run.loss, *super().numbers(run)]

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        run = network_run(case)
        yield Answer(sentence("The loss is ", stated(run.printer, "L", run.loss), "."))
        yield forward_working(run)
        yield from loss_working(run)

    def shape(self, case: LearningCase) -> Rounded:
        return Rounded(network_run(case).printer, ["L", "loss", "Loss"])

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def figure(self, case: LearningCase) -> Marked | None:
        return network_run(case).with_values(show=False)


class BackwardAsk(TargetAsk):
    """Its answer has a number for each weight and bias."""

    # Over the weights and the bias, in a blank table.
    columns: ClassVar[tuple[str, str]]

    @abstractmethod
    def layers(self, run: NetworkRun) -> Sequence[DenseLayer]: ...

    def needs(self, case: LearningCase) -> str:
        if lacking := super().needs(case):
            return lacking
        if any(layer.activation == "step" for layer in network_run(case).layers):
            return "slopes, and `step` has none to learn from; write `sigmoid` in its place"
        return ""

    def value(self, case: LearningCase) -> Json:
        return _as_json(self.layers(network_run(case)))

    def numbers(self, run: NetworkRun) -> list[Real]:
        layers = (*self.layers(run), *run.gradients)
        return [*(number for layer in layers for number in layer.numbers), *super().numbers(run)]

    def conventions(self, case: LearningCase) -> list[Convention]:
        return [*network_run(case).slope_conventions(), *super().conventions(case)]

    def difficulty(self, case: LearningCase) -> Difficulty:
        usual = super().difficulty(case)
        learning = (any(layer.numbers) for layer in network_run(case).gradients)
        return usual._replace(kept=(*usual.kept, *learning))

    def shape(self, case: LearningCase) -> Shape[Any]:
        run = network_run(case)
        return layers_shape(_layer_names(run), run.printer)

    def room(self, case: LearningCase) -> RoomNeeded:
        """A row for each unit. Its weights go in the order of the sources."""
        run = network_run(case)
        names = run.network.names
        width = 4 if run.network.has_bias else 3
        no_bias = " (no bias)" if run.network.has_bias else ""
        rows = [
            [sentence(unit(name)), span_of(names[index]) + ("" if layer.bias else no_bias)]
            for index, layer in enumerate(run.layers)
            for name in names[index + 1]
        ]
        blank = blank_table(["Unit", "From", *self.columns][:width], rows, "llcc"[:width])
        return RoomNeeded("table", len(rows), blank, working="below", shares=2)


class Gradients(BackwardAsk):
    name = "gradients"
    spellings = ("gradient",)
    columns = ("Derivatives for the weights", "For the bias")

    def question(self, case: LearningCase) -> str:
        parameters = _parameters(network_run(case))
        return f"Find the derivative of the loss with respect to each {parameters}."

    def layers(self, run: NetworkRun) -> Sequence[DenseLayer]:
        return run.gradients

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        run = network_run(case)
        yield Answer(
            "The derivatives are below, with a row for each unit.", covers=[_GRADIENT_TABLES]
        )
        yield from weights_tables(run, run.gradients, "Gradient", is_answer=True)
        yield forward_working(run)
        yield backward_working(run)
        yield from chain_rule_working(run)


class NewWeights(BackwardAsk):
    name = "new-weights"
    columns = ("New weights", "New bias")

    def question(self, case: LearningCase) -> str:
        return f"Give each {_parameters(network_run(case))} after one step of gradient descent."

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        rate = f"The learning rate is {as_given(case.method.rate)}."
        return [*super().premises(case, has_figures), rate]

    def layers(self, run: NetworkRun) -> Sequence[DenseLayer]:
        return run.new_layers

    def conventions(self, case: LearningCase) -> list[Convention]:
        run = network_run(case)
        changes = Convention(
            "changes",
            "New weights have more digits, to show each change.",
            matters=run.change_printer != run.printer,
            in_full="Give new weights with enough digits to show each change.",
            is_telling=True,
        )
        return [*super().conventions(case), changes]

    def shape(self, case: LearningCase) -> Shape[Any]:
        run = network_run(case)
        return layers_shape(_layer_names(run), run.printer, old=_as_json(run.layers))

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        run = network_run(case)
        yield Answer("The new weights are below, with a row for each unit.")
        yield from weights_tables(run, run.new_layers, "New weights", True, run.change_printer)
        yield forward_working(run)
        yield backward_working(run)
        tables = weights_tables(run, run.gradients, "Gradient", is_answer=False)
        yield Once[Step](
            _GRADIENT_TABLES, *(each._replace(part_of="The gradient") for each in tables)
        )
        equations = []
        for index, layer in enumerate(run.layers):
            own, source = telling_weight(run, index)
            arc = weight(run.network.names[index][source], run.network.names[index + 1][own])
            step = times(run.method.rate, run.gradients[index].weights[own][source])
            new = run.new_layers[index].weights[own][source]
            name = row("w'", *arc.items[1:])
            worked = minus(layer.weights[own][source], step)
            equations.append(chain(run.change_printer, name, worked, new))
        lead = f"Each {_parameters(run)} falls by the rate times its derivative, as in"
        yield from aligned(equations, lead)


def _as_json(layers: Sequence[DenseLayer]) -> Json:
    return [
        {"weights": list(map(json_list, weights)), **({"bias": json_list(bias)} if bias else {})}
        for weights, bias, _ in layers
    ]


def _layer_names(run: NetworkRun) -> list[LayerNames]:
    names = run.network.names
    return [(names[at + 1], names[at], bool(layer.bias)) for at, layer in enumerate(run.layers)]


def _parameters(run: NetworkRun) -> str:
    return "weight and bias" if run.network.has_bias else "weight"


ASKS = (Activations(), NetworkOutput(), Loss(), Gradients(), NewWeights())
