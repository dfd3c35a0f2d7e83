"""The n-queens problem: one queen in each column, whose value is its row."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import combinations

from generator.core.numbers import Value
from generator.core.words import count
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Board, Boards, KeyEntry
from generator.reading.fields import whole
from generator.reading.model import Key
from generator.topics.constraints.problem import Constraint, ConstraintProblem


def _no_attack(left: int, right: int) -> Constraint:
    attacks = (0, right - left, left - right)
    return Constraint(
        (f"Q{left}", f"Q{right}"),
        lambda rows: rows[0] - rows[1] not in attacks,  # type: ignore[operator]
        f"Q{left} must not attack Q{right}",
    )


class Queens(ConstraintProblem):
    name = "queens"
    clash_key = "a clash, with the queen that attacks"

    n = Key(whole(1, 30), "The number of queens, and the size of the board.")

    @cached_property
    def domains(self) -> dict[str, tuple[Value, ...]]:
        return {f"Q{column}": tuple(range(1, self.n + 1)) for column in range(1, self.n + 1)}

    @cached_property
    def rules(self) -> list[Constraint]:
        return [_no_attack(left, right) for left, right in combinations(range(1, self.n + 1), 2)]

    def picture(self, assignment: Mapping[str, Value] | None = None) -> Figure:
        placed, lines = assignment or self.assigned, range(self.n)
        board = Board(
            tuple(
                tuple("Q" if placed.get(queen) == row + 1 else "" for queen in self.domains)
                for row in lines
            ),
            shaded=frozenset(
                (row, column) for row in lines for column in lines if (row + column) % 2
            ),
            row_names=tuple(str(row + 1) for row in lines),
            column_names=tuple(str(column + 1) for column in lines),
        )
        key = (KeyEntry("Q marks a queen"),) if placed else ()
        return Figure(Boards((board,)), "The queens, placed." if assignment else "The board.", key)

    def describe(self) -> Iterator[Block]:
        yield Paragraph(
            f"Place {count(self.n, 'queen')} on a board of {self.n} by {self.n} squares so that no two share a row, "
            "a column or a diagonal. Variable Q𝑛 is the row of the queen in column 𝑛."
        )
        if self.assigned:
            yield Paragraph(self.fixed_in_words())
        yield self.picture()
