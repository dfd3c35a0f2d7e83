"""The keys of the kind `data`, and the examples that they make of a table."""

from __future__ import annotations

from functools import cached_property

from generator.contract.instance import Varying
from generator.core.errors import Place, each, mistake
from generator.core.words import quote, suggest
from generator.reading import lists
from generator.reading.fields import refuse_repeats
from generator.reading.model import optional
from generator.reading.nodes import Items, Node
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.kinds import data_keys
from generator.topics.learning.kinds.data_cells import TypedRows, read_file, read_more_rows
from generator.topics.learning.kinds.data_examples import ColumnsInUse
from generator.topics.learning.kinds.data_keys import NONE
from generator.topics.learning.kinds.data_queries import UNKNOWN, GivenValue, column_name, in_order


class TableWithRoles(Varying):
    """It knows what each column is for. A key that is wrong raises its mistake when used."""

    table = optional(data_keys.TABLE, "A header and rows: lines of text, or lists.", also=["rows"])
    file = optional(data_keys.TABLE_FILE, "A CSV or .xlsx file in or below the sheet's folder.")
    target = optional(data_keys.COLUMN, "The class column, or `none`.", also=["class", "label"])
    id = optional(data_keys.COLUMN, "A column that only names the rows.")
    attributes_ = optional(data_keys.COLUMNS, "The columns to use, in order.", also=["features"])
    numeric_ = optional(data_keys.COLUMNS, "The columns that a tree splits at a threshold.")
    query = optional(data_keys.QUERY, "One example: attribute to value, or its values in order.")
    test = optional(data_keys.TEST, "More rows, with every column and no header.")
    where = optional(data_keys.WHERE, "Attribute to value: only those rows count.")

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
