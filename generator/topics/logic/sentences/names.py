"""The names of symbols, and where they have subscripts."""

from __future__ import annotations

import re
from collections.abc import Iterable

_NUMBERED = re.compile(r"(?P<stem>[^\W\d_]+)_?(?P<indices>[0-9]+(?:_[0-9]+)*)")
_INDEXED = re.compile(r"(?P<stem>[^\W\d_])_(?P<indices>[^\W_]+(?:_[^\W_]+)*)")


def stem_and_indices(name: str) -> tuple[str, tuple[str, ...]]:
    """`x1`, `B_1_2` and `P_a` have indices. `is_wet` has none."""
    found = _NUMBERED.fullmatch(name) or _INDEXED.fullmatch(name)
    if not found:
        return name, ()
    return found["stem"], tuple(found["indices"].split("_"))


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
