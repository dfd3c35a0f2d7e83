"""Reading the colors of a map."""

from __future__ import annotations

import re

from generator.core.errors import mistake
from generator.core.numbers import parse_number
from generator.core.words import COLORS, NUMBER_WORDS, quote
from generator.reading.fields import NAME, Field, list_of, whole
from generator.reading.lists import is_run_together
from generator.reading.nodes import Items, Node, Scalar

MOST_COLORS = 100

_NAMES = list_of(NAME, most=MOST_COLORS, distinct=True)
# The end of "3 colors" or "three colours".
_WORD_COLORS = r" *colou?rs?$"


def _colors(node: Node) -> tuple[str, ...]:
    """A list of colors, or how many there are."""
    number = _number_of_colors(node)
    if number is not None:
        return _usual_colors(number)
    colors = _NAMES.read(node)
    if len(colors) == 1 and _seems_to_mean_several(node):
        remedy = (
            "list the colors with commas, give their number as in `colors: 3`, "
            "or put quotes around one name"
        )
        raise mistake(node.place, f"{quote(colors[0])} would be the only color; {remedy}")
    return colors


def _number_of_colors(node: Node) -> int | None:
    """The number in `3`, `three` or `3 colors`."""
    if not isinstance(node, Scalar):
        return None
    typed = re.sub(_WORD_COLORS, "", node.text.lower())
    if typed in NUMBER_WORDS:
        typed = str(NUMBER_WORDS.index(typed))
    if parse_number(typed) is None:
        return None
    return whole(1, MOST_COLORS).read(Scalar(node.place, typed))


def _usual_colors(number: int) -> tuple[str, ...]:
    """Red, green and so on, or where those run out, c1, c2 and so on."""
    if number <= len(COLORS):
        return COLORS[:number]
    return tuple(f"c{i}" for i in range(1, number + 1))


def _seems_to_mean_several(node: Node) -> bool:
    """Whether a lone color looks like a count, as in `[3]`, or like several run together."""
    color = node.items[0] if isinstance(node, Items) else node
    if not isinstance(color, Scalar):
        return False
    is_count = not color.style and re.fullmatch("[2-9]", color.text) is not None
    return is_count or is_run_together(color)


COLOR_LIST = Field(_colors, _NAMES.schema)
