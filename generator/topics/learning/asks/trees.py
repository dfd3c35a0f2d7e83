"""The decision tree."""

from __future__ import annotations

from typing import Any

from generator.answers.shape import Json, Shape
from generator.contract.ask import Ask, RoomNeeded
from generator.contract.marks import SMALL_TREE, Drawn, Placed
from generator.contract.working import Answer, Steps
from generator.core.errors import LimitError
from generator.core.words import count
from generator.document.prose import Text
from generator.topics.learning.case import LearningCase
from generator.topics.learning.learners.trees import TreeLearner
from generator.topics.learning.shapes import tree_shape
from generator.topics.learning.solvers.id3 import leaves
from generator.topics.learning.working.tree_words import (
    MEASURES,
    among_rows,
    branch_text,
    typed_threshold,
)

# What reads and writes nested JSON does so by recursion.
_MOST_LEVELS = 150


def tree_of(case: LearningCase) -> TreeLearner:
    return case.run_of(TreeLearner)


class TreeAsk(Ask[LearningCase]):
    def needs(self, case: LearningCase) -> str:
        return case.method.need_algorithm("id3")


class DecisionTree(TreeAsk):
    name = "tree"
    spellings = ("decision-tree",)
    drawn = "or in words"

    def question(self, case: LearningCase) -> str:
        name = MEASURES[case.method.measure].merit
        return f"Draw the decision tree that ID3 learns by {name}{among_rows(tree_of(case).data)}."

    def premises(self, case: LearningCase, has_figures: bool) -> list[Text]:
        return [*case.class_premises(), *tree_of(case).premises()]

    def value(self, case: LearningCase) -> Json:
        data, nodes = tree_of(case).data, tree_of(case).nodes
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
        return tree_shape(tree_of(case).data)

    def figure(self, case: LearningCase) -> Drawn:
        return tree_of(case).figure

    def explain(self, case: LearningCase, figure: Placed) -> Steps:
        learner = tree_of(case)
        data, nodes = learner.data, learner.nodes
        summary = f"It is one leaf, {data.classes[nodes[0].label]}."
        if split := nodes[0].split:
            size = count(sum(1 for _ in leaves(nodes)), "leaf", "leaves")
            summary = f"It tests {data.attributes[split.column]} first, and has {size}."
        what = "The tree" if len(nodes) <= SMALL_TREE else "The top of the tree"
        yield Answer(f"{what} is in {figure.name}.", summary, covers=["tree figure"])
        yield from learner.working()

    def room(self, case: LearningCase) -> RoomNeeded:
        return RoomNeeded("tree", min(len(tree_of(case).nodes), SMALL_TREE))


ASKS = (DecisionTree(),)
