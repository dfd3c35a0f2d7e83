"""Chances, and rows of them that must add up to 1."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction

from generator.core.errors import mistake
from generator.core.numbers import Exact, parse_number, simplest
from generator.core.rounding import as_given
from generator.core.words import listing, quote
from generator.reading import lists
from generator.reading.fields import NUMERIC, Field, scalar
from generator.reading.nodes import Node, Scalar

# A decimal such as 0.33 may be meant for a fraction with one of these denominators.
_USUAL_DENOMINATORS = (3, 6, 7, 9, 11, 12)
_FEWEST_PLACES_OF_A_FRACTION = 2


def parse_chance(text: str) -> Exact | None:
    """The value of `0.3`, `3/10` or `30%`, in any range. None for any other text."""
    text = text.strip()
    number = parse_number(text.removesuffix("%"))
    if number is None or isinstance(number, float):
        return None
    return simplest(Fraction(number, 100)) if text.endswith("%") else number


def _chance(node: Node) -> Exact:
    text = scalar(node, "a chance").text
    chance = parse_chance(text)
    if chance is None:
        raise mistake(node.place, f"{quote(text)} is not a chance; write it like 0.3, 3/10 or 30%")
    if not 0 <= chance <= 1:
        remedy = "write one in that range"
        if 1 < chance <= 100 and "%" not in text and "/" not in text:
            remedy = f"if it is a percentage, write `{text}%`"
        raise mistake(node.place, f"a chance is from 0 to 1, and this is {text}; {remedy}")
    return chance


def _split(node: Node) -> list[Node]:
    """The space in `30 %` or `1 / 3` parts nothing."""
    if isinstance(node, Scalar):
        node = node._replace(text=re.sub(r" *(/) *| +(%)", r"\1\2", node.text))
    return lists.names(node, lambda text: parse_chance(text) is not None)


CHANCE = Field(_chance, {**NUMERIC, "minimum": 0, "maximum": 1}, _split)


def sum_fault(chances: Sequence[Exact], subject: str = "these chances") -> str:
    """`fault; remedy` unless they add up to exactly 1. `subject` is a plural."""
    total = sum(chances)
    if total == 1:
        return ""
    remedy = "change them so that they do"
    meant = [_fraction_meant(chance) for chance in chances]
    if sum(meant) == 1:
        changes = dict(zip(chances, meant, strict=True))
        remedy = "write " + listing(
            f"`{exact}` for {as_given(typed)}" for typed, exact in changes.items() if typed != exact
        )
    return f"{subject} add up to {as_given(total)}, not 1; {remedy}"


def _fraction_meant(chance: Exact) -> Exact:
    """1/3 for 0.33 or 0.333, and 2/3 for 0.66 or 0.67. Any other chance stays as it is."""
    last_place = as_given(chance).last_place
    if last_place <= Fraction(1, 10**_FEWEST_PLACES_OF_A_FRACTION):
        for denominator in _USUAL_DENOMINATORS:
            nearest = Fraction(round(chance * denominator), denominator)
            if abs(nearest - chance) < last_place:
                return nearest
    return chance
