"""A maze on a grid. A state is a row and a column, from 0."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from generator.core.dice import Dice
from generator.core.errors import Mistake, mistake
from generator.core.words import listing, quote
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards, Cell, KeyEntry, Rows
from generator.reading.boards import (
    DIRECTIONS,
    MOVE_NAMES,
    MOVE_ORDERS,
    MOVES,
    block,
    letter_cells,
    moves_in_words,
)
from generator.reading.fields import Field, scalar
from generator.reading.model import Key
from generator.reading.source import Items, Node, Scalar
from generator.topic.instance import Varying
from generator.topic.notation import tuples_in
from generator.topics.search.kinds.estimates import EstimatedProblem, Feature
from generator.topics.search.problem import Proof, Successor

_CELL_IN_TEXT = re.compile(r"(?:\(|\brow )(\d{1,3}), ?(?:column )?(\d{1,3})\b")
_SIDE = 300
_CELLS = letter_cells(_SIDE)


def _spaces_are_cells(lines: list[str]) -> bool:
    """Whether spaces stand for free cells, rather than between cells."""
    text = "".join(lines)
    if "%" in text and "P" in text:
        return True
    spaced_out = all(not line[1::2].strip() for line in lines)
    return " " in text and not set(text) & set("._,|/") and not spaced_out


def _picture(node: Node) -> Rows:
    """Rows of #, ., S and G. A Pacman maze has % for a wall, P for the start, a dot for the goal, and spaces."""
    if isinstance(node, Items) and all(isinstance(row, Scalar) for row in node.items):
        typed = [scalar(row, "a row") for row in node.items]
    elif isinstance(node, Scalar) and not node.folded:
        typed = [
            Scalar(node.place_of_line(i), line)
            for i, line in enumerate(node.text.split("\n"))
            if line.strip()
        ]
    else:
        typed = []
    if len(typed) > 1 and _spaces_are_cells([row.text.rstrip() for row in typed]):
        node = Items(
            node.place, [row._replace(text=row.text.rstrip().replace(" ", "_")) for row in typed]
        )
    elif len(typed) > 1 and all(re.fullmatch(r"(?:[#SG ] )*[#SG] *", row.text) for row in typed):
        node = Items(
            node.place,
            [row._replace(text=row.text.rstrip()[::2].replace(" ", "_")) for row in typed],
        )
    rows = _CELLS.read(node)
    marks = [mark for row in rows for mark in row]
    meanings = {"%": "#", "_": "."}
    if "%" in marks and "P" in marks and "S" not in marks:
        if marks.count(".") != 1 or "G" in marks or "o" in marks:
            fault = "a Pacman maze here has one dot, the goal, and no ghost (G) or capsule (o)"
            raise mistake(
                node.place,
                f"{fault}; leave one dot among spaces, or write S for the start and G for the goal",
            )
        meanings.update({"P": "S", ".": "G"})
    return tuple(tuple(meanings.get(mark, mark) for mark in row) for row in rows)


