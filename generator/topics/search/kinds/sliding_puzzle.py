"""The 8-puzzle and its relatives, on any rectangle.

A state is a byte for each place, row by row: the number of the tile there, or 0 for the blank.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from generator.answers.boards import Arrangement
from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.words import listing, mentions_in_order, natural, quote
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards, Rows
from generator.reading.boards import block, named_square
from generator.reading.model import Key
from generator.reading.moves import DIRECTIONS, MOVE_NAMES, MOVE_ORDERS, MOVES, moves_in_words
from generator.reading.syntax import ExpressionTerm
from generator.topics.search.kinds.estimates import EstimatedProblem, Feature, slope_argument
from generator.topics.search.kinds.formula_order import Facts
from generator.topics.search.kinds.sliding_puzzle_features import (
    inversions_from,
    manhattan_from,
    misplaced_from,
)
from generator.topics.search.kinds.sliding_puzzle_parity import boards_reached, why_unsolvable
from generator.topics.search.problem import ConsistencyProof, Reach, Reasons, Successor

BLANK = "_"

_BOARD = named_square(8)

# How else a question's words may write the blank.
_OTHER_BLANKS = ("0", "x", "b", "blank")

_WHY_CHEAPER_ARRIVES_FIRST = (
    "Two routes to one board differ by an even number of moves, so a cheaper one saves at least 2.",
    "ℎ differs by less than 2 between that board’s neighbors, so the cheaper route arrives first.",
)


def _tiles(rows: Rows) -> list[str]:
    """Row by row. A 0 is the blank unless the board has a _."""
    tiles = [cell for row in rows for cell in row]
    if BLANK in tiles:
        return tiles
    return _replaced(tiles, "0", BLANK)


def _replaced(tiles: Iterable[str], old: str, new: str) -> list[str]:
    return [new if tile == old else tile for tile in tiles]


def _without_blank(tiles: Iterable[str]) -> list[str]:
    return [tile for tile in tiles if tile != BLANK]


def _shape(rows: Rows) -> str:
    return f"{len(rows)} by {len(rows[0])}"


class SlidingPuzzle(EstimatedProblem, Varying):
    """Tiles on a board with one blank, into which a tile beside it may slide."""

    name = "sliding-puzzle"
    state_noun = "board"
    names_actions = True
    varies = ("start",)

    start = Key(
        _BOARD, "The first board: rows on lines or between slashes, with _ or 0 for the blank."
    )
    goal = Key(_BOARD, "The board to reach.")
    moves = Key(MOVES, "The order in which the blank's moves are tried.", "UDLR")

    def alternatives(self) -> Mapping[str, Sequence[Any]]:
        return {"moves": MOVE_ORDERS}

    def check(self) -> Iterator[Mistake]:
        slips = [*self._board_slips("start", self.start), *self._board_slips("goal", self.goal)]
        if _shape(self.start) != _shape(self.goal):
            fault = f"the start is {_shape(self.start)} and the goal {_shape(self.goal)}"
            slips.append(self.wrong("goal", f"{fault}; make them alike"))
        yield from slips or list(self._unlike_tiles()) or super().check()

    def _board_slips(self, key: str, rows: Rows) -> Iterator[Mistake]:
        """A board needs a blank, and no tile twice."""
        tiles = _tiles(rows)
        for tile in dict.fromkeys(tiles):
            if tiles.count(tile) > 1:
                fault = f"{quote(tile)} is on this board more than once"
                yield self.wrong(key, f"{fault}; use each tile once")
        if BLANK not in tiles:
            yield self.wrong(key, "this board has no blank; write it as _ or 0")

    def _unlike_tiles(self) -> Iterator[Mistake]:
        start, goal = _tiles(self.start), _tiles(self.goal)
        if set(start) != set(goal):
            extra = listing(quote(tile) for tile in goal if tile not in start)
            lacking = listing(quote(tile) for tile in start if tile not in goal)
            fault = f"the goal has {extra} where the start has {lacking}"
            yield self.wrong("goal", f"{fault}; use the same tiles")

    @cached_property
    def tiles(self) -> list[str]:
        """The name of each tile, by its number."""
        return [BLANK, *sorted(_without_blank(_tiles(self.goal)), key=natural)]

    @cached_property
    def has_short_names(self) -> bool:
        """Whether each tile is one character, so that a row needs no spaces."""
        return all(len(tile) == 1 for tile in self.tiles)

    @cached_property
    def width(self) -> int:
        return len(self.goal[0])

    @cached_property
    def target(self) -> bytes:
        """The goal, as a state."""
        return self.state_of(self.goal)

    def state_of(self, rows: Rows) -> bytes:
        """A board of names, as a state."""
        return bytes(map(self.tiles.index, _tiles(rows)))

    def rows(self, state: bytes) -> list[list[str]]:
        """A state, as a board of names."""
        names = [self.tiles[tile] for tile in state]
        return [names[i : i + self.width] for i in range(0, len(names), self.width)]

    @cached_property
    def slides(self) -> list[list[tuple[str, int]]]:
        """For each place of the blank, its moves and where they take it."""
        return [list(self._slides_from(place)) for place in range(len(self.target))]

    def _slides_from(self, place: int) -> Iterator[tuple[str, int]]:
        row, column = divmod(place, self.width)
        for move in self.moves:
            down, across = DIRECTIONS[move]
            if 0 <= row + down < len(self.goal) and 0 <= column + across < self.width:
                yield move, place + down * self.width + across

    @cached_property
    def swaps(self) -> list[bytes]:
        """For each tile, the table by which `bytes.translate` swaps it with the blank."""
        numbers = range(len(self.tiles))
        return [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in numbers]

    def initial(self) -> bytes:
        return self.state_of(self.start)

    def is_goal(self, state: bytes) -> bool:
        return state == self.target

    def successors(self, state: bytes) -> list[Successor]:
        swaps = self.swaps
        found: list[Successor] = []
        for move, place in self.slides[state.index(0)]:
            found.append((move, state.translate(swaps[state[place]]), 1))
        return found

    def step_costs(self) -> list[int]:
        return [1]

    @cached_property
    def manhattan(self) -> Callable[[bytes], int]:
        return manhattan_from(self.target, self.width)

    def features(self) -> Mapping[str, Feature]:
        misplaced = "the number of tiles out of place (blank aside)"
        manhattan = "the sum of the rows and columns between each tile and its place (blank aside)"
        inversions = "the number of pairs of tiles in the other order than in the goal, row by row"
        # A move up or down takes a tile past all that stand between its two places.
        passed = max(1, self.width - 1)
        return {
            "misplaced": Feature(misplaced_from(self.target), misplaced),
            "manhattan": Feature(self.manhattan, manhattan),
            "inversions": Feature(partial(inversions_from, self.target), inversions, passed),
        }

    def order_of_features(self) -> Facts:
        manhattan, misplaced = (
            ExpressionTerm("name", value="manhattan"),
            ExpressionTerm("name", value="misplaced"),
        )
        zero = ExpressionTerm("constant", value=0)
        each_tile = "A tile out of place adds 1 to misplaced, and at least 1 to manhattan."
        return {
            (manhattan, misplaced): each_tile,
            (manhattan, zero): "A sum of distances is never negative.",
            (misplaced, zero): "A count of tiles is never negative.",
            (ExpressionTerm("name", value="inversions"), zero): "A count is never negative.",
        }

    def proof(self) -> ConsistencyProof | None:
        slope = self.slope()
        if slope is None or slope > 1:
            return None
        by_stride: dict[int, list[str]] = {}
        for name in self.features_in(self.formula):
            by_stride.setdefault(self.features()[name].stride, []).append(name)
        bounds = (f"{listing(names)} by at most {most}" for most, names in by_stride.items())
        changes = f"A move slides one tile by one cell, which changes {', and '.join(bounds)}."
        strict = _WHY_CHEAPER_ARRIVES_FIRST if slope < 1 else ()
        return ConsistencyProof(slope_argument(changes, slope), strict)

    def impossible(self) -> Reasons:
        return why_unsolvable(self.initial(), self.target, self.width)

    def reach(self) -> Reach:
        return boards_reached(len(self.goal), self.width)

    def seed(self) -> bytes:
        return self.initial() if self.impossible() else self.target

    def label(self, state: bytes) -> str:
        gap = "" if self.has_short_names else " "
        return "/".join(gap.join(row) for row in self.rows(state))

    def alphabetical(self, state: bytes) -> bytes:
        """The blank comes after the tiles."""
        return state.replace(b"\0", b"\xff")

    def naming(self) -> Arrangement:
        return Arrangement(self.tiles, self.width, BLANK, blanks="0.")

    def move_names(self) -> Mapping[str, str]:
        return MOVE_NAMES

    def board(self, state: bytes) -> Board:
        rows = tuple(tuple(_replaced(row, BLANK, "")) for row in self.rows(state))
        return Board(rows, shaded=frozenset([divmod(state.index(0), self.width)]))

    def listed_order(self, backwards: bool, parents: Collection[bytes] | None = None) -> str:
        return f"in the order {', '.join(reversed(self.moves) if backwards else self.moves)}"

    def path_figure(self, path: Sequence[bytes], actions: Sequence[str]) -> Figure:
        return Figure(Boards(tuple(map(self.board, path)), tuple(actions)), "The path.")

    def describe(self) -> Iterator[Block]:
        yield Paragraph(f"A move takes the blank {moves_in_words(self.moves)}, and costs 1.")
        yield from self.describe_heuristics()
        start = self.board(self.initial())._replace(title="Start")
        goal = self.board(self.target)._replace(title="Goal")
        yield Figure(Boards((start, goal)), "The puzzle.")

    def placeholders(self) -> dict[str, str]:
        return {"start": self.label(self.initial()), "goal": self.label(self.target)}

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """A walk from the goal, of about the original's length, keeps the board solvable."""
        distance = self.manhattan(self.initial())
        # A walk wanders, so it may need to be well over the distance that it is to cover.
        length = dice.between(max(1, distance - 1), 2 * distance + 4)
        walk = [self.seed()]
        for _ in range(length):
            last_two = walk[-2:]
            onward = [state for _, state, _ in self.successors(walk[-1]) if state not in last_two]
            walk.append(dice.pick(onward or walk))
        return {"start": block(self.rows(walk[-1]))}

    def identity(self) -> Hashable:
        return self.initial()

    def quoted_in(self, text: str) -> str | None:
        tiles = _tiles(self.start)
        spellings = [_replaced(tiles, BLANK, blank) for blank in _OTHER_BLANKS]
        # Without its blank, a start can read just like the goal.
        if _without_blank(tiles) == _without_blank(_tiles(self.goal)):
            spellings.append(tiles)
        else:
            spellings.append(_without_blank(tiles))
        return "start" if any(mentions_in_order(text, spelling) for spelling in spellings) else None
