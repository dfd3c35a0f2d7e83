"""The shape of a cell of a table, which is named by its row and its column."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, partial
from itertools import product
from typing import TypeAlias

from generator.answers.arithmetic import has_number, plain_number
from generator.answers.names import Names, OneName, scan
from generator.answers.shape import Json, Shape, as_list, just_one
from generator.answers.tokens import BRACKETS, Tokens, tokens_of
from generator.answers.unreadable import Doubtful, Unreadable
from generator.core.numbers import Number
from generator.core.words import quote
from generator.document.inputs import Filling, Input, Menu, options_of

TwoNames: TypeAlias = tuple[str, str]

_WITHIN = (",", "/", "-", ";", "&", "and")
_BEFORE_CONTENTS = ("=", ":", "→", "with", "payoff", "payoffs", "paying", "giving")


class NamePair(Shape[TwoNames]):
    """`(Up, Left)`. The other order will do, where the names show which is which.

    A cell may go by the two numbers that are its `contents`, if no other has them and no name
    is a number.
    """

    form = "(ROW, COLUMN)"
    noun = "cell"

    def __init__(
        self, rows: Names, columns: Names, contents: Mapping[TwoNames, tuple[Number, Number]] = {}
    ) -> None:
        self.rows = rows
        self.columns = columns
        self.contents = contents

    @cached_property
    def _cells(self) -> dict[str, TwoNames]:
        """By how each is written."""
        return {self.write(cell): cell for cell in product(self.rows.names, self.columns.names)}

    @cached_property
    def _has_numbers_as_names(self) -> bool:
        names = (*self.rows.names, *self.columns.names)
        return any(plain_number(tokens_of(name)) for name in names)

    def parse(self, tokens: Tokens) -> TwoNames:
        return just_one(self.parse_several(tokens, ()), self.noun)

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[TwoNames]:
        if cell := self._by_contents(tokens):
            return [cell]
        return scan(tokens, self._cell_at, joiners, ("the", "cell", "cells"))

    def _cell_at(self, tokens: Tokens, index: int) -> tuple[TwoNames, int] | None:
        """Its contents may follow it, as in `(Up, Left) = (3, 5)`."""
        found = self._names_at(tokens, index) or self._group_at(tokens, index)
        if not found:
            return None
        cell, end = found
        start = tokens.after(end, _BEFORE_CONTENTS)
        last = tokens.group_end(start)
        numbers = self._numbers_in(tokens[start:last].unbracketed()) if last else None
        if numbers and numbers == self.contents[cell]:
            return cell, last
        return found

    def _group_at(self, tokens: Tokens, index: int) -> tuple[TwoNames, int] | None:
        end = tokens.group_end(index) if tokens.word(index) in BRACKETS else 0
        if not end:
            return None
        inside = tokens[index + 1 : end - 1]
        named = self._names_at(inside, 0)
        cell = named[0] if named and named[1] == len(inside) else self._by_contents(inside)
        return cell and (cell, end)

    def _names_at(self, tokens: Tokens, index: int) -> tuple[TwoNames, int] | None:
        in_order = partial(_one_then_other, tokens, index)
        if found := in_order(self.rows, self.columns):
            return found
        if found := in_order(self.columns, self.rows):
            (column, row), end = found
            return (row, column), end
        return self._run_together_at(tokens, index)

    def _run_together_at(self, tokens: Tokens, index: int) -> tuple[TwoNames, int] | None:
        """`UL`, for `(U, L)`."""
        typed = tokens[index].text if index < len(tokens) else ""
        cells = [cell for cell in self._cells.values() if "".join(cell) == typed]
        return (cells[0], index + 1) if len(cells) == 1 and typed.isalpha() else None

    def _numbers_in(self, tokens: Tokens) -> tuple[Number, ...] | None:
        """Those of `3, 5`, where they cannot be names."""
        pieces = tokens.cut((",",))
        if len(pieces) != 2 or not self.contents or self._has_numbers_as_names:
            return None
        numbers = [plain_number(piece) for piece in pieces if piece]
        values = tuple(number.value for number in numbers if number)
        return values if len(values) == 2 else None

    def _by_contents(self, tokens: Tokens) -> TwoNames | None:
        numbers = self._numbers_in(tokens)
        if not numbers:
            return None
        cells = [cell for cell, own in self.contents.items() if own == numbers]
        if len(cells) != 1:
            fault = "several cells have" if cells else "no cell has"
            raise Doubtful(f"{fault} {quote(tokens.source)}; name its row and its column")
        return cells[0]

    def of_data(self, data: Json) -> TwoNames:
        names = as_list(data)
        if len(names) != 2:
            raise Unreadable
        cell = OneName(self.rows).of(names[0]), OneName(self.columns).of(names[1])
        if not (self.rows.is_own(cell[0]) and self.columns.is_own(cell[1])):
            raise Unreadable
        return cell

    def mentions(self, tokens: Tokens) -> bool:
        return self.rows.mentions(tokens) or self.columns.mentions(tokens) or has_number(tokens)

    def write(self, value: TwoNames) -> str:
        return f"({', '.join(value)})"

    def others(self, value: TwoNames) -> Iterator[TwoNames]:
        yield from [cell for cell in self._cells.values() if cell != value][:2]

    def input(self) -> Input:
        return Menu(options_of(self._cells))

    def of_filling(self, filling: Filling) -> TwoNames:
        if not isinstance(filling, str) or filling not in self._cells:
            raise Unreadable
        return self._cells[filling]


def _one_then_other(
    tokens: Tokens, index: int, one: Names, other: Names
) -> tuple[TwoNames, int] | None:
    first = one.at(tokens, index)
    if not first:
        return None
    name, end = first
    second = other.at(tokens, end + 1) if tokens.word(end) in _WITHIN else None
    second = second or other.at(tokens, end)
    return second and ((name, second[0]), second[1])
