"""Reading sudoku grids: a sheet's board, and a student's digits or candidates."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.contract.notation import Unreadable, as_text
from generator.core.errors import mistake
from generator.core.words import count, quote
from generator.reading.boards import letter_square
from generator.reading.fields import Field
from generator.reading.nodes import Node

Digits = tuple[tuple[int, ...], ...]  # rows, with 0 for an empty cell

_SIDES = (4, 9)
_EMPTY_CELLS = (".", "_", "0")
_CHARACTERS = letter_square(max(_SIDES))

_LETTER = r"[^\W\d_]"
_ONE_CELL = r"[0-9._]"
# The `1.` or `2)` before one grid of several.
_NUMBERING = r"(?m)(?:^|(?<=;))\s*\d+[.)]\s+(?=\d{4}|\[)"
# One cell's candidates are `24`, `{2, 4}` or `(2 4)`; or else, throughout, `[2, 4]`.
_CANDIDATES = (r"\{[^{}]*\}|\([^()]*\)|[0-9]+|[∅._]", r"\[[^\[\]]*\]")
# `(1, 4)`, or `row 1, column 4`. The groups are the row and the column.
_COORDINATES = (
    r"[(\[] ?(\d) ?, ?(\d) ?[)\]]",
    r"(?i)\br(?:ow)? ?(\d),? ?c(?:ol|olumn)? ?(\d)\b",
)


def _board(node: Node) -> Digits:
    rows = _CHARACTERS.read(node)
    side = len(rows)
    if side not in _SIDES or len(rows[0]) != side:
        fault = f"this board is {side} by {len(rows[0])}"
        raise mistake(node.place, f"{fault}; make it 4 by 4 or 9 by 9, with . for an empty cell")
    digits = {str(digit): digit for digit in range(1, side + 1)} | dict.fromkeys(_EMPTY_CELLS, 0)
    for number, row in enumerate(rows, 1):
        for cell in row:
            if cell not in digits:
                remedy = f"write a digit from 1 to {side}, or . for an empty cell"
                raise mistake(node.place, f"row {number} has {quote(cell)}; {remedy}")
    return tuple(tuple(digits[cell] for cell in row) for row in rows)


BOARD = Field(_board, _CHARACTERS.schema)


def with_cells_named(text: str, followed_by: str) -> str:
    """`R1C4` in place of `(1, 4)`, wherever that pattern follows it."""
    for coordinates in _COORDINATES:
        text = re.sub(f"{coordinates}(?={followed_by})", r"R\1C\2", text)
    return text


def grids(answer: Node, cells: Sequence[str]) -> list[dict[str, str]]:
    """The filled cells of each grid. An answer with letters names its cells, and has none."""
    text = as_text(answer)
    if re.search(_LETTER, text):
        return []
    typed = re.findall(_ONE_CELL, text)
    if len(typed) % len(cells):
        typed = re.findall(_ONE_CELL, re.sub(_NUMBERING, "", text).rstrip("."))
    if len(typed) % len(cells):
        raise Unreadable(_wrong_size(typed, cells))
    each = (typed[start : start + len(cells)] for start in range(0, len(typed), len(cells)))
    return [
        {cell: digit for cell, digit in zip(cells, grid, strict=True) if digit not in _EMPTY_CELLS}
        for grid in each
    ]


def candidates(answer: Node, cells: Sequence[str]) -> dict[str, frozenset[str]]:
    """Each cell's digits, from rows such as `1 24 34 34`. A cell that is a dot is left out."""
    text = as_text(answer)
    if re.search(_LETTER, text):
        return {}
    readings = [re.findall(pattern, text) for pattern in _CANDIDATES]
    typed = next((reading for reading in readings if len(reading) == len(cells)), None)
    if typed is None:
        raise Unreadable(_wrong_size(readings[0], cells))
    return {
        cell: frozenset(re.findall("[0-9]", digits))
        for cell, digits in zip(cells, typed, strict=True)
        if digits not in _EMPTY_CELLS
    }


def _wrong_size(typed: Sequence[str], cells: Sequence[str]) -> str:
    return f"this has {count(len(typed), 'cell')}, but the grid has {len(cells)}"
