"""A maze on a grid. A state is a row and a column, from 0."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from generator.core.blocks import Block, Figure, Paragraph
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.figures import Board, Boards, Cell, KeyEntry
from generator.core.model import Key
from generator.core.problems import Proof, Successor
from generator.core.words import listing, quote
from generator.domains.boards import DIRECTIONS, MOVE_ORDERS, MOVES, block, cells, moves_in_words
from generator.domains.estimates import EstimatedProblem, Feature


class Grid(EstimatedProblem):
    name = "grid"
    spellings = ("maze",)
    state_noun = "cell"
    action_key = "U, D, L, R: the move"
    varies = ("picture",)
    conventions: ClassVar = {"moves": MOVE_ORDERS}

    picture_ = Key(cells(300, letters=True), "Rows of # for a wall, . for a free cell, S for the start, G for a goal.")
    moves = Key(MOVES, "The order in which moves are tried.", "UDLR")

    @cached_property
    def marks(self) -> dict[Cell, str]:
        return {(r, c): mark.upper() for r, row in enumerate(self.picture_) for c, mark in enumerate(row)}

    def find(self, wanted: str) -> list[Cell]:
        return [cell for cell, mark in self.marks.items() if mark == wanted]

    @cached_property
    def goals(self) -> list[Cell]:
        return self.find("G")

    def check(self) -> Iterator[Mistake]:
        if strays := sorted(set(self.marks.values()) - set("#.SG")):
            yield self.wrong("picture", f"the picture has {listing(map(quote, strays))}; use only #, ., S and G")
        if len(self.find("S")) != 1:
            yield self.wrong("picture", f"the picture has {len(self.find('S'))} cells marked S; mark exactly one")
        if not self.goals:
            yield self.wrong("picture", "the picture has no goal; mark a cell G")
        yield from super().check()

    def initial(self) -> Cell:
        return self.find("S")[0]

    def is_goal(self, state: Cell) -> bool:
        return self.marks[state] == "G"

    def successors(self, state: Cell) -> list[Successor]:
        steps = ((move, (state[0] + DIRECTIONS[move][0], state[1] + DIRECTIONS[move][1])) for move in self.moves)
        return [(move, cell, 1) for move, cell in steps if self.marks.get(cell, "#") != "#"]

    def effort(self) -> int:
        return 4 * len(self.goals)

    def label(self, state: Cell) -> str:
        return f"{state[0] + 1},{state[1] + 1}"

    def shown(self, state: Cell) -> str:
        return f"({self.label(state)})"

    def alphabetical(self, state: Cell) -> Cell:
        return state

    def features(self) -> Mapping[str, Feature]:
        def manhattan(cell: Cell) -> int:
            return min(abs(cell[0] - row) + abs(cell[1] - column) for row, column in self.goals)

        goal = "the goal" if len(self.goals) == 1 else "the nearest goal"
        return {"manhattan": Feature(manhattan, f"the number of rows plus columns to {goal}, ignoring walls")}

    def proof(self) -> Proof | None:
        if (slope := self.slope()) is None or slope > 1:
            return None
        return Proof(
            self.slope_argument("A move changes the row or the column by 1, and manhattan by at most 1.", slope)
        )

    def picture(self, path: Sequence[Cell] = ()) -> Figure:
        board = Board(
            tuple(tuple(mark.upper().strip("#.") for mark in row) for row in self.picture_),
            dark=frozenset(self.find("#")),
            shaded=frozenset(path),
            path=tuple(path),
            row_names=tuple(str(r + 1) for r in range(len(self.picture_))),
            column_names=tuple(str(c + 1) for c in range(len(self.picture_[0]))),
        )
        key = KeyEntry("S is the start and G a goal"), KeyEntry("dark cells are walls")
        return Figure(Boards((board,)), "The path on the grid." if path else "The grid.", key)

    def describe(self) -> Iterator[Block]:
        yield Paragraph(
            f"A move goes one cell {moves_in_words(self.moves)}, listed in that order, and costs 1. "
            "Cells are written (row,column)."
        )
        yield from self.describe_heuristic()
        yield self.picture()

    def vary(self, dice: Dice, settled: Mapping[str, Any]) -> dict[str, Any]:
        """Swap some cells. Few swaps keep a maze's character; many give a fresh one."""
        marks = dict(self.marks)
        occupied, anywhere = [cell for cell, mark in marks.items() if mark != "."], list(marks)
        for _ in range(dice.between(1, dice.between(2, 2 + len(occupied)))):
            a, b = dice.pick(occupied), dice.pick(anywhere)
            marks[a], marks[b] = marks[b], marks[a]
        return {"picture": block([[marks[r, c] for c in range(len(row))] for r, row in enumerate(self.picture_)], "")}

    def identity(self) -> Hashable:
        return tuple(self.marks.values())
