"""The questions on a network."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from generator.answers.numbers import Rounded
from generator.answers.series import Series
from generator.answers.shape import Json, Shape
from generator.contract.aligning import aligned
from generator.contract.arithmetic import chain, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked, Placed
from generator.contract.terms import minus, times, vector
from generator.contract.working import (
    Answer,
    Once,
    Step,
    Steps,
    Subject,
    Working,
    blank_table,
    table,
)
from generator.core.inexact import Real, real_to_json
from generator.core.rounding import as_given
from generator.document.formula import row
from generator.document.prose import Text, sentence
from generator.topics.learning.case import LearningCase
from generator.topics.learning.kinds.network import NeuralNetwork, span_of
from generator.topics.learning.learners.network import NetworkRun
from generator.topics.learning.shapes import activations_shape, layers_shape, vector_shape
from generator.topics.learning.solvers.backpropagation import DenseLayer
from generator.topics.learning.working.network_backward import backward_working, telling_weight
from generator.topics.learning.working.network_forward import forward_working, loss_working
from generator.topics.learning.working.network_symbols import (
    cells,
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


def _run(case: LearningCase) -> NetworkRun:
    return case.run_of(NetworkRun)


def _json(numbers: Iterable[Real]) -> Json:
    return list(map(real_to_json, numbers))


class NetworkAsk(Ask[LearningCase]):
    def needs(self, case: LearningCase) -> str:
        return "" if isinstance(case.problem, NeuralNetwork) else "a network; write `kind: network`"

    def numbers(self, run: NetworkRun) -> list[Real]:
        """Those that its answer and working print."""
        passed = (values for each in run.passes for values in each)
        return [number for values in passed for number in (*values.sums, *values.outputs)]

    def conventions(self, case: LearningCase) -> list[Convention]:
        run = _run(case)
        return [*run.conventions(), rounding(run.printer, self.numbers(run))]

    def figure(self, case: LearningCase) -> Marked | None:
        return _run(case).with_values(show=True)


class ForwardAsk(NetworkAsk):
    """Its answer is the values of the layers from `first_layer` on, for each example."""

    first_layer: ClassVar[int]

    def _names(self, run: NetworkRun) -> list[str]:
        return [name for names in run.network.names[1:][self.first_layer :] for name in names]

    def _for_examples(self, run: NetworkRun, shape: Shape[Any]) -> Shape[Any]:
        return Series(shape, "example", len(run.network.input)) if run.has_several else shape

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        run = _run(case)
        if run.has_several:
            names = self._names(run)
            rows = []
            for number, passed in enumerate(run.passes, 1):
                layers = passed[self.first_layer :]
                rows.append(
                    [number, *(text for each in layers for text in cells(run, each.outputs))]
                )
            yield Answer("The values are below, with a row for each example.")
            header: list[Text] = ["Example", *(sentence(unit(name)) for name in names)]
            yield table(header, rows, "c" + "r" * len(names), is_answer=True)
        else:
            indices = range(len(run.layers))[self.first_layer :]
            yield Answer(*(self._stated(run, index) for index in indices))
        yield forward_working(run)

    def _stated(self, run: NetworkRun, index: int) -> Text:
        names, outputs = run.network.names[index + 1], run.passes[0][index].outputs
        first, last = unit(names[0]), unit(names[-1])
        label = row("⟨", first, "," if len(names) == 2 else ", …,", last, "⟩")
        found = (first, outputs[0]) if len(names) == 1 else (label, vector(*outputs))
        return sentence(f"Layer {index + 1} gives ", stated(run.printer, *found), ".")

    def room(self, case: LearningCase) -> RoomNeeded:
        run = _run(case)
        header: list[Text] = [sentence(unit(name)) for name in self._names(run)]
        rows: list[list[object]] = [[]]
        if run.has_several:
            header.insert(0, "Example")
            rows = [[number] for number in range(1, len(run.network.input) + 1)]
        blank = blank_table(header, rows, "c" * len(header))
        return RoomNeeded("table", len(rows), blank, working="below")


class Activations(ForwardAsk):
    name = "activations"
    first_layer = 0

    def question(self, case: LearningCase) -> str:
        return f"Compute the value of each unit{' for each example' * _run(case).has_several}."

    def value(self, case: LearningCase) -> Json:
        found = [[_json(values.outputs) for values in passed] for passed in _run(case).passes]
        return found if len(found) > 1 else found[0]

    def shape(self, case: LearningCase) -> Shape[Any]:
        run = _run(case)
        return self._for_examples(run, activations_shape(run.network.names[1:], run.printer))


class NetworkOutput(ForwardAsk):
    name = "output"
    spellings = ("outputs",)
    first_layer = -1

    def question(self, case: LearningCase) -> str:
        return f"What is the network’s output{' for each example' * _run(case).has_several}?"

    def value(self, case: LearningCase) -> Json:
        found = [_json(passed[-1].outputs) for passed in _run(case).passes]
        return found if len(found) > 1 else found[0]

    def shape(self, case: LearningCase) -> Shape[Any]:
        run = _run(case)
        return self._for_examples(run, vector_shape(run.network.names[-1], run.printer))


class TargetAsk(NetworkAsk):
    def needs(self, case: LearningCase) -> str:
        if lacking := super().needs(case):
            return lacking
        if not _run(case).network.target:
            return "the outputs that are wanted; add `target` to `given`"
        return ""

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        run = _run(case)
        lead = f"The loss is {_LOSS_NAMES[run.method.loss]}, "
        if run.has_several:
            return [
                sentence(lead, loss_formula(run), ", added up over the examples to ", row("L"), ".")
            ]
        return [sentence(lead, row("L =", loss_formula(run)), ".")]

    def difficulty(self, case: LearningCase) -> Difficulty:
        usual = case.difficulty()
        return usual._replace(kept=(*usual.kept, bool(_run(case).loss)))


class Loss(TargetAsk):
    name = "loss"

    def question(self, case: LearningCase) -> str:
        return "Compute the loss."

    def value(self, case: LearningCase) -> Json:
        return real_to_json(_run(case).loss)

    def numbers(self, run: NetworkRun) -> list[Real]:
        return [run.loss, *super().numbers(run)]

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        run = _run(case)
        yield Answer(sentence("The loss is ", stated(run.printer, "L", run.loss), "."))
        yield forward_working(run)
        yield from loss_working(run)

    def shape(self, case: LearningCase) -> Rounded:
        return Rounded(_run(case).printer)

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def figure(self, case: LearningCase) -> Marked | None:
        return _run(case).with_values(show=False)


class BackwardAsk(TargetAsk):
    """Its answer has a number for each weight and bias."""

    # Over the weights and the bias, in a blank table.
    columns: ClassVar[tuple[str, str]]

    @abstractmethod
    def layers(self, run: NetworkRun) -> Sequence[DenseLayer]: ...

    def needs(self, case: LearningCase) -> str:
        if lacking := super().needs(case):
            return lacking
        if any(layer.activation == "step" for layer in _run(case).layers):
            return "slopes, and `step` has none to learn from; write `sigmoid` in its place"
        return ""

    def value(self, case: LearningCase) -> Json:
        return [
            {"weights": list(map(_json, weights)), **({"bias": _json(bias)} if bias else {})}
            for weights, bias, _ in self.layers(_run(case))
        ]

    def numbers(self, run: NetworkRun) -> list[Real]:
        layers = (*self.layers(run), *run.gradients)
        return [*(number for layer in layers for number in layer.numbers), *super().numbers(run)]

    def conventions(self, case: LearningCase) -> list[Convention]:
        return [*_run(case).slope_conventions(), *super().conventions(case)]

    def difficulty(self, case: LearningCase) -> Difficulty:
        usual = super().difficulty(case)
        learning = (any(layer.numbers) for layer in _run(case).gradients)
        return usual._replace(kept=(*usual.kept, *learning))

    def shape(self, case: LearningCase) -> Shape[Any]:
        run = _run(case)
        names = run.network.names
        layers = [(names[i + 1], names[i], bool(layer.bias)) for i, layer in enumerate(run.layers)]
        return layers_shape(layers, run.printer)

    def room(self, case: LearningCase) -> RoomNeeded:
        """A row for each unit. Its weights go in the order of the sources."""
        run = _run(case)
        names = run.network.names
        rows = [
            [sentence(unit(name)), span_of(names[index]), "", "" if layer.bias else "none"]
            for index, layer in enumerate(run.layers)
            for name in names[index + 1]
        ]
        blank = blank_table(["Unit", "From", *self.columns], rows, "llcc")
        return RoomNeeded("table", len(rows), blank, working="below")


class Gradients(BackwardAsk):
    name = "gradients"
    spellings = ("gradient",)
    columns = ("Derivatives by the weights", "By the bias")

    def question(self, case: LearningCase) -> str:
        return f"Find the derivative of the loss by each {_parameters(_run(case))}."

    def layers(self, run: NetworkRun) -> Sequence[DenseLayer]:
        return run.gradients

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        run = _run(case)
        yield Answer(
            "The derivatives are below, with a row for each unit.", covers=[_GRADIENT_TABLES]
        )
        yield from weights_tables(run, run.gradients, "Gradient", is_answer=True)
        yield forward_working(run)
        yield backward_working(run)


class NewWeights(BackwardAsk):
    name = "new-weights"
    columns = ("New weights", "New bias")

    def question(self, case: LearningCase) -> str:
        return f"Give each {_parameters(_run(case))} after one step of gradient descent."

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        rate = f"The learning rate is {as_given(case.method.rate)}."
        return [*super().premises(case, has_figures), rate]

    def layers(self, run: NetworkRun) -> Sequence[DenseLayer]:
        return run.new_layers

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        run = _run(case)
        yield Answer("The new weights are below, with a row for each unit.")
        yield from weights_tables(run, run.new_layers, "New weights", is_answer=True)
        yield forward_working(run)
        yield backward_working(run)
        tables = weights_tables(run, run.gradients, "Gradient", is_answer=False)
        yield Once[Step](
            _GRADIENT_TABLES, Working("All the derivatives are found in this way."), *tables
        )
        equations = []
        for index, layer in enumerate(run.layers):
            own, source = telling_weight(run, index)
            arc = weight(run.network.names[index][source], run.network.names[index + 1][own])
            step = times(run.method.rate, run.gradients[index].weights[own][source])
            new = run.new_layers[index].weights[own][source]
            name = row("w'", *arc.items[1:])
            equations.append(chain(run.printer, name, minus(layer.weights[own][source], step), new))
        lead = f"Each {_parameters(run)} falls by the rate times its derivative, as in"
        yield from aligned(equations, lead)


def _parameters(run: NetworkRun) -> str:
    return "weight and bias" if any(layer.bias for layer in run.layers) else "weight"


ASKS = (Activations(), NetworkOutput(), Loss(), Gradients(), NewWeights())
