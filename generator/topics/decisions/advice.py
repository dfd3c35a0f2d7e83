"""Keys that people expect where there are none, and what to write instead."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from generator.core.words import fold, quote
from generator.reading.model import Model
from generator.reading.nodes import Node, Scalar

DISCOUNTS = ("gamma", "γ", "discount-factor", "discount-rate")
RATES = ("alpha", "α", "learning-rate", "step-size")
TERMINALS = ("terminal", "terminals", "terminal-states", "end-states", "goals")


class Advising(Model):
    """`advice` has the remedy for each key that it lacks, and that is no misspelling."""

    advice: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def _not_a_key(cls, key: Scalar, value: Node) -> str:
        for name, remedy in cls.advice.items():
            if fold(name) == fold(key.text):
                return f"{quote(key.text)} is not a key of {cls.noun}; {remedy}"
        return super()._not_a_key(key, value)
