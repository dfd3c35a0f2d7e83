"""Exact numbers: reading them as typed, and writing them for JSON and for the page."""

import math
import re
from fractions import Fraction

Exact = int | Fraction
Number = int | Fraction | float  # a float is only ever an infinity
Value = int | Fraction | str  # what a variable can hold

INFINITY = math.inf
MOST_DIGITS = 60
MINUSES = str.maketrans("−–‐‑﹣－⁄", "------/")

_NUMBER = re.compile(
    r"([+-]?) ?((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d\d?)?)(?: ?/ ?(\d*[1-9]\d*))?", re.ASCII
)
_INFINITY = re.compile(r"([+-]?) ?(?:\.?inf|infinity|∞)")


def simplest(number: Exact) -> Exact:
    return number.numerator if number.denominator == 1 else number


def parse_number(text: str) -> Number | None:
    text = text.strip().lower().translate(MINUSES)
    if len(text) > MOST_DIGITS:
        return None
    if match := _NUMBER.fullmatch(text):
        sign, top, bottom = match.groups()
        if top.isdigit() and not bottom:
            return int(sign + top)
        return simplest(Fraction(sign + top) / int(bottom or 1))
    if match := _INFINITY.fullmatch(text):
        return -INFINITY if match[1] == "-" else INFINITY
    return None


def to_json(value: Number | str) -> int | str:
    if isinstance(value, str | float):
        return str(value)
    return int(value) if value.denominator == 1 else str(value)


def fraction(number: Number) -> str:
    """For the page: 19/2, −3, ∞."""
    return str(number).replace("inf", "∞").replace("-", "−")


def decimal(number: Number | str) -> str:
    """For the page: 9.5 where six places are exact, a fraction where they are not. Names pass through."""
    if isinstance(number, str):
        return number
    if isinstance(number, Fraction) and number.denominator > 1 and 10**6 % number.denominator == 0:
        whole, rest = divmod(int(abs(number) * 10**6), 10**6)
        return f"{'−' if number < 0 else ''}{whole}.{rest:06}".rstrip("0")
    return fraction(number)
