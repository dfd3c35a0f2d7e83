"""Vectors scaled to whole numbers, with which exact arithmetic is far faster."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from operator import mul
from typing import TypeAlias, overload

from generator.core.inexact import Real
from generator.core.limits import check_exact
from generator.core.numbers import Exact, simplest
from generator.topics.learning.dataset import Vector

Wholes: TypeAlias = tuple[int, ...]


@overload
def dot(left: Sequence[int], right: Sequence[int]) -> int: ...
@overload
def dot(left: Sequence[Exact], right: Sequence[Exact]) -> Exact: ...
@overload
def dot(left: Sequence[Real], right: Sequence[Real]) -> Real: ...
def dot(left: Sequence[Real], right: Sequence[Real]) -> Real:
    total: Real = sum(map(mul, left, right))
    return total


def common_denominator(vectors: Iterable[Vector]) -> int:
    common = 1
    for denominator in {number.denominator for vector in vectors for number in vector}:
        common = lcm(common, denominator)
        check_exact(Fraction(1, common))
    return common


def scaled(vector: Vector, scale: int) -> Wholes:
    """The scale is a multiple of each denominator."""
    return tuple(number.numerator * (scale // number.denominator) for number in vector)


def in_whole_numbers(vectors: Sequence[Vector]) -> tuple[list[Wholes], int]:
    """The vectors times their common denominator, and that."""
    scale = common_denominator(vectors)
    return [scaled(vector, scale) for vector in vectors], scale


def unscaled(vector: Sequence[int], scale: int) -> Vector:
    if scale == 1:
        return tuple(vector)
    return tuple(simplest(Fraction(number, scale)) for number in vector)
