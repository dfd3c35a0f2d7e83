"""Ranges such as `1..9` and `A to E`, and what the ellipsis in `2, 4, ..., 10` stands for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase, ascii_uppercase

from generator.core.errors import Place, SheetError, mistake
from generator.core.numbers import MINUSES, Exact, decimal, parse_number
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.reading.nodes import Node, Scalar

DOTS = r"\.{2,}|…"

_DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_SHORT_DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
WEEKS = [_SHORT_DAYS, [day.lower() for day in _SHORT_DAYS], _DAYS, [day.lower() for day in _DAYS]]
_ALPHABETS = [list(ascii_uppercase), list(ascii_lowercase)]

_END = r"[-+−]?\d{1,9}|[A-Za-z]{1,20}\d{0,9}"  # -3, E, Mon or R12
_UP_TO = r" *(?:\.\.\.?|…|[-–—]) *| +(?:to|through) +"
_RANGE = re.compile(rf"({_END})(?:{_UP_TO})({_END})")
_PYTHON_RANGE = re.compile(r"range\((?:(?P<start>-?\d{1,9}), *)?(?P<stop>-?\d{1,9})\)")
_NUMBERED_NAME = r"(?P<prefix>\D+)(?P<digits>[0-9]{1,9})"


class _Countable(NamedTuple):
    """An item that has a next one: a number, a name that ends in one, a letter or a weekday."""

    series: str | list[str]  # what comes before the number, or all the items in order
    position: Exact
    width: int = 0  # of a number that is padded with zeros

    def text(self, position: Exact) -> str:
        """Another item of the same series."""
        if isinstance(self.series, list):
            return self.series[int(position)]
        return self.series + decimal(position).translate(MINUSES).zfill(self.width)


def _countable(text: str) -> _Countable | None:
    for series in (*_ALPHABETS, *WEEKS):
        if text in series:
            return _Countable(series, series.index(text))
    number = parse_number(text)
    if isinstance(number, float):
        return None
    if number is not None:
        return _Countable("", number, _padded_width(text))
    name = re.fullmatch(_NUMBERED_NAME, text)
    if name:
        return _Countable(name["prefix"], int(name["digits"]), _padded_width(name["digits"]))
    return None


def _padded_width(digits: str) -> int:
    return len(digits) if re.fullmatch(r"0\d+", digits) else 0


def is_ellipsis(text: str) -> bool:
    return bool(re.fullmatch(DOTS, text))


def spelt_out(text: str, place: Place) -> Iterator[str] | None:
    """The items of a range, or None if the text is not one."""
    call = _PYTHON_RANGE.fullmatch(text)
    if call:
        return map(str, range(int(call["start"] or 0), int(call["stop"])))
    ends = _RANGE.fullmatch(text)
    if not ends:
        return None
    first, last = _countable(ends[1]), _countable(ends[2])
    if not first or not last or first.series != last.series:
        return None
    if first.position > last.position:
        remedy = "put its lower end first, or list its items"
        raise mistake(place, f"the range {quote(text)} runs backward; {remedy}")
    return map(first.text, range(int(first.position), int(last.position) + 1))


def with_dots_filled(items: Sequence[Node]) -> Iterator[Node]:
    """The items, with each that is only dots replaced by those that it stands for."""
    for index, item in enumerate(items):
        if not _is_dots(item):
            yield item
            continue
        before, after = _text_at(items, index - 1), _text_at(items, index + 1)
        for text in _between(_step_setter(items, index), before, after, item.place):
            yield Scalar(item.place, text)


def _is_dots(item: Node) -> bool:
    return isinstance(item, Scalar) and not item.style and is_ellipsis(item.text)


def _text_at(items: Sequence[Node], index: int) -> str:
    """Empty if there is no such item, or it is no text."""
    if not 0 <= index < len(items):
        return ""
    item = items[index]
    return item.text if isinstance(item, Scalar) else ""


def _step_setter(items: Sequence[Node], dots: int) -> str:
    """The item that sets the step for the dots at this index, as the 2 does in `2, 4, ..., 10`.

    Empty if there is none: `1, 5..7` has a range, and in `1..3, 5, ..., 9` the 3 ends another run.
    """
    is_range = _text_at(items, dots) == ".."
    ends_another_run = dots >= 3 and _is_dots(items[dots - 3])
    if is_range or ends_another_run:
        return ""
    return _text_at(items, dots - 2)


def _between(step_setter: str, before: str, after: str, place: Place) -> Iterator[str]:
    """The items that dots leave out between the one `before` them and the one `after`."""
    earlier, first, last = _countable(step_setter), _countable(before), _countable(after)
    if not first or not last or first.series != last.series:
        raise _unclear_dots(place)
    step: Exact = 1
    if earlier and earlier.series == first.series:
        step = first.position - earlier.position
    distance = last.position - first.position
    if step == 0 or distance % step != 0 or distance // step < 1:
        raise _unclear_dots(place)
    return (first.text(first.position + i * step) for i in range(1, distance // step))


def _unclear_dots(place: Place) -> SheetError:
    remedy = "write `1, 2, ..., 9`, or list every item"
    return mistake(place, f"it is not clear what these dots stand for; {remedy}")
