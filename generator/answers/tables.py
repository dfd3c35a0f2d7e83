"""The shape of a table by name: a value for each state, variable or pair of names."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from generator.answers import credit
from generator.answers.grids import Grid
from generator.answers.labels import Key, Labels
from generator.answers.names import OneName
from generator.answers.nothing import says_nothing
from generator.answers.shape import (
    RIGHT,
    WRONG,
    Json,
    Judgement,
    Shape,
    all_filled,
    as_list,
    as_record,
    fault_in,
    wrong_because,
)
from generator.answers.table_inputs import as_grid, in_columns, slot_key
from generator.answers.table_notations import Entry, TableReader
from generator.answers.tokens import BLANK_LINE, LINE_ENDS, SEPARATORS, Tokens
from generator.answers.unreadable import Doubtful, Unreadable, attempt
from generator.core.words import capital
from generator.document.blocks import Table
from generator.document.inputs import MOST_SLOTS, Fields, Filling, Growing, Input, Slot, narrowed

V = TypeVar("V", bound=Hashable)
Entries: TypeAlias = frozenset[tuple[Key, V]]


_MOST_REARRANGED = 20
_BETWEEN_TABLES = ((BLANK_LINE,), (";",), LINE_ENDS, ("and", "or"), (",", "and", "or"))


def keys_of(names: Iterable[str]) -> list[Key]:
    return [(name,) for name in names]


def by_key(values: Mapping[str, V]) -> dict[Key, V]:
    return {(name,): value for name, value in values.items()}


class ByName(Shape[Entries[V]], Generic[V]):
    """A `value` for each of `keys`, which are in the page's order. Each earns its own share.

    `nouns` say what the names on each axis are, and then what the values are. Keys that are
    `optional` may be left out. A `fixed` entry goes without saying. Those, and any entry that is
    as it stands in one of the tables that the question has `given`, earn nothing.
    Unless it `is_ordered`, values need their names. Unless it `has_shares`, it is all or nothing.

    On a screen the keys that are `offered` have boxes: by default, those that are needed. If none
    is, the student names them. `choices` narrow the options of a key's box.
    """

    noun = "step"

    def __init__(
        self,
        labels: Labels,
        value: Shape[V],
        keys: Sequence[Key],
        nouns: Sequence[str],
        *,
        optional: Collection[Key] = (),
        fixed: Mapping[Key, V] = {},
        given: Sequence[Mapping[Key, V]] = (),
        grid: Grid | None = None,
        is_ordered: bool = True,
        has_shares: bool = True,
        offered: Sequence[Key] | None = None,
        choices: Mapping[Key, Collection[str]] = {},
    ) -> None:
        self._offered = offered
        self.choices = choices
        self.labels = labels
        self.value = value
        self.keys = keys
        self.nouns = nouns
        self.optional = {*optional, *fixed}
        self.fixed = fixed
        self.given = given
        self.grid = grid
        self.is_ordered = is_ordered
        self.has_shares = has_shares
        self.has_walls = bool(grid and grid.has_walls)
        self.form = f"{labels.form(nouns)} = {value.form}, ..."

    @property
    def hint(self) -> str:
        if self.grid:
            return f"the rows of the grid, as in {self.grid.form}; or {self.form}"
        return self.form

    def blank(self) -> Table:
        """A row for each entry that is asked for."""
        heading = tuple(map(capital, self.nouns))
        rows = tuple((*key, "") for key in self.needed)
        return Table(heading, rows, "l" * len(self.labels.axes) + "c", "blank")

    @cached_property
    def needed(self) -> list[Key]:
        return [key for key in self.keys if key not in self.optional]

    @cached_property
    def reader(self) -> TableReader[V]:
        orders = [self.keys, self.needed] if self.is_ordered and self.keys else []
        return TableReader(
            self.labels, self.value, self.keys, self.needed, orders, self.grid, self.nouns
        )

    def parse(self, tokens: Tokens) -> Entries[V]:
        return frozenset() if says_nothing(tokens) else self.table_of(self.reader.entries(tokens))

    def parse_several(self, tokens: Tokens, joiners: Collection[str]) -> list[Entries[V]]:
        """Only whole tables show where each ends."""
        divisions = [tokens.pieces(each) for each in _BETWEEN_TABLES if tokens.has(each)]
        for division in [tokens.groups((*SEPARATORS, "and", "or")), *divisions, [tokens]]:
            for tables in attempt(lambda typed: list(map(self.parse, typed)), division):
                if tables and all(map(self.is_complete, tables)):
                    return tables
        raise Unreadable(f"each must have one {self.nouns[-1]} for every {self.nouns[0]}")

    def of_data(self, data: Json) -> Entries[V]:
        if isinstance(data, list) and self.is_ordered and len(data) == len(self.keys):
            return self.table_of(zip(self.keys, map(self.value.of, data), strict=True))
        return self.table_of(self._entries_of(data, ()))

    def _entries_of(self, data: Json, above: Key) -> Iterator[Entry[V]]:
        if len(above) == len(self.labels.axes):
            yield above, self.value.of(data)
        elif isinstance(data, dict):
            for name, inner in data.items():
                yield from self._entries_of(inner, (*above, self.labels.name_of(len(above), name)))
        else:
            raise Unreadable

    def table_of(self, entries: Iterable[Entry[V]]) -> Entries[V]:
        found: dict[Key, V] = {}
        for key, value in entries:
            if found.setdefault(key, value) != value:
                raise Doubtful(f"it gives two {self.nouns[-1]}s for {self.labels.write(key)}")
        return frozenset(entry for entry in found.items() if not self.goes_without_saying(*entry))

    def goes_without_saying(self, key: Key, value: V) -> bool:
        return key in self.fixed and self.fixed[key] == value

    def mentions(self, tokens: Tokens) -> bool:
        return self.labels.mentions(tokens) or self.value.mentions(tokens)

    def has_names(self, tokens: Tokens) -> bool:
        """Whether a table names its entries. A grid's letters and numbers name none."""
        return not self.grid and self.labels.mentions(tokens)

    def is_complete(self, entries: Entries[V]) -> bool:
        return dict(entries).keys() >= set(self.needed)

    def asked(self, right: Entries[V]) -> set[Key]:
        """The keys whose entries earn something."""
        unasked = self.optional - self.fixed.keys()
        return {key for key, value in right if not self._is_in_question(key, value)} - unasked

    def _is_in_question(self, key: Key, value: V) -> bool:
        given = (table[key] for table in self.given if key in table)
        return any(self.value.compare(each, value).is_right for each in given)

    def is_given(self, right: Entries[V]) -> bool:
        return not self.asked(right)

    def faults(self, theirs: Entries[V], right: Entries[V]) -> dict[Key, Judgement]:
        """Each entry that is wrong, missing or does not belong, in the page's order."""
        mine, due = dict(theirs), dict(right)
        keys = dict.fromkeys([*self.keys, *sorted(due), *sorted(mine)])
        judged = {key: self._judge_entry(key, mine, due) for key in keys}
        return {key: each for key, each in judged.items() if not each.is_right}

    def _judge_entry(self, key: Key, mine: Mapping[Key, V], due: Mapping[Key, V]) -> Judgement:
        if key in mine and key in due:
            return self.about(key, self.value.compare(mine[key], due[key]))
        if key in mine:
            fault = "is fixed from the start" if key in self.fixed else "does not belong"
            return wrong_because(f"{self.labels.write(key)} {fault}")
        if key in due and key in self.fixed:
            return self.about(key, WRONG)
        if key in due and key not in self.optional:
            return wrong_because(f"you gave no {self.nouns[-1]} for {self.labels.write(key)}")
        return RIGHT

    def about(self, key: Key, judged: Judgement) -> Judgement:
        """The judgement of one value, with a reason that names its entry."""
        if judged.is_right:
            return judged
        place = f"for {self.labels.write(key)}"
        return fault_in(f"{self.nouns[-1]} {place}", place, judged)

    def compare(self, theirs: Entries[V], right: Entries[V]) -> Judgement:
        return self.with_faults(theirs, right, self.faults(theirs, right))

    def with_faults(
        self, theirs: Entries[V], right: Entries[V], faults: Mapping[Key, Judgement]
    ) -> Judgement:
        if not faults:
            return RIGHT
        asked = self.asked(right)
        found = len(asked - faults.keys())
        if self._is_rearranged(theirs, right, faults):
            found = max(0, found - len(faults))
        earned = credit.of_table(found, len(asked), len(faults.keys() - asked))
        mine, due = ([v for key, v in side if key not in self.optional] for side in (theirs, right))
        if not self.has_shares or (credit.is_blind(mine) and not credit.is_blind(due)):
            earned = credit.NO_CREDIT
        reason = next(iter(faults.values())).reason
        return Judgement(earned, reason, is_close=all(each.is_close for each in faults.values()))

    def _is_rearranged(
        self, theirs: Entries[V], right: Entries[V], faults: Collection[Key]
    ) -> bool:
        """Whether its wrong values are right ones under other names. Each then cancels one."""
        mine, due = ([value for key, value in side if key in faults] for side in (theirs, right))
        return len(mine) == len(due) == len(faults) <= _MOST_REARRANGED and all(
            any(self.value.compare(value, other).is_right for other in due) for value in mine
        )

    def write(self, value: Entries[V]) -> str:
        entries = {**self.fixed, **dict(value)}
        in_order = dict.fromkeys(key for key in (*self.keys, *sorted(entries)) if key in entries)
        typed = (f"{self.labels.write(key)} = {self.value.write(entries[key])}" for key in in_order)
        return ", ".join(typed) or "{}"

    def others(self, value: Entries[V]) -> Iterator[Entries[V]]:
        entries = dict(value)
        keys = sorted(key for key in entries if key not in self.optional)
        for key in keys[:1]:
            for other in self.value.others(entries[key]):
                yield frozenset((entries | {key: other}).items())
        if len(keys) > 1:
            first, last = keys[0], keys[-1]
            yield frozenset((entries | {first: entries[last], last: entries[first]}).items())

    @cached_property
    def offered(self) -> Sequence[Key]:
        keys = self.needed if self._offered is None else self._offered
        return keys if len(keys) <= MOST_SLOTS else ()

    def shown(self, key: Key) -> Key:
        """As an input names it."""
        return tuple(axis.label(name) for axis, name in zip(self.labels.axes, key, strict=True))

    def _slots(self) -> dict[Key, Slot]:
        box = self.value.input()
        slots = {}
        for key in self.offered:
            own = narrowed(box, self.choices[key]) if key in self.choices else box
            slots[key] = Slot(slot_key(key), ", ".join(self.shown(key)), own)
        return slots

    def _fields_of_a_row(self) -> dict[str, Shape[Any]]:
        """Where the student names the entries."""
        return dict(zip(self.nouns, [*map(OneName, self.labels.axes), self.value], strict=True))

    def input(self) -> Input:
        if not self.offered:
            fields = self._fields_of_a_row().items()
            slots = (Slot(noun, capital(noun), shape.input()) for noun, shape in fields)
            return Growing(Fields(tuple(slots)), "row", is_ordered=False)
        if self.grid:
            fixed = {key: self.value.write(value).strip("{}") for key, value in self.fixed.items()}
            return as_grid(self.grid, self._slots(), {**fixed, **self.grid.signs})
        return in_columns(self._slots(), {key: self.shown(key) for key in self.offered}, self.nouns)

    def input_in_a_list(self) -> Input:
        if self.grid or not self.offered:
            return self.input()
        return Fields(tuple(self._slots().values()))

    def of_filling(self, filling: Filling) -> Entries[V]:
        if not self.offered:
            return self.table_of(map(self._entry_in_row, filter(None, as_list(filling or []))))
        keys = {slot_key(key): key for key in self.offered}
        filled = as_record(filling, *keys).items()
        return self.table_of((keys[name], self.value.of_filling(each)) for name, each in filled)

    def _entry_in_row(self, filling: Filling) -> Entry[V]:
        fields = self._fields_of_a_row()
        filled = zip(fields.values(), all_filled(filling, *fields), strict=True)
        *key, value = (shape.of_filling(each) for shape, each in filled)
        return tuple(key), value

    def filling(self, value: Entries[V]) -> Filling:
        entries = dict(value)
        if self.offered:
            keys = (key for key in self.offered if key in entries)
            return {slot_key(key): self.value.filling(entries[key]) for key in keys}
        rows = ((*key, self.value.filling(entries[key])) for key in sorted(entries))
        return [dict(zip(self.nouns, row, strict=True)) for row in rows]


def by_name(entries: Entries[V]) -> dict[str, V]:
    """Those of a table that has one axis."""
    return {key[0]: value for key, value in sorted(entries, key=lambda entry: entry[0])}
