"""The first letters of a name, which stand for it where no other name starts with them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from generator.contract.forms.base import one_of
from generator.contract.notation import Unreadable
from generator.core.words import listing, quote

_MOST_LETTERS = 12


def _starts(name: str) -> Iterator[str]:
    """In lower case. They have only letters, so that `s1` does not stand for `s10`."""
    for size in range(1, min(len(name), _MOST_LETTERS + 1)):
        if name[:size].isalpha():
            yield name[:size].lower()


def abbreviates(typed: str, name: str) -> bool:
    return typed.lower() in _starts(name)


def whole_or_begun(name: str) -> str:
    """A pattern for a name or any of its abbreviations, the longest first."""
    return one_of(re.escape(name), *reversed(list(_starts(name))))


def abbreviations(names: Collection[str]) -> dict[str, str]:
    """Each that stands for just one of these names and is not itself one, with that name."""
    owners = defaultdict(set)
    for name in names:
        for start in (name.lower(), *_starts(name)):
            owners[start].add(name)
    whole = {name.lower() for name in names}
    return {
        start: min(own) for start, own in owners.items() if len(own) == 1 and start not in whole
    }


def written_out(typed: str, names: Collection[str]) -> str:
    """The name that a word abbreviates, or else the word. If several, raises `Unreadable`."""
    if typed.lower() in (name.lower() for name in names):
        return typed
    begun = [name for name in names if abbreviates(typed, name)]
    if len(begun) > 1:
        raise Unreadable(f"{quote(typed)} could be {listing(begun, 'or')}")
    return begun[0] if begun else typed
