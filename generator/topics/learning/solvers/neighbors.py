"""The k nearest neighbours of a point, and their vote."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from heapq import nsmallest
from itertools import pairwise

from generator.core.limits import Budget
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.learning.dataset import Example, Vector
from generator.topics.learning.solvers.distances import (
    GAPS,
    gap_before_scaling,
    operations_for,
)
from generator.topics.learning.solvers.whole_numbers import in_whole_numbers


class Neighbor(NamedTuple):
    example: Example
    gap: Exact


class Neighborhood(NamedTuple):
    """The rows that were `ranked`, nearest first. They are more than `k`, if there are more."""

    ranked: tuple[Neighbor, ...]
    k: int

    @property
    def nearest(self) -> tuple[Neighbor, ...]:
        return self.ranked[: self.k]

    @property
    def votes(self) -> list[tuple[str, int]]:
        """Each class with its votes, the most first. Of equals, that with the nearest row leads."""
        return Counter(neighbor.example.label for neighbor in self.nearest).most_common()

    @property
    def leaders(self) -> list[str]:
        """The classes that have the most votes. The first wins."""
        votes = self.votes
        return [label for label, number in votes if number == votes[0][1]]

    @property
    def has_equal_gaps(self) -> bool:
        """Whether the order of the table decides who the neighbours are, or their order."""
        return any(one.gap == other.gap for one, other in pairwise(self.ranked[: self.k + 1]))

    @property
    def is_cut_in_a_tie(self) -> bool:
        """Whether the order of the table decides who they are."""
        return len(self.ranked) > self.k and self.ranked[self.k - 1].gap == self.ranked[self.k].gap

    @property
    def is_won_by_order(self) -> bool:
        """Whether a tied vote is between classes whose nearest rows are equally near."""
        leaders = self.leaders
        theirs = [each for each in self.nearest if each.example.label in leaders]
        return len({each.example.label for each in theirs if each.gap == theirs[0].gap}) > 1


def neighborhoods(
    rows: Sequence[Example],
    queries: Sequence[Example],
    k: int,
    distance: str,
    budget: Budget,
    ranks: int = 0,
) -> list[Neighborhood]:
    """That of each query, with at least `ranks` rows ranked. A row is not its own neighbour."""
    ranks = max(ranks, k + 1)
    budget.spend(
        nodes=len(queries) * min(ranks, len(rows)),
        operations=operations_for(len(rows) * len(queries), len(rows[0].values)),
    )
    examples = [*rows, *queries]
    points = _coded(examples) if distance == "hamming" else [each.point for each in examples]
    whole, scale = in_whole_numbers(points)
    gap_between = GAPS[distance]

    def around(query: Example, point: Vector) -> Neighborhood:
        gaps = [
            (gap_between(point, whole[index]), index)
            for index, row in enumerate(rows)
            if row is not query
        ]
        least = nsmallest(ranks, gaps)
        ranked = (
            Neighbor(rows[index], gap_before_scaling(gap, scale, distance)) for gap, index in least
        )
        return Neighborhood(tuple(ranked), k)

    return list(map(around, queries, whole[len(rows) :]))


def compared_values(example: Example) -> list[Exact | str]:
    """What the Hamming distance compares, so that 1 and 1.0 are the same."""
    pairs = zip(example.values, example.numbers, strict=True)
    return [value if number is None else number for value, number in pairs]


def _coded(examples: Sequence[Example]) -> list[Vector]:
    """Points in which equal values have equal numbers."""
    codes: dict[Exact | str, int] = {}
    return [
        tuple(codes.setdefault(value, len(codes)) for value in compared_values(example))
        for example in examples
    ]
