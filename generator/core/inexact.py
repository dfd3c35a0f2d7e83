"""Numbers in long runs: exact while they are short, and then held to a fixed number of digits."""

from __future__ import annotations

import decimal
import math
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from generator.core.numbers import Exact

# A number stays exact while its numerator and its denominator have at most this many digits.
EXACT_DIGITS = 100
HELD_DIGITS = 100
# So many of those are trusted. The others take up the error of billions of operations.
SURE_DIGITS = 80
JSON_DIGITS = 30

_TOO_LONG = 10**EXACT_DIGITS


def _context(digits: int) -> decimal.Context:
    return decimal.Context(prec=digits, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)


_HELD, _SURE, _JSON = map(_context, (HELD_DIGITS, SURE_DIGITS, JSON_DIGITS))
_ZERO = Decimal(0)


class Inexact:
    """A number that is no longer exact. So is the result of any arithmetic with it.

    Two numbers are equal if they agree in the sure digits, and their difference is then 0.
    Since that is no equivalence, they have no hash.
    """

    __slots__ = ("held",)

    def __init__(self, held: Decimal) -> None:
        self.held = held

    def __repr__(self) -> str:
        return f"Inexact({_JSON.plus(self.held)})"

    def __add__(self, other: Real) -> Inexact:
        return Inexact(_sum(self.held, _held(other)))

    def __sub__(self, other: Real) -> Inexact:
        return Inexact(_sum(self.held, _held(other).copy_negate()))

    def __rsub__(self, other: Real) -> Inexact:
        return -self + other

    def __mul__(self, other: Real) -> Real:
        """The product with an exact 0 is exact, so that what is impossible stays so."""
        if not isinstance(other, Inexact) and not other:
            return 0
        return Inexact(_HELD.multiply(self.held, _held(other)))

    def __truediv__(self, other: Real) -> Inexact:
        return Inexact(_HELD.divide(self.held, _held(other)))

    def __rtruediv__(self, other: Exact) -> Real:
        return Inexact(_HELD.divide(1, self.held)) * other

    def __radd__(self, other: Real) -> Inexact:
        return self + other

    def __rmul__(self, other: Real) -> Real:
        return self * other

    def __neg__(self) -> Inexact:
        return Inexact(self.held.copy_negate())

    def __abs__(self) -> Inexact:
        return Inexact(self.held.copy_abs())

    def __bool__(self) -> bool:
        return bool(self.held)

    def __float__(self) -> float:
        return float(self.held)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | Fraction | Inexact) and not self - other

    def __lt__(self, other: Real) -> bool:
        return (self - other).held < 0

    def __le__(self, other: Real) -> bool:
        return (self - other).held <= 0

    def __gt__(self, other: Real) -> bool:
        return (self - other).held > 0

    def __ge__(self, other: Real) -> bool:
        return (self - other).held >= 0


Real: TypeAlias = int | Fraction | Inexact


def _held(number: Real) -> Decimal:
    if isinstance(number, Inexact):
        return number.held
    return _quotient(number.numerator, number.denominator)


@lru_cache(maxsize=1024)
def _quotient(numerator: int, denominator: int) -> Decimal:
    """A run meets the same few chances and rewards again and again."""
    return _HELD.divide(numerator, denominator)


def _sum(first: Decimal, second: Decimal) -> Decimal:
    """0 if all the sure digits cancel."""
    total = _HELD.add(first, second)
    if first and total.adjusted() < first.adjusted() - SURE_DIGITS:
        return _ZERO
    return total


def bounded(number: Real) -> Real:
    """The number itself while it is short. A long run passes each step's results through this."""
    if isinstance(number, Inexact):
        return number
    if number.denominator < _TOO_LONG and abs(number.numerator) < _TOO_LONG:
        return number
    return Inexact(_held(number))


def sum_of_products(pairs: Sequence[tuple[Real, Exact]]) -> Real:
    """An exact sum is reduced only once, which is most of the work of adding fractions."""
    tops, bottoms = [], []
    for first, second in pairs:
        if isinstance(first, Inexact):
            return sum(number * weight for number, weight in pairs)
        tops.append(first.numerator * second.numerator)
        bottoms.append(first.denominator * second.denominator)
    common = math.lcm(*bottoms)
    total = sum(top * (common // bottom) for top, bottom in zip(tops, bottoms, strict=True))
    return Fraction(total, common)


def as_fraction(number: Real) -> Fraction:
    """An exact number as it is, and of any other the sure digits."""
    if isinstance(number, Inexact):
        return Fraction(_SURE.plus(number.held))
    return Fraction(number)


def real_to_json(number: Real) -> int | str:
    """`3` or `"9/11"` if exact. Else a decimal, such as `"0.8181…"` or `"1.52…e-310"`."""
    if not isinstance(number, Inexact):
        return _exact_json(number)
    if not number:
        return "0.0"
    rounded = _JSON.plus(number.held)
    last_place = Decimal((0, (1,), rounded.adjusted() - JSON_DIGITS + 1))
    text = str(_JSON.quantize(rounded, last_place)).lower()
    return f"{text}.0" if text.lstrip("-").isdigit() else text


def _exact_json(number: Exact) -> int | str:
    """By way of `Decimal`, since `str` refuses an `int` of more than 4,300 digits."""
    if number.denominator != 1:
        return f"{Decimal(number.numerator)}/{Decimal(number.denominator)}"
    return number.numerator if abs(number) < _TOO_LONG else str(Decimal(number.numerator))


def logarithm(number: Real) -> Real:
    """The natural one, of a number above 0."""
    if not isinstance(number, Inexact) and number == 1:
        return 0
    return Inexact(_HELD.ln(_held(number)))


def exponential(number: Real) -> Real:
    if not isinstance(number, Inexact) and not number:
        return 1
    return Inexact(_HELD.exp(_held(number)))


def square_root(number: Exact) -> Real:
    """Exact if it can be."""
    root = Fraction(math.isqrt(number.numerator), math.isqrt(number.denominator))
    return root if root * root == number else Inexact(_HELD.sqrt(_held(number)))
