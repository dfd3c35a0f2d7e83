"""What every kind of this topic has: states, and a discount."""

from __future__ import annotations

from collections.abc import Mapping

from generator.core.errors import mistake
from generator.core.inexact import Real
from generator.core.numbers import Exact, decimal
from generator.reading.fields import EXACT, NUMERIC, Field
from generator.reading.model import Key
from generator.reading.nodes import Node
from generator.topic.instance import Varying

Values = Mapping[str, Real]  # by state
QValues = Mapping[str, Values]  # by state, then by action


def _discount(node: Node) -> Exact:
    number = EXACT.read(node)
    if not 0 <= number <= 1:
        fault = f"a discount is from 0 to 1, and this is {decimal(number)}"
        raise mistake(node.place, f"{fault}; write it like 0.9, or 1 for none")
    return number


class DecisionProblem(Varying):
    discount = Key(
        Field(_discount, {**NUMERIC, "minimum": 0, "maximum": 1}),
        "What a reward is multiplied by for each step that it lies ahead.",
        1,
        also=["gamma", "γ", "discount-factor", "discount-rate"],
    )

    def label(self, state: str) -> str:
        """What a sentence calls a state."""
        return state
