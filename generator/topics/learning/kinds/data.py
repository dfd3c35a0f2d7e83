"""The kind `data`: a table of examples."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from generator.core.errors import Mistake, mistakes_in
from generator.core.words import quote, suggest
from generator.document.blocks import Block, Paragraph
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.kinds import data_ids, data_wording
from generator.topics.learning.kinds.data_columns import number_in
from generator.topics.learning.kinds.data_keys import NONE
from generator.topics.learning.kinds.data_queries import GivenValue
from generator.topics.learning.kinds.data_roles import TableWithRoles

if TYPE_CHECKING:
    from generator.core.dice import Dice

_MOST_REPORTED = 20


class DataTable(TableWithRoles):
    name = "data"

    # Mistakes.

    def check(self) -> Iterator[Mistake]:
        """Each stage may rely on those before it."""
        yield from (
            mistakes_in(lambda: (self._in_use, self._query_values))
            or list(self._columns_with_two_parts())
            or list(islice(self._in_use.mistakes(), _MOST_REPORTED))
            or list(self._mistakes_of_values())
        )

    def _columns_with_two_parts(self) -> Iterator[Mistake]:
        target = self._target(by_default=False)
        if target and target == self._id:
            yield self.wrong("id", f"{quote(target)} is the `target` too; change one of them")
        for key, names in (("attributes", self._chosen), ("numeric", self._numeric)):
            for name in {target, self._id} & set(names):
                part = "target" if name == target else "id"
                yield Mistake(
                    self.at(key), f"{quote(name)} is the `{part}`; remove it from `{key}`"
                )
        if self.header == (self._id,):
            yield self.wrong("id", "the table has no other column; add one, or remove `id`")

    def _mistakes_of_values(self) -> Iterator[Mistake]:
        in_use = self._in_use
        if self._id:
            yield from in_use.mistakes_of_id(self._id)
        for name, column in in_use.columns.items():
            if column.words and (name in self._numeric or column.holds_measurements):
                otherwise = "take the column out of `numeric`"
                yield from in_use.text_among_numbers(name, "but the column is numeric", otherwise)
        for name, text, place in self._query_values:
            column = in_use.columns[name]
            if twin := column.twin_of(text):
                fault = f"no row has {quote(text)} for {quote(name)}"
                yield Mistake(place, f"{fault}; did you mean {quote(twin)}?")
            elif not column.words and number_in(column.spelt(text)) is None:
                fault = f"{quote(text)} is not a number, as the values of {quote(name)} are"
                yield Mistake(place, f"{fault}; write it like 3, -0.5 or 3/10")
        if self.where and not self.dataset().examples:
            yield self._where_keeps_nothing(self.where)

    def _where_keeps_nothing(self, where: Sequence[GivenValue]) -> Mistake:
        for name, text, place in where:
            known = dict.fromkeys(self._in_use.of_table(name))
            if self._in_use.columns[name].spelt(text) not in known:
                fault = f"no row has {quote(text)} for {quote(name)}"
                return Mistake(place, f"{fault}; {suggest(text, known)}")
        return self.wrong("where", "no row has all of these values; remove or change one")

    def lacks_of_numbers(self, data: Dataset, needed_by: str) -> Iterator[Mistake]:
        """A located mistake for text among the attributes, in the table, `test` or the query."""
        why = f"which {needed_by} needs"
        otherwise = "name its column as `id` or `target`, or leave it out of `attributes`"
        found = (
            fault
            for name in data.attributes
            for fault in self._in_use.text_among_numbers(name, why, otherwise)
        )
        yield from islice(found, _MOST_REPORTED)
        for name, value in zip(
            data.attributes, data.query.values if data.query else (), strict=False
        ):
            if not value and not self._in_use.columns[name].words:
                fault = f"the query has no value for {quote(name)}, {why}"
                yield self.wrong("query", f"{fault}; add one")

    def undeclared_id(self, data: Dataset) -> Iterator[Mistake]:
        """For a first column that seems only to name the rows, and would be learned from."""
        first = self.header[0]
        if first in self._undeclared(data) and data_ids.all_differ(self._in_use.of_table(first)):
            yield self._seems_an_id(first, "list it under `attributes` or `numeric`")

    def unsuited(self, data: Dataset, measures_rows: bool) -> Iterator[Mistake]:
        """What is wrong once the method is known. If it `measures_rows`, they are points to it."""
        for key, names in (("attributes", self._chosen), ("numeric", self._numeric)):
            if data.target in names:
                fault = f"{quote(data.target)} is the class, as the last column"
                yield Mistake(self.at(key), f"{fault}; remove it here, or name another `target`")
        for name in self._undeclared(data):
            is_first, is_called_id = name == self.header[0], data_ids.is_called_id(name)
            if is_first and not measures_rows:
                continue  # `undeclared_id` has a stricter rule
            values = self._in_use.of_table(name) if is_first or is_called_id else ()
            if (is_called_id and data_ids.all_differ(values)) or (
                is_first and data_ids.is_id_among_numbers(name, values, len(data.attributes))
            ):
                yield self._seems_an_id(name, "list it under `attributes`")

    def _undeclared(self, data: Dataset) -> list[str]:
        return [name for name in data.attributes if name not in self._chosen + self._numeric]

    def _seems_an_id(self, name: str, to_keep_it: str) -> Mistake:
        fault = f"{quote(name)} differs in every row, so it seems only to name them"
        remedy = f"add {quote(f'id: {name}')}, or to learn from it, {to_keep_it}"
        return self._typed.origin.wrong(self._typed.header_line, f"{fault}; {remedy}")

    # On the page.

    @property
    def states_class(self) -> bool:
        """Whether `describe` does. To k-means, a last column of numbers is no class."""
        target = self._target()
        is_text = bool(target and self._in_use.columns[target].words)
        return bool(self.target) or (is_text and target not in self._chosen)

    def describe(self) -> Iterator[Block]:
        data, first = self.dataset(), self.header[0]
        yield data_wording.of_size(len(self.rows), "example")
        if self.states_class and data.target:
            yield Paragraph(data_wording.of_class(data.target))
        if self._chosen:
            yield data_wording.of_attributes(self._chosen)
        elif first in data.attributes and data_ids.counts_rows(self._in_use.of_table(first)):
            yield Paragraph(f"The column {first} is an attribute.")
        if self._numeric:
            yield data_wording.of_numeric(self._numeric)
        file = self.file.name if self.file else ""
        yield from data_wording.rows_in_full(self.header, self.rows, self._id, "Row", file)
        if data.where:
            yield data_wording.of_where(data.where)
        if data.test:
            yield data_wording.of_size(len(data.test), "test row")
            yield from data_wording.rows_in_full(self.header, self.test_rows, self._id, "Test row")
        if data.query:
            yield data_wording.of_query(data.query, data.attributes)

    # Variants.

    def identity(self) -> Hashable:
        data = self.dataset()
        parts = data.attributes, data.target, data.numeric, data.where, data.query
        return self.header, tuple(self.rows), tuple(self.test_rows), parts

    @property
    def varies(self) -> tuple[str, ...]:
        return ("table", "file") if self.file else ("table",)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """The rows of a file go under `table`."""
        from generator.topics.learning.kinds.data_variants import varied

        table = varied(self.header, self.rows, self.dataset(), dice)
        return table | ({"file": NONE} if self.file else {})
