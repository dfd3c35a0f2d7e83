"""A maze on a grid. A state is a row and a column, from 0."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from generator.answers.boards import Coordinates
from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.words import listing, quote
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards, Cell
from generator.reading.boards import block
from generator.reading.model import Key
from generator.reading.moves import DIRECTIONS, MOVE_NAMES, MOVE_ORDERS, MOVES, moves_in_words
from generator.topics.search.kinds.estimates import EstimatedProblem, Feature, slope_argument
from generator.topics.search.kinds.grid_reading import FREE, GOAL, PICTURE, START, WALL
from generator.topics.search.problem import ConsistencyProof, Successor

# A cell in a question's words: "(2, 5)" or "row 2, column 5".
_CELL_IN_TEXT = r"(?:\(|\brow )(\d{1,3}), ?(?:column )?(\d{1,3})\b"
# A shorter row could turn up in a text by chance.
_SHORTEST_QUOTED_ROW = 3
_COMPASS = {"north": "U", "south": "D", "west": "L", "east": "R"}


class GridMaze(EstimatedProblem, Varying):
    """Free cells and walls. A move goes to a free cell beside the present one."""

    name = "grid"
    state_noun = "cell"
    names_actions = True
    varies = ("picture",)

    picture_ = Key(
        PICTURE, "Rows of # for a wall, . for a free cell, S for the start, G for a goal."
    )
    moves = Key(MOVES, "The order in which moves are tried.", "UDLR")

    def alternatives(self) -> Mapping[str, Sequence[Any]]:
        return {"moves": MOVE_ORDERS}

    @cached_property
    def symbols(self) -> dict[Cell, str]:
        """What is in each cell, row by row."""
        return {
            (r, c): symbol.upper()
            for r, row in enumerate(self.picture_)
            for c, symbol in enumerate(row)
        }

    def cells_with(self, wanted: str) -> list[Cell]:
        """The cells that hold a symbol."""
        return [cell for cell, symbol in self.symbols.items() if symbol == wanted]

    @cached_property
    def goals(self) -> list[Cell]:
        return self.cells_with(GOAL)

    def check(self) -> Iterator[Mistake]:
        strays = sorted(set(self.symbols.values()) - {WALL, FREE, START, GOAL})
        if strays:
            fault = f"the picture has {listing(map(quote, strays))}"
            yield self.wrong("picture", f"{fault}; use only #, ., S and G")
        starts = self.cells_with(START)
        if len(starts) != 1:
            fault = f"the picture has {len(starts)} cells marked S"
            yield self.wrong("picture", f"{fault}; mark exactly one")
        if not self.goals:
            yield self.wrong("picture", "the picture has no goal; mark a cell G")
        yield from super().check()

    def initial(self) -> Cell:
        return self.cells_with(START)[0]

    def is_goal(self, state: Cell) -> bool:
        return self.symbols[state] == GOAL

    def successors(self, state: Cell) -> list[Successor]:
        row, column = state
        found: list[Successor] = []
        for move in self.moves:
            down, across = DIRECTIONS[move]
            cell = row + down, column + across
            if self.symbols.get(cell, WALL) != WALL:
                found.append((move, cell, 1))
        return found

    def effort(self) -> int:
        """The heuristic measures from each successor to each goal."""
        return len(DIRECTIONS) * len(self.goals)

    def step_costs(self) -> list[int]:
        return [1]

    def manhattan(self, cell: Cell) -> int:
        """The rows plus the columns to the nearest goal."""
        return min(abs(cell[0] - row) + abs(cell[1] - column) for row, column in self.goals)

    def features(self) -> Mapping[str, Feature]:
        goal = "the goal" if len(self.goals) == 1 else "the nearest goal"
        meaning = f"the number of rows plus columns to {goal}, ignoring walls"
        return {"manhattan": Feature(self.manhattan, meaning)}

    def proof(self) -> ConsistencyProof | None:
        slope = self.slope()
        if slope is None or slope > 1:
            return None
        changes = "A move changes the row or the column by 1, and manhattan by at most 1."
        return ConsistencyProof(slope_argument(changes, slope))

    def label(self, state: Cell) -> str:
        row, column = state
        return f"{row + 1},{column + 1}"

    def shown(self, state: Cell) -> str:
        return f"({self.label(state)})"

    def alphabetical(self, state: Cell) -> Cell:
        return state

    def naming(self) -> Coordinates:
        aliases = {"S": self.label(self.initial())}
        if len(self.goals) == 1:
            aliases["G"] = self.label(self.goals[0])
        free = [self.label(cell) for row in self.states_in_rows() for cell in row if cell]
        return Coordinates(("row", "column"), aliases, pictured=free)

    def states_in_rows(self) -> list[list[Cell | None]]:
        return [
            [None if symbol == WALL else (r, c) for c, symbol in enumerate(row)]
            for r, row in enumerate(self.picture_)
        ]

    def move_names(self) -> Mapping[str, str]:
        initials = {name[0]: move for name, move in _COMPASS.items()}
        return {**MOVE_NAMES, **_COMPASS, **initials}

    def listed_order(self, backwards: bool, parents: Collection[Cell] | None = None) -> str:
        return f"in the order {', '.join(reversed(self.moves) if backwards else self.moves)}"

    def path_figure(self, path: Sequence[Cell], actions: Sequence[str]) -> Figure:
        return Figure(self._drawn(path), "The path.")

    def _drawn(self, path: Sequence[Cell] = ()) -> Boards:
        letters = (tuple(_letter(symbol) for symbol in row) for row in self.picture_)
        board = Board(
            tuple(letters),
            dark=frozenset(self.cells_with(WALL)),
            shaded=frozenset(path),
            path=tuple(path),
            row_names=tuple(str(r + 1) for r in range(len(self.picture_))),
            column_names=tuple(str(c + 1) for c in range(len(self.picture_[0]))),
        )
        return Boards((board,))

    def describe(self) -> Iterator[Block]:
        yield Paragraph(
            f"A move goes one cell {moves_in_words(self.moves)}, and costs 1. "
            "Cells are written (row,column)."
        )
        yield from self.describe_heuristics()
        yield Figure(self._drawn(), "The maze.")

    def placeholders(self) -> dict[str, str]:
        return {
            "start": self.shown(self.initial()),
            "goal": listing(map(self.shown, self.goals), "or"),
            "picture": " / ".join("".join(row) for row in self.picture_),
        }

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """Swap some cells. Few swaps keep a maze's character; many give a fresh one."""
        symbols = dict(self.symbols)
        anywhere = list(symbols)
        occupied = [cell for cell in anywhere if symbols[cell] != FREE]
        most_swaps = dice.between(2, 2 + len(occupied))
        for _ in range(dice.between(1, most_swaps)):
            a, b = dice.pick(occupied), dice.pick(anywhere)
            symbols[a], symbols[b] = symbols[b], symbols[a]
        rows = [[symbols[r, c] for c in range(len(row))] for r, row in enumerate(self.picture_)]
        return {"picture": block(rows, "")}

    def identity(self) -> Hashable:
        return tuple(self.symbols.values())

    def quoted_in(self, text: str) -> str | None:
        named = {(int(r) - 1, int(c) - 1) for r, c in re.findall(_CELL_IN_TEXT, text)}
        if self.initial() in named:
            return "start"
        if named.intersection(self.goals):
            return "goal"
        if named.intersection(self.cells_with(WALL)) or self._has_row_of_start(text):
            return "picture"
        return None

    def _has_row_of_start(self, text: str) -> bool:
        rows = ["".join(row) for row in self.picture_ if START in row]
        unspaced = text.replace(" ", "")
        return any(len(row) >= _SHORTEST_QUOTED_ROW and row in unspaced for row in rows)


def _letter(symbol: str) -> str:
    """What is written in a cell of the figure."""
    return "" if symbol in (WALL, FREE) else symbol.upper()
