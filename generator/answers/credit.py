"""The rules by which a wrong answer earns part of its points. None gives it all."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Set
from fractions import Fraction

NO_CREDIT = Fraction(0)


def of_sequence(right_start: int, longer: int, given: int) -> Fraction:
    """The right start as a share of the `longer` sequence, both without the steps `given`."""
    if right_start <= given:
        return NO_CREDIT
    return Fraction(right_start - given, longer - given)


def of_set(theirs: Set[object], right: Set[object], candidates: int | None) -> Fraction:
    """Each wrong item cancels a right one, or more, so that to list all `candidates` earns none."""
    if not right:
        return NO_CREDIT
    cancel_all = len(right)
    if candidates is not None and candidates > len(right):
        cancel_all = min(len(right), candidates - len(right))
    found = Fraction(len(theirs & right), len(right))
    return max(NO_CREDIT, found - Fraction(len(theirs - right), cancel_all))


def of_table(found: int, asked: int, spoilt: int) -> Fraction:
    """The share of the entries `asked` that are `found`.

    An entry that was given, or does not belong, counts as one more if it is `spoilt`. So do the
    given ones together, if the answer's only fault is to leave them out.
    """
    return Fraction(found, max(asked + spoilt, found + 1))


def is_blind(values: Collection[Hashable]) -> bool:
    """Whether an answer has one value throughout, such as 0. If it is wrong, it earns nothing."""
    return len(values) > 1 and len(set(values)) == 1
