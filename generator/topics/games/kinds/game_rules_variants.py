"""New starts for a game that is given by its rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress

from generator.core.dice import Dice
from generator.core.errors import SheetError
from generator.core.numbers import Exact
from generator.reading.actions import Values

_MOST_NEARBY = 200
_LEAST_NUDGE = 3
# A large value may move by one part in so many.
_PARTS_OF_A_VALUE = 4


def situations_near(
    start: Values, successors: Callable[[Values], Iterable[Values]]
) -> list[Values]:
    """The first that the game reaches, nearest first, as far as its rules can be worked out."""
    found = [start]
    with suppress(SheetError):
        for situation in found:
            found += [after for after in dict.fromkeys(successors(situation)) if after not in found]
            if len(found) >= _MOST_NEARBY:
                break
    return found


def nudged(value: Exact, dice: Dice) -> Exact:
    """A value a few whole steps away. It keeps its sign, and 0 never turns negative."""
    reach = max(_LEAST_NUDGE, abs(int(value)) // _PARTS_OF_A_VALUE)
    moved = value + dice.between(-reach, reach)
    keeps_sign = moved >= 0 if value == 0 else moved * value > 0
    return moved if keeps_sign else value
