"""What every kind of this topic has: states, and a discount."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from generator.contract.instance import Varying
from generator.core.errors import mistake
from generator.core.inexact import Real
from generator.core.numbers import Exact, decimal
from generator.reading.chances import parse_chance
from generator.reading.fields import EXACT, NUMERIC, Field
from generator.reading.model import Key
from generator.reading.nodes import Node, Scalar
from generator.topics.decisions.advice import DISCOUNTS, RATES

Values = Mapping[str, Real]  # by state
QValues = Mapping[str, Values]  # by state, then by action


def _discount(node: Node) -> Exact:
    percentage = parse_chance(node.text) if isinstance(node, Scalar) and "%" in node.text else None
    number = EXACT.read(node) if percentage is None else percentage
    if not 0 <= number <= 1:
        fault = f"a discount is from 0 to 1, and this is {decimal(number)}"
        raise mistake(node.place, f"{fault}; write it like 0.9, or 1 for none")
    return number


class DecisionProblem(Varying):
    advice: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("algorithm", "iterations", "policy", "rate", "weights", *RATES), "move it under `solve`"
    )

    discount = Key(
        Field(_discount, {**NUMERIC, "minimum": 0, "maximum": 1}),
        "What a reward is multiplied by for each step that it lies ahead.",
        1,
        also=DISCOUNTS,
    )

    def label(self, state: str) -> str:
        """What a sentence calls a state."""
        return state
