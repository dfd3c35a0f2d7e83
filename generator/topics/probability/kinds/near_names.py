"""Names that are nearly alike, because one negates the other or is misspelt."""

from __future__ import annotations

import re

from generator.core.words import fold

_NEGATION = r"(?i)(?:[-~¬!−]|not?[-_ ]) ?(?P<name>\D.*)"
_FEWEST_LETTERS_MISSPELT = 3
_LEAST_LIKENESS = 0.75  # that of two words of four letters that differ in one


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
