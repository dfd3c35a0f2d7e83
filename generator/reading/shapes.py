"""The shape of a word: the sort of list that it is typical of.

`red green` is two items and `light blue` is one, because only the first has one shape throughout.
"""

import re

from generator.core.numbers import parse_number
from generator.core.words import COLORS, fold
from generator.reading.ranges import WEEKS, is_ellipsis

JOINERS = ("and", "or", "&")

_CODE = re.compile(r"[^\W\d]\d*|[A-Z]{1,3}\d*")  # x, q1, NSW or CS101
_WORDS_BY_SHAPE = {
    "color": COLORS,
    "day": [day.lower() for week in WEEKS for day in week],
    "switch": ("yes", "no", "true", "false", "on", "off", "am", "pm"),
}


def shape(word: str) -> str | None:
    """`number`, `color`, `day`, `switch` or `code`. None for an ordinary word."""
    if parse_number(word) is not None:
        return "number"
    folded = fold(word)
    for name, words in _WORDS_BY_SHAPE.items():
        if folded in words:
            return name
    if _CODE.fullmatch(word):
        return "code"
    return None


def common_shape(text: str) -> str | None:
    """The shape that all the words of a text share, if they are several."""
    words = [word for word in text.split() if word not in JOINERS and not is_ellipsis(word)]
    shapes = {shape(word) for word in words}
    if len(words) > 1 and len(shapes) == 1:
        return shapes.pop()
    return None
