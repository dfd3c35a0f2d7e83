"""The operators of expressions. Results are exact, and never so large that they are slow."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from generator.core.numbers import MOST_DIGITS, Exact, simplest

_LARGEST: int = 10**MOST_DIGITS
# Even a power of 2 gains a digit in every four steps, so any higher one is too large.
_LARGEST_EXPONENT = 4 * MOST_DIGITS


def bounded(number: Exact) -> Exact:
    """The number itself, or `OverflowError` if it has too many digits."""
    if -_LARGEST < number.numerator < _LARGEST and number.denominator < _LARGEST:
        return number
    raise OverflowError


def _multiply(a: Exact, b: Exact) -> Exact:
    return bounded(a * b)


def _divide(a: Exact, b: Exact) -> Exact:
    return bounded(simplest(Fraction(a, b)))


def _power(base: Exact, exponent: Exact) -> Exact:
    if exponent.denominator != 1:
        raise ValueError
    if abs(int(exponent)) > _LARGEST_EXPONENT and base not in (-1, 0, 1):
        raise OverflowError
    return bounded(simplest(Fraction(base) ** int(exponent)))


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _multiply,
    "/": _divide,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": _power,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
CALLS: dict[str, Callable[..., Any]] = {"min": min, "max": max, "abs": abs}

# All that these may raise, each with the words that follow the expression in a message.
FAULTS: dict[type[Exception], str] = {
    ZeroDivisionError: (
        "divides by zero; guard the division in the same expression, as in `B != 0 and A / B == 2`"
    ),
    OverflowError: (
        f"gives a number past the limit of {MOST_DIGITS} digits; "
        "keep it smaller, or stop the search sooner"
    ),
    ValueError: "has a power that is not whole, which cannot be exact; compare squares instead",
    TypeError: "orders a name against a number; compare them with == or != only",
}
