"""The weights of approximate Q-learning after each step."""

from __future__ import annotations

from generator.answers.arithmetic import Written
from generator.answers.numbers import Rounded
from generator.answers.shape import Json
from generator.answers.steps import with_index
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Doubtful, attempt
from generator.answers.vectors import BracketedSeries, NumberVector, VectorEntries
from generator.contract.arithmetic import cell
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.eliding import Cells
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps, blank_table, table
from generator.core.inexact import real_to_json
from generator.document.prose import Text
from generator.topics.decisions import learning
from generator.topics.decisions.asks import weights_working as working
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.kinds.episodes_features import MOST_FEATURES_ABREAST
from generator.topics.decisions.learning_run import LearningRun


def _headings(run: LearningRun) -> list[str]:
    """One for each weight, if there is room."""
    names = run.weight_names
    return names if len(names) <= MOST_FEATURES_ABREAST else [f"Weights of {', '.join(names)}"]


def _spellings(names: list[str]) -> list[tuple[str, str]]:
    """`w_bias`, and `w2` for the feature that is numbered 2, or the second if none has a number."""
    numbers = [with_index(name)[1] for name in names]
    if all(number is None for number in numbers):
        numbers = list(range(1, len(names) + 1))
    numbered = [(n, name) for n, name in zip(numbers, names, strict=True) if numbers.count(n) == 1]
    marks = [*zip(names, names, strict=True), *(each for each in numbered if each[0] is not None)]
    found = [(f"w{joint}{mark}", name) for mark, name in marks for joint in ("", "_")]
    return [(typed, name) for typed, name in found if typed not in names]


class _WeightSeries(BracketedSeries[VectorEntries]):
    """`w2` may be the second weight, or all the weights after the second step."""

    def parse(self, tokens: Tokens) -> tuple[VectorEntries, ...]:
        titled = BracketedSeries(self.item, f"{self.titles} w", self.length, self.start)
        readings = {*attempt(super().parse, tokens), *attempt(titled.parse, tokens)}
        if len(readings) > 1:
            raise Doubtful("`w1` could be a weight or a step; start each line like `step 1:`")
        return readings.pop() if readings else super().parse(tokens)


class FeatureWeights(Ask[DecisionCase]):
    name = "weights"
    spellings = ("weight", "w")

    def needs(self, case: DecisionCase) -> str:
        if not case.is_learning:
            return "`kind: episodes`, with `features`"
        return learning.needs(case.run, self.name)

    def question(self, case: DecisionCase) -> str:
        return learning.question(case.run, "the weights after each one")

    def premises(self, case: DecisionCase, has_figures: bool) -> list[Text]:
        return learning.premises(case.run)

    def value(self, case: DecisionCase) -> Json:
        return [
            dict(zip(case.run.weight_names, map(real_to_json, update.new), strict=True))
            for update in case.run.weight_updates
        ]

    def explain(self, case: DecisionCase, figure: Placed) -> Steps:
        run, headings = case.run, _headings(case.run)
        printer = run.printer.among(working.results_of(run))

        def rows_of(index: int) -> list[Cells]:
            new = run.weight_updates[index].new
            if len(new) > len(headings):
                return [[str(index + 1), working.in_brackets(printer, new)]]
            return [[str(index + 1), *(cell(printer, weight) for weight in new)]]

        rows = working.shown_steps(run).rows(rows_of)
        yield Answer("The weights after each step are below.")
        yield table(["Step", *headings], rows, "r" * (len(headings) + 1), is_answer=True)
        yield working.weight_steps(run)

    def shape(self, case: DecisionCase) -> BracketedSeries[VectorEntries]:
        """The first weights may come first."""
        run, names = case.run, case.run.weight_names
        first = list(map(Written, run.first_weights))
        number = Rounded(run.printer)
        weights = NumberVector(names, number, "weight", "w weight θ", [first], _spellings(names))
        start = frozenset(zip(weights.keys, first, strict=True))
        steps = len(run.problem.samples)
        return _WeightSeries(weights, "step update sample", steps, start).called("new weights")

    def step_fault(self, case: DecisionCase, step: int, theirs: VectorEntries) -> str:
        shape = self.shape(case)
        *earlier, last = shape.of(self.value(case))
        if earlier and not step and shape.item.compare(theirs, last).is_right:
            return "those are the last weights; give the weights after each step"
        return ""

    def room(self, case: DecisionCase) -> RoomNeeded:
        steps, headings = len(case.run.problem.samples), _headings(case.run)
        if working.shown_steps(case.run).last:
            return RoomNeeded("table", steps, working="within")
        rows = [[number + 1] for number in range(steps)]
        blank = blank_table(["Step", *headings], rows, "r" + "c" * len(headings))
        return RoomNeeded("table", steps, blank, working="below")
