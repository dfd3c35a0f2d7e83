"""Factors, and the one operation that inference needs of them.

A factor's numbers are integers over one denominator. Unlike fractions, they need no greatest
common divisor after each product.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import lcm, prod
from operator import add, mul

from generator.core.numbers import Exact
from generator.core.records import NamedTuple

Scope = tuple[str, ...]
Sizes = Mapping[str, int]  # how many values each variable has


class Factor(NamedTuple):
    """A number for each assignment to `scope`, whose last variable changes fastest."""

    scope: Scope
    numerators: list[int]
    denominator: int

    @property
    def values(self) -> list[Fraction]:
        return [Fraction(numerator, self.denominator) for numerator in self.numerators]


def row_count(scope: Scope, sizes: Sizes) -> int:
    """A factor of no variables has one row."""
    return prod(sizes[name] for name in scope)


def factor_of(scope: Scope, values: Sequence[Exact]) -> Factor:
    denominator = lcm(*(value.denominator for value in values))
    numerators = [value.numerator * (denominator // value.denominator) for value in values]
    return Factor(scope, numerators, denominator)


def restricted(factor: Factor, fixed: Mapping[str, int], sizes: Sizes) -> Factor:
    """Only the rows that agree with `fixed`, which has the position of each variable's value."""
    scope = tuple(name for name in factor.scope if name not in fixed)
    strides = _strides(factor.scope, sizes)
    start = sum(stride * fixed.get(name, 0) for name, stride in strides.items())
    numerators = [factor.numerators[start + row] for row in _rows(strides, scope, sizes)]
    return Factor(scope, numerators, factor.denominator)


def product(factors: Sequence[Factor], scope: Scope, sizes: Sizes) -> Factor:
    """`scope` has all the variables of the factors, in any order."""
    numerators = [1] * row_count(scope, sizes)
    for factor in factors:
        rows = _rows(_strides(factor.scope, sizes), scope, sizes)
        numerators = list(map(mul, numerators, map(factor.numerators.__getitem__, rows)))
    return Factor(scope, numerators, prod(factor.denominator for factor in factors))


def summed_over_last(factor: Factor, sizes: Sizes) -> Factor:
    size = sizes[factor.scope[-1]]
    sums = factor.numerators[::size]
    for value in range(1, size):
        sums = list(map(add, sums, factor.numerators[value::size]))
    return Factor(factor.scope[:-1], sums, factor.denominator)


def _strides(scope: Scope, sizes: Sizes) -> dict[str, int]:
    """How many rows apart two successive values of each variable are."""
    strides = {}
    stride = 1
    for name in reversed(scope):
        strides[name] = stride
        stride *= sizes[name]
    return strides


def _rows(strides: Mapping[str, int], scope: Scope, sizes: Sizes) -> list[int]:
    """For each assignment to `scope`, the row that agrees with it in a factor of these strides."""
    rows = [0]
    for name in scope:
        offsets = [value * strides.get(name, 0) for value in range(sizes[name])]
        rows = [row + offset for row in rows for offset in offsets]
    return rows
