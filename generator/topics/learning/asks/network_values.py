"""The questions on what a network computes, which need no target."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar

from generator.answers.numbers import Rounded
from generator.answers.shape import Json, Shape
from generator.answers.vectors import NumberVector
from generator.contract.arithmetic import rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention
from generator.contract.marks import Marked, Placed
from generator.contract.terms import vector
from generator.contract.working import (
    Answer,
    Steps,
    blank_table,
    table,
)
from generator.core.inexact import Real, real_to_json
from generator.document.formula import row
from generator.document.prose import Text, sentence
from generator.topics.learning.case import LearningCase
from generator.topics.learning.example_shapes import ForEachExample
from generator.topics.learning.kinds.network import NeuralNetwork
from generator.topics.learning.learners.network import NetworkRun
from generator.topics.learning.shapes import activations_shape
from generator.topics.learning.working.network_forward import forward_working
from generator.topics.learning.working.network_symbols import (
    cells,
    unit,
)

_MOST_NAMED = 4


def network_run(case: LearningCase) -> NetworkRun:
    return case.run_of(NetworkRun)


def json_list(numbers: Iterable[Real]) -> Json:
    return list(map(real_to_json, numbers))


class NetworkAsk(Ask[LearningCase]):
    def needs(self, case: LearningCase) -> str:
        return "" if isinstance(case.problem, NeuralNetwork) else "a network; write `kind: network`"

    def numbers(self, run: NetworkRun) -> list[Real]:
        """Those that its answer and working print."""
        passed = (values for each in run.passes for values in each)
        return [number for values in passed for number in (*values.sums, *values.outputs)]

    def conventions(self, case: LearningCase) -> list[Convention]:
        run = network_run(case)
        return [*run.conventions(), rounding(run.printer, self.numbers(run))]

    def figure(self, case: LearningCase) -> Marked | None:
        return network_run(case).with_values(show=True)


class ForwardAsk(NetworkAsk):
    """Its answer is the values of the layers from `first_layer` on, for each example."""

    first_layer: ClassVar[int]

    def _names(self, run: NetworkRun) -> list[str]:
        return [name for names in run.network.names[1:][self.first_layer :] for name in names]

    def _for_examples(self, run: NetworkRun, shape: Shape[Any]) -> Shape[Any]:
        return ForEachExample(shape, run.network.input) if run.has_several else shape

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        run = network_run(case)
        if run.has_several:
            names = self._names(run)
            rows = []
            for number, passed in enumerate(run.passes, 1):
                layers = passed[self.first_layer :]
                rows.append(
                    [number, *(text for each in layers for text in cells(run, each.outputs))]
                )
            which = "outputs" if self.first_layer else "values of all units"
            yield Answer(f"The {which} are below, with a row for each example.")
            header: list[Text] = ["Example", *(sentence(unit(name)) for name in names)]
            yield table(header, rows, "c" + "r" * len(names), is_answer=True)
        else:
            indices = range(len(run.layers))[self.first_layer :]
            yield Answer(*(self._stated(run, index) for index in indices))
        yield forward_working(run)

    def _stated(self, run: NetworkRun, index: int) -> Text:
        names, outputs = run.network.names[index + 1], run.passes[0][index].outputs
        first, *others = map(unit, names)
        shown = others if len(names) <= _MOST_NAMED else ["…", others[-1]]
        label = row("⟨", first, *(row(",", each) for each in shown), "⟩")
        found = (first, outputs[0]) if len(names) == 1 else (label, vector(*outputs))
        return sentence(f"Layer {index + 1} gives ", stated(run.printer, *found), ".")

    def room(self, case: LearningCase) -> RoomNeeded:
        run = network_run(case)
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
        return (
            f"Compute the value of each unit{' for each example' * network_run(case).has_several}."
        )

    def value(self, case: LearningCase) -> Json:
        found = [
            [json_list(values.outputs) for values in passed] for passed in network_run(case).passes
        ]
        return found if len(found) > 1 else found[0]

    def shape(self, case: LearningCase) -> Shape[Any]:
        run = network_run(case)
        return self._for_examples(run, activations_shape(run.network.names[1:], run.printer))


class NetworkOutput(ForwardAsk):
    name = "output"
    spellings = ("outputs",)
    first_layer = -1

    def question(self, case: LearningCase) -> str:
        return f"What is the network’s output{' for each example' * network_run(case).has_several}?"

    def value(self, case: LearningCase) -> Json:
        found = [json_list(passed[-1].outputs) for passed in network_run(case).passes]
        return found if len(found) > 1 else found[0]

    def shape(self, case: LearningCase) -> Shape[Any]:
        run = network_run(case)
        outputs = NumberVector(run.network.names[-1], Rounded(run.printer), symbols="y")
        return self._for_examples(run, outputs)