class Grid(EstimatedProblem, Varying):
    name = "grid"
    state_noun = "cell"
    action_key = "U, D, L, R: the move"
    varies = ("picture",)
    alternatives: ClassVar = {"moves": MOVE_ORDERS}

    picture_ = Key(
        Field(_picture, _CELLS.schema),
        "Rows of # for a wall, . for a free cell, S for the start, G for a goal.",
    )
    moves = Key(MOVES, "The order in which moves are tried.", "UDLR")

    @cached_property
    def marks(self) -> dict[Cell, str]:
        return {
            (r, c): mark.upper()
            for r, row in enumerate(self.picture_)
            for c, mark in enumerate(row)
        }

    def find(self, wanted: str) -> list[Cell]:
        return [cell for cell, mark in self.marks.items() if mark == wanted]

    @cached_property
    def goals(self) -> list[Cell]:
        return self.find("G")

    def check(self) -> Iterator[Mistake]:
        if strays := sorted(set(self.marks.values()) - set("#.SG")):
            yield self.wrong(
                "picture", f"the picture has {listing(map(quote, strays))}; use only #, ., S and G"
            )
        if len(self.find("S")) != 1:
            yield self.wrong(
                "picture", f"the picture has {len(self.find('S'))} cells marked S; mark exactly one"
            )
        if not self.goals:
            yield self.wrong("picture", "the picture has no goal; mark a cell G")
        yield from super().check()

    def initial(self) -> Cell:
        return self.find("S")[0]

    def is_goal(self, state: Cell) -> bool:
        return self.marks[state] == "G"

    def successors(self, state: Cell) -> list[Successor]:
        steps = (
            (move, (state[0] + DIRECTIONS[move][0], state[1] + DIRECTIONS[move][1]))
            for move in self.moves
        )
        return [(move, cell, 1) for move, cell in steps if self.marks.get(cell, "#") != "#"]

    def effort(self) -> int:
        return 4 * len(self.goals)

    def step_costs(self) -> list[int]:
        return [1]

    def label(self, state: Cell) -> str:
        return f"{state[0] + 1},{state[1] + 1}"

    def shown(self, state: Cell) -> str:
        return f"({self.label(state)})"

    def states_in(self, text: str) -> list[str]:
        text = re.sub(r"\bS\b", self.shown(self.initial()), text)
        if len(self.goals) == 1:
            text = re.sub(r"\bG\b", self.shown(self.goals[0]), text)
        return [",".join(cell) for cell in tuples_in(text, 2)]

    def move_names(self) -> Mapping[str, str]:
        compass = {"north": "U", "south": "D", "west": "L", "east": "R"}
        return {**MOVE_NAMES, **compass, **{name[0]: move for name, move in compass.items()}}

    def alphabetical(self, state: Cell) -> Cell:
        return state

    def features(self) -> Mapping[str, Feature]:
        def manhattan(cell: Cell) -> int:
            return min(abs(cell[0] - row) + abs(cell[1] - column) for row, column in self.goals)

        goal = "the goal" if len(self.goals) == 1 else "the nearest goal"
        return {
            "manhattan": Feature(
                manhattan, f"the number of rows plus columns to {goal}, ignoring walls"
            )
        }

    def proof(self) -> Proof | None:
        if (slope := self.slope()) is None or slope > 1:
            return None
        return Proof(
            self.slope_argument(
                "A move changes the row or the column by 1, and manhattan by at most 1.", slope
            )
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
        key = [KeyEntry("S is the start and G a goal")]
        if board.dark:
            key.append(KeyEntry("dark cells are walls"))
        return Figure(
            Boards((board,)), "The path on the grid." if path else "The grid.", tuple(key)
        )

    def describe(self) -> Iterator[Block]:
        yield Paragraph(
            f"A move goes one cell {moves_in_words(self.moves)}, listed in that order, and costs 1. "
            "Cells are written (row,column)."
        )
        yield from self.describe_heuristic()
        yield self.picture()

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """Swap some cells. Few swaps keep a maze's character; many give a fresh one."""
        marks = dict(self.marks)
        occupied, anywhere = [cell for cell, mark in marks.items() if mark != "."], list(marks)
        for _ in range(dice.between(1, dice.between(2, 2 + len(occupied)))):
            a, b = dice.pick(occupied), dice.pick(anywhere)
            marks[a], marks[b] = marks[b], marks[a]
        return {
            "picture": block(
                [[marks[r, c] for c in range(len(row))] for r, row in enumerate(self.picture_)], ""
            )
        }

    def identity(self) -> Hashable:
        return tuple(self.marks.values())

    def placeholders(self) -> dict[str, str]:
        return {
            "start": self.shown(self.initial()),
            "goal": listing(map(self.shown, self.goals), "or"),
            "picture": " / ".join("".join(row) for row in self.picture_),
        }

    def quoted_in(self, text: str) -> str | None:
        typed = {(int(row) - 1, int(column) - 1) for row, column in _CELL_IN_TEXT.findall(text)}
        if self.initial() in typed:
            return "start"
        if typed & set(self.goals):
            return "goal"
        has_rows = any(
            len(row) > 2 and "".join(row) in text.replace(" ", "")
            for row in self.picture_
            if "S" in row
        )
        return "picture" if has_rows or typed & set(self.find("#")) else None
