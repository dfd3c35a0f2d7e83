"""Whether a hyperplane strictly parts two classes.

Give each row the sign y of its class. By Gordan's theorem, either some w has w·(y x) > 0 for every
row, or some weighted mean of the vectors y x is 0, and never both. The first phase of the simplex
method looks for that mean, and where there is none, its prices are such a w.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, count, product
from math import gcd, inf

from generator.core.limits import Budget
from generator.core.numbers import Exact, simplest
from generator.core.records import NamedTuple
from generator.topics.learning.dataset import Vector
from generator.topics.learning.solvers.whole_numbers import (
    Wholes,
    dot,
    in_whole_numbers,
)

_WORD = 150  # the bits in a number that one operation pays for
_BATCH = 100  # the columns that are priced at a time
# For so many attributes, every direction is tried whose whole numbers are no larger than this.
_SMALL_REACH = {1: 1, 2: 5, 3: 2, 4: 1, 5: 1}


class TwoClasses(NamedTuple):
    """Points with their signs, of which both occur. Without `bias`, a plane holds the origin."""

    points: Sequence[Vector]
    signs: Sequence[int]
    bias: bool = True


class Separation(NamedTuple):
    """The `normal` of a plane that parts the classes, or else the `shares` that forbid one.

    Those are whole numbers above 0, by the position of a row. Each class's points times their
    shares have the same sum. With a bias, so have the shares themselves. No row can be spared.
    """

    normal: Wholes
    shares: dict[int, int]

    @property
    def is_separable(self) -> bool:
        return not self.shares


class _Basis:
    """For mixing columns into (0, …, 0, 1). It starts with an artificial column for each place.

    Its `inverse` is kept whole, as `determinant` times the true one. The last column of that
    says how much of each member the mix has.
    """

    def __init__(self, size: int) -> None:
        self.members: list[int | None] = [None] * size
        self.inverse = [[int(row == column) for column in range(size)] for row in range(size)]
        self.determinant = 1

    def prices(self) -> list[int]:
        """The last is how much of the artificial columns is left."""
        rows = zip(self.members, self.inverse, strict=True)
        artificial = [row for member, row in rows if member is None]
        return [sum(row[place] for row in artificial) for place in range(len(self.members))]

    def enter(self, member: int, column: Wholes) -> None:
        rates = [dot(row, column) for row in self.inverse]
        leaving = self._leaving(rates)
        pivot, pivot_row = rates[leaving], self.inverse[leaving]
        for index, (rate, row) in enumerate(zip(rates, self.inverse, strict=True)):
            if index != leaving:
                self.inverse[index] = [
                    (own * pivot - other * rate) // self.determinant
                    for own, other in zip(row, pivot_row, strict=True)
                ]
        self.members[leaving], self.determinant = member, pivot

    def _leaving(self, rates: Sequence[int]) -> int:
        """The lexicographic rule, under which no basis comes twice."""
        tied = [index for index, rate in enumerate(rates) if rate > 0]
        place = -1
        while len(tied) > 1:
            ratios = {index: Fraction(self.inverse[index][place], rates[index]) for index in tied}
            least = min(ratios.values())
            tied = [index for index in tied if ratios[index] == least]
            place += 1
        return tied[0]


def separate(classes: TwoClasses, budget: Budget) -> Separation:
    points, scale = in_whole_numbers(classes.points)
    lead = (scale,) if classes.bias else ()
    columns = [
        (*(sign * number for number in (*lead, *point)), 1)
        for point, sign in zip(points, classes.signs, strict=True)
    ]
    size = len(columns[0])
    basis = _Basis(size)
    entering: int | None = 0
    while (prices := basis.prices())[-1]:
        entering = _entering(columns, prices, entering or 0, budget)
        if entering is None:
            return Separation(tuple(-price for price in prices[len(lead) : -1]), {})
        words = 1 + basis.determinant.bit_length() // _WORD
        budget.spend(nodes=1, operations=3 * size * size * words)
        basis.enter(entering, columns[entering])
    mix = zip(basis.members, basis.inverse, strict=True)
    shares = {member: row[-1] for member, row in mix if member is not None and row[-1]}
    common = gcd(*shares.values())
    return Separation((), {member: shares[member] // common for member in sorted(shares)})


def _entering(
    columns: Sequence[Wholes], prices: Sequence[int], previous: int, budget: Budget
) -> int | None:
    """The best column of the first batch that has any of use, from that of the last to enter."""
    starts = range(0, len(columns), _BATCH)
    first = previous // _BATCH
    for start in chain(starts[first:], starts[:first]):
        gains = [dot(prices, column) for column in columns[start : start + _BATCH]]
        budget.spend(operations=len(gains) * len(prices))
        if max(gains) > 0:
            return start + gains.index(max(gains))
    return None


def friendly_plane(classes: TwoClasses, normal: Wholes) -> tuple[Exact, Wholes]:
    """A constant and small whole weights, whose score has each row's sign. So could `normal`."""
    points, scale = in_whole_numbers(classes.points)
    gaps = ((each, _gap(classes, points, each)) for each in _directions(normal))
    direction, (low, high) = next((each, gap) for each, gap in gaps if gap)
    if not classes.bias:
        return 0, direction
    return -_round_between(Fraction(low, scale), Fraction(high, scale)), direction


def _directions(normal: Wholes) -> Iterator[Wholes]:
    """The smallest of all, and then ever closer roundings of the normal."""
    reach = _SMALL_REACH.get(len(normal), 0)
    small = product(range(reach, -reach - 1, -1), repeat=len(normal))
    yield from sorted(filter(any, small), key=lambda each: sum(map(abs, each)))
    largest = max(map(abs, normal))
    for size in chain(range(1, 10), (step * 10**power for power in count(1) for step in (1, 2, 5))):
        rounded = [round(Fraction(number * size, largest)) for number in normal]
        common = gcd(*rounded)
        yield tuple(number // common for number in rounded)


def _gap(
    classes: TwoClasses, points: Sequence[Wholes], direction: Wholes
) -> tuple[int, int] | None:
    """The highest score of a negative row and the lowest of a positive, if a plane fits between."""
    low, high = -inf, inf
    for point, sign in zip(points, classes.signs, strict=True):
        score = dot(direction, point)
        if sign > 0:
            high = min(high, score)
        else:
            low = max(low, score)
        if not (low < high if classes.bias else low < 0 < high):
            return None
    return int(low), int(high)


def _round_between(low: Fraction, high: Fraction) -> Exact:
    """A number strictly between, near the middle: a whole, a half, or else a short decimal."""
    middle = (low + high) / 2
    denominators = chain((1, 2), (10**places for places in count(1)))
    nearest = (Fraction(round(middle * each), each) for each in denominators)
    return simplest(next(number for number in nearest if low < number < high))
