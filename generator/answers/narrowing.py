"""A table by name, or a series of such tables, with only the entries of some names."""

from __future__ import annotations

from collections.abc import Collection
from copy import copy
from typing import Any

from generator.answers.node_values import NodeValues
from generator.answers.series import LastStep, Series
from generator.answers.shape import Json, Shape
from generator.answers.tables import ByName, Entries


def table_in(shape: Shape[Any]) -> ByName[Any] | None:
    """The table that an answer is, or that each of its steps is. A tree's values are none."""
    if isinstance(shape, LastStep):
        return table_in(shape.shape)
    if isinstance(shape, Series):
        return shape.table
    return shape if isinstance(shape, ByName) and not isinstance(shape, NodeValues) else None


class Narrowing:
    """The `whole` shape of an answer, which has a table in it, and its `shape` for some `names`.

    Those are on the table's first axis.
    """

    def __init__(self, whole: Shape[Any], names: Collection[str]) -> None:
        table = table_in(whole)
        assert table
        self.whole = whole
        self.whole_table = table
        self.names = names
        self.table = self._narrow_table()
        self.shape: Shape[Any] = (
            self._narrow_series(whole) if isinstance(whole, Series) else self.table
        )

    def _narrow_table(self) -> ByName[Any]:
        """A name that the whole table could leave out is needed, once it is asked for."""
        table = self.whole_table
        keys = [key for name in self.names for key in table.keys if key[0] == name]
        with_needed = {key[0] for key in table.needed}
        offered = {*table.offered} or {*table.needed}
        return ByName(
            table.labels,
            table.value,
            keys,
            table.nouns,
            optional=[key for key in keys if key in table.optional and key[0] in with_needed],
            given=table.given,
            is_ordered=table.is_ordered or len(keys) == 1,
            has_shares=table.has_shares,
            offered=[key for key in keys if key in offered or key[0] not in with_needed],
            choices=table.choices,
        ).called(table.words)

    def _narrow_series(self, whole: Series[Any]) -> Series[Any]:
        series = copy(whole)
        series.item = series.table = self.table
        series.has_walls = False
        series.start = None if whole.start is None else self._within(whole.start)
        return series

    def _within(self, entries: Entries[Any]) -> Entries[Any]:
        return frozenset(entry for entry in entries if entry[0][0] in self.names)

    def data(self, whole: Json) -> Json:
        """Those entries of an answer as `solve --json` prints it."""
        if isinstance(self.whole, Series):
            return [self._data_of_table(step) for step in whole]
        return self._data_of_table(whole)

    def _data_of_table(self, whole: Json) -> Json:
        if isinstance(whole, list):
            whole = dict(zip((key[0] for key in self.whole_table.keys), whole, strict=True))
        return {name: whole[name] for name in self.names if name in whole}

    def widened(self, theirs: Any, right: Any) -> Any:
        """An answer for these names, with the `right` entries of all the others."""
        if not isinstance(self.shape, Series):
            return self._widened_table(theirs, right)
        steps = self.shape.aligned(theirs, tuple(map(self._within, right)))
        return (*map(self._widened_table, steps, right), *steps[len(right) :])

    def _widened_table(self, theirs: Entries[Any], right: Entries[Any]) -> Entries[Any]:
        others = dict(right - self._within(right))
        return self.whole_table.table_of((others | dict(theirs)).items())
