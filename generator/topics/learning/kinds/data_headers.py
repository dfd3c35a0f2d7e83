"""Finding the header of a table of examples, whose names could be any words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from generator.core.errors import Place, mistake
from generator.core.words import count
from generator.reading.spreadsheets import Record
from generator.topics.learning.kinds.data_separators import LINES_LOOKED_AT, SPACES

_NUMBER = r"[-+−]?[\d.,/]*\d"
# Among fewer rows, one whose values are all its own is nothing odd.
_ROWS_THAT_SHOW_A_PATTERN = 6


def header_index(records: list[Record], separator: str) -> int:
    """The number of titles above it. It is a mistake if another row could as well be it."""
    sample = [cells for _, cells in records[:LINES_LOOKED_AT]]
    width = _usual_width(sample, separator)
    start = next(i for i, cells in enumerate(sample) if len(cells) == width)
    header, *rows = sample[start:]
    line = records[0][0]
    rows = [cells for cells in rows if cells != header]
    like_values = _like_values(header, rows)
    if start and (any(like_values) or not _are_titles(sample[:start], rows)):
        is_wider = len(sample[0]) > width and separator != SPACES
        if is_wider or any(len(cells) == len(sample[0]) > 1 for cells in sample[1:]):
            return 0  # the rows that differ from it are reported
        line, cells = records[start - 1]
        fault = f"this line has {count(len(cells), 'cell')}, but the next has {len(header)}"
        remedy = "name every column, with the rows' separator, or if this is a title, remove it"
        if separator == "," and len(cells) < len(header):
            remedy += ". A decimal comma needs semicolons between the cells"
        raise mistake(Place(line), f"{fault}; {remedy}")
    if _is_an_example(header, like_values):
        remedy = "put a header above it, or if it is one, give the columns names that no value has"
        raise mistake(Place(line), f"the first row looks like an example, not a header; {remedy}")
    could_be_title = separator == SPACES or (separator == "," and " " in "".join(header))
    if could_be_title and not start and _has_second_header(rows):
        remedy = "remove it if it is a title, or else put semicolons between the cells"
        raise mistake(Place(line), f"this line or the next could be the header; {remedy}")
    return start


def _usual_width(sample: Sequence[list[str]], separator: str) -> int:
    """That of most rows. On a tie, the earlier row's."""
    several = [cells for cells in sample if sum(map(bool, cells)) > 1]
    counted = sample if separator == SPACES or len(several) < 2 else several
    return Counter(map(len, counted)).most_common(1)[0][0]


def _columns(rows: Sequence[list[str]], width: int) -> list[tuple[str, ...]]:
    even = [cells for cells in rows if len(cells) == width]
    return list(zip(*even, strict=True)) or [()] * width


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(_NUMBER, cell))


def _like_values(cells: list[str], rows: Sequence[list[str]]) -> list[bool]:
    """For each cell, whether it comes again below, or is a number above numbers."""
    return [
        bool(cell) and (cell in column or (_is_number(cell) and all(map(_is_number, column))))
        for cell, column in zip(cells, _columns(rows, len(cells)), strict=True)
    ]


def _is_an_example(cells: list[str], like_values: list[bool]) -> bool:
    """Columns may be called 1, 2, 3, if that of the class has a name."""
    alike = [cell for cell, is_alike in zip(cells, like_values, strict=True) if is_alike]
    return 2 * len(alike) > len(cells) and (like_values[-1] or not all(map(str.isdigit, alike)))


def _are_titles(above: Sequence[list[str]], rows: Sequence[list[str]]) -> bool:
    """A line of several cells is one only if the rows have a pattern that their header breaks."""
    if not rows:
        return False
    return all(sum(map(bool, cells)) == 1 for cells in above) or any(
        len(set(column)) < len(column) or all(map(_is_number, column))
        for column in _columns(rows, len(rows[0]))
    )


def _has_second_header(rows: Sequence[list[str]]) -> bool:
    """Whether the first row alone has words of its own, and has them in every column."""
    if len(rows) < _ROWS_THAT_SHOW_A_PATTERN or len(rows[0]) < 2:
        return False
    first, *others = rows
    return not any(_like_values(first, others)) and all(
        all(map(_is_number, column)) or min(Counter(column).values()) > 1
        for column in _columns(others, len(first))[1:]
    )
