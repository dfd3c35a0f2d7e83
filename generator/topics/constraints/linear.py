"""Recognising a comparison as a weighted sum between two bounds, which lets a solver prune long before the end."""

from __future__ import annotations

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from generator.core.numbers import INFINITY, Exact, Number
from generator.reading.syntax import Term

_CONSTANT = ""  # the key of the term that has no variable
_LARGEST = 10**30

Sum = dict[str, Exact]


class Linear(NamedTuple):
    """Wherever the comparison holds, low ≤ the sum of each weight times its variable ≤ high."""

    weights: dict[str, int]
    low: Number
    high: Number


def as_linear(term: Term) -> Linear | None:
    if term.operator != "compare" or term.value not in ("==", "<=", "<", ">=", ">"):
        return None
    difference = _sum(Term("-", term.operands))
    if difference is None:
        return None
    scale = lcm(*(weight.denominator for weight in difference.values()))
    weights = {name: int(weight * scale) for name, weight in difference.items()}
    if any(abs(weight) > _LARGEST for weight in weights.values()):
        return None
    bound = -weights.pop(_CONSTANT, 0)
    low = -INFINITY if term.value in ("<=", "<") else bound
    high = INFINITY if term.value in (">=", ">") else bound
    return Linear(weights, low, high)


def _scaled(terms: Sum, factor: Exact) -> Sum:
    return {name: weight * factor for name, weight in terms.items()}


def _sum(term: Term) -> Sum | None:
    """Each variable's weight in an expression, or None if it is not linear."""
    if term.operator == "name":
        return {str(term.value): 1}
    if term.operator == "constant":
        return None if isinstance(term.value, str) else {_CONSTANT: term.value}
    if term.operator not in ("negate", "+", "-", "*", "/"):
        return None
    operands = [found for operand in term.operands if (found := _sum(operand)) is not None]
    if len(operands) < len(term.operands):
        return None
    left, right = operands[0], operands[-1]
    if term.operator == "negate":
        return _scaled(left, -1)
    if term.operator in ("+", "-"):
        sign = 1 if term.operator == "+" else -1
        return {name: left.get(name, 0) + sign * right.get(name, 0) for name in {**left, **right}}
    if term.operator == "*" and list(left) == [_CONSTANT]:
        return _scaled(right, left[_CONSTANT])
    if list(right) != [_CONSTANT] or not right[_CONSTANT]:
        return None
    return _scaled(
        left, right[_CONSTANT] if term.operator == "*" else 1 / Fraction(right[_CONSTANT])
    )
