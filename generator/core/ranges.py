"""Ranges such as `1..9` and `A to E`, and what the ellipsis in `2, 4, ..., 10` stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.core.errors import Place, mistake
from generator.core.numbers import MINUSES, Exact, decimal, parse_number
from generator.core.words import quote

_END = r"[-+−]?\d{1,9}|[A-Za-z]{1,20}\d{1,9}|[A-Za-z]"
_RANGE = re.compile(rf"({_END})(?: *(?:\.\.\.?|…|[-–—]) *| +(?:to|through) +)({_END})")
_PYTHON_RANGE = re.compile(r"range\((?:(-?\d{1,9}), *)?(-?\d{1,9})\)")


class Counted(NamedTuple):
    """An item that has a next one: a number, a letter, or a name that ends in a number."""

    series: str  # "number", "upper", "lower", or the stem of a name followed by #
    position: Exact
    digits: int = 0  # with leading zeros

    def text(self, position: Exact) -> str:
        if self.series in ("upper", "lower"):
            return chr(int(position))
        stem = "" if self.series == "number" else self.series.removesuffix("#")
        return stem + decimal(position).translate(MINUSES).zfill(self.digits)


def _counted(text: str) -> Counted | None:
    if re.fullmatch("[A-Za-z]", text):
        return Counted("upper" if text.isupper() else "lower", ord(text))
    number, series = parse_number(text), "number"
    if number is None and (match := re.fullmatch(r"(\D+)([0-9]{1,9})", text)):
        text, number, series = match[2], int(match[2]), match[1] + "#"
    if number is None or isinstance(number, float):
        return None
    return Counted(series, number, len(text) if re.fullmatch(r"0\d+", text) else 0)


def is_ellipsis(text: str) -> bool:
    return bool(re.fullmatch(r"\.{2,}|…", text))


def spelt_out(text: str, place: Place) -> Iterator[str] | None:
    """The items of a range, or None if the text is not one."""
    if match := _PYTHON_RANGE.fullmatch(text):
        return map(str, range(int(match[1] or 0), int(match[2])))
    match = _RANGE.fullmatch(text)
    first, last = (_counted(match[1]), _counted(match[2])) if match else (None, None)
    if not first or not last or first.series != last.series:
        return None
    if first.position > last.position:
        raise mistake(place, f"the range {quote(text)} runs backward; put its lower end first, or list its items")
    return map(first.text, range(int(first.position), int(last.position) + 1))


def continued(before: Sequence[str], after: str, place: Place) -> Iterator[str]:
    """The items that an ellipsis leaves out between the one or two `before` it and the one `after` it."""
    unclear = mistake(place, "it is not clear what these dots stand for; write `1, 2, ..., 9`, or list every item")
    first, last = _counted(before[-1] if before else ""), _counted(after)
    if not first or not last or first.series != last.series:
        raise unclear
    earlier = _counted(before[0]) if len(before) > 1 else None
    step = first.position - earlier.position if earlier and earlier.series == first.series else 1
    distance = last.position - first.position
    if not step or distance % step or distance // step < 1:
        raise unclear
    return (first.text(first.position + i * step) for i in range(1, distance // step))
