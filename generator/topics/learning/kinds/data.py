"""The kind `data`: a table of examples."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from generator.contract.instance import Varying
from generator.core.errors import Mistake, Place, each, mistake, mistakes_in
from generator.core.words import quote, suggest
from generator.document.blocks import Block, Paragraph
from generator.reading import lists
from generator.reading.fields import refuse_repeats
from generator.reading.model import optional
from generator.reading.nodes import Items, Node
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.kinds import data_ids, data_keys, data_wording
from generator.topics.learning.kinds.data_cells import TypedRows, read_file, read_more_rows
from generator.topics.learning.kinds.data_columns import number_in
from generator.topics.learning.kinds.data_examples import ColumnsInUse
from generator.topics.learning.kinds.data_keys import NONE
from generator.topics.learning.kinds.data_queries import UNKNOWN, GivenValue, column_name, in_order

if TYPE_CHECKING:
    from generator.core.dice import Dice

_MOST_REPORTED = 20


class DataTable(Varying):
    name = "data"

    table = optional(data_keys.TABLE, "A header and rows: lines of text, or lists.", also=["rows"])
    file = optional(data_keys.TABLE_FILE, "A CSV or .xlsx file in or below the sheet's folder.")
    target = optional(data_keys.COLUMN, "The class column, or `none`.", also=["class", "label"])
    id = optional(data_keys.COLUMN, "A column that only names the rows.")
    attributes_ = optional(data_keys.COLUMNS, "The columns to use, in order.", also=["features"])
    numeric_ = optional(data_keys.COLUMNS, "The columns that a tree splits at a threshold.")
    query = optional(data_keys.QUERY, "One example: attribute to value, or its values in order.")
    test = optional(data_keys.TEST, "More rows, with every column and no header.")
    where = optional(data_keys.WHERE, "Attribute to value: only those rows count.")

    # Set by each case that needs the class. To k-means, a last column of numbers is none.
    is_class_used = False

    @cached_property
    def _typed(self) -> TypedRows:
        if self.table and self.file:
            remedy = "remove one, or write `none` for the one that a part above gives"
            raise mistake(self.at("file"), f"there is both a `table` and a `file`; {remedy}")
        if self.file:
            return read_file(self.file)
        if not self.table:
            raise mistake(self.place, f"{self.noun} needs examples; add `table` or `file`")
        return self.table

    @property
    def header(self) -> tuple[str, ...]:
        return self._typed.header

    @cached_property
    def _all_rows(self) -> list[tuple[str, ...]]:
        return list(zip(*map(self._in_use.spelt, self.header), strict=True))

    @property
    def rows(self) -> list[tuple[str, ...]]:
        """The whole table, with a cell for each column of the `header`."""
        return self._all_rows[: len(self._typed.rows)]

    @property
    def test_rows(self) -> list[tuple[str, ...]]:
        return self._all_rows[len(self._typed.rows) :]

    # What each column is for.

    def _column(self, name: str, place: Place) -> str:
        if name not in self.header:
            raise mistake(place, f"there is no column {quote(name)}; {suggest(name, self.header)}")
        return name

    def _columns(self, node: Node | None) -> tuple[str, ...]:
        if node is None or (isinstance(node, Items) and not node.items):
            return ()
        nodes = lists.names(node, self.header.__contains__)
        names = each(lambda item: self._column(column_name(item), item.place), nodes)
        refuse_repeats(names, nodes)
        return names

    @cached_property
    def _chosen(self) -> tuple[str, ...]:
        return self._columns(self.attributes_)

    @cached_property
    def _numeric(self) -> tuple[str, ...]:
        return self._columns(self.numeric_)

    @cached_property
    def _id(self) -> str:
        return self._column(self.id, self.at("id")) if self.id else ""

    def _target(self, by_default: bool = True) -> str:
        if self.target is None:
            others = [name for name in self.header if name != self._id]
            return others[-1] if by_default and others else ""
        if self.target.lower() == NONE and self.target not in self.header:
            return ""
        return self._column(self.target, self.at("target"))

    def _attributes(self, target: str) -> tuple[str, ...]:
        return self._chosen or tuple(name for name in self.header if name not in (target, self._id))

    @cached_property
    def _in_use(self) -> ColumnsInUse:
        target = self._target()
        tested = [self._column(value.column, value.place) for value in self.where or ()]
        test = read_more_rows(self.test, self.header) if self.test else None
        names = [*self._attributes(target), target, *tested, *self._numeric]
        return ColumnsInUse(self._typed, test, filter(None, names))

    @cached_property
    def _query_values(self) -> list[GivenValue]:
        """Those of the attributes. A part may use fewer than the query above it names."""
        if self.query is None:
            return []
        target = self._target()
        attributes, values = self._attributes(target), list(self.query)
        if not values or not values[0].column:
            values = in_order(values, attributes, self.at("query"))
        each(lambda value: self._column(value.column, value.place), values)
        values = [value for value in values if value.text != UNKNOWN]
        for value in values:
            if value.column == target and target not in attributes:
                remedy = "remove it, or name the class column under `target`"
                raise mistake(value.place, f"the query gives {quote(target)}, the class; {remedy}")
        values = [value for value in values if value.column in attributes]
        if not values:
            raise mistake(self.at("query"), "the query gives no attribute a value; add one")
        return values

    # The examples.

    @cached_property
    def _datasets(self) -> dict[str, Dataset]:
        return {}

    def dataset(self, has_target_by_default: bool = True) -> Dataset:
        """Unless the sheet says otherwise, the last column is the class or an attribute."""
        target = self._target(has_target_by_default)
        if target not in self._datasets:
            self._datasets[target] = self._dataset(target)
        return self._datasets[target]

    def _dataset(self, target: str) -> Dataset:
        in_use, attributes = self._in_use, self._attributes(target)
        examples = in_use.examples(attributes, target, self._id)
        kept, test = examples[: len(self._typed.rows)], examples[len(self._typed.rows) :]
        where = [(v.column, in_use.columns[v.column].spelt(v.text)) for v in self.where or ()]
        for name, value in where:
            cells = in_use.spelt(name)
            kept = [example for example in kept if cells[example.number - 1] == value]
        given = {value.column: value.text for value in self._query_values}
        has_query = given and attributes == self._attributes(self._target())
        return Dataset(
            attributes,
            target,
            self._id,
            tuple(kept),
            tuple(dict.fromkeys(in_use.of_table(target))) if target else (),
            {name: tuple(dict.fromkeys(in_use.of_table(name))) for name in attributes},
            frozenset(self._numeric),
            tuple(where),
            tuple(test),
            in_use.query(attributes, given) if has_query else None,
        )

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
    def _states_class(self) -> bool:
        target = self._target()
        is_text = bool(target and self._in_use.columns[target].words)
        return self.is_class_used or bool(self.target) or (is_text and target not in self._chosen)

    def describe(self) -> Iterator[Block]:
        data, first = self.dataset(), self.header[0]
        yield data_wording.of_size(len(self.rows), "example")
        if self._states_class and data.target:
            yield Paragraph(f"The class is in the column {data.target}.")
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

        return varied(self, dice, thorough) | ({"file": NONE} if self.file else {})
