"""Variants of a hidden Markov model: round chances, under which its story still holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from generator.contract.new_chances import new_table
from generator.core.numbers import Exact, decimal
from generator.topics.probability.markov import MarkovModel

if TYPE_CHECKING:
    from generator.core.dice import Dice


def is_even(chances: Sequence[Exact]) -> bool:
    """Whether all that is possible is equally likely."""
    return len(set(chances) - {0}) == 1


def typed_chain(model: MarkovModel) -> dict[str, Any]:
    """Its prior and its transitions, as a sheet has them."""
    rows = (list(map(decimal, row)) for row in model.transition)
    typed: dict[str, Any] = {"transition": dict(zip(model.states, rows, strict=True))}
    if not model.prior:
        return typed
    return {"prior": dict(zip(model.states, map(decimal, model.prior), strict=True)), **typed}


def redrawn_tables(model: MarkovModel, dice: Dice, thorough: bool) -> dict[str, Any]:
    """An even prior stays, since a text is likely to say so in words."""
    prior = model.prior
    if prior and not is_even(prior):
        prior = new_table([prior], dice, thorough)[0]
    transition = tuple(new_table(model.transition, dice, thorough))
    chain = typed_chain(model._replace(prior=prior, transition=transition))
    if not model.sensor:
        return chain
    by_state = zip(*model.sensor.values(), strict=True)
    with_the_rest = new_table([(*row, 1 - sum(row)) for row in by_state], dice, thorough)
    return {
        **chain,
        "sensor": {
            symbol: [decimal(chances[index]) for chances in with_the_rest]
            for index, symbol in enumerate(model.sensor)
        },
    }
