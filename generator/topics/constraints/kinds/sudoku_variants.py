"""New sudoku boards that are like a given one."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from generator.core.dice import Dice
from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.reading.boards import block
from generator.topics.constraints.solvers.solving import Solver

if TYPE_CHECKING:
    from generator.topics.constraints.kinds.sudoku import Sudoku

_CHANCE_OF_TRANSPOSING = 0.5
_SHORT_SEARCH = Limits(search=2000)


def vary(original: Sudoku, dice: Dice, thorough: bool) -> str:
    """The same puzzle in disguise: digits renamed, and lines moved so that boxes stay whole."""
    board = [list(row) for row in original.board]
    if thorough:
        _move_a_given(original, board, dice)
    if dice.random() < _CHANCE_OF_TRANSPOSING:
        board = [list(column) for column in zip(*board, strict=True)]
    names = [".", *dice.shuffled(map(str, range(1, original.side + 1)))]
    rows, columns = _line_order(original.box, dice), _line_order(original.box, dice)
    return block([[names[board[row][column]] for column in columns] for row in rows])


def _line_order(box: int, dice: Dice) -> list[int]:
    """The bands in any order, and the lines in any order within each."""
    bands = dice.shuffled(range(box))
    return [band * box + line for band in bands for line in dice.shuffled(range(box))]


def _move_a_given(original: Sudoku, board: list[list[int]], dice: Dice) -> None:
    """Give another cell of a solution in place of one given, which no disguise would do.

    This changes the number of solutions, so a puzzle that has just one is left alone.
    """
    solutions = []
    with suppress(LimitError):
        solutions = list(islice(Solver(original, Budget(_SHORT_SEARCH, "")).solutions(), 2))
    if len(solutions) < 2:
        return
    solution = dict(zip(original.cells, dice.pick(solutions), strict=True))
    row, column = original.cells[dice.pick(list(original.givens))]
    board[row][column] = 0
    shown = dice.pick([name for name in original.cells if name not in original.givens])
    row, column = original.cells[shown]
    board[row][column] = int(solution[shown])


def is_quoted(original: Sudoku, text: str) -> bool:
    """Whether a text spells out the board, or a given as in `R1C3 = 3`."""
    digits = "".join(str(digit) for row in original.board for digit in row)
    if digits in re.sub(r"\D", "", re.sub("[._]", "0", text)):
        return True
    stated = re.findall(r"\b(R\dC\d) ?(?:=|is|holds|has) ?(\d)\b", text)
    return any(original.givens.get(name) == int(digit) for name, digit in stated)
