"""The arithmetic of pruning at chance nodes, when all leaves lie within bounds: Ballard's Star1."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from generator.core.limits import check_exact
from generator.core.numbers import Exact, Number, simplest
from generator.core.records import NamedTuple

Interval = tuple[Number, Number]


class Term(NamedTuple):
    """One outcome of a chance node in its average, or all those still to come."""

    chance: Exact
    value: Number


def total(terms: Iterable[Term]) -> Number:
    """The weighted sum. An outcome that cannot happen adds nothing, even if it is unbounded."""
    found: Number = 0
    for term in terms:
        if term.chance:
            found += term.chance * term.value
            check_exact(found)
    return found


class Threshold(NamedTuple):
    """What an outcome of this `chance` must be worth, for the average to reach `target`.

    `seen` is the weighted sum of the outcomes before it, and `rest` has those after it at a bound.
    """

    target: Number
    seen: Number
    rest: Term
    chance: Exact

    @property
    def value(self) -> Number:
        lacking = self.target - self.seen - total([self.rest])
        needed = lacking / Fraction(self.chance)
        return simplest(needed) if isinstance(needed, Fraction) else needed
