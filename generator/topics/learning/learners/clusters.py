"""k-means."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from generator.contract.case import Convention, Difficulty, VaryingSetting
from generator.contract.marks import Marked
from generator.core.errors import Mistake
from generator.core.limits import Budget
from generator.core.numbers import Exact
from generator.core.words import agree, count, ordinal, quote, some
from generator.topics.learning.dataset import Dataset, Vector
from generator.topics.learning.learners.base import Learner
from generator.topics.learning.learners.first_centers import FirstCenters
from generator.topics.learning.plotting import plotted
from generator.topics.learning.solvers.clusters import (
    Centers,
    MeansIteration,
    k_means,
    squared_errors,
)
from generator.topics.learning.working.cluster_plot import clusters_overlay
from generator.topics.learning.working.clusters import MeansWorking, centers_in_words
from generator.topics.learning.working.distances import distance_in_words

_DISTANCES = ("euclidean", "manhattan")


class ClusterLearner(Learner):
    @cached_property
    def data(self) -> Dataset:
        """A query and test rows are nothing to it."""
        return self.table.dataset(has_target_by_default=False)._replace(query=None, test=())

    @property
    def centers(self) -> Centers:
        """The first ones."""
        return self.method.centers or ()

    @cached_property
    def points(self) -> list[Vector]:
        return [example.point for example in self.data.examples]

    @cached_property
    def iterations(self) -> list[MeansIteration]:
        method = self.method
        budget = Budget(self.limits, f"{method.tighten('iterations')}, or use fewer rows")
        return k_means(self.points, self.centers, method.distance, method.iterations, budget)

    @cached_property
    def errors(self) -> list[Exact]:
        """Each row's share of the distortion."""
        return squared_errors(self.points, self.iterations[-1])

    @cached_property
    def working(self) -> MeansWorking:
        printer = self.method.printer()
        return MeansWorking(self.data, self.iterations, self.method.distance, printer)

    def check(self) -> Iterator[Mistake]:
        if self.method.distance not in _DISTANCES:
            fault = "`k-means` takes means, which the `hamming` distance cannot compare"
            yield self.method.wrong("distance", f"{fault}; use `euclidean` or `manhattan`")
        if self.data.is_all_numbers:
            yield from self._misfit_centers()
        else:
            yield from self.table.lacks_of_numbers(self.data, "`k-means`")

    def _misfit_centers(self) -> Iterator[Mistake]:
        attributes = self.data.attributes
        for index, center in enumerate(self.centers):
            if len(center) == len(attributes):
                continue
            fault = (
                f"the {ordinal(index + 1)} centre has {count(len(center), 'number')}, but the "
                f"{agree(len(attributes), 'attribute is', 'attributes are')} "
                f"{some(list(map(quote, attributes)))}"
            )
            remedy = "give each centre as a list with a number for each attribute"
            if len(center) < len(attributes):
                remedy += ", or name a column that is none as `target` or `id`"
            yield self.method.wrong("centers", f"{fault}; {remedy}", index)
            return

    def premises(self) -> list[str]:
        distance = distance_in_words(self.method.distance, self.data)
        places = centers_in_words(self.centers, self.method.printer(self._given).for_operands())
        centers = f"{agree(len(self.centers), 'centre', 'centres')} {places}"
        length = self.method.iterations
        end = "Stop after the first iteration that moves no centre."
        return [
            f"Start from the {centers}, and use the {distance}.",
            f"Run {count(length, 'iteration')}." if length else end,
        ]

    @property
    def _given(self) -> list[Exact]:
        return [number for center in self.centers for number in center]

    @property
    def _has_tie(self) -> bool:
        return any(iteration.tied for iteration in self.iterations)

    @property
    def _has_empty_cluster(self) -> bool:
        return any(() in iteration.clusters for iteration in self.iterations)

    def conventions(self) -> list[Convention]:
        if not self.centers:
            return []
        return [
            Convention(
                "equally near centres",
                "A row that is equally near to several centres goes to the first of them.",
                self._has_tie,
            ),
            Convention(
                "empty clusters",
                "A centre with no rows stays where it is.",
                self._has_empty_cluster,
            ),
            Convention(
                "moving a centre",
                "A centre moves to the mean of its rows, under the Manhattan distance too.",
                self.method.distance == "manhattan",
            ),
        ]

    def difficulty(self) -> Difficulty:
        """Iterations after the centres have settled take no work."""
        if not self.centers:
            return Difficulty()
        worked = len({iteration.before for iteration in self.iterations})
        kept = (not self._has_tie, not self._has_empty_cluster)
        return Difficulty(worked * len(self.points), kept=kept)

    def alternatives(self) -> dict[str, Sequence[Any]]:
        return {"distance": _DISTANCES}

    def varying_settings(self) -> list[VaryingSetting]:
        return [FirstCenters(self.centers, self.data)] if self.centers else []

    def figure(self) -> Marked | None:
        return plotted(self.data, clusters_overlay(self.iterations)) if self.has_plot else None
