"""Another game of the same structure, in small whole numbers."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from generator.core.numbers import Exact
from generator.topics.payoffs.solvers.game import PLAYERS, PayoffPair, StrategicGame

if TYPE_CHECKING:
    from generator.core.dice import Dice

_USUAL_SPAN = 9
_SPARE_NUMBERS = 2


def redrawn(game: StrategicGame, dice: Dice) -> list[list[PayoffPair]]:
    """The rows and columns are shuffled, and each player ranks the cells just as before.

    Dominance, equilibria and Pareto optimality depend only on those ranks. If all cells have
    one sum, they still do.
    """
    first, second = (
        _renumbered({pair[player] for pair in game.payoffs.values()}, dice) for player in PLAYERS
    )
    sums = {sum(pair) for pair in game.payoffs.values()}
    new_sum = 0 if sums == {0} else min(first.values()) + max(first.values())

    def cell(old: PayoffPair) -> PayoffPair:
        return first[old[0]], new_sum - first[old[0]] if len(sums) == 1 else second[old[1]]

    rows, columns = map(dice.shuffled, game.actions)
    return [[cell(game.payoffs[row, column]) for column in columns] for row in rows]


def _renumbered(payoffs: Collection[Exact], dice: Dice) -> dict[Exact, int]:
    """In the same order. Payoffs that are all gains, or all losses, stay so."""
    span = max(_USUAL_SPAN, len(payoffs) + _SPARE_NUMBERS)
    if min(payoffs) >= 0:
        least = 0
    elif max(payoffs) <= 0:
        least = -span
    else:
        least = -(span // 2)
    drawn = dice.shuffled(range(least, least + span + 1))[: len(payoffs)]
    return dict(zip(sorted(payoffs), sorted(drawn), strict=True))
