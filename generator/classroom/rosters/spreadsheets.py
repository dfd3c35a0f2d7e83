"""Reading a spreadsheet as people save it: CSV with any usual separator, or an Excel workbook."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from generator.classroom.rosters.workbooks import is_workbook, worksheets
from generator.core.errors import Place, SheetError, in_file, mistake
from generator.core.records import NamedTuple
from generator.core.words import listing, quote
from generator.reading.nodes import Bounds
from generator.reading.source import decode, read_bytes

BOUNDS = Bounds(size=20_000_000, values=3_000_000)
MOST_STUDENTS = 5000
MOST_ROWS = 20_000  # a web form may have several from one student
_MOST_ROWS_TO_HEADER = 50
# A header of one column shows no separator. It gets the first, so that `Lovelace, Ada` stays whole.
_SEPARATORS = "\t,;|"
# Excel's `sep=;`.
_SEPARATOR_LINE = r'(?i)"?sep=(.)"?[,;\t]*\n'
_FENCE = r"```\w*"
_OTHER_FORMATS = (".xlsb", ".ods", ".numbers", ".pdf")
# How Excel's own .xls starts. Blackboard's is text.
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "in Excel, that is Save As, then `CSV UTF-8` or `.xlsx`"

IsHeader = Callable[[Sequence[str]], bool]
Record = tuple[int, list[str]]  # the line on which a row starts, and its cells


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
        is_old_workbook = path.suffix.lower() == ".xls" and data.startswith(_OLD_WORKBOOK)
        if is_old_workbook or path.suffix.lower() in _OTHER_FORMATS:
            raise mistake(Place(), f"cannot read a {path.suffix} file; save it as CSV or .xlsx")
        row_numbers: dict[int, int] = {}
        if is_workbook(data):
            records = _from_workbook(data, is_header)
        else:
            records, row_numbers = _from_text(_text(data), is_header)
        if not records:
            remedy = f"put one above the first student, with a column called {wanted}"
            raise mistake(Place(), f"found no header row; {remedy}")
    return _table(str(path), records)._replace(row_numbers=row_numbers)


def _text(data: bytes) -> str:
    try:
        return decode(data)
    except SheetError as error:
        place, message = error.mistakes[0]
        raise mistake(place, f"{message} ({_SAVE_AS})") from None


def _from_text(text: str, is_header: IsHeader) -> tuple[list[Record], dict[int, int]]:
    """The header and all below it, cut at the separator that gives the best header.

    With them comes the number of the row that starts on each line, since a cell may have several.
    """
    declared = re.match(_SEPARATOR_LINE, text)
    headers = {}
    for separator in declared[1] if declared else _SEPARATORS:
        with suppress(SheetError):
            header = _best_header(_filled(_records(text, separator, strict=False)), is_header)
            if header:
                headers[separator] = header
    if not headers:
        return [], {}
    separator = max(headers, key=lambda tried: headers[tried])
    from_header = _records(text, separator, strict=True, first_line=headers[separator].line)
    records = _bounded(_filled(from_header))
    shown = _records(text, separator, strict=False, first_line=2 if declared else 1)
    kept = {line for line, _ in records}
    return records, {line: row for row, (line, _) in enumerate(shown, 1) if line in kept}


def _records(text: str, separator: str, strict: bool, first_line: int = 1) -> Iterator[Record]:
    """If `strict`, a quotation mark out of place is a mistake, since it may swallow other rows."""
    lines = islice(io.StringIO(text), first_line - 1, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = first_line
    try:
        for cells in reader:
            yield line, cells
            line = first_line + reader.line_num
    except csv.Error as error:
        if "limit" in str(error):
            fault = f"a cell is past the limit of {csv.field_size_limit():,} characters"
            raise mistake(Place(line), f"{fault}; shorten it, or close its quotation") from None
        fault = "a cell in this row starts with a quotation mark, but does not end with one"
        raise mistake(Place(line), f"{fault}; close the quotation, or remove the mark") from None


def _from_workbook(data: bytes, is_header: IsHeader) -> list[Record]:
    """The header and all below it, from the one worksheet that has a header."""
    tables = {}
    for title, rows in worksheets(data, BOUNDS.values):
        records = _bounded(_filled(enumerate(rows, 1)))
        header = _best_header(records, is_header)
        if header:
            # Nothing spills into the next cell of a workbook, so no row is too long.
            width = max(len(cells) for _, cells in records)
            tables[title] = [
                (line, _padded(cells, width)) for line, cells in records if line >= header.line
            ]
    if len(tables) > 1:
        fault = f"the worksheets {listing(map(quote, tables))} each hold students"
        raise mistake(Place(), f"{fault}; hide all but one, or save that one as CSV")
    return next(iter(tables.values()), [])


def _filled(records: Iterable[Record]) -> Iterator[Record]:
    """The rows that hold something other than the fence that comes with pasted text."""
    for line, cells in records:
        stripped = [cell.strip() for cell in cells]
        if any(stripped) and not re.fullmatch(_FENCE, "".join(stripped)):
            yield line, stripped


def _bounded(records: Iterable[Record]) -> list[Record]:
    kept = []
    width = 0
    for line, cells in records:
        kept.append((line, cells))
        width = max(width, len(cells))
        if len(kept) > MOST_ROWS or len(kept) * width > BOUNDS.values:
            limits = f"{MOST_ROWS:,} rows or {BOUNDS.values:,} cells"
            remedy = f"split it into classes of at most {MOST_STUDENTS:,} students"
            raise mistake(Place(line), f"the file is past the limit of {limits}; {remedy}")
    return kept


def _best_header(records: Iterable[Record], is_header: IsHeader) -> _Header | None:
    """A title may look like a header too, but has fewer of a header's words."""
    headers = [
        _Header(sum(is_header([cell]) for cell in cells), -line, len(cells))
        for line, cells in islice(records, _MOST_ROWS_TO_HEADER)
        if is_header(cells)
    ]
    return max(headers, default=None)


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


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
