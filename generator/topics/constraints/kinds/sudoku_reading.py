"""Reading a sheet's sudoku board."""

from __future__ import annotations

from generator.core.errors import mistake
from generator.core.words import quote
from generator.reading.boards import letter_square
from generator.reading.fields import Field
from generator.reading.nodes import Node

Digits = tuple[tuple[int, ...], ...]  # rows, with 0 for an empty cell

_SIDES = (4, 9)
_EMPTY_CELLS = (".", "_", "0")
_CHARACTERS = letter_square(max(_SIDES))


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
