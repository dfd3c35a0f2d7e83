"""New piles for Nim, and spotting words in a question that give away the old ones."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.core.dice import Dice
from generator.core.words import mentions_in_order

_LEAST_CHANGE = 2  # in sticks
# A large game may change by one part in so many.
_PARTS_OF_THE_STICKS = 4


def new_piles(piles: Sequence[int], dice: Dice, thorough: bool) -> list[int]:
    """About as many sticks, and no empty pile. Only `thorough` may add or remove a pile."""
    number = len(piles)
    if thorough:
        number = max(1, number + dice.between(-1, 1))
    change = max(_LEAST_CHANGE, sum(piles) // _PARTS_OF_THE_STICKS)
    sticks = max(number, sum(piles) + dice.between(-change, change))
    # Lay the sticks in a row, and part them at some of the gaps.
    ends = sorted(dice.shuffled(range(1, sticks))[: number - 1])
    return [end - begin for begin, end in zip([0, *ends], [*ends, sticks], strict=True)]


def quotes_piles(text: str, piles: Sequence[int]) -> bool:
    """Whether a text has the piles in their order, or the size of the only one."""
    if len(piles) > 1:
        return mentions_in_order(text, [str(pile) for pile in piles])
    counted = rf"(?i)\b(?:pile|heap) of {piles[0]}\b|\b{piles[0]} (?:sticks|stones|matches)\b"
    return bool(re.search(counted, text))


def quotes_take(text: str, max_take: int) -> bool:
    """Whether a text has the most that a move takes, as in `at most 3` or `1, 2 or 3`."""
    return bool(re.search(rf"(?i)\b(?:at most|up to|more than|\d,? (?:or|to)) {max_take}\b", text))
