"""Variants of a hidden Markov model: round chances, under which its story still holds."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from generator.core.numbers import Exact, decimal
from generator.topics.probability.markov import MarkovModel

if TYPE_CHECKING:
    from generator.core.dice import Dice

# A row is cut into tenths if it has few chances, and else into finer units.
_UNITS = (10, 20, 100, 1000)
_UNITS_FOR_EACH_CHANCE = 3


def is_even(chances: Sequence[Exact]) -> bool:
    """Whether all that is possible is equally likely."""
    return len(set(chances) - {0}) == 1


def _redrawn(chances: Sequence[Exact], dice: Dice) -> list[str]:
    """What was impossible stays so, and what was likelier is no less likely."""
    possible = [index for index, chance in enumerate(chances) if chance]
    units = next(units for units in _UNITS if units >= _UNITS_FOR_EACH_CHANCE * len(possible))
    cuts = sorted(dice.shuffled(range(1, units))[: len(possible) - 1])
    shares = sorted(high - low for low, high in pairwise([0, *cuts, units]))
    rising = sorted(dice.shuffled(possible), key=lambda index: chances[index])
    drawn = dict(zip(rising, shares, strict=True))
    return [decimal(Fraction(drawn.get(index, 0), units)) for index in range(len(chances))]


def redrawn_tables(model: MarkovModel, dice: Dice) -> dict[str, Any]:
    """An even prior stays, since a text is likely to say so in words."""
    prior = list(map(decimal, model.prior)) if is_even(model.prior) else _redrawn(model.prior, dice)
    rows = [_redrawn(row, dice) for row in model.transition]
    by_state = zip(*model.sensor.values(), strict=True)
    with_the_rest = [_redrawn([*chances, 1 - sum(chances)], dice) for chances in by_state]
    return {
        "prior": dict(zip(model.states, prior, strict=True)),
        "transition": dict(zip(model.states, rows, strict=True)),
        "sensor": {
            symbol: [chances[index] for chances in with_the_rest]
            for index, symbol in enumerate(model.sensor)
        },
    }
