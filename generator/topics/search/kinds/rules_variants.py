"""Variants of rules: the same puzzle, from another of its states.

A state that the start reaches keeps whatever the author's rules keep, such as a jug's capacity.
"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from generator.core.errors import SheetError
from generator.core.numbers import decimal
from generator.core.words import mentions_in_order

if TYPE_CHECKING:
    from generator.topics.search.kinds.rules import Rules, Values

_MOST_STATES = 300
# A number ends here, so that 3 is not found in 30 or 3.5.
_END = r"(?!\w|[./]\d)"
# The words before the 3 of `from 3` or `start with the number 3`.
_STARTS_AT = r"(?i:\b(?:from|start\w*|begin\w*|initially)(?: [^\W\d]+){0,3} )"


def other_starts(rules: Rules) -> list[Values]:
    """States that the start reaches and that are no goals, the nearest first."""
    states = [rules.initial()]
    seen = set(states)
    found = []
    # An expression may fail in a far state that no question comes to.
    with suppress(SheetError):
        for state in states:
            for _, after, _ in rules.successors(state):
                if after not in seen and len(states) < _MOST_STATES:
                    seen.add(after)
                    states.append(after)
                    if not rules.is_goal(after):
                        found.append(after)
    return found


def quotes_start(rules: Rules, text: str) -> bool:
    """Whether a text spells out the start, as `(0, 3)`, `x = 0, y = 3` or `from 3`."""
    text = text.replace("-", "−")
    values = {name: decimal(value) for name, value in rules.start.items()}
    equations = (
        rf"\b{re.escape(name)} ?(?:=|is) ?{re.escape(value)}{_END}"
        for name, value in values.items()
    )
    if all(re.search(equation, text) for equation in equations):
        return True
    first, *others = values.values()
    if others:
        return mentions_in_order(text, [first, *others])
    return bool(re.search(_STARTS_AT + re.escape(first) + _END, text))
