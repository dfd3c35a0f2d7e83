"""What a split on each attribute gains, and what it leaves."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from generator.answers.arithmetic import Written
from generator.answers.labels import Labels
from generator.answers.names import Names
from generator.answers.numbers import Rounded
from generator.answers.shape import Json
from generator.answers.tables import ByName, keys_of
from generator.contract.arithmetic import cell, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.pointing import PointedAsk
from generator.contract.working import Answer, Steps, table
from generator.core.inexact import Real, real_to_json
from generator.core.words import capital
from generator.document.prose import Text, sentence
from generator.reading.nodes import Node
from generator.topics.learning.asks.trees import TreeAsk, tree_of
from generator.topics.learning.case import LearningCase
from generator.topics.learning.solvers.impurity import Partition, merit, remainder
from generator.topics.learning.working.tree_conventions import (
    measure_convention,
    threshold_convention,
    threshold_tie_convention,
    unit_conventions,
)
from generator.topics.learning.working.tree_equations import called
from generator.topics.learning.working.tree_words import (
    MEASURES,
    among_rows,
)


class RootAsk(TreeAsk):
    """A number for each attribute, from its split of all the rows."""

    # What a typed answer may call its numbers.
    symbols = ""

    @abstractmethod
    def noun(self, case: LearningCase) -> str: ...

    @abstractmethod
    def symbol(self, case: LearningCase) -> str: ...

    @abstractmethod
    def of_split(self, parts: Partition, measure: str) -> Real: ...

    @abstractmethod
    def question_about(self, case: LearningCase, attributes: str) -> str: ...

    def question(self, case: LearningCase) -> str:
        return self.question_about(case, "each attribute")

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        return [*case.class_premises()]

    def numbers(self, case: LearningCase) -> dict[str, Real]:
        """An attribute that is no candidate leaves the rows as they are."""
        growth = tree_of(case).growth
        best, whole = growth.root.best, (growth.counts,)
        return {
            name: self.of_split(best[column].parts if column in best else whole, growth.measure)
            for column, name in enumerate(growth.data.attributes)
        }

    def value(self, case: LearningCase) -> Json:
        return {name: real_to_json(number) for name, number in self.numbers(case).items()}

    def shape(self, case: LearningCase) -> ByName[Written]:
        learner = tree_of(case)
        names = learner.data.attributes
        labels = Labels(Names(names), symbols=self.symbols)
        nouns = ("attribute", self.noun(case))
        return ByName(labels, Rounded(learner.printer), keys_of(names), nouns)

    def pointed(self, case: LearningCase, of: Node) -> Ask[LearningCase]:
        return PointedRootAsk(self, case, of)

    def answer(self, case: LearningCase, names: Sequence[str]) -> Steps:
        numbers = self.numbers(case)
        if len(names) == 1:
            name = called(self.symbol(case), names[0])
            yield Answer(sentence(stated(tree_of(case).printer, name, numbers[names[0]]), "."))
            return
        printer = tree_of(case).printer.telling_apart(numbers[name] for name in names)
        rows = [[name, cell(printer, numbers[name])] for name in names]
        yield Answer(f"The {self.noun(case)} for each attribute is in the table.")
        yield table(["Attribute", capital(self.noun(case))], rows, "lr", is_answer=True)

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        yield from self.answer(case, tree_of(case).data.attributes)
        yield from tree_of(case).growth.at_root()

    def room(self, case: LearningCase) -> RoomNeeded:
        return super().room(case)._replace(working="below")

    def conventions(self, case: LearningCase) -> list[Convention]:
        learner, measure = tree_of(case), case.method.measure
        is_tied = any(len(tied) > 1 for tied in learner.growth.root.ties.values())
        return [
            measure_convention(measure, is_named=True),
            *unit_conventions(case.method.measure),
            threshold_convention(measure, any(learner.splitter.is_numeric)),
            threshold_tie_convention(is_tied),
            rounding(learner.printer, learner.growth.numbers()),
        ]

    def difficulty(self, case: LearningCase) -> Difficulty:
        root = tree_of(case).growth.root
        merits = sorted(map(root.merit, root.best.values()), reverse=True)
        kept = (
            len(merits) < 2 or merits[0] != merits[1],
            all(len(tied) < 2 for tied in root.ties.values()),
            any(merits),
        )
        branches = sum(any(part) for split in root.best.values() for part in split.parts)
        return Difficulty(branches, (len(merits),), kept, len(root.rows) * len(root.ties))


class AttributeGains(RootAsk):
    name = "gains"
    spellings = ("gain", "information-gain", "information-gains")
    symbols = "gain ig g i gainratio gr ratio fall"

    def noun(self, case: LearningCase) -> str:
        return MEASURES[case.method.measure].merit

    def symbol(self, case: LearningCase) -> str:
        return MEASURES[case.method.measure].merit_symbol

    def of_split(self, parts: Partition, measure: str) -> Real:
        return merit(parts, measure)

    def question_about(self, case: LearningCase, attributes: str) -> str:
        among = among_rows(tree_of(case).data)
        return f"Find the {self.noun(case)} of a split on {attributes}{among}."


class AttributeRemainders(RootAsk):
    name = "remainders"
    spellings = ("remainder", "conditional-entropy")
    symbols = "remainder rem r h gini"

    def noun(self, case: LearningCase) -> str:
        return "remainder"

    def symbol(self, case: LearningCase) -> str:
        return "Remainder"

    def of_split(self, parts: Partition, measure: str) -> Real:
        return remainder(parts, measure)

    def question_about(self, case: LearningCase, attributes: str) -> str:
        name = MEASURES[case.method.measure].impurity
        among = among_rows(tree_of(case).data)
        return f"Find the weighted {name} that remains after a split on {attributes}{among}."


class PointedRootAsk(PointedAsk[LearningCase]):
    whole: RootAsk

    def question(self, case: LearningCase) -> str:
        each = "each of " if len(self.names) > 1 else ""
        return self.whole.question_about(case, each + self.named(case))

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        learner = tree_of(case)
        yield from self.whole.answer(case, self.names)
        yield from learner.growth.at_root(list(map(learner.data.attributes.index, self.names)))


ASKS = (AttributeGains(), AttributeRemainders())
