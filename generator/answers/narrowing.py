"""A table by name, or a series of such tables, with only the entries of some names."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from copy import copy
from typing import Any

from generator.answers.labels import Key
from generator.answers.node_values import NodeValues
from generator.answers.series import LastStep, Series
from generator.answers.shape import Json, Shape
from generator.answers.tables import ByName, Entries
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Unreadable, first_fitting

# A bare list may be the whole table, or as well one name's values step by step.
_SIGNS_OF_A_TABLE = {"=", ":", "<", "⟨"}


def table_in(shape: Shape[Any]) -> ByName[Any] | None:
    """The table that an answer is, or that each of its steps is. A tree's values are none."""
    if isinstance(shape, LastStep):
        return table_in(shape.shape)
    if isinstance(shape, Series):
        return shape.table
    return shape if isinstance(shape, ByName) and not isinstance(shape, NodeValues) else None


class NarrowTable(ByName[Any]):
    """Those entries of the table in a `whole` shape that have some `names` on the first axis.

    An answer may have more, or be the whole table. The others do not count.
    A name that the whole table could leave out is needed, once it is asked for.
    """

    def __init__(self, whole: Shape[Any], table: ByName[Any], names: Collection[str]) -> None:
        by_name: dict[str, list[Key]] = {name: [] for name in names}
        for key in table.keys:
            if key[0] in by_name:
                by_name[key[0]].append(key)
        keys = [key for own in by_name.values() for key in own]
        with_needed = {key[0] for key in table.needed}
        offered = {*table.offered} or {*table.needed}
        super().__init__(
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
        )
        self.names = by_name.keys()
        self.whole = whole
        self.whole_table = table
        self.words = f"{table.words} {whole.words}"
        self.has_walls = table.has_walls

    @property
    def hint(self) -> str:
        is_one_value = len(self.keys) == len(self.labels.axes) == 1
        return self.value.hint if is_one_value else super().hint

    def within(self, entries: Entries[Any]) -> Entries[Any]:
        return frozenset(entry for entry in entries if entry[0][0] in self.names)

    def table_of(self, entries: Iterable[tuple[Key, Any]]) -> Entries[Any]:
        return self.within(super().table_of(entries))

    def parse(self, tokens: Tokens) -> Entries[Any]:
        return first_fitting([super().parse, self._out_of_the_whole, self._by_second_names], tokens)

    def _by_second_names(self, tokens: Tokens) -> Entries[Any]:
        """`slow 1, fast 2`, where only one state is asked about."""
        axes = self.labels.axes
        if len(self.names) > 1 or len(axes) == 1 or not axes[1].mentions(tokens):
            raise Unreadable
        return self.table_of(self.reader.row(tuple(self.names), tokens))

    def _out_of_the_whole(self, tokens: Tokens) -> Entries[Any]:
        table = self.whole_table
        if not table.grid and _SIGNS_OF_A_TABLE.isdisjoint(tokens.words):
            raise Unreadable
        entries = (table if isinstance(self.whole, Series) else self.whole).parse(tokens)
        found = self.table_of({**table.fixed, **dict(entries)}.items())
        if not self.is_complete(found):
            raise Unreadable
        return found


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
        self.table = NarrowTable(whole, table, names)
        self.shape: Shape[Any] = (
            self._narrow_series(whole) if isinstance(whole, Series) else self.table
        )

    def _narrow_series(self, whole: Series[Any]) -> Series[Any]:
        series = copy(whole)
        series.item = series.table = self.table
        series.start = None if whole.start is None else self.table.within(whole.start)
        return series

    def within(self, whole: Any) -> Any:
        """Those entries of an answer as the whole shape has it."""
        if isinstance(self.whole, Series):
            return tuple(map(self.table.within, whole))
        return self.table.within(whole)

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
        steps = self.shape.aligned(theirs, self.within(right))
        return (*map(self._widened_table, steps, right), *steps[len(right) :])

    def _widened_table(self, theirs: Entries[Any], right: Entries[Any]) -> Entries[Any]:
        others = dict(right - self.table.within(right))
        return self.whole_table.table_of((others | dict(theirs)).items())
