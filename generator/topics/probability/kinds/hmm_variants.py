"""Variants of a hidden Markov model: round chances, under which its story still holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from generator.core.numbers import Exact, decimal
from generator.topics.probability.kinds.new_chances import new_table
from generator.topics.probability.markov import Chances, MarkovModel

if TYPE_CHECKING:
    from generator.core.dice import Dice


def is_even(chances: Sequence[Exact]) -> bool:
    """Whether all that is possible is equally likely."""
    return len(set(chances) - {0}) == 1


def redrawn_tables(model: MarkovModel, dice: Dice, thorough: bool) -> dict[str, Any]:
    """An even prior stays, since a text is likely to say so in words."""

    def redrawn(rows: Sequence[Chances]) -> list[list[str]]:
        return [list(map(decimal, row)) for row in new_table(rows, dice, thorough)]

    prior = list(map(decimal, model.prior)) if is_even(model.prior) else redrawn([model.prior])[0]
    rows = redrawn(model.transition)
    by_state = zip(*model.sensor.values(), strict=True)
    with_the_rest = redrawn([(*chances, 1 - sum(chances)) for chances in by_state])
    return {
        "prior": dict(zip(model.states, prior, strict=True)),
        "transition": dict(zip(model.states, rows, strict=True)),
        "sensor": {
            symbol: [chances[index] for chances in with_the_rest]
            for index, symbol in enumerate(model.sensor)
        },
    }
