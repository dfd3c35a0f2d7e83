"""A perceptron's weights, after each row and at the end."""

from __future__ import annotations

from abc import ABC
from typing import Any

from generator.answers.shape import Json, Shape
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.marks import Marked, Placed
from generator.contract.working import Answer, Steps, Working, blank_table, once
from generator.core.inexact import real_to_json
from generator.core.limits import Budget
from generator.core.words import count, strong
from generator.document.prose import Text
from generator.topics.learning.asks.separable import Separable
from generator.topics.learning.case import LearningCase
from generator.topics.learning.learners.perceptron import PerceptronLearner
from generator.topics.learning.shapes import updates_shape, weights_shape
from generator.topics.learning.solvers.perceptron import Weights
from generator.topics.learning.working.perceptron import vector_text

_OPERATIONS_PER_NUMBER = 10  # to write it, and to read it back for marking


def _as_json(learner: PerceptronLearner, weights: Weights) -> Json:
    vectors = [list(map(real_to_json, vector)) for vector in weights]
    return dict(zip(learner.numbered, vectors, strict=True)) if learner.has_several else vectors[0]


def _owners(learner: PerceptronLearner) -> tuple[str, ...]:
    """The classes that have weights of their own."""
    return learner.numbered if learner.has_several else ()


class PerceptronAsk(Ask[LearningCase], ABC):
    def needs(self, case: LearningCase) -> str:
        return case.method.need_algorithm("perceptron")

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        return [*case.class_premises(), *case.run_of(PerceptronLearner).premises()]

    def figure(self, case: LearningCase) -> Marked | None:
        return case.run_of(PerceptronLearner).query_figure()


class WeightUpdates(PerceptronAsk):
    name = "updates"

    def needs(self, case: LearningCase) -> str:
        if case.method.epochs == 0:
            return "at least one pass; raise `epochs`, or ask for `weights`"
        return super().needs(case)

    def question(self, case: LearningCase) -> str:
        return "Give the perceptron's weights after each row that it sees, changed or not."

    def value(self, case: LearningCase) -> Json:
        learner = case.run_of(PerceptronLearner)
        length = learner.training.length
        numbers = length * len(learner.first) * len(learner.weight_names)
        budget = Budget(case.limits, f"ask only for `weights`, or {case.method.tighten('epochs')}")
        budget.spend(nodes=length, operations=numbers * _OPERATIONS_PER_NUMBER)
        found: list[Json] = []
        for weights, rows in learner.training.stretches():
            found += [_as_json(learner, weights)] * rows
        return found

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        pages = case.run_of(PerceptronLearner).pages
        steps = count(pages.training.length, "step")
        yield Answer(once(pages.summary()), f"The table follows the weights through its {steps}.")
        yield from pages.working(is_answer=True)

    def shape(self, case: LearningCase) -> Shape[Any]:
        learner = case.run_of(PerceptronLearner)
        epochs = case.method.epochs
        length = None if epochs is None else epochs * len(learner.data.examples)
        start = _as_json(learner, learner.first)
        return updates_shape(learner.weight_names, _owners(learner), learner.printer, length, start)

    def room(self, case: LearningCase) -> RoomNeeded:
        blank = case.run_of(PerceptronLearner).pages.blank()
        return RoomNeeded("table", len(blank.rows), blank, working="within")


class LastWeights(PerceptronAsk):
    name = "weights"

    def question(self, case: LearningCase) -> str:
        return "What are the perceptron's weights at the end?"

    def value(self, case: LearningCase) -> Json:
        learner = case.run_of(PerceptronLearner)
        return _as_json(learner, learner.last)

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        learner = case.run_of(PerceptronLearner)
        texts = [vector_text(vector, learner.printer) for vector in learner.last]
        if learner.has_several:
            texts = [f"{name}: {text}" for name, text in zip(learner.numbered, texts, strict=True)]
        is_rounded = any(map(learner.printer.rounds, learner.last))
        yield Answer(f"The weights end at {'about ' * is_rounded}{strong('; '.join(texts))}.")
        yield Working(once(learner.pages.summary()))
        yield from learner.pages.working()

    def shape(self, case: LearningCase) -> Shape[Any]:
        learner = case.run_of(PerceptronLearner)
        start = _as_json(learner, learner.first)
        return weights_shape(learner.weight_names, _owners(learner), learner.printer, start)

    def room(self, case: LearningCase) -> RoomNeeded:
        learner = case.run_of(PerceptronLearner)
        header = ["At the end", *learner.weight_names]
        rows = [[f"Weights of {name}"] for name in _owners(learner)] or [["Weights"]]
        blank = blank_table(header, rows, "l" + "c" * len(learner.weight_names))
        return RoomNeeded(
            "table", len(rows), blank, working="none" if case.method.epochs == 0 else "below"
        )


ASKS = (WeightUpdates(), LastWeights(), Separable())
