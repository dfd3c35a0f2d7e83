"""Ranges such as `1..9` and `A to E`, and what the ellipsis in `2, 4, ..., 10` stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from generator.core.errors import Place, mistake
from generator.core.numbers import MINUSES, Exact, decimal, parse_number
from generator.core.words import quote

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WEEKS = [
    [spelt(day[:length]) for day in _DAYS]
    for length in (3, None)
    for spelt in (str.title, str.lower)
]
_ALPHABETS = [list(ascii_uppercase), list(ascii_lowercase)]

_END = r"[-+−]?\d{1,9}|[A-Za-z]{1,20}\d{0,9}"
_RANGE = re.compile(rf"({_END})(?: *(?:\.\.\.?|…|[-–—]) *| +(?:to|through) +)({_END})")
_PYTHON_RANGE = re.compile(r"range\((?:(-?\d{1,9}), *)?(-?\d{1,9})\)")


class Counted(NamedTuple):
    """An item that has a next one: a number, a name that ends in a number, a letter or a weekday."""

    series: str | list[str]  # what comes before the number, or all the items in order
    position: Exact
    digits: int = 0  # with leading zeros

    def text(self, position: Exact) -> str:
        if isinstance(self.series, list):
            return self.series[int(position)]
        return self.series + decimal(position).translate(MINUSES).zfill(self.digits)


def _counted(text: str) -> Counted | None:
    for items in (*_ALPHABETS, *WEEKS):
        if text in items:
            return Counted(items, items.index(text))
    number, series = parse_number(text), ""
    if number is None and (match := re.fullmatch(r"(\D+)([0-9]{1,9})", text)):
        text, number, series = match[2], int(match[2]), match[1]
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
        raise mistake(
            place,
            f"the range {quote(text)} runs backward; put its lower end first, or list its items",
        )
    return map(first.text, range(int(first.position), int(last.position) + 1))


def continued(before: Sequence[str], after: str, place: Place) -> Iterator[str]:
    """The items that an ellipsis leaves out between the one or two `before` it and the one `after` it."""
    unclear = mistake(
        place, "it is not clear what these dots stand for; write `1, 2, ..., 9`, or list every item"
    )
    first, last = _counted(before[-1] if before else ""), _counted(after)
    if not first or not last or first.series != last.series:
        raise unclear
    earlier = _counted(before[0]) if len(before) > 1 else None
    step = first.position - earlier.position if earlier and earlier.series == first.series else 1
    distance = last.position - first.position
    if not step or distance % step or distance // step < 1:
        raise unclear
    return (first.text(first.position + i * step) for i in range(1, distance // step))
