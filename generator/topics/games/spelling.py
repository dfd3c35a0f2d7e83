"""Printing numbers in the way that a sheet typed them: as decimals or as fractions."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from generator.core.numbers import Number, fraction
from generator.topics.games.solvers.unknown import LinearInX

_MOST_PLACES = 20


def is_decimal(text: str) -> bool:
    """Whether a number was typed like 0.5 or 1e-3."""
    return "/" not in text and ("." in text or "e" in text.lower()) and "inf" not in text.lower()


def exact_decimal(number: Number) -> str:
    """0.001953125, but a fraction where the decimal does not end: nothing is ever rounded."""
    if not isinstance(number, Fraction) or number.denominator == 1:
        return fraction(number)
    scaled = abs(number) * 10**_MOST_PLACES
    if scaled.denominator != 1:
        return fraction(number)
    whole, places = divmod(scaled.numerator, 10**_MOST_PLACES)
    digits = f"{whole}.{places:0{_MOST_PLACES}}".rstrip("0")
    return f"−{digits}" if number < 0 else digits


def as_typed(number: Number, text: str) -> str:
    """A number that was read from this text."""
    return exact_decimal(number) if is_decimal(text) else fraction(number)


def linear(value: LinearInX, letter: str, number: Callable[[Number], str]) -> str:
    """As in "0.8x + 2", "2x/3 − 1" or "8 − x". `number` prints each coefficient."""
    above, bar, below = number(max(value.slope, -value.slope)).partition("/")
    term = f"{'' if above == '1' else above}{letter}{bar}{below}"
    if value.slope < 0:
        return f"{number(value.constant)} − {term}" if value.constant else f"−{term}"
    if not value.constant:
        return term
    return f"{term} + {number(value.constant)}".replace("+ −", "− ")
