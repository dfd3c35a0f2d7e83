"""A row of tiles with one empty cell, which tiles slide or jump into. A state is the row's letters."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from generator.core.dice import Dice
from generator.core.errors import Mistake, mistake
from generator.core.numbers import Exact, decimal
from generator.core.words import count, listing, quote, quotes
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards, KeyEntry
from generator.reading import lists
from generator.reading.fields import COST, Field, items, list_of, scalar
from generator.reading.model import Key
from generator.reading.source import Node, Scalar
from generator.topic.instance import Varying
from generator.topic.notation import Unreadable, in_groups, without_remark
from generator.topics.search.kinds.estimates import EstimatedProblem, Feature
from generator.topics.search.problem import Successor

EMPTY = "E"
LONGEST = 20


class Goal(NamedTuple):
    """Either letters that must come in this `order`, or whole `rows`."""

    order: str = ""
    rows: tuple[str, ...] = ()


def _row(node: Node) -> str:
    row = re.sub(
        r"[\s,]", "", "".join(scalar(cell, "a row of letters").text for cell in items(node))
    )
    row = row.replace("_", EMPTY)
    if not row.isalnum() or row.count(EMPTY) != 1:
        raise mistake(
            node.place,
            f"{quote(row)} is not a row; write a letter for each tile, and one E for the empty cell",
        )
    if len(row) > LONGEST:
        raise mistake(node.place, f"this row is past the limit of {LONGEST} cells; shorten it")
    return row


def _rows(node: Node) -> list[Node]:
    """A text is several rows only if it has several empty cells, since one row may have spaces or commas too."""
    cells = [item.text if isinstance(item, Scalar) else EMPTY * 2 for item in items(node)]
    if len(re.findall("[E_]", "".join(cells))) <= 1:
        return [node]
    if (
        len(cells) == 1
        and isinstance(lone := items(node)[0], Scalar)
        and not re.search("[,;\n]", lone.text)
    ):
        return lists.names(Scalar(lone.place, lone.text))
    return lists.phrases(node)


_ROW = Field(_row, {"anyOf": [{"type": "string"}, {"type": "array"}]}, _rows)


def _goal(node: Node) -> Goal:
    if (
        isinstance(node, Scalar)
        and len(letters := re.split(r"(?i)[\s_-]+before[\s_-]+", node.text.strip())) > 1
    ):
        if any(len(letter) != 1 for letter in letters) or len(set(letters)) < len(letters):
            raise mistake(
                node.place, "`before` goes between different letters; write it like `W before B`"
            )
        return Goal(order="".join(letters))
    return Goal(rows=list_of(_ROW, most=1000).read(node))


class TileRow(EstimatedProblem, Varying):
    name = "tile-row"
    state_noun = "row"
    action_key = "2→1: the tile in cell 2 moves to cell 1"
    varies = ("start",)

    start = Key(_ROW, "The first row: a letter for each tile, and E for the empty cell.")
    goal = Key(Field(_goal, _ROW.schema), "An order such as `W before B`, or a list of rows.")
    costs: Key[tuple[Exact, ...]] = Key(
        list_of(COST, most=LONGEST), "The cost of moving 1, 2, ... cells.", (1, 1, 1)
    )

    def check(self) -> Iterator[Mistake]:
        for letter in self.goal.order:
            if letter not in self.start:
                yield self.wrong("goal", f"the start has no tile {quote(letter)}; use its letters")
        for row in self.goal.rows:
            if sorted(row) != sorted(self.start):
                yield self.wrong(
                    "goal",
                    f"{quote(row)} has other tiles than {quote(self.start)}; use the same ones",
                )
        yield from super().check()

    def initial(self) -> str:
        return self.start

    def is_goal(self, state: str) -> bool:
        order = self.goal.order
        if not order:
            return state in self.goal.rows
        return all(state.rindex(a) < state.index(b) for a, b in pairwise(order))

    def successors(self, state: str) -> list[Successor]:
        empty, reach, found = state.index(EMPTY), len(self.costs), []
        for place in range(max(0, empty - reach), min(len(state), empty + reach + 1)):
            if place != empty:
                row = list(state)
                row[empty], row[place] = row[place], EMPTY
                found.append(
                    (f"{place + 1}→{empty + 1}", "".join(row), self.costs[abs(place - empty) - 1])
                )
        return found

    def effort(self) -> int:
        return len(self.start) * len(self.costs) * (1 + len(self.goal.rows))

    def step_costs(self) -> tuple[Exact, ...]:
        return self.costs

    def label(self, state: str) -> str:
        return state

    def states_in(self, text: str) -> list[str]:
        text = re.sub(r"\b(?:and|then|to)\b", " ", without_remark(text)).replace("_", EMPTY)
        if self.start.isupper():
            text = text.upper()
        rows = ["".join(group) for group in in_groups(re.findall(r"\w", text), len(self.start))]
        if any(set(row) - set(self.start) for row in rows):
            raise Unreadable
        return rows

    def move_names(self) -> dict[str, str]:
        cells = range(1, len(self.start) + 1)
        return {
            f"{a}{arrow}{b}": f"{a}→{b}"
            for a in cells
            for b in cells
            for arrow in ("→", "->", "-", " to ")
        }

    def board(self, state: str) -> Board:
        return Board((tuple(state),), shaded=frozenset([(0, state.index(EMPTY))]))

    def inversions(self, state: str) -> int:
        if self.goal.order:
            return _disorder(
                [self.goal.order.index(tile) for tile in state if tile in self.goal.order]
            )
        return min(_disorder(_places(state, row)) for row in self.goal.rows)

    def features(self) -> Mapping[str, Feature]:
        def positions(letter: str) -> Callable[[str], int]:
            return lambda state: sum(
                [place for place, tile in enumerate(state, 1) if tile == letter]
            )

        features = {
            f"positions({letter})": Feature(
                positions(letter),
                "the empty cell’s position"
                if letter == EMPTY
                else f"the sum of the {letter} tiles’ positions",
            )
            for letter in sorted(set(self.start), key=lambda letter: (letter == EMPTY, letter))
        }
        nearest = " for the nearest goal row" if len(self.goal.rows) > 1 else ""
        return {
            **features,
            "inversions": Feature(
                self.inversions, f"the number of pairs of tiles out of order{nearest}"
            ),
        }

    def describe(self) -> Iterator[Block]:
        order = self.goal.order
        goal = listing(f"every {a} to the left of every {b}" for a, b in pairwise(order))
        reach = f"at most {count(len(self.costs), 'cell')} away"
        if len(set(self.costs)) == 1:
            costs = f"Every move costs {decimal(self.costs[0])}."
        else:
            costs = f"Moving {listing(range(1, len(self.costs) + 1), 'or')} cells costs "
            costs += f"{listing(map(decimal, self.costs), 'or')}."
        yield Paragraph(
            f"The goal is {f'any row with {goal}' if order else listing(self.goal.rows, 'or')}. A tile {reach} may "
            f"move into the empty cell, E, over any tiles between. {costs} Cells are numbered from 1, and moves are "
            "listed by the moving tile, from left to right."
        )
        yield from self.describe_heuristic()
        yield Figure(
            Boards((self.board(self.start),)),
            "The start row.",
            (KeyEntry("the empty cell is shaded"),),
        )

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return {"start": "".join(dice.shuffled(self.start))}

    def identity(self) -> Hashable:
        return self.start

    def placeholders(self) -> dict[str, str]:
        return {
            "start": self.start,
            "goal": " before ".join(self.goal.order) or listing(self.goal.rows, "or"),
        }

    def quoted_in(self, text: str) -> str | None:
        return (
            "start"
            if quotes(text, self.start) or quotes(text, self.start.replace(EMPTY, "_"))
            else None
        )


def _disorder(ranks: list[int]) -> int:
    return sum([a > b for i, a in enumerate(ranks) for b in ranks[i + 1 :]])


def _places(state: str, row: str) -> list[int]:
    """Where each tile belongs in `row`, with like tiles keeping their order."""
    homes = {
        letter: iter([i for i, tile in enumerate(row) if tile == letter]) for letter in set(row)
    }
    return [next(homes[tile]) for tile in state if tile != EMPTY]
