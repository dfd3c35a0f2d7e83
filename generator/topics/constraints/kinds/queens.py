"""The n-queens problem: one queen in each column, whose value is its row."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, product
from typing import Any

from generator.contract.instance import Varying
from generator.core.dice import Dice
from generator.core.numbers import Value
from generator.core.words import count, listing
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards
from generator.reading.fields import whole
from generator.reading.model import Key
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.quotes import mentions_a_value

MOST_QUEENS = 30


def _no_attack(first: int, second: int) -> Constraint:
    """The queens of these two columns share no row and no diagonal."""
    attacking_gaps = (0, second - first, first - second)

    def holds(rows: Sequence[Any]) -> bool:
        return rows[0] - rows[1] not in attacking_gaps

    return Constraint((f"Q{first}", f"Q{second}"), holds, f"Q{first} must not attack Q{second}")


class Queens(ConstraintProblem, Varying):
    """Queens on a square board, of which no two may attack each other."""

    name = "queens"
    value_words = "row"
    varies = ("assigned",)

    n = Key(whole(1, MOST_QUEENS), "The number of queens, and the size of the board.")

    @property
    def lines(self) -> range:
        """The numbers of the rows, and of the columns."""
        return range(1, self.n + 1)

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return {f"Q{column}": tuple(self.lines) for column in self.lines}

    @cached_property
    def rules(self) -> list[Constraint]:
        return [_no_attack(first, second) for first, second in combinations(self.lines, 2)]

    def clash(self, rule: Constraint, variable: str) -> tuple[str, str]:
        return "attacked", f"by {rule.other_than(variable)}"

    def arcs_in_words(self) -> str:
        return "both arcs of each pair of queens, by the first’s column and then the second’s"

    def picture(self, assignment: Mapping[str, Value]) -> Figure:
        rows = tuple(
            tuple("Q" if assignment.get(queen) == row else "" for queen in self.domains)
            for row in self.lines
        )
        squares = product(range(self.n), repeat=2)
        shaded = frozenset((row, column) for row, column in squares if (row + column) % 2 == 1)
        names = tuple(map(str, self.lines))
        board = Board(rows, shaded=shaded, row_names=names, column_names=names)
        return Figure(Boards((board,)), "The queens.")

    def statement(self) -> Iterator[Block]:
        yield Paragraph(
            f"Place {count(self.n, 'queen')} on a board of {self.n} by {self.n} squares "
            "so that no two attack each other."
        )
        yield Paragraph("Q𝑛 is the row of the queen in column 𝑛.")

    def placeholders(self) -> dict[str, str]:
        if not self.assigned:
            return {}
        return {"assigned": listing(f"{queen} = {row}" for queen, row in self.assigned.items())}

    def why_fixed(self) -> str:
        if self.assigned:
            return ""
        fault = "an empty board of queens has no fair variant, since another size is other work"
        return f"{fault}; fix a queen with `assigned`, use a local search, or remove `vary`"

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """As many fixed queens, in other rows, and if `thorough` in other columns."""
        queens = list(self.assigned)
        if thorough:
            queens = dice.shuffled(self.domains)[: len(queens)]
        rows = dict(zip(queens, dice.shuffled(self.lines), strict=False))
        return {"assigned": {queen: rows[queen] for queen in self.domains if queen in rows}}

    def identity(self) -> Hashable:
        return self.n, tuple(sorted(self.assigned.items()))

    def quoted_in(self, text: str) -> str | None:
        return "assigned" if mentions_a_value(text, self.assigned) else None
