"""Rough arrangements, in which vertices lie about as far apart as the links between them say.

The method is stress minimisation by stochastic gradient descent. One link is one unit long.
"""

from __future__ import annotations

import cmath
from collections.abc import Sequence
from random import Random

from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import Spot

Spring = tuple[int, int, int]  # two vertices, and its length

_ROUNDS = 12
_LAST_STRENGTH = 0.1
_BETWEEN_PARTS = 3  # links, for two vertices that nothing connects


def springs_of(frame: Frame) -> list[Spring]:
    """One for every two vertices."""
    found = []
    for one in range(len(frame.bodies)):
        hops = frame.hops(one)
        found += [(one, other, hops.get(other, _BETWEEN_PARTS)) for other in range(one)]
    return found


def relaxed(count: int, springs: Sequence[Spring], dice: Random) -> list[Spot]:
    """Centred on 0, with its long axis level and the first vertex towards the left."""
    spots = [complex(dice.random(), dice.random()) for _ in range(count)]
    strength = float(max((length for _, _, length in springs), default=1) ** 2)
    cooling = (_LAST_STRENGTH / strength) ** (1 / (_ROUNDS - 1))
    shuffled = sorted(springs, key=lambda _: dice.random())
    for _ in range(_ROUNDS):
        for one, other, length in shuffled:
            apart = spots[one] - spots[other] or 1
            step = min(1, strength / (length * length)) * apart * (1 - length / abs(apart)) / 2
            spots[one] -= step
            spots[other] += step
        shuffled.reverse()
        strength *= cooling
    return _levelled(spots)


def _levelled(spots: Sequence[Spot]) -> list[Spot]:
    middle = sum(spots) / len(spots)
    centered = [spot - middle for spot in spots]
    long_axis = cmath.rect(1, cmath.phase(sum(spot * spot for spot in centered)) / 2)
    return facing(centered, long_axis)


def facing(spots: Sequence[Spot], axis: Spot) -> list[Spot]:
    """Turned so that an axis lies level, with the first vertex towards the left."""
    turned = [spot / (axis or 1) for spot in spots]
    if turned[0].real > 0:
        return [-spot for spot in turned]
    return turned
