"""How pages spell the moves and the start of a local search."""

from __future__ import annotations

from collections.abc import Mapping

from generator.core.numbers import Value, decimal
from generator.core.words import series


def binding_in_words(variable: str, value: Value) -> str:
    """`Q1=3`."""
    return f"{variable}={decimal(value)}"


def assignment_in_words(assignment: Mapping[str, Value]) -> str:
    """`Q1=3, Q2=1`."""
    return series([binding_in_words(variable, value) for variable, value in assignment.items()])
