"""A table by name as a student fills it in: as a grid, in columns, on a line, or row by row."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from generator.answers.grids import Grid
from generator.answers.labels import Key
from generator.core.words import capital
from generator.document.inputs import CellRow, Cells, Slot

Slots: TypeAlias = Mapping[Key, Slot]

_MOST_COLUMNS = 6


def slot_key(key: Key) -> str:
    """No name has a line break."""
    return "\n".join(key)


def as_grid(grid: Grid, slots: Slots, signs: Mapping[Key, str]) -> Cells:
    """A cell that has no slot shows its sign, if it has one."""
    row_names = grid.row_names or _numbers(len(grid.rows))
    column_names = grid.column_names or _numbers(len(grid.rows[0]))
    rows = (
        (name, *(None if key is None else slots.get(key, signs.get(key, "")) for key in keys))
        for name, keys in zip(row_names, grid.rows, strict=True)
    )
    return Cells(("", *column_names), tuple(rows), is_grid=True, box=grid.box)


def _numbers(last: int) -> list[str]:
    return [str(number) for number in range(1, last + 1)]


def in_columns(slots: Slots, names: Mapping[Key, Key], nouns: Sequence[str]) -> Cells:
    """`names` has each key as it is shown. Of two axes, a short second one goes across."""
    across = list(dict.fromkeys(shown[-1] for shown in names.values()))
    axes = len(nouns) - 1
    if axes != 2 or len(across) > _MOST_COLUMNS:
        rows: list[CellRow] = [(*names[key], slot) for key, slot in slots.items()]
        return Cells(tuple(map(capital, nouns)), tuple(rows), naming=axes)
    by_names = {names[key]: slot for key, slot in slots.items()}
    down = dict.fromkeys(first for first, _ in by_names)
    crossed = ((first, *(by_names.get((first, last), "") for last in across)) for first in down)
    return Cells((capital(nouns[0]), *across), tuple(crossed))
