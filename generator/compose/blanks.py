"""The blanks under one question of a worksheet."""

from __future__ import annotations

from generator.document.blocks import Block, Figure, Table
from generator.document.figures import Worlds
from generator.document.prose import Text

_MOST_COLUMNS = 6  # of a joined table; more would leave too little room to write
_FEW_SQUARES = 36
_FEW_ROWS = 8


def add_blank(blanks: list[Block], blank: Block) -> None:
    """Unless it is there already. A table joins an earlier one that has the same rows.

    Figures that differ only in their captions are one, with both.
    """
    if blank in blanks:
        return
    for index, earlier in enumerate(blanks):
        if (
            isinstance(earlier, Figure)
            and isinstance(blank, Figure)
            and earlier._replace(caption=blank.caption) == blank
        ):
            blanks[index] = earlier._replace(caption=f"{earlier.caption} {blank.caption}")
            return
        if isinstance(earlier, Table) and isinstance(blank, Table):
            joined = _joined(earlier, blank)
            if joined:
                blanks[index] = joined
                return
    blanks.append(blank)


def has_many_squares(blank: Block) -> bool:
    """Whether it is a figure of gridworlds that takes much of a page."""
    if not isinstance(blank, Figure) or not isinstance(blank.picture, Worlds):
        return False
    return sum(len(row) for world in blank.picture.worlds for row in world.rows) > _FEW_SQUARES


def is_abridged(blank: Block, others: list[Block | None]) -> bool:
    """Whether it is a table of which one of the others has the same rows, and more columns."""
    if not isinstance(blank, Table):
        return False
    wider = (o for o in others if isinstance(o, Table) and len(o.header) > len(blank.header))
    return any(_row_names(other) == _row_names(blank) for other in wider)


def repeats_work(blank: Table, earlier: Table) -> bool:
    """Whether a long table has the rows of an earlier one, and a column to fill in that it has."""
    if len(blank.rows) <= _FEW_ROWS or _row_names(blank) != _row_names(earlier):
        return False
    return any(cell and cell in earlier.header for cell in blank.header[blank.naming :])


def _row_names(table: Table) -> list[tuple[Text, ...]]:
    return [row[: table.naming] for row in (table.header, *table.rows)]


def _joined(first: Table, second: Table) -> Table | None:
    """With the columns of both, if they start alike and agree on every column that both have."""
    columns = list(zip(first.header, *first.rows, strict=True))
    others = list(zip(second.header, *second.rows, strict=True))
    added = [index for index, column in enumerate(others) if column not in columns]
    if others[0] != columns[0] or len(columns) + len(added) > _MOST_COLUMNS:
        return None
    if any(second.header[index] in first.header for index in added):
        return None
    header, *rows = zip(*columns, *(others[index] for index in added), strict=True)
    align = first.align + "".join(second.align[index] for index in added)
    return Table(header, tuple(rows), align, first.role)
