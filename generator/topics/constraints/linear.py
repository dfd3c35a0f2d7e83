"""Recognising a comparison as a weighted sum between two bounds, so that a solver prunes early."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from math import lcm

from generator.core.numbers import INFINITY, Exact, Number
from generator.core.records import NamedTuple
from generator.reading.syntax import ExpressionTerm

# Each variable's weight, and under `_CONSTANT` the term that has no variable.
Sum = dict[str, Exact]
_CONSTANT = ""

# An infinite bound is a float, and a much greater sum would overflow when added to it.
_GREATEST_WEIGHT = 10**30


class Linear(NamedTuple):
    """Wherever the comparison holds, low ≤ the sum of each weight times its variable ≤ high."""

    weights: dict[str, int]
    low: Number
    high: Number


def as_linear(term: ExpressionTerm) -> Linear | None:
    """The bounds that a comparison sets, with whole weights, or None if it is not linear."""
    if term.operator != "compare" or term.value not in ("==", "<=", "<", ">=", ">"):
        return None
    difference = _as_sum(ExpressionTerm("-", term.operands))
    if difference is None:
        return None
    scale = lcm(*(weight.denominator for weight in difference.values()))
    weights = {name: int(weight * scale) for name, weight in difference.items()}
    if any(abs(weight) > _GREATEST_WEIGHT for weight in weights.values()):
        return None
    bound = -weights.pop(_CONSTANT, 0)
    if term.value in ("<=", "<"):
        return Linear(weights, -INFINITY, bound)
    if term.value in (">=", ">"):
        return Linear(weights, bound, INFINITY)
    return Linear(weights, bound, bound)


def _as_sum(term: ExpressionTerm) -> Sum | None:
    """An expression as a weighted sum, or None if it is not linear."""
    if term.operator == "name":
        return {str(term.value): 1}
    if term.operator == "constant":
        return None if isinstance(term.value, str) else {_CONSTANT: term.value}
    if term.operator not in _OPERATIONS:
        return None
    operands = [operand for operand in map(_as_sum, term.operands) if operand is not None]
    if len(operands) < len(term.operands):
        return None
    return _OPERATIONS[term.operator](*operands)


def _is_constant(terms: Sum) -> bool:
    return list(terms) == [_CONSTANT]


def _scaled(terms: Sum, factor: Exact) -> Sum:
    return {name: weight * factor for name, weight in terms.items()}


def _negate(terms: Sum) -> Sum:
    return _scaled(terms, -1)


def _add(first: Sum, second: Sum) -> Sum:
    return {name: first.get(name, 0) + second.get(name, 0) for name in first | second}


def _subtract(first: Sum, second: Sum) -> Sum:
    return _add(first, _negate(second))


def _multiply(first: Sum, second: Sum) -> Sum | None:
    if _is_constant(first):
        return _scaled(second, first[_CONSTANT])
    if _is_constant(second) and second[_CONSTANT] != 0:
        return _scaled(first, second[_CONSTANT])
    return None


def _divide(top: Sum, bottom: Sum) -> Sum | None:
    if _is_constant(bottom) and bottom[_CONSTANT] != 0:
        return _scaled(top, 1 / Fraction(bottom[_CONSTANT]))
    return None


_OPERATIONS: dict[str, Callable[..., Sum | None]] = {
    "negate": _negate,
    "+": _add,
    "-": _subtract,
    "*": _multiply,
    "/": _divide,
}
