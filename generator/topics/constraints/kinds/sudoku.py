"""Sudoku: a digit in each cell, with no digit twice in a row, a column or a box."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, product
from math import isqrt
from typing import Any

from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.numbers import Value
from generator.core.words import quote
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards, Cell, KeyEntry
from generator.reading.fields import VALUE, table_of
from generator.reading.model import Key
from generator.topics.constraints.kinds import sudoku_reading, sudoku_variants
from generator.topics.constraints.problem import Constraint, ConstraintProblem, must_differ
from generator.topics.constraints.values import EMPTY

_GIVENS = KeyEntry("givens are bold, on gray")


class Sudoku(ConstraintProblem, Varying):
    """A board of 4 by 4 or 9 by 9 cells. Its filled cells, the givens, count as assigned."""

    name = "sudoku"
    variable_noun = "cell"
    value_noun = "digit"
    is_posed_by_picture = True
    is_grid = True
    varies = ("board",)

    board = Key(
        sudoku_reading.BOARD,
        "4 by 4 or 9 by 9 digits, with ., _ or 0 for an empty cell.",
        also=("grid", "puzzle"),
    )
    assigned_: Key[dict[str, Value]] = Key(
        table_of(VALUE), "Empty cells that are filled before the search, as in R1C2: 4.", {}
    )

    @property
    def side(self) -> int:
        return len(self.board)

    @property
    def box(self) -> int:
        """The side of a box."""
        return isqrt(self.side)

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """Where each variable is."""
        return {f"R{r + 1}C{c + 1}": (r, c) for r, c in product(range(self.side), repeat=2)}

    @cached_property
    def givens(self) -> dict[str, Value]:
        return {name: self.board[r][c] for name, (r, c) in self.cells.items() if self.board[r][c]}

    @cached_property
    def assigned(self) -> dict[str, Value]:  # type: ignore[override]
        return self.givens | self.assigned_

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return dict.fromkeys(self.cells, tuple(range(1, self.side + 1)))

    @cached_property
    def rules(self) -> list[Constraint]:
        pairs = combinations(self.cells.items(), 2)
        return [must_differ(a, b) for (a, at), (b, to) in pairs if self._share_a_unit(at, to)]

    def _share_a_unit(self, one: Cell, other: Cell) -> bool:
        """Whether two cells are in one row, column or box."""
        (r1, c1), (r2, c2), box = one, other, self.box
        return r1 == r2 or c1 == c2 or (r1 // box == r2 // box and c1 // box == c2 // box)

    def check(self) -> Iterator[Mistake]:
        yield from super().check()
        for name, digit in self.assigned_.items():
            if self.givens.get(name, digit) != digit:
                fault = f"the board already has {self.givens[name]} in {quote(name)}"
                yield self.wrong("assigned", f"{fault}; name an empty cell", name)

    def clash(self, rule: Constraint, variable: str) -> tuple[str, str]:
        return "same as", rule.other_than(variable)

    def arcs_in_words(self) -> str:
        return "both arcs of each two cells that must differ, by the first cell and then the second"

    def statement(self) -> Iterator[Block]:
        yield Paragraph(
            f"Each cell takes a digit from 1 to {self.side}. "
            f"Any two cells in one row, one column or one {self.box} by {self.box} box must differ."
        )
        yield Paragraph("R2C3 is the cell in row 2 and column 3. Givens are fixed from the start.")

    def picture(self, assignment: Mapping[str, Value]) -> Figure:
        boards = Boards((self._board(assignment),))
        if len(assignment) == len(self.cells) > len(self.assigned):
            return Figure(boards, "The grid, filled in.", (_GIVENS,))
        return Figure(boards, "The puzzle.", (_GIVENS,))

    def solutions_picture(self, solutions: Sequence[Mapping[str, Value]]) -> Figure:
        return Figure(Boards(tuple(map(self._board, solutions))), "Every solution.", (_GIVENS,))

    def domains_picture(self, domains: Mapping[str, Sequence[Value]]) -> Figure:
        """Each candidate has its own place in a cell, as on a keypad, until all are settled."""
        written: dict[str, Value] = dict(self.assigned)
        written |= {name: EMPTY for name, left in domains.items() if not left}
        if all(len(left) == 1 for left in domains.values()):
            written |= {name: left[0] for name, left in domains.items()}
        notes = []
        for name, cell in self.cells.items():
            if name not in written:
                left = domains.get(name, ())
                notes.append((cell, tuple(str(d) if d in left else "" for d in self.domains[name])))
        board = self._board(written)._replace(notes=tuple(notes))
        key = (_GIVENS, KeyEntry("an open cell holds its candidates"))
        return Figure(Boards((board,)), "The domains.", key)

    def _board(self, written: Mapping[str, Value]) -> Board:
        rows = [[""] * self.side for _ in range(self.side)]
        for name, value in {**self.givens, **written}.items():
            row, column = self.cells[name]
            rows[row][column] = str(value)
        names = tuple(str(number) for number in range(1, self.side + 1))
        return Board(
            tuple(map(tuple, rows)),
            shaded=frozenset(self.cells[name] for name in self.givens),
            row_names=names,
            column_names=names,
            box=self.box,
        )

    def squares(self) -> list[list[str]]:
        cells, side = list(self.cells), len(self.board)
        return [cells[start : start + side] for start in range(0, len(cells), side)]

    def placeholders(self) -> dict[str, str]:
        rows = ("".join(str(digit or "_") for digit in row) for row in self.board)
        return {"board": " / ".join(rows), "givens": str(len(self.givens))}

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        board: sudoku_variants.Digits = self.board
        if thorough:
            board = sudoku_variants.with_a_given_moved(self, board, self.cells, dice)
        return {"board": sudoku_variants.disguised(board, dice)}

    def identity(self) -> Hashable:
        return self.board, tuple(self.assigned_.items())

    def why_fixed(self) -> str:
        if self.givens:
            return ""
        return "an empty board has no other form; fill some cells, or remove `vary`"

    def quoted_in(self, text: str) -> str | None:
        return "board" if sudoku_variants.is_quoted(self.board, self.givens, text) else None
