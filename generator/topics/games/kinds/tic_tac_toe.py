"""Tic-tac-toe. A state is a board: nine symbols, row by row."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import product
from typing import Any

from generator.contract.case import Convention
from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake, mistakes_in
from generator.core.numbers import INFINITY, Exact, Number, fraction
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards
from generator.reading.expression import EXPRESSION
from generator.reading.fields import FLAG, NUMBER, scalar
from generator.reading.model import Key, optional
from generator.topics.games.kinds.tic_tac_toe_board import (
    BOARD,
    EMPTY,
    SQUARES,
    canonical,
    has_won,
    is_quoted,
    open_lines,
    reshuffled,
    rows_of,
    square_names,
    with_symbol,
)
from generator.topics.games.problem import AT_THE_END, AT_THE_LIMIT, Game, GameMove, Player
from generator.topics.games.spelling import exact_decimal, is_decimal

# X1, X2, O1 and O2, which an evaluation may name.
_FEATURES = {
    f"{symbol}{number}": partial(open_lines, symbol, number)
    for symbol, number in product("XO", (1, 2))
}


class TicTacToe(Game, Varying):
    """X is MAX and O is MIN."""

    name = "tic-tac-toe"
    has_infinite_wins = True
    sides = ("X", "O")
    varies = ("board",)

    board_ = Key(BOARD, "Three rows of X, O and . for empty.", EMPTY * len(SQUARES))
    symmetry = Key(
        FLAG, "Whether to keep only the first of moves that are rotations or reflections.", False
    )
    evaluation = optional(
        EXPRESSION, "The value at the depth limit: an expression of X1, X2, O1 and O2."
    )
    win = optional(
        NUMBER, "What a win for X is worth: 1, or infinity where an evaluation is in use."
    )

    def alternatives(self) -> Mapping[str, Sequence[Any]]:
        return {"symmetry": [False, True]}

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.evaluation_function)
        if self.win is not None and self.win <= 0:
            yield self.wrong("win", "a win must be worth more than a draw; write a number above 0")

    @cached_property
    def evaluation_function(self) -> Callable[[str], Exact] | None:
        return self.evaluation.of_features(_FEATURES) if self.evaluation else None

    @cached_property
    def o_began(self) -> bool:
        """Whether the first board shows that O made the first move."""
        return self.board_.count("O") > self.board_.count("X")

    def initial(self) -> str:
        return self.board_

    def mover(self, state: str) -> str:
        """The symbol of the player to move."""
        is_level = state.count("X") == state.count("O")
        if self.o_began:
            return "O" if is_level else "X"
        return "X" if is_level else "O"

    def player(self, state: str) -> Player:
        return "max" if self.mover(state) == "X" else "min"

    def move_identity(self, after: str) -> str:
        """Equal for the boards after two moves that count as one."""
        return canonical(after) if self.symmetry else after

    def moves(self, state: str) -> list[GameMove]:
        if has_won("X", state) or has_won("O", state):
            return []
        symbol = self.mover(state)
        moves: dict[str, GameMove] = {}
        for square, name in enumerate(SQUARES):
            if state[square] == EMPTY:
                after = with_symbol(state, square, symbol)
                moves.setdefault(self.move_identity(after), GameMove("", f"{symbol} {name}", after))
        return list(moves.values())

    def prize(self, limited: bool) -> Number:
        """What a win for X is worth. By default it beats any evaluation."""
        if self.win is not None:
            return self.win
        return INFINITY if limited and self.evaluation else 1

    def utility(self, state: str, limited: bool) -> Number:
        if has_won("X", state):
            return self.prize(limited)
        if has_won("O", state):
            return -self.prize(limited)
        return 0

    def evaluate(self, state: str) -> Number | None:
        return self.evaluation_function(state) if self.evaluation_function else None

    def value_key(self, state: str) -> Hashable:
        return canonical(state)

    def label(self, state: str) -> str:
        return "/".join(rows_of(state))

    def board(self, state: str) -> Board:
        rows = (tuple(symbol.replace(EMPTY, "") for symbol in row) for row in rows_of(state))
        return Board(tuple(rows))

    def move_phrases(self) -> Iterator[tuple[str, int]]:
        """Under `symmetry`, a square stands for the equivalent move that was kept."""
        start = self.board_
        moves = enumerate(self.moves(start), 1)
        positions = {self.move_identity(move.state): position for position, move in moves}
        symbol = self.mover(start)
        leads = ("", f"{symbol} ", f"{symbol} in the ", f"{symbol} at ")
        for square, held in enumerate(start):
            after = with_symbol(start, square, symbol)
            position = positions.get(self.move_identity(after), 0) if held == EMPTY else 0
            for name, lead in product(square_names(square), leads):
                yield lead + name, position
            if position:
                yield self.label(after).replace(EMPTY, "_"), position

    @cached_property
    def has_decimals(self) -> bool:
        """Whether the evaluation or the worth of a win was typed with a decimal."""
        if self.evaluation and "." in self.evaluation.text:
            return True
        if "win" not in self.entries:
            return False
        _, typed = self.entries["win"]
        return is_decimal(scalar(typed, "a number").text)

    def number(self, value: Number) -> str:
        return exact_decimal(value) if self.has_decimals else fraction(value)

    def scoring(self, limited: bool) -> Iterator[Convention]:
        prize = self.number(self.prize(limited))
        ends = f"A win for X is worth {prize}, a win for O −{prize}, and a draw 0."
        yield Convention(AT_THE_END, ends)
        if limited and self.evaluation:
            yield Convention(
                AT_THE_LIMIT,
                f"An unfinished board at the depth limit is worth {self.evaluation}, where X𝑛 "
                "counts the lines with 𝑛 of X’s marks and none of O’s, and O𝑛 the reverse.",
            )
        elif limited:
            yield Convention(AT_THE_LIMIT, "A board at the depth limit takes its minimax value.")
        elif self.evaluation:
            yield Convention(AT_THE_LIMIT, "With no depth limit, the evaluation is not used.")

    def describe(self) -> Iterator[Block]:
        is_empty = set(self.board_) == {EMPTY}
        yield Paragraph("In tic-tac-toe, X is MAX and O is MIN.")
        ending = self._ending()
        if ending:
            yield Paragraph(f"The game is over: {ending}.")
        else:
            start = "The board is empty, and " if is_empty else ""
            yield Paragraph(f"{start}{self.mover(self.board_)} is to move.")
            yield Paragraph("Moves are listed row by row.")
        if self.symmetry and not ending:
            alike = "moves that are rotations or reflections of each other"
            yield Paragraph(f"Of {alike}, only the first is kept.")
        if not is_empty:
            yield Figure(Boards((self.board(self.board_),)), "The board at the start.")

    def _ending(self) -> str:
        """How the game has ended already, if it has."""
        for symbol in "XO":
            if has_won(symbol, self.board_):
                return f"{symbol} has won"
        return "" if EMPTY in self.board_ else "it is a draw"

    def why_fixed(self) -> str:
        if set(self.board_) == {EMPTY}:
            return "there is only one empty board; give a `board` with marks, or remove `vary`"
        if self._ending():
            return "this game is over already; give an unfinished `board`, or remove `vary`"
        return ""

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return {"board": self.label(reshuffled(self.board_, dice))}

    def identity(self) -> Hashable:
        return self.board_

    def placeholders(self) -> dict[str, str]:
        return {"board": self.label(self.board_)}

    def quoted_in(self, text: str) -> str | None:
        return "board" if is_quoted(self.board_, text) else None
