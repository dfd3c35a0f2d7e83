"""New rewards for variants, as easy to work with by hand as the old ones."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING

from generator.core.numbers import Exact, as_typed, decimal

if TYPE_CHECKING:
    from generator.core.dice import Dice

_LEAST_SPREAD = 4  # units by which a reward may change


def rewards(dice: Dice, old: Iterable[Exact], thorough: bool) -> dict[Exact, str]:
    """A new reward for each old one, with its sign and about its size. 0 stays 0."""
    new: dict[Exact, str] = {0: "0"}
    for reward in dict.fromkeys(filter(None, old)):
        unit = _unit(reward)
        units = abs(int(reward / unit))
        spread = max(_LEAST_SPREAD, units // 2) * (2 if thorough else 1)
        size = dice.between(max(1, units - spread), units + spread) * unit
        new[reward] = as_typed(size if reward > 0 else -size)
    return new


def _unit(reward: Exact) -> Fraction:
    """What a reward is counted in: 0.01 for 0.04, 1 for 20, and 10 for 300."""
    unit = Fraction(1, reward.denominator)
    if "." in decimal(reward):
        unit = Fraction(1, 10 ** len(decimal(reward).partition(".")[2]))
    while abs(reward / unit) >= 100 and reward % (10 * unit) == 0:
        unit *= 10
    return unit
