"""The cells of an Excel workbook, as the text that Excel shows."""

from __future__ import annotations

import io
import re
import warnings
from typing import Any

from generator.core.errors import Place, SheetError, mistake
from generator.reading.source import OTHER_LINE_ENDS

_ZIP_SIGNATURE = b"PK\x03\x04"
_MOST_UNPACKED = 50_000_000  # in bytes
_DIGITS_SHOWN = 15
# What a sheet cannot hold.
_CONTROL_CHARACTER = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff]"

Rows = list[list[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(_ZIP_SIGNATURE)


def worksheets(data: bytes, most_cells: int, most_rows: int) -> list[tuple[str, Rows]]:
    """The title and the rows of each worksheet that is not hidden, to one past `most_rows`."""
    from zipfile import ZipFile

    from openpyxl import load_workbook

    try:
        members = ZipFile(io.BytesIO(data)).infolist()
        if sum(member.file_size for member in members) > _MOST_UNPACKED:
            raise _past_limit(f"{_MOST_UNPACKED:,} bytes when unpacked")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they are about styles, and what saving would lose
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            share = most_cells // len(shown)
            return [(sheet.title, _rows(sheet, share, most_rows)) for sheet in shown]
    except SheetError:
        raise
    except Exception:  # openpyxl passes on whatever a damaged file makes its parsers raise
        remedy = "open it, and save it again as .xlsx or CSV"
        raise mistake(Place(), f"cannot read this file as an Excel workbook; {remedy}") from None


def _past_limit(limit: str) -> SheetError:
    fault = f"the workbook is past the limit of {limit}"
    return mistake(Place(), f"{fault}; save the one worksheet that is needed as CSV")


def _rows(worksheet: Any, most_cells: int, most_rows: int) -> Rows:
    worksheet.reset_dimensions()  # some programs write wrong ones, which would cut rows off
    rows = []
    cells = filled = 0
    for row in worksheet.iter_rows():
        cells += max(1, len(row))
        if cells > most_cells:
            raise _past_limit(f"{most_cells:,} cells in a worksheet")
        rows.append([_text(cell) for cell in row])
        filled += any(map(str.strip, rows[-1]))
        if filled > most_rows:
            break
    return rows


def _text(cell: Any) -> str:
    """The number 7 in the format `000` is the id 007."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, float):
        value = int(value) if value.is_integer() else f"{value:.{_DIGITS_SHOWN}g}"
    if isinstance(value, int) and re.fullmatch("0+", cell.number_format):
        return str(value).zfill(len(cell.number_format))
    return re.sub(_CONTROL_CHARACTER, " ", re.sub(OTHER_LINE_ENDS, "\n", str(value)))
