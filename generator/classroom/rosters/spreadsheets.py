"""The table in a spreadsheet of students, whose header is found by the words that it has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from generator.core.errors import Place, SheetError, in_file, mistake
from generator.core.records import NamedTuple
from generator.core.words import listing, quote
from generator.reading.nodes import Bounds
from generator.reading.source import read_bytes
from generator.reading.spreadsheets import (
    SEPARATORS,
    Capacity,
    Record,
    bounded,
    declared_separator,
    filled,
    padded,
    records_of,
    refuse_other_formats,
    text_of,
    worksheet_records,
)
from generator.reading.workbooks import is_workbook

BOUNDS = Bounds(size=20_000_000, values=3_000_000)
MOST_STUDENTS = 5000
MOST_ROWS = 20_000  # a web form may have several from one student
_MOST_ROWS_TO_HEADER = 50
_CAPACITY = Capacity(
    MOST_ROWS, BOUNDS.values, f"split it into classes of at most {MOST_STUDENTS:,} students"
)

IsHeader = Callable[[Sequence[str]], bool]


class SpreadsheetRow(NamedTuple):
    """One cell for each header. A row `is_too_long` if it was typed with more than the header."""

    line: int
    cells: list[str]
    is_too_long: bool = False


class Spreadsheet(NamedTuple):
    """The rows below the header, without empty rows and columns, or spaces around a cell."""

    path: str
    header: list[str]
    rows: list[SpreadsheetRow]
    header_line: int = 1
    row_numbers: Mapping[int, int] = {}  # by line, where a spreadsheet shows another number

    def row_at(self, line: int) -> int:
        """The number that a spreadsheet shows beside the row that starts on this line."""
        return self.row_numbers.get(line, line)


class _Header(NamedTuple):
    """A row that may be the header. The greatest is the likeliest."""

    known_cells: int
    height: int  # minus its line
    width: int

    @property
    def line(self) -> int:
        return -self.height


def read_spreadsheet(
    path: Path, is_header: IsHeader, wanted: str = "`name` or `id`"
) -> Spreadsheet:
    """The table in a file. `wanted` names the columns that make a header, for the message."""
    data = read_bytes(path, BOUNDS)
    with in_file(str(path), ""):
        refuse_other_formats(path.suffix, data)
        row_numbers: dict[int, int] = {}
        if is_workbook(data):
            records = _from_workbook(data, is_header)
        else:
            records, row_numbers = _from_text(text_of(data), is_header)
        if not records:
            remedy = f"put one above the first student, with a column called {wanted}"
            raise mistake(Place(), f"found no header row; {remedy}")
    return _table(str(path), records)._replace(row_numbers=row_numbers)


def _from_text(text: str, is_header: IsHeader) -> tuple[list[Record], dict[int, int]]:
    """The header and all below it, cut at the separator that gives the best header.

    With them comes the number of the row that starts on each line, since a cell may have several.
    """
    declared = declared_separator(text)
    headers = {}
    for separator in declared or SEPARATORS:
        with suppress(SheetError):
            header = _best_header(filled(records_of(text, separator, strict=False)), is_header)
            if header:
                headers[separator] = header
    if not headers:
        return [], {}
    separator = max(headers, key=lambda tried: headers[tried])
    from_header = records_of(text, separator, strict=True, first_line=headers[separator].line)
    records = bounded(filled(from_header), _CAPACITY)
    shown = records_of(text, separator, strict=False, first_line=2 if declared else 1)
    kept = {line for line, _ in records}
    return records, {line: row for row, (line, _) in enumerate(shown, 1) if line in kept}


def _from_workbook(data: bytes, is_header: IsHeader) -> list[Record]:
    """The header and all below it, from the one worksheet that has a header."""
    tables = {}
    for title, records in worksheet_records(data, _CAPACITY).items():
        header = _best_header(records, is_header)
        if header:
            # Nothing spills into the next cell of a workbook, so no row is too long.
            width = max(len(cells) for _, cells in records)
            tables[title] = [
                (line, padded(cells, width)) for line, cells in records if line >= header.line
            ]
    if len(tables) > 1:
        fault = f"the worksheets {listing(map(quote, tables))} each hold students"
        raise mistake(Place(), f"{fault}; hide all but one, or save that one as CSV")
    return next(iter(tables.values()), [])


def _best_header(records: Iterable[Record], is_header: IsHeader) -> _Header | None:
    """A title may look like a header too, but has fewer of a header's words."""
    headers = [
        _Header(sum(is_header([cell]) for cell in cells), -line, len(cells))
        for line, cells in islice(records, _MOST_ROWS_TO_HEADER)
        if is_header(cells)
    ]
    return max(headers, default=None)


def _table(path: str, records: list[Record]) -> Spreadsheet:
    """A header that is repeated further down, as where two lists were joined, is left out."""
    (header_line, header), *below = records
    used = sorted({i for _, cells in records for i, cell in enumerate(cells) if cell})

    def in_used_columns(cells: list[str]) -> list[str]:
        return [cells[i] if i < len(cells) else "" for i in used]

    rows = [
        SpreadsheetRow(line, in_used_columns(cells), any(cells[len(header) :]))
        for line, cells in below
        if cells != header
    ]
    titles = [" ".join(title.split()) for title in in_used_columns(header)]
    return Spreadsheet(path, titles, rows, header_line)
