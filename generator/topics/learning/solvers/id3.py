"""ID3: grow a decision tree from the top, by the best split at each node."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from generator.core.limits import Budget
from generator.core.records import NamedTuple
from generator.topics.learning.dataset import Dataset, Example
from generator.topics.learning.solvers.impurity import Counts
from generator.topics.learning.solvers.splits import Rows, Split, Splitter

LeafReason = Literal["", "empty", "pure", "depth", "no candidate"]

_OPERATIONS_PER_BRANCH = 8


class DecisionNode:
    """Its `label` is the majority of its rows, or its parent's if it has none.

    `branch` is its position among its parent's children. `rivals` are the columns whose best split
    is as good as its own: its own column too, if a greater threshold is.
    """

    def __init__(
        self, rows: Rows, counts: Counts, parent: DecisionNode | None = None, branch: int = 0
    ) -> None:
        self.rows = rows
        self.counts = counts
        self.parent = parent
        self.branch = branch
        self.depth: int = parent.depth + 1 if parent else 0
        self.label: int = parent.label if parent and not rows else counts.index(max(counts))
        self.split: Split | None = None
        self.rivals: tuple[int, ...] = ()
        self.children: list[DecisionNode] = []
        self.why_leaf: LeafReason = ""

    @property
    def has_tied_majority(self) -> bool:
        if self.parent and not self.rows:
            return self.parent.has_tied_majority
        return self.counts.count(max(self.counts)) > 1

    def lineage(self) -> list[DecisionNode]:
        """From the root down to this node."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]


def id3(splitter: Splitter, depth: int | None, budget: Budget) -> list[DecisionNode]:
    """The tree's nodes, level by level from the root."""
    nodes = [DecisionNode(splitter.all_rows, splitter.counts(splitter.all_rows))]
    for node in nodes:  # the list grows as it is read
        if not node.rows:
            node.why_leaf = "empty"
        elif max(node.counts) == len(node.rows):
            node.why_leaf = "pure"
        elif node.depth == depth:
            node.why_leaf = "depth"
        else:
            _expand(node, splitter, budget)
            nodes += node.children
    return nodes


def _expand(node: DecisionNode, splitter: Splitter, budget: Budget) -> None:
    classes = len(node.counts)
    budget.spend(operations=(len(node.rows) + classes) * len(splitter.columns))
    best = splitter.best(node.rows, splitter.columns)
    if not best:
        node.why_leaf = "no candidate"
        return
    node.split = split = best[0]
    node.rivals = tuple(dict.fromkeys(other.column for other in best[1:]))
    branches = sum(len(each.parts) for each in best)
    budget.spend(len(split.parts), branches * (classes + _OPERATIONS_PER_BRANCH))
    for branch, rows in enumerate(splitter.divide(node.rows, split)):
        node.children.append(DecisionNode(rows, split.parts[branch], node, branch))


class Descent(NamedTuple):
    """Where an example stops: at a leaf, or where its value has no branch or `is_missing`."""

    node: DecisionNode
    is_missing: bool = False


class TreeWalker:
    """Takes examples down a tree."""

    def __init__(self, root: DecisionNode, data: Dataset) -> None:
        self.root = root
        self.branches = [
            {value: branch for branch, value in enumerate(data.values[name])}
            for name in data.attributes
        ]

    def descend(self, example: Example) -> Descent:
        node = self.root
        while split := node.split:
            value, number = example.values[split.column], example.numbers[split.column]
            if split.threshold is None:
                branch = self.branches[split.column].get(value)
            else:
                branch = None if number is None else int(number > split.threshold)
            if branch is None:
                return Descent(node, is_missing=not value)
            node = node.children[branch]
        return Descent(node)


def leaves(nodes: Iterable[DecisionNode]) -> Iterator[DecisionNode]:
    return (node for node in nodes if not node.split)
