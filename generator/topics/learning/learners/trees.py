"""Decision trees."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from generator.contract.arithmetic import rounding
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Drawn, Marked, Placed
from generator.contract.working import Once, Step, Steps, Working
from generator.core.errors import Mistake
from generator.core.limits import Budget
from generator.core.rounding import Printer
from generator.core.words import count, listing, quote
from generator.topics.learning.dataset import Example
from generator.topics.learning.learners.base import Classifier, Guess
from generator.topics.learning.plotting import Overlay, plotted
from generator.topics.learning.solvers.id3 import DecisionNode, Descent, TreeWalker, id3, leaves
from generator.topics.learning.solvers.splits import Splitter
from generator.topics.learning.working.tree_conventions import (
    NO_BRANCH,
    growing_conventions,
    has_no_ties,
    measure_convention,
    numbers_as_names,
)
from generator.topics.learning.working.tree_figures import regions, tree_figure
from generator.topics.learning.working.tree_growth import Growth
from generator.topics.learning.working.tree_words import MEASURES, conditions, place_of

_MOST_REGIONS = 200


class TreeLearner(Classifier):
    title = "the ID3 tree"

    @cached_property
    def splitter(self) -> Splitter:
        return Splitter(self.data, self.method.measure)

    @cached_property
    def nodes(self) -> list[DecisionNode]:
        """Level by level, from the root."""
        budget = Budget(self.limits, self.method.tighten("depth"))
        return id3(self.splitter, self.method.depth, budget)

    @cached_property
    def printer(self) -> Printer:
        return self.method.printer()

    @cached_property
    def growth(self) -> Growth:
        return Growth(self.splitter, self.printer)

    @cached_property
    def _walker(self) -> TreeWalker:
        return TreeWalker(self.nodes[0], self.data)

    @cached_property
    def _query_descent(self) -> Descent:
        assert self.data.query
        return self._walker.descend(self.data.query)

    @cached_property
    def figure(self) -> Drawn:
        """The same for each ask, so that a problem draws it once."""
        has_path = self.data.query and not self._query_descent.is_missing
        path = self._query_descent.node.lineage() if has_path else []
        return Drawn(tree_figure(self.data, self.nodes, path), reuse=True, beside=self._regions)

    @property
    def has_plot(self) -> bool:
        return super().has_plot and self.data.numeric.issuperset(self.data.attributes)

    def check(self) -> Iterator[Mistake]:
        if not self.data.target:
            yield self.table.wrong("target", "`id3` learns a class; name its column as `target`")
            return
        yield from self.table.undeclared_id(self.data)

    def premises(self) -> list[str]:
        depth = self.method.depth
        if depth is None:
            return []
        return [f"Each node at depth {depth} is a leaf, where the root has depth 0."]

    def alternatives(self) -> dict[str, Sequence[Any]]:
        return {"measure": tuple(MEASURES)}

    def conventions(self) -> list[Convention]:
        return self._conventions((), names_measure=True)

    def query_conventions(self) -> list[Convention]:
        return self._conventions([self._query_descent.node])

    def trial_conventions(self) -> list[Convention]:
        return self._conventions(self._walker.descend(each).node for each in self.data.test)

    def _conventions(
        self, ends: Iterable[DecisionNode], names_measure: bool = False
    ) -> list[Convention]:
        """For the tree, and for examples that stop at these nodes."""
        stuck = [node for node in ends if node.split]
        return [
            measure_convention(self.method.measure, names_measure),
            numbers_as_names(self.data),
            *growing_conventions(self.splitter, self.nodes, stuck),
            NO_BRANCH._replace(matters=bool(stuck)),
            rounding(self.printer, self.growth.numbers(self.nodes)),
        ]

    def difficulty(self) -> Difficulty:
        splits = [node for node in self.nodes if node.split]
        scanned = sum(len(node.rows) for node in splits) * len(self.data.attributes)
        return Difficulty(len(self.nodes), (bool(splits),), has_no_ties(self.nodes), scanned)

    def query_difficulty(self) -> Difficulty:
        whole = self.difficulty()
        return whole._replace(kept=(*whole.kept, not self._query_descent.node.split))

    def guess(self, example: Example) -> Guess:
        return Guess(example, self.data.classes[self._walker.descend(example).node.label])

    def why(self, guess: Guess) -> str:
        node = self._walker.descend(guess.example).node
        steps = conditions(self.data, node)
        if node.split:
            steps.append(f"no branch for {guess.example.values[node.split.column]}")
        return ", ".join(steps) or "the root"

    def query_needs(self) -> str:
        if lack := super().query_needs():
            return lack
        node, is_missing = self._query_descent
        if not (is_missing and node.split):
            return ""
        name = quote(self.data.attributes[node.split.column])
        return f"the query's value of {name}, which the tree tests; add it to `query`"

    def query_figure(self) -> Drawn:
        return self.figure

    def query_working(self, figure: Placed) -> Steps:
        yield from self.working()
        yield Working(*self._query_sentences(figure), covers=["tree figure"] if figure.name else [])

    def trial_working(self) -> Steps:
        yield from self.working()
        yield Once("tree figure", self.figure.figure)

    def working(self) -> Iterator[Once[Step]]:
        """How the tree is grown."""
        yield from self.growth.of_tree(self.nodes)
        if self.has_plot and not self._regions:
            size = count(sum(1 for _ in leaves(self.nodes)), "region")
            yield Once("regions", Working(f"The tree's {size} are too many to plot."))

    @cached_property
    def _regions(self) -> Marked | None:
        if not self.has_plot or sum(1 for _ in leaves(self.nodes)) > _MOST_REGIONS:
            return None
        overlay = Overlay("the tree's regions", regions=regions(self.data, self.nodes))
        return plotted(self.data, overlay)

    def _query_sentences(self, figure: Placed) -> Iterator[str]:
        data, node = self.data, self._query_descent.node
        assert data.query
        label = data.classes[node.label]
        if node.parent:
            drawn = f"In {figure.name}, the" if figure.name else "The"
            yield f"{drawn} query follows {listing(conditions(data, node))}."
        if node.split:
            name, value = data.attributes[node.split.column], data.query.values[node.split.column]
            yield (
                f"There is no branch for {name} = {value}, so the query takes the majority "
                f"{'there' if node.parent else place_of(data, node)}, {label}."
            )
        elif node.parent:
            yield f"That leads to a leaf of the class {label}."
        else:
            yield f"The tree is one leaf, so every example gets the class {label}."
