"""Entropy, what each attribute gains, and the decision tree."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any

from generator.answers.arithmetic import Written
from generator.answers.labels import Labels
from generator.answers.names import Names
from generator.answers.numbers import Rounded
from generator.answers.shape import Json, Shape
from generator.answers.tables import ByName, keys_of
from generator.contract.arithmetic import cell, rounding, stated
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import SMALL_TREE, Drawn, Placed
from generator.contract.pointing import PointedAsk
from generator.contract.working import Answer, Steps, table
from generator.core.errors import LimitError
from generator.core.inexact import Real, real_to_json
from generator.core.words import capital, count, listing
from generator.document.prose import Text, sentence
from generator.reading.nodes import Node
from generator.topics.learning.case import LearningCase
from generator.topics.learning.learners.base import Learner
from generator.topics.learning.learners.trees import TreeLearner
from generator.topics.learning.shapes import tree_shape
from generator.topics.learning.solvers.id3 import leaves
from generator.topics.learning.solvers.impurity import Counts, Partition, impurity, merit, remainder
from generator.topics.learning.working.tree_conventions import (
    BITS,
    measure_convention,
    threshold_convention,
    threshold_tie_convention,
)
from generator.topics.learning.working.tree_equations import called, table_impurity
from generator.topics.learning.working.tree_words import (
    MEASURES,
    branch_text,
    typed_threshold,
)

# What reads and writes nested JSON does so by recursion.
_MOST_LEVELS = 150


def _learner(case: LearningCase) -> TreeLearner:
    return case.run_of(TreeLearner)


def _among(case: LearningCase) -> str:
    """For a question about only some rows."""
    tests = [f"{name} = {value}" for name, value in _plain(case).data.where]
    return f", among the rows where {listing(tests)}" if tests else ""


def _plain(case: LearningCase) -> Learner:
    return case.run_of(Learner)


def _unit(case: LearningCase) -> list[Convention]:
    return [] if case.method.measure == "gini" else [BITS]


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
        data = _plain(case).data
        found = Counter(example.label for example in data.examples)
        return tuple(found[label] for label in data.classes)

    def _impurity(self, case: LearningCase) -> Real:
        return impurity(self._counts(case), case.method.measure)

    def question(self, case: LearningCase) -> str:
        name = MEASURES[case.method.measure].impurity
        unit = " in bits" if _unit(case) else ""
        return f"What is the {name} of {_plain(case).data.target}{unit}{_among(case)}?"

    def value(self, case: LearningCase) -> Json:
        return real_to_json(self._impurity(case))

    def shape(self, case: LearningCase) -> Rounded:
        words, target = MEASURES[case.method.measure], _plain(case).data.target
        symbol = words.impurity_symbol
        labels = [symbol, f"{symbol}({target})", words.impurity, "impurity"]
        return Rounded(case.method.printer(), labels)

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        data, measure, printer = _plain(case).data, case.method.measure, case.method.printer()
        name, value = called(MEASURES[measure].impurity_symbol, data.target), self._impurity(case)
        unit = "" if measure == "gini" else " bit" if value == 1 else " bits"
        yield Answer(sentence(stated(printer, name, value), f"{unit}."))
        yield table_impurity(data, self._counts(case), measure, printer)

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("argument")

    def conventions(self, case: LearningCase) -> list[Convention]:
        gini = Convention("impurity", "The impurity is Gini's.", named_by=("Gini",))
        return [*(_unit(case) or [gini]), rounding(case.method.printer(), [self._impurity(case)])]

    def difficulty(self, case: LearningCase) -> Difficulty:
        present = [each for each in self._counts(case) if each]
        return Difficulty(same=(len(present),), kept=(len(set(present)) > 1,))


class TreeAsk(Ask[LearningCase]):
    def needs(self, case: LearningCase) -> str:
        return case.method.need_algorithm("id3")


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
        growth = _learner(case).growth
        best, whole = growth.root.best, (growth.counts,)
        return {
            name: self.of_split(best[column].parts if column in best else whole, growth.measure)
            for column, name in enumerate(growth.data.attributes)
        }

    def value(self, case: LearningCase) -> Json:
        return {name: real_to_json(number) for name, number in self.numbers(case).items()}

    def shape(self, case: LearningCase) -> ByName[Written]:
        learner = _learner(case)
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
            yield Answer(sentence(stated(_learner(case).printer, name, numbers[names[0]]), "."))
            return
        printer = _learner(case).printer.telling_apart(numbers[name] for name in names)
        rows = [[name, cell(printer, numbers[name])] for name in names]
        yield Answer(f"The {self.noun(case)} for each attribute is in the table.")
        yield table(["Attribute", capital(self.noun(case))], rows, "lr", is_answer=True)

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        yield from self.answer(case, _learner(case).data.attributes)
        yield from _learner(case).growth.at_root()

    def room(self, case: LearningCase) -> RoomNeeded:
        return super().room(case)._replace(working="below")

    def conventions(self, case: LearningCase) -> list[Convention]:
        learner, measure = _learner(case), case.method.measure
        is_tied = any(len(tied) > 1 for tied in learner.growth.root.ties.values())
        return [
            measure_convention(measure, is_named=True),
            *_unit(case),
            threshold_convention(measure, any(learner.splitter.is_numeric)),
            threshold_tie_convention(is_tied),
            rounding(learner.printer, learner.growth.numbers()),
        ]

    def difficulty(self, case: LearningCase) -> Difficulty:
        root = _learner(case).growth.root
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
        return f"Find the {self.noun(case)} of a split on {attributes}{_among(case)}."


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
        return f"Find the weighted {name} that remains after a split on {attributes}{_among(case)}."


class PointedRootAsk(PointedAsk[LearningCase]):
    whole: RootAsk

    def question(self, case: LearningCase) -> str:
        each = "each of " if len(self.names) > 1 else ""
        return self.whole.question_about(case, each + self.named(case))

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        learner = _learner(case)
        yield from self.whole.answer(case, self.names)
        yield from learner.growth.at_root(list(map(learner.data.attributes.index, self.names)))


class DecisionTree(TreeAsk):
    name = "tree"
    spellings = ("decision-tree",)
    drawn = "or in words"

    def question(self, case: LearningCase) -> str:
        name = MEASURES[case.method.measure].merit
        return f"Draw the decision tree that ID3 learns by {name}{_among(case)}."

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        return [*case.class_premises(), *_learner(case).premises()]

    def value(self, case: LearningCase) -> Json:
        data, nodes = _learner(case).data, _learner(case).nodes
        if nodes[-1].depth > _MOST_LEVELS:
            remedy = case.method.tighten("depth")
            raise LimitError(f"its tree passes the limit of {_MOST_LEVELS} levels; {remedy}")
        found: dict[object, dict[str, Any]] = {}
        for node in nodes:
            label = data.attributes[node.split.column] if node.split else data.classes[node.label]
            found[node] = {"label": label, "children": []}
            if node.parent and (split := node.parent.split):
                if split.threshold is None:
                    branch = branch_text(data, split, node.branch)
                else:
                    branch = f"{('<=', '>')[node.branch]} {typed_threshold(split.threshold)}"
                found[node] = {"branch": branch, **found[node]}
                found[node.parent]["children"].append(found[node])
        return found[nodes[0]]

    def shape(self, case: LearningCase) -> Shape[Any]:
        return tree_shape(_learner(case).data)

    def figure(self, case: LearningCase) -> Drawn:
        return _learner(case).figure

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        learner = _learner(case)
        data, nodes = learner.data, learner.nodes
        summary = f"It is one leaf, {data.classes[nodes[0].label]}."
        if split := nodes[0].split:
            size = count(sum(1 for _ in leaves(nodes)), "leaf", "leaves")
            summary = f"It tests {data.attributes[split.column]} first, and has {size}."
        what = "The tree" if len(nodes) <= SMALL_TREE else "The top of the tree"
        yield Answer(f"{what} is in {figure.name}.", summary, covers=["tree figure"])
        yield from learner.working()

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("tree", min(len(_learner(case).nodes), SMALL_TREE))


ASKS = (TargetEntropy(), AttributeGains(), AttributeRemainders(), DecisionTree())
