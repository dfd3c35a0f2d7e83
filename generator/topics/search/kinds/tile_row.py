"""A row of tiles with one empty cell. A state is the row's letters."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Mapping
from functools import partial
from itertools import pairwise, product
from typing import Any

from generator.answers.boards import Arrangement
from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.errors import Mistake
from generator.core.numbers import Exact, decimal
from generator.core.words import count, listing, mentions_in_order, quote
from generator.document.blocks import Block, Paragraph
from generator.document.figures import Board
from generator.reading.fields import COST, list_of
from generator.reading.model import Key
from generator.topics.search.kinds.estimates import EstimatedProblem, Feature
from generator.topics.search.kinds.inversions import count_inversions
from generator.topics.search.kinds.tile_row_reading import EMPTY, GOAL, LONGEST, ROW
from generator.topics.search.problem import Successor

# What an answer may have between the two cells of a move.
_ARROWS = ("→", "->", "-", " to ")


class TileRow(EstimatedProblem, Varying):
    """Tiles that slide into the empty cell, or jump into it over others."""

    name = "tile-row"
    state_noun = "row"
    names_actions = True
    action_key = "2→1: the tile in cell 2 moves to cell 1"
    varies = ("start",)

    start = Key(ROW, "The first row: a letter for each tile, and E for the empty cell.")
    goal = Key(GOAL, "An order such as `W before B`, or a list of rows.")
    costs: Key[tuple[Exact, ...]] = Key(
        list_of(COST, most=LONGEST), "The cost of moving 1, 2, ... cells.", (1, 1, 1)
    )

    def check(self) -> Iterator[Mistake]:
        for letter in self.goal.order:
            if letter not in self.start:
                yield self.wrong("goal", f"the start has no tile {quote(letter)}; use its letters")
        for row in self.goal.rows:
            if sorted(row) != sorted(self.start):
                fault = f"{quote(row)} has other tiles than {quote(self.start)}"
                yield self.wrong("goal", f"{fault}; use the same ones")
        yield from super().check()

    def initial(self) -> str:
        return self.start

    def is_goal(self, state: str) -> bool:
        order = self.goal.order
        if order:
            return all(state.rindex(a) < state.index(b) for a, b in pairwise(order))
        return state in self.goal.rows

    def successors(self, state: str) -> list[Successor]:
        empty, reach = state.index(EMPTY), len(self.costs)
        found = []
        for place in range(max(0, empty - reach), min(len(state), empty + reach + 1)):
            if place != empty:
                row = list(state)
                row[empty], row[place] = row[place], EMPTY
                cost = self.costs[abs(place - empty) - 1]
                found.append((f"{place + 1}→{empty + 1}", "".join(row), cost))
        return found

    def effort(self) -> int:
        """Each successor is copied, and compared with each goal row."""
        return len(self.start) * len(self.costs) * (1 + len(self.goal.rows))

    def step_costs(self) -> tuple[Exact, ...]:
        return self.costs

    def inversions(self, state: str) -> int:
        """The pairs of tiles that are out of the goal's order, or of the nearest goal row's."""
        order = self.goal.order
        if order:
            return count_inversions([order.index(tile) for tile in state if tile in order])
        return min(count_inversions(_homes(state, row)) for row in self.goal.rows)

    def features(self) -> Mapping[str, Feature]:
        features = {}
        for letter in sorted(set(self.start) - {EMPTY}):
            meaning = f"the sum of the {letter} tiles’ positions"
            features[f"positions({letter})"] = Feature(partial(_positions, letter), meaning)
        meaning = "the empty cell’s position"
        features[f"positions({EMPTY})"] = Feature(partial(_positions, EMPTY), meaning)
        meaning = "the number of pairs of tiles out of order"
        if len(self.goal.rows) > 1:
            meaning += " for the nearest goal row"
        features["inversions"] = Feature(self.inversions, meaning)
        return features

    def label(self, state: str) -> str:
        return state

    def naming(self) -> Arrangement:
        return Arrangement(self.start, len(self.start), EMPTY, blanks="_")

    def move_names(self) -> dict[str, str]:
        cells = range(1, len(self.start) + 1)
        return {f"{a}{arrow}{b}": f"{a}→{b}" for a, b, arrow in product(cells, cells, _ARROWS)}

    def board(self, state: str) -> Board:
        return Board((tuple(state),), shaded=frozenset([(0, state.index(EMPTY))]))

    def listed_order(self, backwards: bool, parents: Collection[str] | None = None) -> str:
        return f"by moving each tile from {'right to left' if backwards else 'left to right'}"

    def describe(self) -> Iterator[Block]:
        yield Paragraph(f"The start is {self.start}, and the goal is {self._goal_in_words()}.")
        yield Paragraph(
            f"A tile at most {count(len(self.costs), 'cell')} away may move into the empty cell, "
            f"E, over any tiles between. {self._costs_in_words()} Cells are numbered from 1."
        )
        yield from self.describe_heuristics()

    def _goal_in_words(self) -> str:
        if self.goal.order:
            rules = (f"every {a} to the left of every {b}" for a, b in pairwise(self.goal.order))
            return f"any row with {listing(rules)}"
        return listing(self.goal.rows, "or")

    def _costs_in_words(self) -> str:
        if len(set(self.costs)) == 1:
            return f"Every move costs {decimal(self.costs[0])}."
        distances = listing(range(1, len(self.costs) + 1), "or")
        return f"Moving {distances} cells costs {listing(map(decimal, self.costs), 'or')}."

    def placeholders(self) -> dict[str, str]:
        goal = " before ".join(self.goal.order) or listing(self.goal.rows, "or")
        return {"start": self.start, "goal": goal}

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return {"start": "".join(dice.shuffled(self.start))}

    def identity(self) -> Hashable:
        return self.start

    def quoted_in(self, text: str) -> str | None:
        if mentions_in_order(text, self.start) or mentions_in_order(
            text, self.start.replace(EMPTY, "_")
        ):
            return "start"
        return None


def _positions(letter: str, state: str) -> int:
    """The sum of a letter's positions, from 1."""
    return sum([place for place, tile in enumerate(state, 1) if tile == letter])


def _homes(state: str, row: str) -> list[int]:
    """Where each tile belongs in `row`, with like tiles keeping their order."""
    free: dict[str, list[int]] = {letter: [] for letter in row}
    for place, tile in enumerate(row):
        free[tile].append(place)
    return [free[tile].pop(0) for tile in state if tile != EMPTY]
