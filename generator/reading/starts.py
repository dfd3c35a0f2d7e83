"""The `start` of rules: other states to start from, and words that spell this one out.

A state that the start reaches keeps whatever the author's rules keep, such as a jug's capacity.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from generator.core.errors import SheetError
from generator.core.numbers import Exact, decimal
from generator.core.words import mentions_in_order
from generator.reading.actions import Values

_MOST_STATES = 300
# A number ends here, so that 3 is not found in 30 or 3.5.
_END = r"(?!\w|[./]\d)"
# The words before the 3 of `from 3` or `start with the number 3`.
_STARTS_AT = r"(?i:\b(?:from|start\w*|begin\w*|initially)(?: [^\W\d]+){0,3} )"


def other_starts(
    start: Values, successors: Callable[[Values], Iterable[Values]], suits: Callable[[Values], bool]
) -> list[Values]:
    """States that the start reaches and that suit, the nearest first."""
    states = [start]
    seen = set(states)
    found = []
    # An expression may fail in a far state that no question comes to.
    with suppress(SheetError):
        for state in states:
            for after in successors(state):
                if after not in seen and len(states) < _MOST_STATES:
                    seen.add(after)
                    states.append(after)
                    if suits(after):
                        found.append(after)
    return found


def quotes_start(start: Mapping[str, Exact], text: str) -> bool:
    """Whether a text spells out the start, as `(0, 3)`, `x = 0, y = 3` or `from 3`."""
    text = text.replace("-", "−")
    values = {name: decimal(value) for name, value in start.items()}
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
