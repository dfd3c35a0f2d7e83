"""Finding the lines of a table, and squaring them: the parser would drop a row's extra cells."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.core.errors import Place, mistake

MOST_COLUMNS = 20
MOST_CELLS = 5000

_BAR = re.compile(r"(?<!\\)\|")
_SPACED_BAR = re.compile(r"(?<= )\|(?= )")
_RULE = re.compile(r":?-+:?")
_OUTER_BARS = re.compile(r"^\||(?<!\\)\|$")


def table_rows(lines: Sequence[str], start: int) -> Sequence[str]:
    """The lines of a table whose header is at `start`, or none."""
    header = lines[start].lstrip()
    if "|" not in header or start + 1 == len(lines) or not _is_rule(lines[start + 1]):
        return ()
    end = start + 2
    while end < len(lines) and _is_row(lines[end], header):
        end += 1
    return lines[start:end]


def is_board(rows: Sequence[str]) -> bool:
    """Whether these only look like a table: their dashes are empty squares, or a grid's lines."""
    header, rule, *body = rows
    if "--" in rule:
        return any("--" in row and _is_rule(row) for row in body)
    return ":" not in rule and all(len(cell) <= 1 for cell in _cells(header))


def squared(rows: Sequence[str], place: Place) -> list[str]:
    """The same table, with as many cells in every row as in the longest."""
    columns = len(_cells(rows[1]))
    grid = [_cells_for(row, columns) for row in rows]
    width = max(map(len, grid))
    if width > MOST_COLUMNS:
        raise mistake(place, f"a table is past the limit of {MOST_COLUMNS} columns; split it")
    if width * (len(grid) - 1) > MOST_CELLS:
        raise mistake(place, f"a table is past the limit of {MOST_CELLS:,} cells; split it")
    grid[1] += ["-"] * (width - columns)
    return ["| " + " | ".join(cells + [""] * (width - len(cells))) + " |" for cells in grid]


def _is_rule(line: str) -> bool:
    return "|" in line and all(_RULE.fullmatch(cell) for cell in _cells(line))


def _is_row(line: str, header: str) -> bool:
    if header.startswith("|"):
        return line.lstrip().startswith("|")
    return "|" in line


def _cells(row: str, divider: re.Pattern[str] = _BAR) -> list[str]:
    return [cell.strip() for cell in divider.split(_OUTER_BARS.sub("", row.strip()))]


def _cells_for(row: str, columns: int) -> list[str]:
    """In a row with too many bars, those of `P(a|b)` and `|x|` are text, if that makes it fit."""
    cells = _cells(row)
    spaced = _cells(row, _SPACED_BAR)
    if len(cells) > columns and len(spaced) == columns:
        return [_BAR.sub(r"\\|", cell) for cell in spaced]
    return cells
