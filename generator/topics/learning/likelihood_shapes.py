"""The shape of the tables of naive Bayes: a chance for each class, and for each value given it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product

from generator.answers.arithmetic import Written
from generator.answers.labels import Labels
from generator.answers.names import Names, Spelling
from generator.answers.numbers import Rounded
from generator.answers.shape import Json, as_record
from generator.answers.tables import ByName, Entries, keys_of
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Unreadable, first_fitting
from generator.core.rounding import Printer
from generator.document.blocks import Table
from generator.document.inputs import CellRow, Cells, Input

_PRIOR = "Prior"


def _prior(label: str) -> str:
    return f"P({label})"


def _likelihood(attribute: str, value: str, label: str) -> str:
    return f"P({attribute} = {value} | {label})"


def _items(data: Json) -> list[tuple[str, Json]]:
    if not isinstance(data, dict):
        raise Unreadable
    return list(data.items())


class _ChanceTables(ByName[Written]):
    """One table, in which each chance is named as it is written: `P(Wind = weak | yes)`."""

    is_list = True

    def __init__(
        self,
        classes: Sequence[str],
        values: Mapping[str, Sequence[str]],
        number: Rounded,
        target: str,
    ) -> None:
        self.classes, self.values, self.target = classes, values, target
        self.rows = {_PRIOR: list(map(_prior, classes))} | {
            f"{name} = {value}": [_likelihood(name, value, label) for label in classes]
            for name, own in values.items()
            for value in own
        }
        keys = keys_of(name for row in self.rows.values() for name in row)
        labels = Labels(Names((name for (name,) in keys), self._spellings()))
        given = [dict.fromkeys(keys, Written(each)) for each in (0, 1)]
        super().__init__(labels, number, keys, ("chance", "number"), given=given, is_ordered=False)
        self.form = "P(CLASS) = NUMBER, ..., P(ATTRIBUTE = VALUE | CLASS) = NUMBER, ..."

    def _spellings(self) -> Iterator[Spelling]:
        """A value needs no attribute, unless two have it."""
        for label in self.classes:
            for given in (label, f"{self.target} = {label}") if self.target else (label,):
                yield _prior(given), _prior(label)
                for name, own in self.values.items():
                    for value in own:
                        meant = _likelihood(name, value, label)
                        yield _likelihood(name, value, given), meant
                        yield f"P({value} | {given})", meant

    def parse(self, tokens: Tokens) -> Entries[Written]:
        return first_fitting([super().parse, self._as_a_grid], tokens)

    def _as_a_grid(self, tokens: Tokens) -> Entries[Written]:
        """A row for the prior and for each value, and a column for each class."""
        return frozenset(
            ((self.rows[title][self.classes.index(label)],), chance)
            for (title, label), chance in self._grid.parse(tokens)
        )

    @cached_property
    def _grid(self) -> ByName[Written]:
        titles = [(_prior(self.target), _PRIOR)]
        for name, own in self.values.items():
            for value in own:
                spellings = (value, _likelihood(name, value, self.target))
                titles += ((each, f"{name} = {value}") for each in spellings)
        columns = [(f"{self.target} = {label}", label) for label in self.classes]
        labels = Labels(Names(self.rows, titles), Names(self.classes, columns))
        keys = list(product(self.rows, self.classes))
        return ByName(labels, self.value, keys, ("chance", "class", "number"), is_ordered=False)

    def of_data(self, data: Json) -> Entries[Written]:
        tables = as_record(data, "prior", "likelihoods")
        chances = {_prior(label): each for label, each in _items(tables.get("prior", {}))}
        for name, table in _items(tables.get("likelihoods", {})):
            for label, row in _items(table):
                chances |= {_likelihood(name, value, label): each for value, each in _items(row)}
        return super().of_data(chances)

    def blank(self) -> Table:
        rows = tuple((title, *[""] * len(self.classes)) for title in self.rows)
        return Table(("Chance", *self.classes), rows, "l" + "c" * len(self.classes), "blank")

    def input(self) -> Input:
        if not self.offered:
            return super().input()
        slots = self._slots()
        rows: Iterator[CellRow] = (
            (title, *(slots[(name,)] for name in row)) for title, row in self.rows.items()
        )
        return Cells(("Chance", *self.classes), tuple(rows))


def tables_shape(
    classes: Sequence[str], values: Mapping[str, Sequence[str]], printer: Printer, target: str = ""
) -> ByName[Written]:
    """With the name of the `target`, a class may be typed as in `P(Play = yes)`."""
    return _ChanceTables(classes, values, Rounded(printer, add_up=True), target)
