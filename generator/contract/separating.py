"""Texts and formulas one after another, with a separator between them."""

from __future__ import annotations

from collections.abc import Iterable

from generator.document.formula import Formula, Row, row
from generator.document.prose import Prose, Text, sentence


def separated(texts: Iterable[Text | Formula], separator: str) -> Prose:
    """As words, with the separator in the type of the sentence."""
    pieces: list[Text | Formula] = []
    for text in texts:
        pieces += (separator, text)
    return sentence(*pieces[1:])


def separated_maths(formulas: Iterable[Formula], separator: str) -> Row:
    """As one formula, in which the separator is a symbol."""
    pieces: list[Formula | str] = []
    for formula in formulas:
        pieces += (separator, formula)
    return row(*pieces[1:])
