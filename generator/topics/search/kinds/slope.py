"""The slope of a heuristic: the most that it changes in one move."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from generator.core.words import fold
from generator.reading.syntax import ExpressionTerm

# The most that a move changes each feature, where that is not 1.
Strides = Mapping[str, int]


def slope_of(term: ExpressionTerm, strides: Strides) -> Fraction | None:
    """None unless the term is made of sums, maxima, minima and non-negative multiples."""
    if term.operator == "name":
        return Fraction(strides.get(fold(str(term.value)), 1))
    if _constant(term) == 0:
        return Fraction(0)
    if term.operator == "*":
        return _of_product(term, strides)
    if term.operator == "/":
        return _of_quotient(term, strides)
    found = (slope_of(operand, strides) for operand in term.operands)
    slopes = [slope for slope in found if slope is not None]
    if len(slopes) < len(term.operands):
        return None
    if term.operator == "+":
        return sum(slopes, Fraction(0))
    if term.operator == "call" and term.value in ("min", "max"):
        return max(slopes)
    return None


def _of_product(term: ExpressionTerm, strides: Strides) -> Fraction | None:
    first, second = term.operands
    slope, factor = slope_of(first, strides), _constant(second)
    if slope is not None and factor:
        return slope * factor
    slope, factor = slope_of(second, strides), _constant(first)
    if slope is not None and factor is not None:
        return slope * factor
    return None


def _of_quotient(term: ExpressionTerm, strides: Strides) -> Fraction | None:
    top, bottom = term.operands
    slope, divisor = slope_of(top, strides), _constant(bottom)
    if slope is not None and divisor:
        return slope / divisor
    return None


def _constant(term: ExpressionTerm) -> Fraction | None:
    """The value of a number, or of a quotient such as 1/2. A minus sign makes it neither."""
    if term.operator == "constant" and not isinstance(term.value, str):
        return Fraction(term.value)
    if term.operator == "/":
        top, bottom = map(_constant, term.operands)
        if top and bottom:
            return top / bottom
    return None
