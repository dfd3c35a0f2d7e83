"""Answers that are typed as a grid, with a word for each cell."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.contract.forms.number_tables import Entries, NumberTable
from generator.contract.forms.written import one_number
from generator.contract.notation import Unreadable
from generator.core.errors import SheetError
from generator.core.rounding import Printer
from generator.reading.nodes import Node, Pairs, Scalar
from generator.topics.decisions.cells import ARROWS, with_cells_whole
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.kinds.gridworld_reading import WALL, rows_in

# The slash of `U/L`, where rows are parted in another way.
_TIGHT_SLASH = r"(?<=[^\s\d])/(?=[^\s\d])"
_TIGHT_COMMA = r"(?<=[^\s\d]),(?=[^\s\d])"
_DECIMAL_COMMA = r"(?<=\d),(?=\d)"
_TITLE = r"(?i)^(?:v|u|π|pi|values|policy)[\w*^]* ?[:=]\s*"


def fillings(grid: Gridworld, node: Node) -> Iterator[dict[str, str]]:
    """Each way in which an answer's words fit the cells. Walls and terminals may be left out."""
    for spelt in _spellings(node):
        try:
            rows = [row.cells for row in rows_in(spelt)]
        except SheetError:
            continue
        rows = _without_headings(rows, grid)
        if len(rows) == len(grid.cells):
            fitted = [_fitted(grid, *row) for row in zip(grid.cells, rows, strict=True)]
            if all(each is not None for each in fitted):
                yield {cell: word for each in fitted for cell, word in (each or {}).items()}


def _spellings(node: Node) -> Iterator[Node]:
    """As typed, and with the commas and slashes inside a cell taken as part of it."""
    if isinstance(node, Scalar):
        text = re.sub(_TITLE, "", node.text.strip())
        text = re.sub(r"[\[\]]", "", re.sub(r"\],? ?\[", "\n", text))
        yield Scalar(node.place, text)
        text = re.sub(_TIGHT_COMMA, "", re.sub(_TIGHT_SLASH, "", text.replace(" or ", "")))
        yield Scalar(node.place, re.sub(_DECIMAL_COMMA, ".", text))
    elif not isinstance(node, Pairs):
        yield node


def _without_headings(rows: list[list[str]], grid: Gridworld) -> list[list[str]]:
    """Without the numbers of the rows and columns, and with the rows that hold no word."""
    width = len(grid.cells[0])
    if len(rows) == len(grid.cells) + 1:
        numbers = [str(column + 1) for column in range(width)]
        if rows[0][-width:] == numbers:
            rows = rows[1:]
        elif rows[-1] == numbers:
            rows = rows[:-1]
        else:
            return rows
    elif not all(len(row) == width + 1 for row in rows):
        return rows
    if all(row[:1] == [str(number)] for number, row in enumerate(rows, 1)):
        return [row[1:] for row in rows]
    return rows


def _fitted(grid: Gridworld, cells: Sequence[str], words: Sequence[str]) -> dict[str, str] | None:
    no_walls = [cell for cell in cells if grid.squares[cell] != WALL]
    free = [cell for cell in cells if cell in grid.process.actions]
    ways = [words]
    if len(words) == 1 and not re.fullmatch(r"[-−+\d./]+", words[0]):
        ways.append(re.findall(r"[-−+]?\d+|.", words[0]))  # `RRR+1`
    for named in (cells, no_walls, free):
        for way in ways:
            if len(way) == len(named):
                return dict(zip(named, way, strict=True))
    return None


class GridValues(NumberTable):
    """A gridworld's values, as a grid or in any other way that a table may be typed."""

    def __init__(self, printer: Printer, grid: Gridworld) -> None:
        super().__init__(printer, grid.process.states, optional=grid.process.terminals)
        self.grid = grid

    def read(self, node: Node) -> Entries[str]:
        for words in fillings(self.grid, node):
            with suppress(Unreadable):
                return frozenset(
                    (cell, one_number(word.strip("".join(ARROWS.values()))))
                    for cell, word in words.items()
                    if self._is_meant_as_value(cell, word)
                )
        return super().read(with_cells_whole(node))

    def _is_meant_as_value(self, cell: str, word: str) -> bool:
        """Any sign will do for a terminal, and for a wall even a number."""
        has_number = cell in self.grid.numbers and bool(re.search(r"\d", word))
        return has_number or cell in self.grid.process.actions
