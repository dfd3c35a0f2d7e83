"""The equilibrium of a 2 by 2 game in which both players mix."""

from __future__ import annotations

from fractions import Fraction

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.payoffs.solvers.game import PLAYERS, StrategicGame, opponent


class Indifference(NamedTuple):
    """A player's two actions pay the same where `slope` × x = `constant`.

    x is the chance of the opponent's first action. The slope is never negative.
    """

    slope: Exact
    constant: Exact

    @property
    def always_holds(self) -> bool:
        return self.slope == self.constant == 0

    @property
    def chance(self) -> Fraction:
        """The x that solves it, unless the slope is 0."""
        return Fraction(self.constant) / self.slope

    @property
    def has_one_mix(self) -> bool:
        """Whether just one x solves it, which gives both actions a positive chance."""
        return 0 < self.constant < self.slope


class MixedEquilibrium(NamedTuple):
    """For each player, the `chances` of their actions, and their expected payoff."""

    chances: list[dict[str, Fraction]]
    values: list[Fraction]


def indifference(game: StrategicGame, player: int) -> Indifference:
    (a, b), (c, d) = (game.earnings(player, action) for action in game.actions[player])
    slope, constant = (a - b) - (c - d), d - b  # from ax + b(1 − x) = cx + d(1 − x)
    return Indifference(slope, constant) if slope >= 0 else Indifference(-slope, -constant)


def mixed_equilibrium(game: StrategicGame) -> MixedEquilibrium | None:
    """None unless exactly one equilibrium gives all four actions a positive chance."""
    equations = [indifference(game, player) for player in PLAYERS]
    if not all(equation.has_one_mix for equation in equations):
        return None
    chances, values = [], []
    for player in PLAYERS:
        first, second = game.actions[player]
        own, theirs = equations[opponent(player)].chance, equations[player].chance
        a, b = game.earnings(player, first)
        chances.append({first: own, second: 1 - own})
        values.append(a * theirs + b * (1 - theirs))
    return MixedEquilibrium(chances, values)
