"""What the kinds share about `heuristics`: their names on the page, and picking one."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from unicodedata import normalize

from generator.core.words import listing, quote
from generator.document.blocks import Block, Paragraph
from generator.document.formula import scripts
from generator.document.prose import Text, sentence

MOST_HEURISTICS = 20

_NUMBERED = r"h([0-9]+)"
_NUMBERED_IN_WORDS = "(ℎ[₀-₉]+)"


def shown_name(name: str) -> Text:
    """`h1` is set with a subscript, and any other name as it was typed."""
    numbered = re.fullmatch(_NUMBERED, name)
    return sentence(scripts("h", numbered[1])) if numbered else name


def name_in_words(name: str) -> str:
    """As `shown_name`, for a sentence that holds no formula."""
    if re.fullmatch(_NUMBERED, name):
        return "ℎ" + str(shown_name(name))[1:]
    return name


def with_names_set(words: str) -> Text:
    """A sentence with each `name_in_words` as a formula, whose subscript is easier to read."""
    pieces: list[Text] = list(re.split(_NUMBERED_IN_WORDS, words))
    pieces[1::2] = [shown_name(normalize("NFKC", str(name))) for name in pieces[1::2]]
    return sentence(*pieces) if len(pieces) > 1 else words


def choice_in_words(name: str) -> Paragraph:
    """The fact that says which heuristic a part's ℎ stands for."""
    return Paragraph(sentence("Let ℎ\xa0=\xa0", shown_name(name), "."))


def with_default(descriptions: list[list[Block]], names: Sequence[str | None]) -> list[list[Block]]:
    """Where instances pick different `names`, the first states its own as the default.

    Otherwise a part that only inherits its heuristic would seem to use that of the part before it.
    """
    first, *others = descriptions
    if not names[0] or len(set(names)) == 1:
        return descriptions
    choice = choice_in_words(names[0])
    default = sentence("Unless a part says otherwise, ℎ\xa0=\xa0", shown_name(names[0]), ".")
    return [[Paragraph(default) if block == choice else block for block in first], *others]


def not_listed(typed: str, names: Collection[str]) -> str:
    """The message for a `heuristic` that picks none of these."""
    return f"{quote(typed)} is not in `heuristics`; use {listing(map(quote, names), 'or')}"


def picked(typed: str | None, names: Collection[str]) -> str | None:
    """The name that `heuristic` picks, or if that key is left out, the only name."""
    if typed is None and len(names) == 1:
        return next(iter(names))
    return typed if typed in names else None
