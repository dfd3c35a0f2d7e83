"""Nearest neighbours."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from generator.contract.arithmetic import rounding
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked, Placed
from generator.contract.working import Once, Steps, Working, unbroken
from generator.core.errors import Mistake
from generator.core.limits import Budget
from generator.core.words import count, quote, some
from generator.document.plots import PlotArrow
from generator.topics.learning.dataset import Example
from generator.topics.learning.learners.base import Classifier, Guess
from generator.topics.learning.plotting import Overlay, plotted
from generator.topics.learning.solvers.neighbors import Neighborhood, neighborhoods
from generator.topics.learning.working.distances import distance_in_words
from generator.topics.learning.working.neighbors import (
    DistanceWorking,
    vote_in_short,
    vote_in_words,
)

_MOST_LINKS = 12  # from the query to its neighbours, on the plot


class NeighborLearner(Classifier):
    @property
    def title(self) -> str:
        return "k-NN"

    def check(self) -> Iterator[Mistake]:
        data, k = self.data, self.method.k
        if not data.target:
            yield self.table.wrong("target", "`knn` needs classes; name their column as `target`")
        if self.method.distance != "hamming":
            yield from self.table.lacks_of_numbers(data, "any `distance` but `hamming`")
        elif data.query and "" in data.query.values:
            pairs = zip(data.attributes, data.query.values, strict=True)
            missing = some([quote(attribute) for attribute, value in pairs if not value])
            fault = f"a distance needs every attribute, and the query leaves out {missing}"
            yield self.table.wrong("query", f"{fault}; add to it, or list fewer in `attributes`")
        if k > len(data.examples):
            fault = f"`k` is {k:,}, but there can be only {count(len(data.examples), 'neighbour')}"
            yield self.method.wrong("k", f"{fault}; lower it, or add rows")

    def _around(self, queries: Sequence[Example], ranks: int = 0) -> list[Neighborhood]:
        budget = Budget(self.limits, "use fewer rows, or try only a few under `test`")
        method = self.method
        return neighborhoods(self.data.examples, queries, method.k, method.distance, budget, ranks)

    @cached_property
    def around_query(self) -> Neighborhood:
        """It ranks every row."""
        assert self.data.query
        return self._around([self.data.query], len(self.data.examples))[0]

    @cached_property
    def _around_tried(self) -> list[Neighborhood]:
        return self._around(self.data.test or self.data.examples)

    def guess(self, example: Example) -> Guess:
        around = self.around_query if example is self.data.query else self._around([example])[0]
        return _guess(example, around)

    def trial(self) -> list[Guess]:
        return list(map(_guess, self.data.test or self.data.examples, self._around_tried))

    def trial_needs(self) -> str:
        if self.data.test or self.method.k < len(self.data.examples):
            return ""
        return "more rows than `k`, since it leaves one out; lower `k`, or add rows or `test`"

    @property
    def tried_on(self) -> str:
        return "the test rows" if self.data.test else "the table, leaving each row out in turn"

    def premises(self) -> list[str]:
        k = unbroken(f"k = {self.method.k:,}")
        return [f"Use {k} and the {distance_in_words(self.method.distance, self.data)}."]

    def alternatives(self) -> dict[str, Sequence[Any]]:
        """Only what the table allows."""
        examples = [*self.data.examples, *self.data.test, *filter(None, [self.data.query])]
        if any(None in example.numbers for example in examples):
            return {}
        return {"distance": self.method.alternatives()["distance"]}

    def conventions(self) -> list[Convention]:
        return self._ties([self.around_query] if self.data.query else [])

    def _ties(self, found: Sequence[Neighborhood]) -> list[Convention]:
        """The rules that bear on these votes."""
        k = self.method.k
        could_tie = k > 1 and (k % 2 == 0 or len(self.classes) > 2)
        return [
            _earlier_row(any(each.is_cut_in_a_tie or each.is_won_by_order for each in found)),
            Convention(
                "tied votes",
                "A tied vote goes to the tied class that has the nearest row.",
                matters=any(len(each.leaders) > 1 for each in found),
                is_telling=could_tie,
            ),
        ]

    def ranking_conventions(self) -> list[Convention]:
        """Those that bear on the table of distances."""
        rule = rounding(self.working.printer, self.working.numbers)
        order = _earlier_row(self.around_query.has_equal_gaps)
        return [order, rule] if rule.matters else [order]

    def query_conventions(self) -> list[Convention]:
        order, *others = self.ranking_conventions()
        _, vote = self._ties([self.around_query])
        return [order, vote, *others]

    def trial_conventions(self) -> list[Convention]:
        return self._ties(self._around_tried)

    def difficulty(self) -> Difficulty:
        """That of the ranking."""
        if not self.data.query:
            return Difficulty(len(self.data.examples))
        around = self.around_query
        kept = (not around.has_equal_gaps, not around.is_cut_in_a_tie)
        return Difficulty(len(self.data.examples), kept=kept)

    def query_difficulty(self) -> Difficulty:
        ranking = self.difficulty()
        return ranking._replace(kept=(*ranking.kept, len(self.around_query.leaders) == 1))

    def trial_difficulty(self) -> Difficulty:
        right = sum(guess.is_right for guess in self.trial())
        kept = tuple(not rule.matters for rule in self.trial_conventions())
        return Difficulty(len(self._around_tried) * len(self.data.examples), (right,), kept)

    def query_figure(self) -> Marked | None:
        query, nearest = self.data.query, self.around_query.nearest
        if not self.has_plot or not query or len(query.point) != 2:
            return None
        distance = f"{self.method.distance.capitalize()} distance"
        rows = "row" if len(nearest) == 1 else f"{len(nearest):,} rows"
        links = []
        if len(nearest) <= _MOST_LINKS:
            x, y = query.point
            places = (each.example.point for each in nearest)
            links = [PlotArrow((x, y), (across, up), has_head=False) for across, up in places]
        overlay = Overlay(
            f"a ring round the {rows} nearest to the query by {distance}",
            arrows=tuple(links),
            ringed=frozenset(each.example.number for each in nearest),
        )
        return plotted(self.data, overlay)

    @cached_property
    def working(self) -> DistanceWorking:
        assert self.data.query
        rows = (each.example for each in self.around_query.ranked[:1])
        given = (number for example in (self.data.query, *rows) for number in example.point)
        printer = self.method.printer(given).in_decimals()
        return DistanceWorking(self.data, self.around_query, self.method.distance, printer)

    def ranking_working(self, figure: Placed) -> Steps:
        assert self.data.query
        steps = list(self.working.steps(self.data.query))
        if figure.name:
            ringed = "neighbour is" if self.method.k == 1 else "neighbours are"
            steps.append(Working(f"The {ringed} ringed in {figure.name}."))
        yield Once("distances from the query", *steps)

    def query_working(self, figure: Placed) -> Steps:
        yield from self.ranking_working(figure)
        yield Working(vote_in_words(self.around_query, self.data))


def _guess(example: Example, around: Neighborhood) -> Guess:
    return Guess(example, around.leaders[0], vote_in_short(around))


def _earlier_row(matters: bool) -> Convention:
    rule = "Of rows that are equally far away, the earlier in the table counts as nearer."
    return Convention("equal distances", rule, matters)
