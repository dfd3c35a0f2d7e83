"""Points as plain decimals, which add up."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction

from generator.core.numbers import MINUSES

_LEAST_PLACES, _MOST_PLACES = 2, 6
# `2`, `-0.5`, `+1`, `,5` or `1,5`.
_DECIMAL = rf"[+-]?(?:\d{{1,9}}[.,]?|\d{{0,9}}[.,]\d{{1,{_MOST_PLACES}}}0{{0,9}})"


def in_decimals(points: Fraction) -> str:
    """`3`, `2.5` or `-0.25`."""
    whole, rest = divmod(round(abs(points) * 10**_MOST_PLACES), 10**_MOST_PLACES)
    digits = f"{whole}.{rest:0{_MOST_PLACES}}".rstrip("0").rstrip(".")
    return f"-{digits}" if points < 0 else digits


def read_decimal(text: str) -> Fraction | None:
    """The number in a cell, with a decimal point or a decimal comma. None if it holds no such."""
    text = unicodedata.normalize("NFKC", text).strip().lstrip("'").translate(MINUSES)
    if not re.fullmatch(_DECIMAL, text, re.ASCII):
        return None
    return Fraction(text.replace(",", "."))


def unit_for(total: Fraction) -> Fraction:
    """A hundredth of a point, unless a sheet's total has more places."""
    units = [Fraction(1, 10**places) for places in range(_LEAST_PLACES, _MOST_PLACES + 1)]
    return next((unit for unit in units if total % unit == 0), units[0])


def rounded(points: Fraction, unit: Fraction) -> Fraction:
    """To the nearest unit, and a half up."""
    return math.floor(points / unit + Fraction(1, 2)) * unit


def apportioned(shares: Mapping[str, Fraction], unit: Fraction) -> dict[str, Fraction]:
    """Each share to a unit, up or down, so that together they make the rounded sum.

    Those that rounding down would cost most go up, so three thirds of 10 are 3.34, 3.33 and 3.33.
    """
    points = {key: share - share % unit for key, share in shares.items()}
    left = rounded(Fraction(sum(shares.values())), unit) - sum(points.values())
    by_loss = sorted(shares, key=lambda key: shares[key] % unit, reverse=True)
    for key in by_loss[: int(left / unit)]:
        points[key] += unit
    return points
