"""Picking a value by a given number, as every sampler does."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from generator.core.numbers import Exact
from generator.core.records import NamedTuple


class Lot(NamedTuple):
    """What `number` picked: the value at `position`, whose share of 0 to 1 is `start` to `end`."""

    number: Exact
    position: int
    start: Fraction
    end: Fraction

    @property
    def is_on_boundary(self) -> bool:
        """Whether the other rule would have picked another value."""
        return 0 < self.number < 1 and self.number in (self.start, self.end)


def drawn(weights: Sequence[Exact], number: Exact, takes_end: bool) -> Lot:
    """The first value whose running share is more than the number, or with `takes_end` no less.

    One of weight 0 is never picked. Some weight must be positive, and the number below 1.
    """
    total = sum(weights)
    ends = [Fraction(running, total) for running in accumulate(weights)]
    position = next(
        position
        for position, end in enumerate(ends)
        if weights[position] and (number <= end if takes_end else number < end)
    )
    return Lot(number, position, ends[position - 1] if position else Fraction(0), ends[position])
