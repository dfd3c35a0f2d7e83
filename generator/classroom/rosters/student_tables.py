"""Reading a spreadsheet whose rows are students, and saying what its header lacks."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from generator.classroom.rosters.spreadsheets import IsHeader, Spreadsheet, read_spreadsheet
from generator.core.errors import Mistake, Place, SheetError
from generator.core.words import quote, some

_WANTED = "`Name`, `First name` and `Last name`, `ID`, `Student number` or `Email`"
_MOST_SHOWN = 6


def read_student_table(path: Path, is_header: IsHeader) -> Spreadsheet:
    """If no row is a header, the message shows the first of the fullest rows."""
    fullest: list[str] = []
    has_header = False

    def look_at(cells: Sequence[str]) -> bool:
        nonlocal fullest, has_header
        fullest = max(fullest, [cell for cell in cells if cell], key=len)
        is_one = is_header(cells)
        has_header |= is_one
        return is_one

    try:
        return read_spreadsheet(path, look_at, _WANTED)
    except SheetError:
        if has_header or not fullest:
            raise
    seen = some([quote(cell) for cell in fullest], _MOST_SHOWN)
    fault = f"found no header row, as nothing in {seen} is a known header for a name or an id"
    raise SheetError([Mistake(Place(), f"{fault}; head the columns {_WANTED}")], str(path))
