"""Small things that descriptions and answers both print."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from unicodedata import east_asian_width

from generator.contract.working import unbroken
from generator.document.blocks import Table
from generator.document.prose import Text

Row = tuple[Text, ...]

# A longer phrase might not fit a column, and would then break inside a word.
_LONGEST_WHOLE = 22
# In small letters: the width of a page, and the space between two columns.
_PAGE_WIDTH = 98
_COLUMN_GAP = 3


def kept_whole(phrase: str) -> str:
    """A name or a short phrase that no line's end divides."""
    return unbroken(phrase) if len(phrase) <= _LONGEST_WHOLE else phrase


def short_table(header: Row, rows: Sequence[Row], align: str) -> Table:
    """A table on its side if that is shorter and fits, or else a long one in runs abreast."""
    upright = Table(header, tuple(rows), align)
    if not rows:
        return upright
    most_runs = min(
        len(rows), max(1, (_PAGE_WIDTH + _COLUMN_GAP) // (_width(upright) + _COLUMN_GAP))
    )
    turned = _turned(upright)
    abreast = _abreast(upright, most_runs)
    if _width(turned) <= _PAGE_WIDTH and len(turned.rows) < len(rows):
        return turned
    return abreast if len(rows) > len(header) else upright


def _width(table: Table) -> int:
    columns = zip(table.header, *table.rows, strict=True)
    return sum(max(map(_cell_width, column)) + _COLUMN_GAP for column in columns)


def _cell_width(cell: Text) -> int:
    """Capitals and the characters of East Asian scripts are about twice as wide as others."""
    return sum(2 if c.isupper() or east_asian_width(c) == "W" else 1 for c in str(cell))


def _turned(table: Table) -> Table:
    header, *rows = zip(table.header, *table.rows, strict=True)
    return Table(header, tuple(rows), "l" + "c" * len(table.rows))


def _abreast(table: Table, most_runs: int) -> Table:
    """The rows run down each group of columns in turn."""
    height = ceil(len(table.rows) / most_runs)
    runs = ceil(len(table.rows) / height)
    empty: Row = ("",) * len(table.header)
    padded = [*table.rows, *[empty] * (runs * height - len(table.rows))]
    rows = (_spaced(padded[line::height]) for line in range(height))
    return Table(_spaced([table.header] * runs), tuple(rows), "l".join([table.align] * runs))


def _spaced(rows: Sequence[Row]) -> Row:
    """Several rows as one, with an empty cell between each and the next."""
    cells = [cell for row in rows for cell in ("", *row)]
    return tuple(cells[1:])
