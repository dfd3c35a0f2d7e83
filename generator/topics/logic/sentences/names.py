"""The names of symbols, and where they have subscripts."""

from __future__ import annotations

import re

from generator.core.words import subscript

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
