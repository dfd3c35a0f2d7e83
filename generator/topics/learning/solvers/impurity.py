"""How mixed the classes of some rows are, and what a split does about it.

An entropy is worked out as a sum of logarithms of primes. So it is exact wherever it is rational,
as 0 and 1 are, and equal entropies are equal in every digit.
"""

from __future__ import annotations

import math
from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from typing import TypeAlias

from generator.core.inexact import Inexact, Real, logarithm

# How many rows each class has; and that for each branch of a split.
Counts: TypeAlias = tuple[int, ...]
Partition: TypeAlias = tuple[Counts, ...]


def impurity(counts: Counts, measure: str) -> Real:
    """The entropy in bits, or under `gini` the Gini impurity."""
    return remainder((counts,), measure)


def remainder(parts: Partition, measure: str) -> Real:
    """The mean impurity of the branches, weighted by their sizes."""
    total = sum(map(sum, parts))
    if measure != "gini":
        return _bits(_powers(parts), total)
    purities = (Fraction(sum(c * c for c in part), sum(part)) for part in parts if any(part))
    return 1 - sum(purities, Fraction(0)) / total


def gain(parts: Partition, measure: str) -> Real:
    """The impurity before the split, less its remainder."""
    whole = merged(parts)
    if measure == "gini":
        return impurity(whole, measure) - remainder(parts, measure)
    powers = _powers((whole,))
    powers.subtract(_powers(parts))
    return _bits(powers, sum(whole))


def split_information(parts: Partition) -> Real:
    """The entropy of the branches' sizes."""
    return impurity(tuple(map(sum, parts)), "gain")


@lru_cache(maxsize=4096)
def merit(parts: Partition, measure: str) -> Real:
    """What the measure makes of a split. The highest is the best."""
    gained = gain(parts, measure)
    if measure != "gain-ratio" or not gained:
        return gained
    information = split_information(parts)
    return 1 if gained == information else _quotient(gained, information)


def merged(parts: Partition) -> Counts:
    return tuple(map(sum, zip(*parts, strict=True)))


def _quotient(top: Real, bottom: Real) -> Real:
    """Never a float."""
    return top / bottom if isinstance(top, Inexact) else Fraction(top) / bottom


def _powers(parts: Partition) -> Counter[int]:
    """The weight of each prime's logarithm in n log n − Σ c log c, summed over the branches."""
    powers: Counter[int] = Counter()
    for part in parts:
        size = sum(part)
        for prime in _prime_factors(size):
            powers[prime] += size
        for count in filter(None, part):
            for prime in _prime_factors(count):
                powers[prime] -= count
    return powers


def _bits(powers: Counter[int], rows: int) -> Real:
    total: Real = Fraction(0)
    for prime in sorted(powers):
        total += _binary_logarithm(prime) * powers[prime]
    return _quotient(total, rows)


@cache
def _binary_logarithm(prime: int) -> Real:
    return 1 if prime == 2 else _quotient(logarithm(prime), _natural_logarithm_of_two())


@cache
def _natural_logarithm_of_two() -> Real:
    return logarithm(2)


@cache
def _prime_factors(number: int) -> tuple[int, ...]:
    """With repeats. 0 and 1 have none."""
    for factor in range(2, math.isqrt(number) + 1):
        if number % factor == 0:
            return (factor, *_prime_factors(number // factor))
    return (number,) if number > 1 else ()
