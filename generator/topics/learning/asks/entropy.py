"""The entropy of the class, or its Gini impurity."""

from __future__ import annotations

from collections import Counter

from generator.answers.numbers import Rounded
from generator.answers.shape import Json
from generator.contract.arithmetic import rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Answer, Steps
from generator.core.inexact import Real, real_to_json
from generator.document.prose import Text, sentence
from generator.topics.learning.case import LearningCase
from generator.topics.learning.learners.base import Learner
from generator.topics.learning.solvers.impurity import Counts, impurity
from generator.topics.learning.working.tree_conventions import (
    unit_conventions,
)
from generator.topics.learning.working.tree_equations import called, table_impurity
from generator.topics.learning.working.tree_words import (
    MEASURES,
    among_rows,
)


class TargetEntropy(Ask[LearningCase]):
    name = "entropy"
    spellings = ("impurity",)

    def needs(self, case: LearningCase) -> str:
        if not isinstance(case.run, Learner):
            return "a table of examples; write `kind: data`"
        return "" if case.run.data.target else "a class column; name one as `target`"

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        return [*case.class_premises()]

    def _counts(self, case: LearningCase) -> Counts:
        data = case.run_of(Learner).data
        found = Counter(example.label for example in data.examples)
        return tuple(found[label] for label in data.classes)

    def _impurity(self, case: LearningCase) -> Real:
        return impurity(self._counts(case), case.method.measure)

    def question(self, case: LearningCase) -> str:
        name = MEASURES[case.method.measure].impurity
        unit = " in bits" if unit_conventions(case.method.measure) else ""
        data = case.run_of(Learner).data
        return f"What is the {name} of {data.target}{unit}{among_rows(data)}?"

    def value(self, case: LearningCase) -> Json:
        return real_to_json(self._impurity(case))

    def shape(self, case: LearningCase) -> Rounded:
        words, target = MEASURES[case.method.measure], case.run_of(Learner).data.target
        symbol = words.impurity_symbol
        labels = [symbol, f"{symbol}({target})", words.impurity, "impurity"]
        return Rounded(case.method.printer(), labels)

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        data, measure, printer = (
            case.run_of(Learner).data,
            case.method.measure,
            case.method.printer(),
        )
        name, value = called(MEASURES[measure].impurity_symbol, data.target), self._impurity(case)
        unit = "" if measure == "gini" else " bit" if value == 1 else " bits"
        yield Answer(sentence(stated(printer, name, value), f"{unit}."))
        yield table_impurity(data, self._counts(case), measure, printer)

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def conventions(self, case: LearningCase) -> list[Convention]:
        gini = Convention("impurity", "The impurity is Gini's.", named_by=("Gini",))
        return [
            *(unit_conventions(case.method.measure) or [gini]),
            rounding(case.method.printer(), [self._impurity(case)]),
        ]

    def difficulty(self, case: LearningCase) -> Difficulty:
        present = [each for each in self._counts(case) if each]
        return Difficulty(same=(len(present),), kept=(len(set(present)) > 1,))


ASKS = (TargetEntropy(),)
