"""Names that are so nearly alike that one is plainly a slip of the fingers."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable

# The fewest letters of a word in which each slip is plain. `play` and `pay` are two words, and
# so are `start` and `smart`.
_FOR_A_SWAP, _FOR_A_DROP, _FOR_A_WRONG_LETTER = 4, 5, 6
_WORD = r"([^\W\d_]+)"


class Twins:
    """Finds, among some names, those of which a name may be a slip."""

    def __init__(self, names: Iterable[str]) -> None:
        self.by_stub: dict[str, list[str]] = defaultdict(list)
        for name in names:
            for stub in _stubs(name):
                self.by_stub[stub].append(name)

    def of(self, name: str) -> list[str]:
        near = dict.fromkeys(other for stub in _stubs(name) for other in self.by_stub[stub])
        return [other for other in near if _are_twins(name, other)]


def _stubs(name: str) -> list[str]:
    """The name, and the name without each letter. Twins have one of these in common."""
    name = name.casefold()
    letters = (index for index, sign in enumerate(name) if sign.isalpha())
    return [name, *(name[:index] + name[index + 1 :] for index in letters)]


def _are_twins(name: str, other: str) -> bool:
    """They differ only in case, or by one slip within one word."""
    if name.casefold() == other.casefold():
        return name != other
    pieces, others = re.split(_WORD, name), re.split(_WORD, other)
    if len(pieces) != len(others):
        return False
    differing = [pair for pair in zip(pieces, others, strict=True) if pair[0] != pair[1]]
    return len(differing) == 1 and _is_slip(*sorted(differing[0], key=len))


def _is_slip(short: str, long: str) -> bool:
    """A capital, or a letter at either end, often tells names apart: `roomA`, `cold`, `gold`."""
    at = next((index for index, sign in enumerate(short) if sign != long[index]), len(short))
    if not (short[1:].islower() and long[1:].islower()) or len(set(long)) < 3:
        return False
    is_inside = 0 < at < len(long) - 1
    if short == long[:at] + long[at + 1 :]:
        is_doubled = at > 0 and long[at] == long[at - 1] and len(long) >= _FOR_A_SWAP
        return is_doubled or (is_inside and len(long) >= _FOR_A_DROP)
    if short == long[:at] + long[at : at + 2][::-1] + long[at + 2 :]:
        return len(long) >= _FOR_A_SWAP
    return short[at + 1 :] == long[at + 1 :] and is_inside and len(long) >= _FOR_A_WRONG_LETTER
