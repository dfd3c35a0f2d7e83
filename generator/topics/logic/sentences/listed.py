"""Formulas in a YAML list, which is cut at every comma."""

from __future__ import annotations

import re
from collections.abc import Iterable

from generator.reading.nodes import Node, Scalar

_ENDS_IN_AN_INDEX = r"(?<!\w)[^\W\d_]+_?[0-9]+(?:, ?[0-9]+)*$"


def with_symbols_whole(items: Iterable[Node]) -> list[Node]:
    """`[P1,2 | Q]` has one item, though YAML sees `P1` and `2 | Q`."""
    whole: list[Node] = []
    for item in items:
        last = whole[-1] if whole else None
        if isinstance(last, Scalar) and isinstance(item, Scalar) and _goes_on(last, item):
            whole[-1] = last._replace(text=f"{last.text},{item.text}")
        else:
            whole.append(item)
    return whole


def _goes_on(last: Scalar, item: Scalar) -> bool:
    if last.style or item.style or not re.match(r"[0-9]+(?!\w)", item.text):
        return False
    line, column = last.place
    is_adjacent = item.place.line == line and item.place.column <= column + len(last.text) + 1
    return is_adjacent and re.search(_ENDS_IN_AN_INDEX, last.text) is not None
