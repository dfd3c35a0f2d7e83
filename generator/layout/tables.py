"""The widths of a table's columns and the lines of its cells, settled before any engine runs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.words import BOLD, END_BOLD, strong
from generator.document.blocks import Table
from generator.document.prose import Prose, Text, sentence
from generator.layout.formulas import extra_height, text_width
from generator.layout.metrics import SIZE, Metrics
from generator.layout.pager import SMALL_TEXT
from generator.layout.wrapping import wrap, wrap_prose

_SCALE = SMALL_TEXT.size / SIZE

# In points.
_GUTTER = 12  # for each column
_ROW_GAP = 2
_RULES = 26  # the three rules, with the space round them and round the table

# In lines.
_TALLEST_STRIP = 8
_LONGEST_KEPT_WHOLE = 10

# A column's claim on the room is the mean width of its cells, within these bounds.
_LEAST_CLAIM = 60
_MOST_CLAIM = 160
_CLAIM_POWER = 0.7  # below 1, so that a column with twice the text gets less than twice the room
_SLACK = 1  # beyond a column's widest cell

Lines = Sequence[Text]  # of one cell
Strip = list[Lines]  # cells side by side, inside which no page can break


class TableLayout(NamedTuple):
    """A table with every cell broken into lines. Each row is one strip, or several if tall."""

    widths: list[float]  # of the columns, in points
    align: str
    header: Strip
    rows: list[list[Strip]]
    long: bool  # it may break across pages, and repeats its header there
    airy: bool  # a gap parts its rows

    def heights(self) -> list[float]:
        """The heights of the stretches that stay together on a page."""
        gap = _ROW_GAP if self.airy else 0
        heights = [_height(strip) + gap for row in self.rows for strip in row]
        heights[0] += _height(self.header) + _RULES
        if self.long:
            return heights
        return [sum(heights)]


def lay_out_table(table: Table, room: float, metrics: Metrics) -> TableLayout:
    """Fit a table into a width of `room` points."""
    titles = [_bold(title) for title in table.header]
    columns = list(zip(titles, *table.rows, strict=True))
    widths = _column_widths(columns, (room - _GUTTER * len(columns)) / _SCALE, metrics)
    rows = [_wrap_row(row, widths, metrics) for row in table.rows]
    return TableLayout(
        widths=[width * _SCALE for width in widths],
        align=table.align,
        header=_wrap_row(titles, widths, metrics),
        rows=[_strips(row) for row in rows],
        long=sum(map(_line_count, rows)) > _LONGEST_KEPT_WHOLE,
        airy=any(_height(row) > SMALL_TEXT.line for row in rows),
    )


def _bold(title: Text) -> Text:
    if isinstance(title, Prose):
        return sentence(BOLD, title, END_BOLD)
    if title:
        return strong(title)
    return ""


def _column_widths(columns: list[tuple[Text, ...]], room: float, metrics: Metrics) -> list[float]:
    """Narrow columns get all they want. Wide ones share the rest, by how much text they hold."""
    cell_widths = [[text_width(cell, metrics) for cell in column] for column in columns]
    wanted = [max(cells) + _SLACK for cells in cell_widths]
    claims = [_claim(cells) for cells in cell_widths]
    widths = list(wanted)
    open_claims = sum(claims)
    for column in sorted(range(len(columns)), key=lambda i: wanted[i] / claims[i]):
        widths[column] = min(wanted[column], room * claims[column] / open_claims)
        room -= widths[column]
        open_claims -= claims[column]
    return widths


def _claim(cell_widths: list[float]) -> float:
    """A column's weight when the room is shared out."""
    least = min(max(cell_widths) + _SLACK, _LEAST_CLAIM)
    mean = min(sum(cell_widths) / len(cell_widths), _MOST_CLAIM)
    return float(max(least, mean) ** _CLAIM_POWER)


def _wrap_row(cells: Sequence[Text], widths: list[float], metrics: Metrics) -> Strip:
    row: Strip = []
    for cell, width in zip(cells, widths, strict=True):
        if isinstance(cell, Prose):
            row.append(wrap_prose(cell, width, metrics))
        else:
            row.append(wrap(cell, width, metrics))
    return row


def _strips(row: Strip) -> list[Strip]:
    """Cut a tall row across, so that a page can break inside it."""
    starts = range(0, _line_count(row), _TALLEST_STRIP)
    return [[cell[start : start + _TALLEST_STRIP] for cell in row] for start in starts]


def _line_count(strip: Strip) -> int:
    return max(map(len, strip))


def _height(strip: Strip) -> float:
    return max(SMALL_TEXT.line * len(cell) + sum(map(extra_height, cell)) for cell in strip)
