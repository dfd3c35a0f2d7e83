"""The asks of naive Bayes. A perceptron answers `scores` too."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from generator.answers.shape import Json, Shape
from generator.answers.tables import ByName
from generator.contract.arithmetic import cell, rounding
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk, names_in
from generator.contract.working import Answer, Once, Steps, blank_table, table
from generator.core.inexact import real_to_json
from generator.core.numbers import Exact
from generator.core.rounding import Printer
from generator.core.words import capital, listing, series, strong
from generator.document.prose import Text
from generator.reading.nodes import Node
from generator.topics.learning.asks.classifying import (
    ClassifierAsk,
    classifier_of,
    query_needs,
)
from generator.topics.learning.case import LearningCase
from generator.topics.learning.class_shapes import ClassChances, scores_shape
from generator.topics.learning.learners.bayes import BayesLearner
from generator.topics.learning.learners.perceptron import PerceptronLearner
from generator.topics.learning.shapes import tables_shape
from generator.topics.learning.solvers.naive_bayes import Feature, normalized
from generator.topics.learning.working import bayes as working

_MOST_IN_A_SENTENCE = 8


class BayesTables(ClassifierAsk):
    """The prior, and the likelihoods of `only` some attributes or else of all."""

    name = "tables"
    spellings = ("likelihoods",)

    def __init__(self, only: tuple[str, ...] = ()) -> None:
        self.only = only

    def needs(self, case: LearningCase) -> str:
        return case.method.need_algorithm("naive-bayes")

    def pointed(self, case: LearningCase, of: Node) -> BayesTables:
        return BayesTables(names_in(of, case.run_of(BayesLearner).data.attributes, "attribute"))

    def values(self, case: LearningCase) -> dict[str, tuple[str, ...]]:
        """Those of each attribute that is asked about. Raises `LimitError` for too many."""
        model = case.run_of(BayesLearner).model
        values = {name: model.values[name] for name in self.only or model.values}
        if len(model.data.classes) * sum(map(len, values.values())) > case.limits.tree:
            raise case.limits.past_tree("name some attributes under `of`", "table", "chances")
        return values

    def features(self, case: LearningCase) -> list[Feature]:
        return case.run_of(BayesLearner).model.features_of(self.values(case))

    def question(self, case: LearningCase) -> str:
        which = listing(self.only) or "each attribute"
        return f"For naive Bayes, estimate the prior and the likelihoods of {which}."

    def value(self, case: LearningCase) -> Json:
        model = case.run_of(BayesLearner).model
        classes = model.data.classes

        def given(label: str, name: str, values: Sequence[str]) -> Json:
            chances = {value: model.likelihood((name, value), label) for value in values}
            return {value: real_to_json(chance.value) for value, chance in chances.items()}

        return {
            "prior": {label: real_to_json(model.prior(label).value) for label in classes},
            "likelihoods": {
                name: {label: given(label, name, values) for label in classes}
                for name, values in self.values(case).items()
            },
        }

    def shape(self, case: LearningCase) -> Shape[Any]:
        bayes = case.run_of(BayesLearner)
        return tables_shape(bayes.classes, self.values(case), bayes.printer, bayes.data.target)

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        bayes = case.run_of(BayesLearner)
        counts = working.counts_table(bayes.model, self.features(case), bayes.printer, True)
        about = self.only or working.TABLES
        yield Answer("The table has the prior in its first row, and then the likelihoods.")
        yield Once(about, counts, working.how_counted(bayes.model))

    def room(self, case: LearningCase) -> RoomNeeded:
        model = case.run_of(BayesLearner).model
        rows = [[working.prior_name(model)]]
        rows += ([working.likelihood_name(model, feature)] for feature in self.features(case))
        header = working.table_header(model, model.data.classes)
        align = "l" + "c" * len(model.data.classes)
        return RoomNeeded("table", len(rows), blank_table(header, rows, align))

    def conventions(self, case: LearningCase) -> list[Convention]:
        """The key has fractions, unless the sheet sets `digits`."""
        bayes = case.run_of(BayesLearner)
        features = self.features(case)
        chances = (
            chance.value
            for label in bayes.classes
            for chance in bayes.model.factors(features, label)
        )
        shown = () if bayes.printer.fractions else chances
        return [*bayes.conventions(), rounding(bayes.printer, shown)]


class NumberByClass(ClassifierAsk):
    """An ask whose answer is a number for each class, given the query."""

    noun: str
    algorithms: tuple[str, ...]
    adds_up: bool

    @abstractmethod
    def numbers(self, case: LearningCase) -> Mapping[str, Exact]: ...

    @abstractmethod
    def working(self, case: LearningCase, labels: Sequence[str]) -> Steps:
        """For these classes."""

    def printer(self, case: LearningCase) -> Printer:
        assert isinstance(case.run, BayesLearner | PerceptronLearner)
        return case.run.printer

    def needs(self, case: LearningCase) -> str:
        return case.method.need_algorithm(*self.algorithms) or query_needs(case)

    def pointed(self, case: LearningCase, of: Node) -> Ask[LearningCase]:
        return _ForSomeClasses(self, case, of)

    def value(self, case: LearningCase) -> Json:
        return {label: real_to_json(number) for label, number in self.numbers(case).items()}

    def shape(self, case: LearningCase) -> ByName[Any]:
        classifier = classifier_of(case)
        shape = ClassChances if self.adds_up else scores_shape
        return shape(classifier.classes, classifier.data, self.printer(case))

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        return self.explain_for(case, classifier_of(case).classes)

    def explain_for(self, case: LearningCase, labels: Sequence[str]) -> Steps:
        numbers = self.numbers(case)
        printer = self.printer(case).telling_apart(numbers.values())
        if len(labels) > _MOST_IN_A_SENTENCE:
            rows = ([label, cell(printer, numbers[label])] for label in labels)
            yield table(["Class", capital(self.noun)], rows, "lr", is_answer=True)
        elif len(labels) > 1:
            entries = series([f"{label}: {printer.text(numbers[label])}" for label in labels])
            yield Answer(f"The {self.noun}s are {strong(entries)}.")
        else:
            number = printer.text(numbers[labels[0]])
            yield Answer(f"The {self.noun} of the class {labels[0]} is {strong(number)}.")
        yield from self.working(case, labels)

    def room(self, case: LearningCase) -> RoomNeeded:
        return super().room(case)._replace(working="below")

    def conventions(self, case: LearningCase) -> list[Convention]:
        rule = rounding(self.printer(case), self.numbers(case).values())
        if not isinstance(case.run, BayesLearner):
            return [*classifier_of(case).conventions(), rule]
        scores = case.run.query_scores.values()
        in_working = rounding(case.run.printer, [*scores, sum(scores)] if self.adds_up else scores)
        return [*case.run.scoring_conventions(), in_working, rule]

    def difficulty(self, case: LearningCase) -> Difficulty:
        return classifier_of(case).query_difficulty()


class _ForSomeClasses(PointedAsk[LearningCase]):
    whole: NumberByClass

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        return self.whole.explain_for(case, self.names)


class ClassScores(NumberByClass):
    name = "scores"
    noun = "score"
    algorithms = ("naive-bayes", "perceptron")
    adds_up = False

    def question(self, case: LearningCase) -> Text:
        if isinstance(case.run, PerceptronLearner):
            return "What score does the trained perceptron give each class for the query?"
        return "Under naive Bayes, what is each class's score, its joint chance with the query?"

    def question_after(self, case: LearningCase, previous: object) -> Text:
        if isinstance(previous, BayesTables):
            return "What is each class's score, its joint chance with the query?"
        return self.question(case)

    def numbers(self, case: LearningCase) -> Mapping[str, Exact]:
        if isinstance(case.run, PerceptronLearner):
            return case.run.scores()
        return case.run_of(BayesLearner).query_scores

    def working(self, case: LearningCase, labels: Sequence[str]) -> Steps:
        if isinstance(case.run, PerceptronLearner):
            return case.run.scores_working()
        bayes = case.run_of(BayesLearner)
        return working.products(bayes.model, bayes.query_scores, labels, bayes.printer)


class ClassDistribution(NumberByClass):
    name = "distribution"
    spellings = ("posterior",)
    noun = "chance"
    algorithms = ("naive-bayes",)
    adds_up = True

    def question(self, case: LearningCase) -> Text:
        return "Under naive Bayes, what is the chance of each class, given the query?"

    def question_after(self, case: LearningCase, previous: object) -> Text:
        if isinstance(previous, BayesTables | ClassScores):
            return "What is the chance of each class, given the query?"
        return self.question(case)

    def printer(self, case: LearningCase) -> Printer:
        bayes = case.run_of(BayesLearner)
        return working.normalizing_printer(bayes.query_scores, bayes.printer)

    def numbers(self, case: LearningCase) -> Mapping[str, Exact]:
        return normalized(case.run_of(BayesLearner).query_scores)

    def working(self, case: LearningCase, labels: Sequence[str]) -> Steps:
        bayes = case.run_of(BayesLearner)
        yield from working.products(bayes.model, bayes.query_scores, bayes.classes, bayes.printer)
        yield from working.normalization(bayes.query_scores, labels, self.printer(case))


ASKS = (BayesTables(), ClassScores(), ClassDistribution())
