"""k-means, by Lloyd's iterations."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from generator.core.errors import LimitError
from generator.core.limits import Budget
from generator.core.numbers import Exact, simplest
from generator.core.records import NamedTuple
from generator.topics.learning.dataset import Vector
from generator.topics.learning.solvers.distances import (
    GAPS,
    operations_for,
    squared_euclidean,
)
from generator.topics.learning.solvers.whole_numbers import in_whole_numbers

Centers = tuple[Vector, ...]


class MeansIteration(NamedTuple):
    """`clusters` has the indices of each centre's points, and `tied` those with several nearest."""

    before: Centers
    clusters: tuple[tuple[int, ...], ...]
    after: Centers
    tied: frozenset[int]

    @property
    def moves(self) -> bool:
        return self.after != self.before

    @property
    def owners(self) -> dict[int, int]:
        """The index of each point's centre."""
        return {point: center for center, points in enumerate(self.clusters) for point in points}


def k_means(
    points: Sequence[Vector], centers: Centers, distance: str, length: int | None, budget: Budget
) -> list[MeansIteration]:
    """So many iterations, or else all up to the first that moves no centre."""
    whole, scale = in_whole_numbers(points)
    run: list[MeansIteration] = []
    started_from: dict[Centers, int] = {}
    while len(run) != length:
        budget.spend(nodes=len(points) + len(centers))
        if centers not in started_from:
            started_from[centers] = len(run)
            budget.spend(operations=operations_for(len(points) * len(centers), len(centers[0])))
            run.append(_iteration(whole, scale, centers, distance))
        elif length is None:
            raise _endless(started_from[centers], len(run))
        else:
            run.append(run[started_from[centers]])
        if length is None and not run[-1].moves:
            break
        centers = run[-1].after
    return run


def _iteration(
    whole: Sequence[Vector], scale: int, centers: Centers, distance: str
) -> MeansIteration:
    """The points are `whole`, at `scale` times their size."""
    targets, finer = in_whole_numbers([_times(center, scale) for center in centers])
    gap_between = GAPS[distance]
    clusters: list[list[int]] = [[] for _ in centers]
    tied = set()
    for index, point in enumerate(whole):
        enlarged = _times(point, finer)
        gaps = [gap_between(enlarged, target) for target in targets]
        least = min(gaps)
        clusters[gaps.index(least)].append(index)
        if gaps.count(least) > 1:
            tied.add(index)
    after = tuple(
        _mean([whole[index] for index in cluster], scale) if cluster else center
        for center, cluster in zip(centers, clusters, strict=True)
    )
    return MeansIteration(centers, tuple(map(tuple, clusters)), after, frozenset(tied))


def _times(point: Vector, factor: int) -> Vector:
    return tuple([number * factor for number in point])


def _mean(whole: Sequence[Vector], scale: int) -> Vector:
    columns = zip(*whole, strict=True)
    return tuple(simplest(Fraction(sum(column), len(whole) * scale)) for column in columns)


def _endless(first: int, length: int) -> LimitError:
    """Only the Manhattan distance leads here, since the mean is not its best centre."""
    return LimitError(
        f"its centres never settle, since iteration {length + 1} starts as iteration {first + 1} "
        "did; set `iterations`, or change `centers` or `distance`"
    )


def squared_errors(points: Sequence[Vector], last: MeansIteration) -> list[Exact]:
    """Each point's squared Euclidean distance from its centre, after that has moved."""
    whole, scale = in_whole_numbers([*points, *last.after])
    centers, owners = whole[len(points) :], last.owners
    return [
        simplest(Fraction(squared_euclidean(whole[index], centers[owners[index]]), scale**2))
        for index in range(len(points))
    ]
