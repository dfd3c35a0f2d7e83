"""The board of tic-tac-toe: nine symbols in a string, row by row. Squares count from 0."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from generator.core.dice import Dice
from generator.core.errors import mistake
from generator.reading.boards import letter_square
from generator.reading.fields import Field
from generator.reading.nodes import Node

EMPTY = "."
SQUARES = (
    *("top left", "top", "top right"),
    *("left", "center", "right"),
    *("bottom left", "bottom", "bottom right"),
)

_LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
# For each square, the one whose symbol comes to it.
_QUARTER_TURN = (6, 3, 0, 7, 4, 1, 8, 5, 2)
_MIRROR = (2, 1, 0, 5, 4, 3, 8, 7, 6)

_MIDDLE = ("center", "centre", "middle")
_ROW_WORDS = (("top", "upper"), _MIDDLE, ("bottom", "lower"))
_COLUMN_WORDS = (("left",), _MIDDLE, ("right",))

_CELLS = letter_square(9)
_OTHER_SYMBOLS = str.maketrans({"_": EMPTY, "-": EMPTY, "0": "O"})


def rows_of(board: str) -> tuple[str, str, str]:
    """From the top down."""
    return board[:3], board[3:6], board[6:]


def with_symbol(board: str, square: int, symbol: str) -> str:
    """The board after a move."""
    return board[:square] + symbol + board[square + 1 :]


@cache
def open_lines(symbol: str, number: int, board: str) -> int:
    """How many lines have so many of one symbol, and none of the other."""
    wanted = sorted(symbol * number + EMPTY * (3 - number))
    return len([line for line in _LINES if sorted(board[i] for i in line) == wanted])


def has_won(symbol: str, board: str) -> bool:
    """Whether a symbol fills a line."""
    return open_lines(symbol, 3, board) > 0


@cache
def canonical(board: str) -> str:
    """The same for all boards that are rotations or reflections of each other."""
    forms = []
    for _ in range(4):
        board = _rearranged(board, _QUARTER_TURN)
        forms += [board, _rearranged(board, _MIRROR)]
    return min(forms)


def _rearranged(board: str, sources: Sequence[int]) -> str:
    return "".join(board[square] for square in sources)


def square_names(square: int) -> Iterator[str]:
    """The ways in which an answer may name a square."""
    row, column = divmod(square, 3)
    yield SQUARES[square]
    yield f"({row + 1},{column + 1})"
    yield f"{row + 1},{column + 1}"
    for comma, word in product(("", ","), ("column", "col")):
        yield f"row {row + 1}{comma} {word} {column + 1}"
    for height, side, joint in product(_ROW_WORDS[row], _COLUMN_WORDS[column], " -"):
        yield f"{height}{joint}{side}"
    if SQUARES[square] == "center":
        yield from _MIDDLE


def reshuffled(board: str, dice: Dice) -> str:
    """The marks of an unfinished board in other squares, with no line filled."""
    while True:
        shuffled = "".join(dice.shuffled(board))
        if not has_won("X", shuffled) and not has_won("O", shuffled):
            return shuffled


def is_quoted(board: str, text: str) -> bool:
    """Whether a text spells out a board, row by row."""
    cells = re.sub(r"[\s/|,]", "", text).upper().translate(_OTHER_SYMBOLS)
    return board in cells


def _read(node: Node) -> str:
    """Three rows of three, or nine cells one below the other."""
    rows = _CELLS.read(node)
    board = "".join(symbol for row in rows for symbol in row).upper().translate(_OTHER_SYMBOLS)
    if len(board) != 9 or len(rows) not in (3, 9) or set(board) - {"X", "O", EMPTY}:
        fault = "a board is three rows of three, of X, O and . for empty"
        raise mistake(node.place, f"{fault}; write it like `X../.O./...`")
    took_turns = abs(board.count("X") - board.count("O")) <= 1
    if not took_turns or (has_won("X", board) and has_won("O", board)):
        remedy = "check that the players took turns and only one has won"
        raise mistake(node.place, f"no game reaches this board; {remedy}")
    return board


BOARD = Field(_read, _CELLS.schema)
