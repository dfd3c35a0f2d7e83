"""What a student fills in on a screen. A shape makes its input, and a back end shows it.

An input is made from the question alone. What it holds, its *filling*, is plain JSON, which each
class describes. An input with nothing in it has no filling, and is left out of any that holds it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import Any, TypeAlias

from generator.core.records import NamedTuple
from generator.document.prose import Text

Filling: TypeAlias = Any

ARROWS = "↑→↓←"
MOST_OPTIONS = 1000  # in a menu; more are typed
MOST_SLOTS = 2000  # in one answer; a larger one is typed


class NumberBox(NamedTuple):
    """Holds a number as typed: a decimal or a fraction, or one of `words`, such as `inf`.

    `rounding` is a sentence, and is empty for a number that `is_whole`. One that `may_be_bound`
    may follow `<=` or `>=`.
    """

    rounding: str = ""
    is_whole: bool = False
    words: tuple[str, ...] = ()
    may_be_bound: bool = False


class TextBox(NamedTuple):
    """Holds text as typed. `form` says how, in a phrase that can follow "Type".

    Its form is sound if it matches any `pattern`, which Python and JavaScript read alike. With
    `names`, it is a formula: its brackets must pair, and its words be among those or `words`.
    """

    form: str = ""
    pattern: str = ""
    names: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    has_lines: bool = False
    is_wide: bool = False  # as a formula's is


class Option(NamedTuple):
    value: str
    label: Text


class Menu(NamedTuple):
    """Holds the value of one option. Labels that `are_arrows` are turned by a click."""

    options: tuple[Option, ...]
    are_arrows: bool = False


class Ticks(NamedTuple):
    """Holds a list of the values of some options. A tick beside `none` makes it an empty list."""

    options: tuple[Option, ...]
    none: str = "none"


class Slot(NamedTuple):
    """An input inside another. Its `label` names it, to one who cannot see where it stands too."""

    key: str
    label: str
    input: Input
    is_optional: bool = False


CellRow: TypeAlias = tuple[str | Slot | None, ...]


class Fields(NamedTuple):
    """Some labelled inputs on a line. Holds each one's filling by its key."""

    slots: tuple[Slot, ...]


class Cells(NamedTuple):
    """A table. Holds each slot's filling by its key.

    A cell is a text, a slot, or None for a wall. The first `naming` cells of a row head it. One
    that `is_grid` has square cells, with heavy lines round each `box` of so many each way.
    """

    header: tuple[str, ...]
    rows: tuple[CellRow, ...]
    naming: int = 1
    is_grid: bool = False
    box: int = 0

    @property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(cell for row in self.rows for cell in row if isinstance(cell, Slot))


class Growing(NamedTuple):
    """Any number of one `item`, each called a `noun`. Holds a list of their fillings.

    An empty item before a filled one is None. A tick beside `none`, if that has words, makes it an
    empty list. Where the question fixes the items, `steps` has a name for each, and it cannot
    grow. `given` is the filling of an item 0 that the question tells, which is only shown.
    """

    item: Input
    noun: str
    is_ordered: bool = True
    none: str = "none"
    steps: tuple[str, ...] = ()
    given: Filling = None
    note: str = ""  # a sentence on how to fill it in


class OrNothing(NamedTuple):
    """Holds what its `input` does, or None for a tick beside `none`."""

    input: Input
    none: str


class Branching(NamedTuple):
    """A tree. Each node holds what `node` does, with a list of any `children`.

    The root is called `root`, and so lacks the first slot. A node that is empty is {}.
    """

    node: Fields
    root: str
    note: str
    has_shares: bool = False  # whether a tree that is partly right earns something


Input: TypeAlias = (
    NumberBox | TextBox | Menu | Ticks | Fields | Cells | Growing | OrNothing | Branching
)


def options_of(values: Iterable[str]) -> tuple[Option, ...]:
    """Each is its own label."""
    return tuple(Option(value, value) for value in values)


def narrowed(input: Input, values: Collection[str]) -> Input:
    """With only these of its options, if it has any."""
    if not isinstance(input, Menu | Ticks):
        return input
    return input._replace(options=tuple(each for each in input.options if each.value in values))


def with_slots_optional(input: Input) -> Input:
    """Any of its own slots may be left empty."""

    def optional(cell: str | Slot | None) -> str | Slot | None:
        return cell._replace(is_optional=True) if isinstance(cell, Slot) else cell

    if isinstance(input, Fields):
        return Fields(tuple(slot._replace(is_optional=True) for slot in input.slots))
    if isinstance(input, Cells):
        return input._replace(rows=tuple(tuple(map(optional, row)) for row in input.rows))
    return input


def inputs_within(input: Input) -> Iterator[Input]:
    """It, and all that it holds."""
    yield input
    if isinstance(input, Fields | Cells):
        for slot in input.slots:
            yield from inputs_within(slot.input)
    elif isinstance(input, Growing):
        yield from inputs_within(input.item)
    elif isinstance(input, OrNothing):
        yield from inputs_within(input.input)
    elif isinstance(input, Branching):
        yield from inputs_within(input.node)
