"""New sudoku boards that are like a given one."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from math import isqrt

from generator.core.dice import Dice
from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.core.numbers import Value
from generator.document.figures import Cell
from generator.reading.boards import block
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.solving import Solver

_CHANCE_OF_TRANSPOSING = 0.5
_SHORT_SEARCH = Limits(search=2000)


Digits = Sequence[Sequence[int]]  # a board's rows, with 0 for an empty cell


def disguised(board: Digits, dice: Dice) -> str:
    """The same puzzle with its digits renamed, and its lines moved so that boxes stay whole."""
    side, box = len(board), isqrt(len(board))
    if dice.random() < _CHANCE_OF_TRANSPOSING:
        board = [list(column) for column in zip(*board, strict=True)]
    names = [".", *dice.shuffled(map(str, range(1, side + 1)))]
    rows, columns = _line_order(box, dice), _line_order(box, dice)
    return block([[names[board[row][column]] for column in columns] for row in rows])


def _line_order(box: int, dice: Dice) -> list[int]:
    """The bands in any order, and the lines in any order within each."""
    bands = dice.shuffled(range(box))
    return [band * box + line for band in bands for line in dice.shuffled(range(box))]


def with_a_given_moved(
    problem: ConstraintProblem, board: Digits, cells: Mapping[str, Cell], dice: Dice
) -> Digits:
    """Give another cell of a solution in place of one given, which no disguise would do.

    This changes the number of solutions, so a puzzle that has just one is left alone.
    """
    solutions = []
    with suppress(LimitError):
        solutions = list(islice(Solver(problem, Budget(_SHORT_SEARCH, "")).solutions(), 2))
    if len(solutions) < 2:
        return board
    moved = [list(row) for row in board]
    givens = [name for name, (row, column) in cells.items() if board[row][column]]
    solution = dict(zip(cells, dice.pick(solutions), strict=True))
    row, column = cells[dice.pick(givens)]
    moved[row][column] = 0
    shown = dice.pick([name for name in cells if name not in givens])
    row, column = cells[shown]
    moved[row][column] = int(solution[shown])
    return moved


def is_quoted(board: Digits, givens: Mapping[str, Value], text: str) -> bool:
    """Whether a text spells out the board, or a given as in `R1C3 = 3`."""
    digits = "".join(str(digit) for row in board for digit in row)
    if digits in re.sub(r"\D", "", re.sub("[._]", "0", text)):
        return True
    stated = re.findall(r"\b(R\dC\d) ?(?:=|is|holds|has) ?(\d)\b", text)
    return any(givens.get(name) == int(digit) for name, digit in stated)
