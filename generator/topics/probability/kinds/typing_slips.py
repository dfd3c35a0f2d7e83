"""Slips in a table that would else be misread, or be reported as something else."""

from __future__ import annotations

import re
from itertools import pairwise

from generator.core.errors import mistake
from generator.core.rounding import as_given
from generator.core.words import fold, quote
from generator.reading.chances import parse_chance
from generator.reading.nodes import Items, Node, Scalar

_NEGATION = r"(?i)(?:[-~¬!−]|not?[-_ ]) ?(?P<name>\D.*)"
_FEWEST_LETTERS_MISSPELT = 3
_LEAST_LIKENESS = 0.75  # that of two words of four letters that differ in one


def refuse_mistyped_chances(node: Node) -> None:
    """`0,3` and `1-0.1`, alone or in a list."""
    items = node.items if isinstance(node, Items) else [node]
    scalars = [item for item in items if isinstance(item, Scalar)]
    for item in scalars:
        if re.fullmatch(r"0,\d+", item.text):
            raise _decimal_comma(item, item.text)
        complement = re.fullmatch(r"1 ?[-−] ?(.+)", item.text)
        chance = parse_chance(complement[1]) if complement else None
        if chance is not None and 0 <= chance <= 1:
            fault = f"{quote(item.text)} is arithmetic, which a table cannot hold"
            raise mistake(item.place, f"{fault}; write `{as_given(1 - chance)}`")
    for whole, places in pairwise(scalars):
        is_adjacent = places.place.column == whole.place.column + len("0,")
        if whole.text == "0" and is_adjacent and re.fullmatch(r"[2-9]|\d\d+", places.text):
            raise _decimal_comma(whole, f"0,{places.text}")


def _decimal_comma(node: Node, text: str) -> Exception:
    remedy = f"write `{text.replace(',', '.')}`"
    return mistake(node.place, f"{quote(text)} has a comma for its decimal point; {remedy}")


def negated(name: str) -> str | None:
    """The `U` of `~U` or `not U`."""
    negation = re.fullmatch(_NEGATION, name)
    return negation["name"] if negation else None


def are_near_twins(first: str, second: str) -> bool:
    """Whether one may be the other misspelt. Names that differ in a number or a `not` are not."""
    from difflib import SequenceMatcher  # few sheets need it

    if re.findall(r"^\W+|\d+", first) != re.findall(r"^\W+|\d+", second):
        return False
    if negated(first) == second or negated(second) == first:
        return False
    first, second = fold(first), fold(second)
    if max(len(first), len(second)) < _FEWEST_LETTERS_MISSPELT:
        return first == second
    likeness = SequenceMatcher(None, first, second).ratio()
    return likeness >= _LEAST_LIKENESS or sorted(first) == sorted(second)
