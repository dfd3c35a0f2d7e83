"""The names of symbols, and where they have subscripts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from generator.core.words import subscript
from generator.topics.logic.sentences.tokens import INDEXED_BY_COMMAS

_NUMBERED = re.compile(r"(?P<stem>[^\W\d_]+)_?(?P<indices>[0-9]+(?:_[0-9]+)*)")
_INDEXED = re.compile(r"(?P<stem>[^\W\d_])_(?P<indices>[^\W_]+(?:_[^\W_]+)*)")


def stem_and_indices(name: str) -> tuple[str, tuple[str, ...]]:
    """`x1`, `B_1_2` and `P_a` have indices. `is_wet` has none."""
    found = _NUMBERED.fullmatch(name) or _INDEXED.fullmatch(name)
    if not found:
        return name, ()
    return found["stem"], tuple(found["indices"].split("_"))


def with_subscripts(text: str) -> str:
    """Plain text in which `P_1_2` is `P₁,₂`, as on the page."""

    def lowered(word: re.Match[str]) -> str:
        if not _NUMBERED.fullmatch(word[0]):
            return word[0]
        stem, indices = stem_and_indices(word[0])
        return stem + subscript(",".join(indices))

    return re.sub(r"\w+", lowered, text)


def with_indices_joined(text: str, symbols: Sequence[str]) -> str:
    """An answer in which `P1,2` is `P1_2`, wherever that is a symbol and not two items."""

    def joined(found: re.Match[str]) -> str:
        pieces = found[0].split(",")
        most = min(len(pieces), max((len(name) for name in symbols), default=0))
        for end in range(most, 0, -1):
            name = "_".join(piece.strip() for piece in pieces[:end])
            is_spaced = any(piece.startswith(" ") for piece in pieces[:end])
            if meant_symbol(name, symbols) and not (is_spaced and pieces[0] in symbols):
                return ",".join([name, *pieces[end:]])
        return found[0]

    return re.sub(rf"(?<!\w){INDEXED_BY_COMMAS}", joined, text)


def meant_symbol(typed: str, symbols: Iterable[str]) -> str | None:
    """The one symbol that an answer can mean, though it may drop a capital or an underscore."""
    known = list(symbols)
    if typed in known:
        return typed
    for spelling in (stem_and_indices, _without_underscores, _loosely):
        alike = [name for name in known if spelling(name) == spelling(typed)]
        if len(alike) == 1:
            return alike[0]
    return None


def _without_underscores(name: str) -> str:
    return name.replace("_", "")


def _loosely(name: str) -> str:
    return _without_underscores(name).casefold()
