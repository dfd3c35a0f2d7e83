"""The shapes of a vector and a matrix of rounded numbers, and of a run of either."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from generator.answers import credit
from generator.answers.arithmetic import Written
from generator.answers.labels import Key, Labels
from generator.answers.names import Names, Spelling
from generator.answers.numbers import Rounded
from generator.answers.series import NumberSeries
from generator.answers.shape import Judgement, as_record
from generator.answers.table_inputs import slot_key
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import LINE_ENDS, Tokens
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.words import capital
from generator.document.blocks import Table
from generator.document.inputs import MOST_SLOTS, CellRow, Cells, Filling, Input, Slot, TextBox

T = TypeVar("T", bound=Hashable)
VectorEntries: TypeAlias = Entries[Written]
MatrixEntries: TypeAlias = Entries[VectorEntries]

_MOST_IN_A_FORM = 6
_MOST_ACROSS = 8


def _form(names: Sequence[str]) -> str:
    shown = names if len(names) <= _MOST_IN_A_FORM else [*names[:2], "...", names[-1]]
    return f"({', '.join(shown)})"


def _distinct(names: Sequence[str]) -> list[str]:
    """A name that comes again gets a prime."""
    found: dict[str, None] = {}
    for name in names:
        own = name
        while own in found:
            own += "'"
        found[own] = None
    return list(found)


class NumberVector(ByName[Written]):
    """A `number` for each of the `names`, in their order or by name. A reason calls one `noun`.

    One of `symbols` may stand for the whole. A number earns nothing if it is 0, or is as it stands
    in a vector that the question has `given`. `others` are more spellings of the names.
    """

    def __init__(
        self,
        names: Sequence[str],
        number: Rounded,
        noun: str = "number",
        symbols: str = "",
        given: Sequence[Sequence[Written]] = (),
        others: Sequence[Spelling] = (),
    ) -> None:
        self.names = _distinct(names)
        keys = keys_of(self.names)
        free = [[Written(0)] * len(keys), *given]
        super().__init__(
            Labels(Names(self.names, others), symbols=symbols),
            number,
            keys,
            ("name", noun),
            given=[dict(zip(keys, each, strict=True)) for each in free],
        )
        self.form = _form(self.names)

    @property
    def hint(self) -> str:
        return f"a number for each of {self.form}, in that order"

    def parse(self, tokens: Tokens) -> VectorEntries:
        entries = super().parse(tokens)
        if not entries:
            raise Unreadable("it gives no number")
        return entries

    def _in_order(self, value: VectorEntries) -> list[Written]:
        entries = dict(value)
        return [entries[key] for key in self.keys]

    def write(self, value: VectorEntries) -> str:
        if not self.is_complete(value):
            return super().write(value)
        return f"({', '.join(map(self.value.write, self._in_order(value)))})"

    def as_printed(self, value: VectorEntries) -> str:
        if not self.is_complete(value):
            return self.write(value)
        return f"({', '.join(map(self.value.as_printed, self._in_order(value)))})"

    def blank(self) -> Table:
        if len(self.names) > _MOST_ACROSS:
            return super().blank()
        return Table(tuple(self.names), (("",) * len(self.names),), "c" * len(self.names), "blank")

    def input(self) -> Input:
        return self.input_in_a_list() if len(self.names) <= _MOST_ACROSS else super().input()


class NumberMatrix(ByName[VectorEntries]):
    """A `row` for each of the `names`, in their order or by name. `nouns` are for those two.

    `others` are more spellings of the names. A number earns nothing if it is 0, or is as it stands
    in the rows that the question has `given`.
    """

    def __init__(
        self,
        names: Sequence[str],
        row: NumberVector,
        nouns: tuple[str, str],
        others: Sequence[Spelling] = (),
        symbols: str = "",
        given: Sequence[Mapping[Key, VectorEntries]] = (),
    ) -> None:
        self.row = row
        keys = keys_of(names)
        zeros = dict.fromkeys(keys, frozenset(row.given[0].items()))
        labels = Labels(Names(names, others), symbols=symbols)
        super().__init__(labels, row, keys, nouns, given=[zeros, *given])

    def parse(self, tokens: Tokens) -> MatrixEntries:
        entries = super().parse(tokens)
        if not entries:
            raise Unreadable("it gives no number")
        return entries

    def compare(self, theirs: MatrixEntries, right: MatrixEntries) -> Judgement:
        """Each number earns its own share."""
        judged = super().compare(theirs, right)
        if judged.is_right:
            return judged
        return judged._replace(credit=self._share(theirs, right))

    def given_cells(self, right: MatrixEntries) -> set[Key]:
        """The row and the column of each number that earns nothing."""
        due = _cells(right)
        return {key for rows in self.given for key in self._agreeing(_cells(rows.items()), due)}

    def _share(self, theirs: MatrixEntries, right: MatrixEntries) -> Fraction:
        mine, due = _cells(theirs), _cells(right)
        if credit.is_blind(mine.values()):
            return credit.NO_CREDIT
        found = self._agreeing(mine, due)
        free = self.given_cells(right)
        return credit.of_table(len(found - free), len(due) - len(free), len(free - found))

    def _agreeing(self, mine: Mapping[Key, Written], due: Mapping[Key, Written]) -> set[Key]:
        shared = mine.keys() & due.keys()
        return {key for key in shared if self.row.value.compare(mine[key], due[key]).is_right}

    def blank(self) -> Table:
        if len(self.row.names) > _MOST_ACROSS:
            return super().blank()
        rows = tuple((*key, *[""] * len(self.row.names)) for key in self.keys)
        return Table(self._heading, rows, "l" + "c" * len(self.row.names), "blank")

    @property
    def _heading(self) -> tuple[str, ...]:
        return (capital(self.nouns[0]), *self.row.names)

    @cached_property
    def _boxes(self) -> dict[str, Key]:
        """The row and the column of each."""
        cells = ((*key, name) for key in self.keys for name in self.row.names)
        return {slot_key(cell): cell for cell in cells}

    def input(self) -> Input:
        if len(self._boxes) > MOST_SLOTS:
            return TextBox(self.hint, has_lines=True)
        box = self.row.value.input()
        rows: Iterable[CellRow] = (
            (name, *(Slot(slot_key((name, at)), f"{name}, {at}", box) for at in self.row.names))
            for (name,) in self.keys
        )
        return Cells(self._heading, tuple(rows))

    def input_in_a_list(self) -> Input:
        return self.input()

    def of_filling(self, filling: Filling) -> MatrixEntries:
        if isinstance(filling, str):
            return self.of(filling)
        rows: dict[Key, dict[Key, Written]] = {}
        for box, each in as_record(filling, *self._boxes).items():
            cell = self._boxes[box]
            rows.setdefault(cell[:1], {})[cell[1:]] = self.row.value.of_filling(each)
        return frozenset((key, frozenset(row.items())) for key, row in rows.items())

    def filling(self, value: MatrixEntries) -> Filling:
        if len(self._boxes) > MOST_SLOTS:
            return self.write(value)
        return {slot_key(key): self.row.value.filling(each) for key, each in _cells(value).items()}


def _cells(rows: Iterable[tuple[Key, VectorEntries]]) -> dict[Key, Written]:
    return {(*key, *column): number for key, row in rows for column, number in row}


class BracketedSeries(NumberSeries[T]):
    """A series whose steps hold brackets of their own. One step alone needs no title."""

    def parse(self, tokens: Tokens) -> tuple[T, ...]:
        return first_fitting([super().parse, self._by_lines, self._alone], tokens)

    def _by_lines(self, tokens: Tokens) -> tuple[T, ...]:
        return self._whole(tokens.pieces((*LINE_ENDS, ";")))

    def _alone(self, tokens: Tokens) -> tuple[T, ...]:
        return self._whole([tokens])

    def _whole(self, pieces: list[Tokens]) -> tuple[T, ...]:
        steps = self._steps(pieces, are_numbered=False)
        if not steps or not self._are_complete(steps):
            raise Unreadable("it is not clear where each step ends")
        return steps

    def _are_complete(self, steps: Sequence[Any]) -> bool:
        return not self.table or all(map(self.table.is_complete, steps))
