"""A table of examples, after it has been read and checked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from generator.core.numbers import Exact
from generator.core.records import NamedTuple

Vector: TypeAlias = tuple[Exact, ...]


class Example(NamedTuple):
    """A row, or the query. `values` and `numbers` have an entry for each attribute.

    Its `number` counts from 1 in its own table, before `where`, and is 0 for the query. `name` is
    its id, or else that number. A value that the query leaves out is empty. One that is no number
    is None in `numbers`. Its `label` is its class, and is empty if it has none.
    """

    number: int
    name: str
    values: tuple[str, ...]
    numbers: tuple[Exact | None, ...]
    label: str = ""

    @property
    def point(self) -> Vector:
        """For an example whose values are all numbers."""
        return tuple(number for number in self.numbers if number is not None)


class Dataset(NamedTuple):
    """The `examples` are those that `where` keeps. `target` and `id` are empty if there is none.

    `classes`, and the `values` of each attribute, are those of the whole table, in order of first
    appearance. `numeric` has the attributes that the sheet declares so.
    """

    attributes: tuple[str, ...]
    target: str
    id: str
    examples: tuple[Example, ...]
    classes: tuple[str, ...]
    values: Mapping[str, tuple[str, ...]]
    numeric: frozenset[str] = frozenset()
    where: tuple[tuple[str, str], ...] = ()
    test: tuple[Example, ...] = ()
    query: Example | None = None

    @property
    def is_all_numbers(self) -> bool:
        return all(None not in example.numbers for example in self.examples)
