"""A table as lines for a terminal."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.words import STRUCK, plain
from generator.document.blocks import Table
from generator.document.plain_lines import in_columns

INDENT = "  "
_MARKED_ROW = "> "
_WIDEST_COLUMN = 50  # characters


def _as_cell(text: str) -> str:
    """A wide space before struck words would look like the end of a column."""
    return plain(text.replace(f"  {STRUCK}", f" {STRUCK}"))


def table_lines(table: Table) -> Iterator[str]:
    """Indented, with the sign of a marked row in the margin."""
    rows = [[_as_cell(str(cell)) for cell in row] for row in (table.header, *table.rows)]
    header, rule, *body = in_columns(rows, table.align, _WIDEST_COLUMN)
    yield INDENT + header
    yield INDENT + rule
    for position, line in enumerate(body):
        lead = _MARKED_ROW if position in table.marked else INDENT
        yield lead + line
