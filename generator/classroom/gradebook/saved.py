"""Reading marks.csv as a teacher saved it, with the headers that we gave its columns."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from pathlib import Path

from generator.classroom.gradebook.decimals import read_decimal
from generator.classroom.gradebook.questions import Successors
from generator.classroom.gradebook.record import Cells, Layout
from generator.classroom.gradebook.sheets import refusal
from generator.classroom.gradebook.table import (
    ID,
    IN_EVERY_HEADER,
    NAME,
    all_headers,
    hand_headers,
    moved_hand_headers,
    unguarded,
)
from generator.classroom.rosters.spreadsheets import Spreadsheet, read_spreadsheet
from generator.core.errors import BuildError, SheetError
from generator.core.records import NamedTuple
from generator.core.words import quote


class Saved(NamedTuple):
    """`rows` goes by line. `added` are the headers of the teacher's own columns."""

    path: str
    header: list[str]
    added: list[str]
    rows: dict[int, Cells]


def read_saved(path: Path, written: Layout | None, layout: Layout, successors: Successors) -> Saved:
    """`written` is how we last wrote the file, if that is known. Refuses one that is not ours.

    A column of marks by hand may be missing only if its marks have no place now.
    """
    ours = all_headers(written or layout)
    table = _table(path, is_known=written is not None)
    header = restored_header(table.header, ours, all_headers(layout))
    if not written and not {*IN_EVERY_HEADER, *layout.parts.values()} <= set(header):
        raise _not_ours(path)
    for needed in [NAME, ID, *moved_hand_headers(written or layout, layout, successors)]:
        if needed not in header:
            fault = f"the column {quote(needed)} is missing, and marks by hand could be lost"
            remedy = "put it back, or move the file away to start afresh"
            raise refusal(path, f"{fault}; {remedy}", table.header_line)
    blanks = dict.fromkeys(hand_headers(written or layout), "")
    rows = {line: blanks | cells for line, cells in cells_by_line(table, header).items()}
    added = [title for title in header if title not in ours + hand_headers(layout)]
    return Saved(str(path), header, added, rows)


def cells_by_line(table: Spreadsheet, header: list[str]) -> dict[int, Cells]:
    """Refuses a row that is longer than the header."""
    for row in table.rows:
        if row.is_too_long:
            fault = "this row has more cells than the header"
            remedy = "give its last column a header, and put quotes around a decimal comma"
            raise refusal(table.path, f"{fault}; {remedy}", row.line)
    return {
        row.line: dict(zip(header, map(unguarded, row.cells), strict=True)) for row in table.rows
    }


def _table(path: Path, is_known: bool) -> Spreadsheet:
    def is_header(cells: Sequence[str]) -> bool:
        return any(cell.casefold() in IN_EVERY_HEADER for cell in cells)

    try:
        return read_spreadsheet(path, is_header)
    except SheetError:
        if is_known:
            raise
        raise _not_ours(path) from None


def _not_ours(path: Path) -> BuildError:
    fault = f"{path} already exists, and does not hold this sheet's marks, so nothing was written"
    return BuildError(f"{fault}; move it, or choose another folder with -o")


def restored_header(typed: list[str], written: list[str], current: list[str]) -> list[str]:
    """The headers as we wrote them, although Excel saves `2.1` as `2,1` and `1.10` as `1.1`.

    A teacher's own header that equals one of ours gets "your" in front.
    """
    titles = [unguarded(title) for title in typed]
    unclaimed = list(written)
    header: dict[int, str] = {}
    for is_alike in (str.__eq__, is_same_value):
        for column, title in enumerate(titles):
            ours = next((ours for ours in unclaimed if is_alike(title, ours)), None)
            if ours is not None and column not in header:
                header[column] = ours
                unclaimed.remove(ours)
    for column, title in enumerate(titles):
        if column not in header:
            title = title or f"Column {column + 1}"
            while title in current or title in written or title in header.values():
                title = f"your {title}"
            header[column] = title
    return [header[column] for column in range(len(titles))]


def is_same_value(one: str, other: str) -> bool:
    """Whether two cells differ only as a spreadsheet would change them."""
    if _words(one) == _words(other):
        return True
    number = read_decimal(one)
    return number is not None and number == read_decimal(other)


def _words(cell: str) -> list[str]:
    return unicodedata.normalize("NFKC", cell).casefold().split()
