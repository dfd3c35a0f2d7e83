"""The cells of a spreadsheet as people save it: CSV, or an Excel workbook.

Which row is the header depends on what the table holds, so that is left to the caller.
"""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from generator.core.errors import Place, SheetError, mistake
from generator.core.records import NamedTuple
from generator.reading.source import decode
from generator.reading.workbooks import worksheets

# A header of one column shows no separator. It gets the first, so that `Lovelace, Ada` stays whole.
SEPARATORS = "\t,;|"
# Excel's `sep=;`.
_SEPARATOR_LINE = r'(?i)"?sep=(.)"?[,;\t]*\n'
_FENCE = r"```\w*"
_OTHER_FORMATS = (".xlsb", ".ods", ".numbers", ".pdf")
# How Excel's own .xls starts. Blackboard's is text.
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_MOST_CELLS_IN_WORKBOOK = 3_000_000  # empty ones too
_SAVE_AS = "in Excel, that is Save As, then `CSV UTF-8` or `.xlsx`"

Record = tuple[int, list[str]]  # the line on which a row starts, and its cells


class Capacity(NamedTuple):
    """The most that a table may hold, and what to do with a larger one."""

    rows: int
    cells: int
    remedy: str


def refuse_other_formats(suffix: str, data: bytes) -> None:
    is_old_workbook = suffix.lower() == ".xls" and data.startswith(_OLD_WORKBOOK)
    if is_old_workbook or suffix.lower() in _OTHER_FORMATS:
        raise mistake(Place(), f"cannot read a {suffix} file; save it as CSV or .xlsx")


def text_of(data: bytes) -> str:
    try:
        return decode(data)
    except SheetError as error:
        place, message = error.mistakes[0]
        raise mistake(place, f"{message} ({_SAVE_AS})") from None


def declared_separator(text: str) -> str:
    """The one that the first line names, if it does."""
    declared = re.match(_SEPARATOR_LINE, text)
    return declared[1] if declared else ""


def records_of(text: str, separator: str, strict: bool, first_line: int = 1) -> Iterator[Record]:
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


def worksheet_records(data: bytes, capacity: Capacity) -> dict[str, list[Record]]:
    """The filled rows of each worksheet that is not hidden, by its title."""
    return {
        title: bounded(filled(enumerate(rows, 1)), capacity)
        for title, rows in worksheets(data, _MOST_CELLS_IN_WORKBOOK, capacity.rows)
    }


def filled(records: Iterable[Record]) -> Iterator[Record]:
    """The rows that hold something other than the fence that comes with pasted text."""
    for line, cells in records:
        stripped = [cell.strip() for cell in cells]
        if any(stripped) and not re.fullmatch(_FENCE, "".join(stripped)):
            yield line, stripped


def bounded(records: Iterable[Record], capacity: Capacity) -> list[Record]:
    kept = []
    width = 0
    for line, cells in records:
        kept.append((line, cells))
        width = max(width, len(cells))
        if len(kept) > capacity.rows or len(kept) * width > capacity.cells:
            limits = f"{capacity.rows:,} rows or {capacity.cells:,} cells"
            fault = f"the table is past the limit of {limits}"
            raise mistake(Place(line), f"{fault}; {capacity.remedy}")
    return kept


def padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))
