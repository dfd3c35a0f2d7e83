"""New numbers for a network, as friendly as the old."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from generator.core.numbers import Exact, as_typed
from generator.topics.learning.kinds.network_reading import NumberRows, TypedLayer

if TYPE_CHECKING:
    from generator.core.dice import Dice

_REACH = 2  # steps by which a number may move


def varied_layer(layer: TypedLayer, dice: Dice) -> dict[str, Any]:
    typed: dict[str, Any] = {"weights": _plain(_nudged(layer.weights, dice))}
    if layer.bias:
        (typed["bias"],) = _plain(_nudged((layer.bias,), dice))
    return {**typed, "activation": layer.activation}


def varied_input(examples: NumberRows, dice: Dice) -> list[Any]:
    """Bits stay bits, and the rows of a truth table stay as they are."""
    if _are_within(examples, (0, 1)):
        return _as_examples(examples if len(examples) > 1 else [dice.shuffled(examples[0])])
    return _as_examples(_nudged(examples, dice))


def varied_target(examples: NumberRows, activation: str, dice: Dice) -> list[Any]:
    """Those of outputs that are bounded only change places, so they still suit the loss."""
    if activation in ("linear", "relu"):
        return _as_examples(_nudged(examples, dice))
    return _as_examples(dice.shuffled(dice.shuffled(row) for row in examples))


def _are_within(rows: NumberRows, values: Sequence[int]) -> bool:
    return all(number in values for row in rows for number in row)


def _nudged(rows: NumberRows, dice: Dice) -> list[list[Exact]]:
    """Each keeps its sign, and moves in the steps that they all share, such as 0.05."""
    step = Fraction(1, math.lcm(*(number.denominator for row in rows for number in row)))

    def nudged(number: Exact) -> Exact:
        near: list[Exact] = [number + steps * step for steps in range(-_REACH, _REACH + 1)]
        same_sign: list[Exact] = [other for other in near if other * number > 0]
        return dice.pick(same_sign) if number else 0

    return [list(map(nudged, row)) for row in rows]


def _plain(rows: Sequence[Sequence[Exact]]) -> list[list[int | str]]:
    return [[int(n) if n.denominator == 1 else as_typed(n) for n in row] for row in rows]


def _as_examples(rows: Sequence[Sequence[Exact]]) -> list[Any]:
    plain = _plain(rows)
    return plain if len(plain) > 1 else plain[0]
