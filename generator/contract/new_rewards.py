"""New chances and rewards for variants, as easy to work with by hand as the old ones."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm
from typing import TYPE_CHECKING

from generator.core.numbers import Exact, as_typed, decimal

if TYPE_CHECKING:
    from generator.core.dice import Dice

_LEAST_SPREAD = 4  # units by which a reward may change
_FINEST_PARTS = 20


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


def chances(dice: Dice, old: Sequence[Exact]) -> list[str]:
    """Those of one action. What was impossible or certain stays so."""
    possible = sum(1 for chance in old if chance)
    parts = lcm(*(chance.denominator for chance in old))
    if parts == possible or parts > _FINEST_PARTS:  # too coarse to change, or too fine
        parts = 10 if possible < 10 else 2 * possible
    cuts = sorted(dice.shuffled(range(1, parts))[: possible - 1])
    shares = (Fraction(end - start, parts) for start, end in pairwise([0, *cuts, parts]))
    return [as_typed(next(shares)) if chance else "0" for chance in old]
