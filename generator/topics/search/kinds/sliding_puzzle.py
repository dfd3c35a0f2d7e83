"""The 8-puzzle and its relatives, on any rectangle. A state is the tiles' numbers, row by row; the blank is 0."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from operator import getitem, ne
from typing import Any, ClassVar

from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.words import count, listing, natural, quote, quotes
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards, KeyEntry, Rows
from generator.reading.boards import (
    DIRECTIONS,
    MOVE_NAMES,
    MOVE_ORDERS,
    MOVES,
    block,
    moves_in_words,
    named_square,
)
from generator.reading.model import Key
from generator.topic.instance import Varying
from generator.topic.notation import Unreadable, in_groups, without_remark
from generator.topics.search.kinds.estimates import EstimatedProblem, Feature
from generator.topics.search.problem import Proof, Successor

_BOARD = named_square(8)


def _tiles(rows: Rows) -> list[str]:
    """Row by row. A 0 is the blank unless the board has a _."""
    flat = [cell for row in rows for cell in row]
    return flat if "_" in flat else ["_" if cell == "0" else cell for cell in flat]


class SlidingPuzzle(EstimatedProblem, Varying):
    name = "sliding-puzzle"
    state_noun = "board"
    action_key = "U, D, L, R: the blank’s move"
    varies = ("start",)
    alternatives: ClassVar = {"moves": MOVE_ORDERS}

    start = Key(
        _BOARD, "The first board: rows on lines or between slashes, with _ or 0 for the blank."
    )
    goal = Key(_BOARD, "The board to reach.")
    moves = Key(MOVES, "The order in which the blank's moves are tried.", "UDLR")

    def check(self) -> Iterator[Mistake]:
        start, goal = _tiles(self.start), _tiles(self.goal)
        faults = []
        for key, tiles in (("start", start), ("goal", goal)):
            for tile in dict.fromkeys(t for t in tiles if tiles.count(t) > 1):
                faults.append(
                    self.wrong(
                        key, f"{quote(tile)} is on this board more than once; use each tile once"
                    )
                )
            if "_" not in tiles:
                faults.append(self.wrong(key, "this board has no blank; write it as _ or 0"))
        shapes = [f"{len(rows)} by {len(rows[0])}" for rows in (self.start, self.goal)]
        if shapes[0] != shapes[1]:
            faults.append(
                self.wrong(
                    "goal", f"the start is {shapes[0]} and the goal {shapes[1]}; make them alike"
                )
            )
        elif not faults and set(start) != set(goal):
            extra, lacking = (
                listing(quote(t) for t in a if t not in b)
                for a, b in ((goal, start), (start, goal))
            )
            faults.append(
                self.wrong(
                    "goal",
                    f"the goal has {extra} where the start has {lacking}; use the same tiles",
                )
            )
        yield from faults or super().check()

    @cached_property
    def tiles(self) -> list[str]:
        return ["_", *sorted(set(_tiles(self.goal)) - {"_"}, key=natural)]

    @cached_property
    def width(self) -> int:
        return len(self.goal[0])

    @cached_property
    def target(self) -> bytes:
        return bytes(map(self.tiles.index, _tiles(self.goal)))

    @cached_property
    def slides(self) -> list[list[tuple[str, int]]]:
        """For each place of the blank, its moves and where they take it."""
        places = {divmod(i, self.width): i for i in range(len(self.target))}
        steps = [(move, *DIRECTIONS[move]) for move in self.moves]
        return [
            [(m, places[r + dr, c + dc]) for m, dr, dc in steps if (r + dr, c + dc) in places]
            for r, c in places
        ]

    @cached_property
    def swaps(self) -> list[bytes]:
        return [
            bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(len(self.tiles))
        ]

    def initial(self) -> bytes:
        return bytes(map(self.tiles.index, _tiles(self.start)))

    def is_goal(self, state: bytes) -> bool:
        return state == self.target

    def successors(self, state: bytes) -> list[Successor]:
        swaps = self.swaps
        return [
            (move, state.translate(swaps[state[place]]), 1)
            for move, place in self.slides[state.index(0)]
        ]

    def rows(self, state: bytes) -> list[list[str]]:
        return [
            [self.tiles[tile] for tile in state[i : i + self.width]]
            for i in range(0, len(state), self.width)
        ]

    def step_costs(self) -> list[int]:
        return [1]

    def label(self, state: bytes) -> str:
        gap = " " if any(len(tile) > 1 for tile in self.tiles) else ""
        return "/".join(gap.join(row) for row in self.rows(state))

    def states_in(self, text: str) -> list[str]:
        text = re.sub(r"-+>|\b(?:and|then|to)\b", " ", without_remark(text))
        text = re.sub(r"(?<![^\s/,(\[])\.|\.(?=[\d/])", "_", text)
        is_short = all(len(tile) == 1 for tile in self.tiles)
        typed = re.findall(r"\w" if is_short else r"\w+", text)
        labels = []
        for group in in_groups(typed, len(self.tiles)):
            tiles = _tiles((tuple(group),))
            if sorted(tiles) != sorted(self.tiles):
                raise Unreadable(f"{quote(' '.join(group))} is not a board of this puzzle")
            labels.append(self.label(bytes(map(self.tiles.index, tiles))))
        return labels

    def move_names(self) -> Mapping[str, str]:
        return MOVE_NAMES

    def alphabetical(self, state: bytes) -> bytes:
        return state.replace(b"\0", b"\xff")

    def board(self, state: bytes) -> Board:
        rows = tuple(tuple("" if tile == "_" else tile for tile in row) for row in self.rows(state))
        return Board(rows, shaded=frozenset([divmod(state.index(0), self.width)]))

    def distance(self, a: int, b: int) -> int:
        return abs(a // self.width - b // self.width) + abs(a % self.width - b % self.width)

    def features(self) -> Mapping[str, Feature]:
        goal, places = self.target, range(len(self.target))
        away = [
            [self.distance(place, goal.index(tile)) if tile else 0 for tile in places]
            for place in places
        ]
        blank = goal.index(0)
        return {
            "misplaced": Feature(
                lambda state: sum(map(ne, state, goal)) - (state[blank] != 0),
                "the number of tiles out of place (blank aside)",
            ),
            "manhattan": Feature(
                lambda state: sum(map(getitem, away, state)),
                "the sum of the rows and columns between each tile and its place (blank aside)",
            ),
        }

    def proof(self) -> Proof | None:
        if (slope := self.slope()) is None or slope > 1:
            return None
        changes = f"A move slides one tile by one cell, which changes {listing(self.features_used())} by at most 1."
        strict = (
            "Two routes to one board differ by an even number of moves, so a cheaper one saves at least 2; "
            "ℎ differs by less than 2 between the board’s neighbors, so the cheaper route always arrives first."
        )
        return Proof(self.slope_argument(changes, slope), strict if slope < 1 else "")

    def impossible(self) -> str:
        start, goal = self.initial(), self.target
        order = [goal.index(tile) for tile in start if tile]
        inversions = sum(a > b for i, a in enumerate(order) for b in order[i + 1 :])
        pairs = count(inversions, "inversion")
        if 1 in (self.width, len(self.goal)):
            return (
                f"Tiles in one line cannot pass each other, and the start has {pairs}."
                if inversions
                else ""
            )
        rows = (
            abs(start.index(0) // self.width - goal.index(0) // self.width)
            if self.width % 2 == 0
            else 0
        )
        if (inversions + rows) % 2 == 0:
            return ""
        argument = (
            "Read the tiles row by row, and call a pair an inversion if the goal has it in the other order. A sideways "
            f"move changes no pair. An up or down move takes one tile past {count(self.width - 1, 'other')}, "
        )
        if self.width % 2:
            return argument + (
                f"so the parity of the number of inversions never changes. The start has {pairs}, an odd number, "
                "and the goal has none."
            )
        return argument + (
            "and moves the blank by one row, so the parity of the inversions plus the blank’s distance in rows from "
            f"its place never changes. That sum is {inversions} + {rows} = {inversions + rows} at the start, which is "
            "odd, and 0 at the goal."
        )

    def seed(self) -> bytes:
        return self.initial() if self.impossible() else self.target

    def describe(self) -> Iterator[Block]:
        yield Paragraph(
            f"A move takes the blank {moves_in_words(self.moves)}, listed in that order, and costs 1."
        )
        yield from self.describe_heuristic()
        boards = (
            self.board(self.initial())._replace(title="Start"),
            self.board(self.target)._replace(title="Goal"),
        )
        yield Figure(
            Boards(boards), "The start and goal boards.", (KeyEntry("the blank is shaded"),)
        )

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """A walk from the goal, of about the original's length, keeps the board solvable."""
        away = int(self.features()["manhattan"].measure(self.initial()))
        trail = [self.initial() if self.impossible() else self.target]
        for _ in range(dice.between(max(1, away - 1), 2 * away + 4)):
            onward = [
                state for _, state, _ in self.successors(trail[-1]) if state not in trail[-2:]
            ]
            trail.append(dice.pick(onward or trail))
        return {"start": block(self.rows(trail[-1]))}

    def identity(self) -> Hashable:
        return self.initial()

    def placeholders(self) -> dict[str, str]:
        return {"start": self.label(self.initial()), "goal": self.label(self.target)}

    def quoted_in(self, text: str) -> str | None:
        tiles = _tiles(self.start)
        spellings = [
            [blank if tile == "_" else tile for tile in tiles] for blank in ("0", "x", "b", "blank")
        ]
        spellings.append([tile for tile in tiles if tile != "_"])
        # Without its blank, a start can read just like the goal.
        if spellings[-1] == [tile for tile in _tiles(self.goal) if tile != "_"]:
            spellings[-1] = tiles
        return "start" if any(quotes(text, spelling) for spelling in spellings) else None
