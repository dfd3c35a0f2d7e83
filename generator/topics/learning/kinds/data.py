"""The kind `data`: a table of examples."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.contract.instance import Varying
from generator.core.errors import Mistake
from generator.core.numbers import parse_number
from generator.document.blocks import Block, Paragraph
from generator.reading.attachments import FILE
from generator.reading.fields import AS_TYPED, NAME, list_of, table_of
from generator.reading.model import optional
from generator.reading.nodes import Items, Node, Scalar
from generator.topics.learning.dataset import Dataset, Example

if TYPE_CHECKING:
    from generator.core.dice import Dice


def _cells(node: Node) -> list[tuple[str, ...]]:
    if isinstance(node, Items):
        return [
            tuple(map(NAME.read, row.items)) if isinstance(row, Items) else _cells(row)[0]
            for row in node.items
        ]
    assert isinstance(node, Scalar)
    lines = [line for line in node.text.split("\n") if line.strip(" |:-")]
    return [tuple(re.findall(r"[^\s,;|]+", line)) for line in lines]


class DataTable(Varying):
    name = "data"

    table = optional(AS_TYPED, "A header and rows.")
    file = optional(FILE, "A CSV or .xlsx file with the table.")
    target = optional(NAME, "The class column, or `none`.")
    id = optional(NAME, "A column that only names the rows.")
    attributes = optional(list_of(NAME), "The columns to use.")
    numeric = optional(list_of(NAME), "The columns that are split at a threshold.")
    query = optional(AS_TYPED, "One example.")
    test = optional(AS_TYPED, "More rows.")
    where = optional(table_of(NAME), "Attribute to value: only those rows count.")

    @cached_property
    def header(self) -> tuple[str, ...]:
        return _cells(self.table)[0]

    @cached_property
    def rows(self) -> list[tuple[str, ...]]:
        return _cells(self.table)[1:]

    def dataset(self, has_target_by_default: bool = True) -> Dataset:
        """Unless the sheet says otherwise, the last column is the class or an attribute."""
        header = self.header
        target = self.target or (header[-1] if has_target_by_default else "")
        target = target if target in header else ""
        names = self.attributes or tuple(c for c in header if c not in (target, self.id))

        def example(number: int, cells: Mapping[str, str]) -> Example:
            values = tuple(cells.get(name, "") for name in names)
            numbers: Any = tuple(map(parse_number, values))
            name = cells.get(self.id or "", str(number))
            return Example(number, name, values, numbers, cells.get(target, ""))

        rows = [dict(zip(header, row, strict=True)) for row in self.rows]
        where = self.where or {}
        query = None
        if isinstance(self.query, Items):
            query = example(0, dict(zip(names, map(NAME.read, self.query.items), strict=True)))
        elif self.query:
            query = example(0, table_of(NAME).read(self.query))
        tests = [dict(zip(header, r, strict=True)) for r in _cells(self.test)] if self.test else []
        return Dataset(
            names,
            target,
            self.id or "",
            tuple(example(n, row) for n, row in enumerate(rows, 1) if where.items() <= row.items()),
            tuple(dict.fromkeys(row[target] for row in rows)) if target else (),
            {name: tuple(dict.fromkeys(row[name] for row in rows)) for name in names},
            frozenset(self.numeric or ()),
            tuple(where.items()),
            tuple(example(n, row) for n, row in enumerate(tests, 1)),
            query,
        )

    def lacks_of_numbers(self, data: Dataset, needed_by: str) -> Iterator[Mistake]:
        """A located mistake for text among the attributes, in the table, `test` or the query."""
        if not data.is_all_numbers:
            yield self.wrong("table", f"{needed_by} needs numbers; write some")

    def undeclared_id(self, data: Dataset) -> Iterator[Mistake]:
        """For a first column that seems only to name the rows, and would be learned from."""
        return iter(())

    def describe(self) -> Iterator[Block]:
        yield Paragraph("; ".join(map(", ".join, [self.header, *self.rows])))

    def identity(self) -> Hashable:
        return self.header, self.dataset().examples, self.dataset().query

    @property
    def varies(self) -> tuple[str, ...]:
        return ("table",)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        from generator.topics.learning.kinds.data_variants import varied

        return varied(self, dice, thorough)
