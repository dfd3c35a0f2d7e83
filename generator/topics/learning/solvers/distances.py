"""How far apart two points are, found exactly.

A gap is what distances are compared by: the distance itself, or its square if it is Euclidean.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from operator import ne, sub

from generator.core.inexact import Real, square_root
from generator.core.numbers import Exact
from generator.topics.learning.dataset import Vector
from generator.topics.learning.solvers.whole_numbers import dot

# The operations that a gap takes whatever its size, and the coordinates that take one more.
_OPERATIONS_PER_GAP, _COORDINATES_PER_OPERATION = 6, 3


def squared_euclidean(one: Vector, other: Vector) -> Exact:
    differences: list[Exact] = list(map(sub, one, other))
    return dot(differences, differences)


def manhattan(one: Vector, other: Vector) -> Exact:
    total: Exact = sum(map(abs, map(sub, one, other)))
    return total


def hamming(one: Vector, other: Vector) -> Exact:
    total: int = sum(map(ne, one, other))
    return total


GAPS: Mapping[str, Callable[[Vector, Vector], Exact]] = {
    "euclidean": squared_euclidean,
    "manhattan": manhattan,
    "hamming": hamming,
}


def length_of(gap: Exact, distance: str) -> Real:
    """The distance that has this gap."""
    return square_root(gap) if distance == "euclidean" else gap


def operations_for(gaps: int, coordinates: int) -> int:
    """What so many gaps cost, for a `Budget`."""
    return gaps * (_OPERATIONS_PER_GAP + coordinates // _COORDINATES_PER_OPERATION)


def gap_before_scaling(gap: Exact, scale: int, distance: str) -> Fraction:
    """The gap between two points, from that between them when they are `scale` times as large."""
    return Fraction(gap, {"euclidean": scale**2, "manhattan": scale, "hamming": 1}[distance])
