"""Tic-tac-toe. A state is nine characters, row by row."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import cache, cached_property
from typing import ClassVar

from generator.core.errors import Mistake, mistake, mistakes_in
from generator.core.numbers import INFINITY, Exact, Number, fraction
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards
from generator.reading.boards import letter_square
from generator.reading.expression import EXPRESSION
from generator.reading.fields import FLAG, NUMBER, Field
from generator.reading.model import Key, optional
from generator.reading.source import Node
from generator.topics.games.problem import Game, Move, Player

_LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
_TURN, _MIRROR = (6, 3, 0, 7, 4, 1, 8, 5, 2), (2, 1, 0, 5, 4, 3, 8, 7, 6)
_SQUARES = (
    "top left",
    "top",
    "top right",
    "left",
    "center",
    "right",
    "bottom left",
    "bottom",
    "bottom right",
)
_CELLS = letter_square(9)


def _board(node: Node) -> str:
    rows = _CELLS.read(node)
    marks = (
        "".join(mark for row in rows for mark in row).upper().translate(str.maketrans("_-0", "..O"))
    )
    if len(marks) != 9 or len(rows) not in (3, 9) or set(marks) - set("XO."):
        raise mistake(
            node.place,
            "a board is three rows of three, of X, O and . for empty; write it like `X../.O./...`",
        )
    if abs(marks.count("X") - marks.count("O")) > 1 or (
        _lines(marks, "X", 3) and _lines(marks, "O", 3)
    ):
        raise mistake(
            node.place,
            "no game reaches this board; check that the players took turns and only one has won",
        )
    return marks


@cache
def _lines(state: str, mark: str, marks: int) -> int:
    """The lines with so many of one mark and none of the other."""
    wanted = sorted(mark * marks + "." * (3 - marks))
    return sum(sorted(state[i] for i in line) == wanted for line in _LINES)


@cache
def _canonical(state: str) -> str:
    forms = [state]
    for _ in range(3):
        forms.append("".join(forms[-1][i] for i in _TURN))
    return min(*forms, *("".join(form[i] for i in _MIRROR) for form in forms))


def _square_names(square: int) -> Iterator[str]:
    row, column = divmod(square, 3)
    yield from (_SQUARES[square], f"({row + 1},{column + 1})", f"{row + 1},{column + 1}")
    yield from (
        f"row {row + 1}{comma} {word} {column + 1}"
        for comma in ("", ",")
        for word in ("column", "col")
    )
    middles = ("center", "centre", "middle")
    heights = (("top", "upper"), middles, ("bottom", "lower"))[row]
    sides = (("left",), middles, ("right",))[column]
    yield from (f"{height}{joint}{side}" for height in heights for side in sides for joint in " -")
    if row == column == 1:
        yield from middles


class TicTacToe(Game):
    name = "tic-tac-toe"
    alternatives: ClassVar = {"symmetry": [False, True]}

    board_ = Key(Field(_board, _CELLS.schema), "Three rows of X, O and . for empty.", "." * 9)
    symmetry = Key(
        FLAG, "Whether to keep only the first of moves that are rotations or reflections.", False
    )
    evaluation = optional(
        EXPRESSION, "The value at the depth limit: an expression of X1, X2, O1 and O2."
    )
    win = optional(
        NUMBER, "What a win for X is worth: 1, or infinity where an evaluation is in use."
    )

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.static)
        if self.win is not None and self.win <= 0:
            yield self.wrong("win", "a win must be worth more than a draw; write a number above 0")

    @cached_property
    def static(self) -> Callable[[str], Exact] | None:
        def feature(mark: str, marks: int) -> Callable[[str], int]:
            return lambda state: _lines(state, mark, marks)

        features = {f"{mark}{marks}": feature(mark, marks) for mark in "XO" for marks in (1, 2)}
        return self.evaluation.of_features(features) if self.evaluation else None

    def initial(self) -> str:
        return self.board_

    def player(self, state: str) -> Player:
        second_began = self.board_.count("O") > self.board_.count("X")
        return "max" if state.count("X") + second_began == state.count("O") else "min"

    def moves(self, state: str) -> list[Move]:
        if _lines(state, "X", 3) or _lines(state, "O", 3):
            return []
        mark = "X" if self.player(state) == "max" else "O"
        moves: dict[str, Move] = {}
        for i in (i for i in range(9) if state[i] == "."):
            after = state[:i] + mark + state[i + 1 :]
            move = Move("", f"{mark} {_SQUARES[i]}", after)
            moves.setdefault(_canonical(after) if self.symmetry else after, move)
        return list(moves.values())

    def move_phrases(self) -> Iterator[tuple[str, int]]:
        """Under `symmetry`, a square stands for the equivalent move that was kept."""
        form = _canonical if self.symmetry else str
        positions = {form(move.state): n for n, move in enumerate(self.moves(self.board_), 1)}
        mark = "X" if self.player(self.board_) == "max" else "O"
        for square in range(9):
            after = self.board_[:square] + mark + self.board_[square + 1 :]
            position = positions.get(form(after), 0) if self.board_[square] == "." else 0
            for name in _square_names(square):
                yield from (
                    (f"{lead}{name}", position)
                    for lead in ("", f"{mark} ", f"{mark} in the ", f"{mark} at ")
                )
            if position:
                yield self.label(after).replace(".", "_"), position

    def prize(self, limited: bool) -> Number:
        return self.win or (INFINITY if limited and self.evaluation else 1)

    def utility(self, state: str, limited: bool) -> Number:
        return (
            self.prize(limited)
            if _lines(state, "X", 3)
            else -self.prize(limited)
            if _lines(state, "O", 3)
            else 0
        )

    def evaluate(self, state: str) -> Number | None:
        return self.static(state) if self.static else None

    def value_key(self, state: str) -> Hashable:
        return _canonical(state)

    def label(self, state: str) -> str:
        return f"{state[:3]}/{state[3:6]}/{state[6:]}"

    def board(self, state: str) -> Board:
        return Board(tuple(tuple(mark.strip(".") for mark in state[i : i + 3]) for i in (0, 3, 6)))

    def scoring(self, limited: bool) -> Iterator[str]:
        prize = fraction(self.prize(limited))
        yield f"A win for X is worth {prize}, a win for O −{prize}, and a draw 0."
        if limited and self.evaluation:
            yield (
                f"An unfinished board at the depth limit is worth {self.evaluation}, where X𝑛 counts the lines with "
                "𝑛 of X’s marks and none of O’s, and O𝑛 the reverse."
            )
        elif limited:
            yield "A board at the depth limit takes its minimax value."
        elif self.evaluation:
            yield "With no depth limit, the evaluation function is not used."

    def describe(self) -> Iterator[Block]:
        sentences = ["In tic-tac-toe, X is MAX and O is MIN."]
        if self.moves(self.board_):
            mover = "X" if self.player(self.board_) == "max" else "O"
            sentences.append(f"{mover} is to move. Moves are listed row by row.")
            if self.symmetry:
                sentences.append(
                    "Of moves that are rotations or reflections of each other, only the first is kept."
                )
        else:
            winners = [mark for mark in "XO" if _lines(self.board_, mark, 3)]
            sentences.append(
                f"The game is over: {f'{winners[0]} has won' if winners else 'it is a draw'}."
            )
        yield Paragraph(" ".join(sentences))
        yield Figure(Boards((self.board(self.board_),)), "The board at the start.")
