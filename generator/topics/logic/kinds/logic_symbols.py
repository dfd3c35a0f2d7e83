"""Symbols that are slips, or that may be meant as constants."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence

from generator.core.errors import Mistake, Place
from generator.core.words import listing, quote
from generator.reading.names import run_together, slips
from generator.reading.sentences.tree import FALSE, TRUE, Sentence, symbols_in
from generator.topics.logic.kinds.logic_reading import TypedFormula
from generator.topics.logic.sentences.names import stem_and_indices

_CONSTANTS = {"T": ("true", TRUE), "F": ("false", FALSE)}
_CONNECTIVES = ("not", "and", "or", "implies", "iff", "_")
_NEGATED_LETTER = r"(not|Not)_?([A-Z]\d*)"


def _places(formulas: Sequence[TypedFormula]) -> dict[str, Place]:
    """Each symbol, with the place of the first formula that has it."""
    places: dict[str, Place] = {}
    for sentence, place in formulas:
        for name in symbols_in([sentence]):
            places.setdefault(name, place)
    return places


def slips_in(
    formulas: Sequence[TypedFormula], declared: Collection[str], stray: Collection[str]
) -> list[Mistake]:
    """The `stray` symbols are doubted, and so is any other beside those that are `declared`."""
    places = _places(formulas)
    meant = declared or _letters_in_both_cases(places)
    doubted = places.keys() - set(declared) if declared else stray
    return list(printed_alike(places, declared, formulas[0].place)) or [
        *slips(places, "symbols", meant, doubted),
        *_run_together(places, declared),
    ]


def _letters_in_both_cases(names: Collection[str]) -> list[str]:
    """`p` and `P` are two symbols on a sheet whose other symbols are in both cases too."""
    uses = Counter(name.casefold() for name in names)
    cases = {name[0].isupper() for name in names if uses[name.casefold()] == 1}
    return [name for name in names if len(name) == 1] if len(cases) == 2 else []


def printed_alike(
    places: Mapping[str, Place], declared: Collection[str], first: Place
) -> Iterator[Mistake]:
    by_print: dict[Hashable, str] = {}
    for name in (*declared, *places):
        other = by_print.setdefault(stem_and_indices(name), name)
        if other != name:
            fault = f"`{other}` and `{name}` would print alike"
            yield Mistake(places.get(name, first), f"{fault}; spell one symbol in one way")


def _run_together(places: Mapping[str, Place], declared: Collection[str]) -> Iterator[Mistake]:
    """Symbols such as `notQ` and `AB`, which have lost a space or a connective."""
    known = {*declared, *places}
    for name, place in places.items():
        negation = re.fullmatch(_NEGATED_LETTER, name)
        pieces = negation.groups() if negation else run_together(name, known, _CONNECTIVES)
        if pieces and name not in declared:
            apart = listing(quote(piece) for piece in pieces if piece != "_")
            remedy = "write it with `~`, `&` or `|`, or list it under `symbols` if it is one"
            yield Mistake(place, f"{quote(name)} looks like {apart} run together; {remedy}")


def possible_constants(
    formulas: Sequence[TypedFormula], declared: Collection[str]
) -> Iterator[tuple[str, Sentence, Mistake]]:
    """Each T or F that may be a constant, with that constant and the doubt about it.

    One is surely a symbol if its neighbour in the alphabet is one, or if a formula among others
    would say nothing without it.
    """
    places = _places(formulas)
    sure = set(declared)
    for sentence, _ in formulas:
        own = symbols_in([sentence])
        if len(own) < len(places) and all(name.upper() in _CONSTANTS for name in own):
            sure.update(own)
    for name, place in places.items():
        if name.upper() in _CONSTANTS and name not in sure:
            neighbours = {chr(ord(name) - 1), chr(ord(name) + 1)}
            if neighbours.isdisjoint([*declared, *places]):
                word, constant = _CONSTANTS[name.upper()]
                fault = f"`{name}` could be a symbol or the constant {word}"
                remedy = f"list it under `symbols`, or write `{word}`"
                yield name, constant, Mistake(place, f"{fault}; {remedy}")
