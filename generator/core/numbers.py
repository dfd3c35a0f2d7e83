"""Exact numbers: reading them as typed, and writing them for JSON and for the page."""

import math
import re
from fractions import Fraction
from functools import lru_cache

Exact = int | Fraction
Number = int | Fraction | float  # a float is only ever an infinity
Value = int | Fraction | str  # what a variable can hold

INFINITY = math.inf
MOST_DIGITS = 60
# Pasted dashes become the keyboard's minus, and a fraction slash its slash.
MINUSES = str.maketrans("−–‐‑﹣－⁄", "------/")

_DECIMAL_PLACES = 6
_DECIMAL_SCALE = 10**_DECIMAL_PLACES

_SIGN = r"([+-]?) ?"
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d\d?)?"  # 3, 0.5, .5 or 1e-3
_NONZERO = r"\d*[1-9]\d*"
_NUMBER = re.compile(rf"{_SIGN}({_DECIMAL})(?: ?/ ?({_NONZERO}))?", re.ASCII)
_INFINITY = re.compile(rf"{_SIGN}(?:\.?inf|infinity|∞)")


def simplest(number: Exact) -> Exact:
    """A whole number as an `int`, which is far faster than a `Fraction`."""
    return number.numerator if number.denominator == 1 else number


@lru_cache(maxsize=1024)  # a sheet has the same few numbers again and again
def parse_number(text: str) -> Number | None:
    """The exact value of a text such as `3`, `−0.5`, `3/10` or `inf`. None for any other."""
    text = text.strip().lower().translate(MINUSES)
    if len(text) > MOST_DIGITS:
        return None
    finite = _NUMBER.fullmatch(text)
    if finite:
        sign, numerator, denominator = finite.groups()
        if numerator.isdigit() and not denominator:
            return int(sign + numerator)
        return simplest(Fraction(sign + numerator) / int(denominator or 1))
    if _INFINITY.fullmatch(text):
        return -INFINITY if text.startswith("-") else INFINITY
    return None


def to_json(value: Number | str) -> int | str:
    """Whole numbers stay numbers. JSON has no exact form for the others, so they become text."""
    if isinstance(value, str | float) or value.denominator != 1:
        return str(value)
    return int(value)


def fraction(number: Number) -> str:
    """For the page: 19/2, −3, ∞."""
    return str(number).replace("inf", "∞").replace("-", "−")


def decimal(number: Number | str) -> str:
    """For the page: 9.5 where six places are exact, or else a fraction. Names pass through."""
    if isinstance(number, str):
        return number
    if not isinstance(number, Fraction) or not _has_short_decimals(number):
        return fraction(number)
    whole, decimals = divmod(int(abs(number) * _DECIMAL_SCALE), _DECIMAL_SCALE)
    digits = f"{whole}.{decimals:0{_DECIMAL_PLACES}}".rstrip("0")
    return f"−{digits}" if number < 0 else digits


def as_typed(number: Number) -> str:
    """For a sheet: as `decimal`, with the keyboard's minus."""
    return decimal(number).replace("−", "-")


def _has_short_decimals(number: Fraction) -> bool:
    return number.denominator > 1 and _DECIMAL_SCALE % number.denominator == 0
