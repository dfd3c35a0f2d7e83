"""Ruled tables inside a figure, with their numbers in line at the decimal point."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import accumulate

from generator.core.words import plain
from generator.document.figures import SmallTable
from generator.layout.drawing import WHITE, Box, Drawing, Point, Size, Stroke, line
from generator.layout.metrics import LINE, Metrics
from generator.layout.models.shelves import Tile, even_runs, shelved, stacked

# In points.
_PADDING = 8  # across a cell
_ROW = 10.5
_HEADER = 13
_TITLE = 12
_UNDER_ROWS = 2
_CELL_TO_WRITE_IN = Size(44, 18)
_BETWEEN_TABLES = 14
_BETWEEN_STACKED = 7
_TALLEST_STACK = 190

_MOST_ROWS = 18  # a longer table goes on beside itself
_DECIMAL = re.compile(r"[−+-]?\d+(\.\d+)?")
_FRAME = Stroke(0.6)


def tables_abreast(
    first: Sequence[Tile], tables: Sequence[SmallTable], width: float, metrics: Metrics
) -> list[Drawing]:
    """One drawing for each row of tables, which follow any other tiles. All must fit `width`."""
    tiles = [
        table_tile(table._replace(rows=tuple(rows)), metrics)
        for table in tables
        for rows in even_runs(table.rows, _MOST_ROWS)
    ]
    rows = shelved([*first, *tiles], width, _BETWEEN_TABLES)
    if len(rows) <= 1:
        return rows
    tallest = max(tile.size.height for tile in [*first, *tiles])
    stacks = stacked(tiles, min(tallest, _TALLEST_STACK), _BETWEEN_STACKED)
    return min(rows, shelved([*first, *stacks], width, _BETWEEN_TABLES), key=_total_height)


def _total_height(rows: Sequence[Drawing]) -> float:
    return sum(row.height + _BETWEEN_STACKED for row in rows)


def table_tile(table: SmallTable, metrics: Metrics) -> Tile:
    ruled = _RuledTable(table, metrics)
    return Tile(ruled.size, ruled.paint)


class _Column:
    """Decimals are in line at their points. Anything else is centred."""

    def __init__(self, heading: str, cells: list[str], is_naming: bool, metrics: Metrics) -> None:
        self.heading = heading
        self.cells = cells
        self.metrics = metrics
        self.is_decimal = not is_naming and all(_DECIMAL.fullmatch(plain(cell)) for cell in cells)
        self.before_point = max(map(self.width_before_point, cells), default=0)
        self.text_width = metrics.widest(cells)
        if self.is_decimal:
            after = (metrics.width(cell) - self.width_before_point(cell) for cell in cells)
            self.text_width = self.before_point + max(after, default=0)
        self.is_blank = not is_naming and not all(cells)
        self.width = max(self.text_width, metrics.width(heading)) + _PADDING
        if self.is_blank:
            self.width = max(self.width, _CELL_TO_WRITE_IN.width)

    def width_before_point(self, cell: str) -> float:
        return self.metrics.width(cell.partition(".")[0])

    def paint_cell(self, drawing: Drawing, middle: Point, cell: str) -> None:
        x, y = middle
        if self.is_decimal:
            point = x - self.text_width / 2 + self.before_point
            drawing.text(point - self.width_before_point(cell), y - LINE / 2, cell, "left")
        else:
            drawing.text(x, y - LINE / 2, cell)


class _RuledTable:
    def __init__(self, table: SmallTable, metrics: Metrics) -> None:
        self.table = table
        self.columns = [
            _Column(heading, [row[index] for row in table.rows], index < table.naming, metrics)
            for index, heading in enumerate(table.header)
        ]
        self.is_blank = any(column.is_blank for column in self.columns)
        self.row_height = _CELL_TO_WRITE_IN.height if self.is_blank else _ROW
        self.title_height = _TITLE if table.title else 0
        self.frame = Size(
            sum(column.width for column in self.columns),
            _HEADER + self.row_height * len(table.rows) + _UNDER_ROWS,
        )
        width = max(self.frame.width, metrics.width(table.title))
        self.size = Size(width, self.title_height + self.frame.height)

    def paint(self, drawing: Drawing, corner: Point) -> None:
        x, y = corner
        drawing.text(x + self.size.width / 2, y, self.table.title)
        frame = Box(
            x + (self.size.width - self.frame.width) / 2, y + self.title_height, *self.frame
        )
        drawing.fill(frame, color=WHITE, stroke=_FRAME)
        lefts = list(accumulate((column.width for column in self.columns), initial=frame.x))
        first_row = frame.y + _HEADER + _UNDER_ROWS / 2
        tops = [first_row + index * self.row_height for index in range(len(self.table.rows))]
        self.paint_rules(drawing, frame, lefts, tops)
        for column, left in zip(self.columns, lefts, strict=False):
            middle = left + column.width / 2
            drawing.centered(middle, frame.y + _HEADER / 2, column.heading)
            for cell, top in zip(column.cells, tops, strict=True):
                column.paint_cell(drawing, (middle, top + self.row_height / 2), cell)

    def paint_rules(
        self, drawing: Drawing, frame: Box, lefts: list[float], tops: list[float]
    ) -> None:
        """Under the header, before each column of numbers, and between rows to write in."""
        levels = [frame.y + _HEADER]
        if self.is_blank:
            levels += tops[1:]
        across = [line((frame.x, y), (frame.x + frame.width, y)) for y in levels]
        dividers = lefts[max(1, self.table.naming) : -1]
        upright = [line((x, frame.y), (x, frame.y + frame.height)) for x in dividers]
        drawing.draw(*across, *upright)
