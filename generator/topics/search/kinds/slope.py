"""The slope of a heuristic: the most that it changes when each of its features changes by 1."""

from __future__ import annotations

from fractions import Fraction

from generator.reading.syntax import ExpressionTerm


def slope_of(term: ExpressionTerm) -> Fraction | None:
    """None unless the term is made of sums, maxima, minima and non-negative multiples."""
    if term.operator == "name":
        return Fraction(1)
    if _constant(term) == 0:
        return Fraction(0)
    if term.operator == "*":
        return _of_product(*term.operands)
    if term.operator == "/":
        return _of_quotient(*term.operands)
    slopes = [slope for slope in map(slope_of, term.operands) if slope is not None]
    if len(slopes) < len(term.operands):
        return None
    if term.operator == "+":
        return sum(slopes, Fraction(0))
    if term.operator == "call" and term.value in ("min", "max"):
        return max(slopes)
    return None


def _of_product(first: ExpressionTerm, second: ExpressionTerm) -> Fraction | None:
    slope, factor = slope_of(first), _constant(second)
    if slope is not None and factor:
        return slope * factor
    slope, factor = slope_of(second), _constant(first)
    if slope is not None and factor is not None:
        return slope * factor
    return None


def _of_quotient(top: ExpressionTerm, bottom: ExpressionTerm) -> Fraction | None:
    slope, divisor = slope_of(top), _constant(bottom)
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
