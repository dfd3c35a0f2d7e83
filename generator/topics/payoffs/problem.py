"""The kind `payoffs`: two players' actions, and what each pair of them pays."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any

from generator.contract.instance import Varying
from generator.contract.working import unbroken
from generator.core.errors import Mistake
from generator.core.numbers import Exact, decimal, fraction
from generator.core.words import capital, count, quote
from generator.document.blocks import Block, Paragraph, Table
from generator.document.prose import Text
from generator.reading.fields import NAME, list_of, pair_of
from generator.reading.model import Key, optional
from generator.reading.names import are_twins, bare
from generator.reading.nodes import Scalar
from generator.topics.payoffs.solvers.game import COLUMN, ROW, Outcome, StrategicGame
from generator.topics.payoffs.typed_table import MOST_ACTIONS, TABLE
from generator.topics.payoffs.varying import redrawn

if TYPE_CHECKING:
    from generator.core.dice import Dice

_ACTIONS = list_of(NAME, most=MOST_ACTIONS, distinct=True)


class PayoffTable(Varying):
    name = "payoffs"
    varies = ("table",)

    rows = Key(_ACTIONS, "The row player's actions.")
    columns = Key(_ACTIONS, "The column player's actions.", also=["cols"])
    table = Key(
        TABLE,
        "A row of cells for each of `rows`. A cell is `(3, 5)`, the row player's payoff first, "
        "or in a zero-sum game the row player's alone.",
        also=["matrix", "payoffs"],
    )
    players = optional(pair_of(NAME, "[Buyer, Seller]"), "Their names, the row player's first.")

    def check(self) -> Iterator[Mistake]:
        yield from self._misfits()
        yield from self._near_names()
        if self.players and bare(self.players[ROW]) == bare(self.players[COLUMN]):
            yield self.wrong("players", "the two players have one name; rename one")

    def _misfits(self) -> Iterator[Mistake]:
        if len(self.table) != len(self.rows):
            fault = (
                f"`table` has {count(len(self.table), 'row')}, and `rows` names {len(self.rows)}"
            )
            yield self.wrong("table", f"{fault}; write one list of cells for each name")
            return
        wanted = len(self.columns)
        for name, (place, cells) in zip(self.rows, self.table, strict=True):
            if len(cells) == wanted:
                continue
            fault = f"the row {quote(name)} has {count(len(cells), 'cell')}"
            remedy = "write one cell for each name"
            if len(cells) == 2 * wanted and len(cells[0]) == 1:
                remedy = "put brackets round each pair of payoffs, as in `(3, 5)`"
            yield Mistake(place, f"{fault}, and `columns` names {wanted}; {remedy}")

    def _near_names(self) -> Iterator[Mistake]:
        """`A` for one player and `a` for the other is usual. Quotes say that a name is meant."""
        typed = [
            (key, NAME.read(node), node)
            for key in ("rows", "columns")
            for node in NAME.split(self.entries[key][1])
            if isinstance(node, Scalar) and not node.style
        ]
        for (key, name, _), (other_key, other, node) in combinations(typed, 2):
            are_both_listed = any({name, other} <= {*own} for own in (self.rows, self.columns))
            is_usual = key != other_key and (bare(name) == bare(other) or are_both_listed)
            if are_twins(name, other) and not is_usual:
                fault = f"{quote(other)} and {quote(name)} look like one name mistyped"
                remedy = "correct it, or if they are two, put quotes around one"
                yield Mistake(node.place, f"{fault}; {remedy}")

    @property
    def has_lone_numbers(self) -> bool:
        return len(self.table[0].cells[0]) == 1

    @cached_property
    def game(self) -> StrategicGame:
        payoffs = {
            (name, column): (cell[0], -cell[0] if self.has_lone_numbers else cell[1])
            for name, row in zip(self.rows, self.table, strict=True)
            for column, cell in zip(self.columns, row.cells, strict=True)
        }
        return StrategicGame((self.rows, self.columns), payoffs)

    def who(self, player: int) -> str:
        """A player, in the middle of a sentence."""
        if self.players:
            return self.players[player]
        return ("the row player", "the column player")[player]

    def subject(self, player: int) -> str:
        """A player, at the start of a sentence. A name keeps its case."""
        return self.players[player] if self.players else capital(self.who(player))

    def title(self, player: int) -> str:
        """A player, as a label."""
        return self.players[player] if self.players else ("Row player", "Column player")[player]

    @cached_property
    def number(self) -> Callable[[Exact], str]:
        """How payoffs are printed: all as decimals, or if one is no short decimal, as fractions."""
        payoffs = (each for pair in self.game.payoffs.values() for each in pair)
        return fraction if any("/" in decimal(each) for each in payoffs) else decimal

    def pair(self, outcome: Outcome) -> str:
        """Its payoffs, as `(3, 5)`."""
        return unbroken(f"({', '.join(map(self.number, self.game.payoffs[outcome]))})")

    def grid(self, cell: Callable[[Outcome], Text]) -> Table:
        """A table with the rows and columns of this one."""
        corner = " \\ ".join(self.players or ())
        rows = ((row, *(cell((row, column)) for column in self.columns)) for row in self.rows)
        return Table((corner, *self.columns), tuple(rows), "l" + "c" * len(self.columns))

    def describe(self) -> Iterator[Block]:
        first, second = self.who(ROW), self.who(COLUMN)
        moves = f"{self.subject(ROW)} picks a row and {second} a column, at the same time."
        if self.has_lone_numbers:
            stakes = f"a cell is what {first} wins"
            yield Paragraph(f"{moves} It is zero-sum: {stakes}.")
            yield self.grid(lambda outcome: self.number(self.game.payoffs[outcome][ROW]))
        else:
            yield Paragraph(f"{moves} {self.subject(ROW)}'s payoff comes first.")
            yield self.grid(self.pair)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        rows = redrawn(self.game, dice)
        if self.has_lone_numbers:
            return {"table": [[cell[ROW] for cell in row] for row in rows]}
        return {"table": [[list(cell) for cell in row] for row in rows]}

    def identity(self) -> Hashable:
        return self.rows, self.columns, tuple(self.game.payoffs.values())
