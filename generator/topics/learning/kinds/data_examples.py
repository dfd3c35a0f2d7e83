"""From rows of text to examples, once each column has its part to play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from generator.core.errors import Mistake
from generator.core.words import quote
from generator.topics.learning.dataset import Example
from generator.topics.learning.kinds.data_cells import MOST_REPORTED, TypedRows
from generator.topics.learning.kinds.data_columns import DataColumn, Fault, number_in


class ColumnsInUse:
    """The table and then its `test` rows, by column. An unused column may hold anything."""

    def __init__(self, table: TypedRows, test: TypedRows | None, names: Iterable[str]) -> None:
        self.table = table
        self.test = test
        rows = table.rows + (test.rows if test else [])
        self.cells = dict(zip(table.header, zip(*rows, strict=True), strict=True))
        self.columns = {name: DataColumn(name, self.cells[name]) for name in dict.fromkeys(names)}

    def spelt(self, name: str) -> Sequence[str]:
        """A column's cells, with one spelling for each value."""
        if name not in self.columns:
            return self.cells[name]
        return list(map(self.columns[name].spelling.__getitem__, self.cells[name]))

    def of_table(self, name: str) -> Sequence[str]:
        """Those without the test rows."""
        return self.spelt(name)[: len(self.table.rows)]

    def examples(self, attributes: Sequence[str], target: str, id_: str) -> list[Example]:
        """The test rows follow the others, and count from 1 again."""
        numbers = [
            *range(1, len(self.table.rows) + 1),
            *range(1, len(self.test.rows) + 1 if self.test else 0),
        ]
        names = self.cells[id_] if id_ else map(str, numbers)
        labels = self.spelt(target) if target else [""] * len(numbers)
        columns = [self.columns[name] for name in attributes]
        values = zip(*map(self.spelt, attributes), strict=True)
        points = zip(*(map(c.numbers.__getitem__, c.cells) for c in columns), strict=True)
        if not attributes:
            return [
                Example(n, a, (), (), b) for n, a, b in zip(numbers, names, labels, strict=True)
            ]
        return list(map(Example, numbers, names, values, points, labels))

    def query(self, attributes: Sequence[str], given: Mapping[str, str]) -> Example:
        values = tuple(self.columns[name].spelt(given.get(name, "")) for name in attributes)
        return Example(0, "0", values, tuple(map(number_in, values)))

    def located(self, name: str, faults: Iterable[Fault]) -> Iterator[Mistake]:
        """The first few, each at the first row that has its value."""
        for text, message in islice(faults, MOST_REPORTED):
            index = self.cells[name].index(text)
            if self.test and index >= len(self.table.rows):
                yield self.test.wrong(index - len(self.table.rows), message)
            else:
                yield self.table.wrong(index, message)

    def mistakes(self) -> Iterator[Mistake]:
        has_commas = any(column.shows_decimal_commas for column in self.columns.values())
        for name, column in self.columns.items():
            unclear = islice(column.unclear_numbers(has_commas), 1)
            slips = dict(column.slips_after(len(self.table.rows))) or dict(column.slips())
            yield from self.located(name, chain(column.gaps(), unclear, slips.items()))

    def mistakes_of_id(self, name: str) -> Iterator[Mistake]:
        """Answers name rows by their ids, so each needs its own."""
        seen = set()
        for index, text in enumerate(self.of_table(name)):
            if not text or text in seen:
                fault = f"{quote(text)} names an earlier row too" if text else "this row has no id"
                yield self.table.wrong(index, f"{fault}; give each row its own {quote(name)}")
                return
            seen.add(text)

    def text_among_numbers(self, name: str, why: str, otherwise: str) -> Iterator[Mistake]:
        """A column with no number at all is reported once, and offered `otherwise`."""
        column = self.columns[name]
        is_all_text = len(column.words) == len(column.counts)
        remedy = "write it like 3, -0.5 or 3/10"
        if is_all_text and any(map(str.isdigit, column.words[0])):
            plain = "write plain numbers such as 2450.5, with no unit or mark for thousands"
            remedy = f"{plain}, or if these are names, {otherwise}"
        elif is_all_text:
            remedy = otherwise
        faults = (
            (text, f"{quote(text)} under {quote(name)} is not a number, {why}; {remedy}")
            for text in column.words[: 1 if is_all_text else None]
        )
        return self.located(name, faults)
