"""Spotting words in a question that spell out an assignment which variants change."""

from __future__ import annotations

import re
from collections.abc import Mapping

from generator.core.numbers import Value, decimal

# Between a variable and its value: `Q1 = 2`, `Q1: 2`, `Q1 is in row 2`, `WA starts as red`.
_HAS = r"(?:\s*[=:]\s*|(?: (?:is|starts|fixed|placed|set|colou?red|in|at|on|to|as|row))+ )"


def mentions_a_value(text: str, assignment: Mapping[str, Value]) -> bool:
    """Whether a text gives some variable the value that it has here."""
    return any(
        re.search(rf"(?<!\w){re.escape(variable)}{_HAS}{re.escape(decimal(value))}(?!\w)", text)
        for variable, value in assignment.items()
        if variable in text
    )
