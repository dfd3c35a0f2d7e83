"""One unknown leaf: a number that stands for a whole interval of it, and the sweep over those.

The ordinary solvers run on a `LinearInX` as on any number. Each of their comparisons notes where
its result would change, so one run holds for every x up to the nearest such breakpoint.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import total_ordering
from typing import Any, Generic, TypeVar

from generator.core.numbers import INFINITY, Exact, Number, simplest
from generator.topics.games.solvers.star1 import Interval

T = TypeVar("T")


class _OpenInterval:
    """The values of x from `low` to `high`, on which all comparisons so far come out alike."""

    def __init__(self, low: Number, high: Number) -> None:
        self.low = low
        self.high = high

    def sign(self, slope: Exact, constant: Exact) -> int:
        """That of slope × x + constant. The interval shrinks until that has only one."""
        zero = simplest(Fraction(-constant) / slope)
        if self.low < zero < self.high:
            self.high = zero
        return 1 if (zero <= self.low) == (slope > 0) else -1


@total_ordering
class LinearInX:
    """slope × x + constant, for every x of an interval. The slope is never 0."""

    def __init__(self, slope: Exact, constant: Exact, interval: _OpenInterval) -> None:
        self.slope = slope
        self.constant = constant
        self.interval = interval

    def _new(self, slope: Exact, constant: Exact) -> LinearInX | Exact:
        return LinearInX(slope, constant, self.interval) if slope else constant

    def __add__(self, other: LinearInX | Number) -> LinearInX | Number:
        if isinstance(other, LinearInX):
            return self._new(self.slope + other.slope, self.constant + other.constant)
        return other if isinstance(other, float) else self._new(self.slope, self.constant + other)

    def __mul__(self, factor: Exact) -> LinearInX | Exact:
        return self._new(self.slope * factor, self.constant * factor)

    __radd__ = __add__
    __rmul__ = __mul__

    def __sub__(self, other: LinearInX | Number) -> LinearInX | Number:
        return self + other * -1

    def __rsub__(self, other: Number) -> LinearInX | Number:
        return self * -1 + other

    def __truediv__(self, divisor: Exact) -> LinearInX | Exact:
        return self * (1 / Fraction(divisor))

    def _excess(self, other: LinearInX | Number) -> Number:
        """A number with the sign of their difference."""
        gap = self - other
        return self.interval.sign(gap.slope, gap.constant) if isinstance(gap, LinearInX) else gap

    def __lt__(self, other: LinearInX | Number) -> bool:
        return self._excess(other) < 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LinearInX | int | Fraction) and self._excess(other) == 0

    def __hash__(self) -> int:
        return hash((self.slope, self.constant))


def value_at(value: LinearInX | Number, x: Number) -> Number:
    return value.slope * x + value.constant if isinstance(value, LinearInX) else value


class SolvedPiece(Generic[T]):
    """What was `found` for each x strictly between `low` and `high`, or at that one point."""

    def __init__(self, low: Number, high: Number, found: T) -> None:
        self.low = low
        self.high = high
        self.found = found


def sweep(solve: Callable[[Any], T], domain: Interval) -> Iterator[SolvedPiece[T]]:
    """Solve at each breakpoint, and once between each two, in rising order of x.

    `solve` must make all its comparisons before it returns.
    """
    low, end = domain
    while True:
        if abs(low) != INFINITY:
            yield SolvedPiece(low, low, solve(low))
        if low == end:
            return
        interval = _OpenInterval(low, end)
        found = solve(LinearInX(1, 0, interval))
        yield SolvedPiece(low, interval.high, found)
        low = interval.high
