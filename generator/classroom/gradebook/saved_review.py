"""Reading review.csv as a teacher saved it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from generator.classroom.gradebook.decimals import in_decimals, read_decimal
from generator.classroom.gradebook.record import Cells, Doubt
from generator.classroom.gradebook.review import (
    ASK,
    HEADER,
    KEY,
    NOT_GIVEN,
    PART,
    POINTS,
    TYPED,
    VERDICT,
    Review,
)
from generator.classroom.gradebook.saved import Saved, cells_by_line, restored_header
from generator.classroom.gradebook.sheets import refusal
from generator.classroom.rosters.spreadsheets import read_spreadsheet
from generator.core.errors import Mistakes, Place, SheetError, in_file
from generator.core.words import quote

_NEEDED = (PART, ASK, TYPED, POINTS)
_OUR_VERDICTS = ("", "wrong", "unreadable", NOT_GIVEN)


def read_saved_review(path: Path, is_known: bool) -> Saved | None:
    """None if there is no such file, or it is not ours. `is_known` says that we wrote one."""

    def is_header(cells: Sequence[str]) -> bool:
        return any(cell.casefold() in _NEEDED for cell in cells)

    if not path.is_file():
        return None
    try:
        table = read_spreadsheet(path, is_header, quote(POINTS))
    except SheetError:
        if is_known:
            raise
        return None
    header = restored_header(table.header, list(HEADER), [])
    missing = [title for title in _NEEDED if title not in header]
    if missing and is_known:
        fault = f"the column {quote(missing[0])} is missing, and points could be lost"
        raise refusal(path, f"{fault}; put it back, or delete the file", table.header_line)
    if missing:
        return None
    added = [title for title in header if title not in HEADER]
    return Saved(str(path), header, added, cells_by_line(table, header))


def keep_reviewed(saved: Saved, review: Review) -> None:
    """Tell `review` what was typed. Raises `SheetError` if any of that would be lost."""
    mistakes = Mistakes()

    def refuse(line: int, header: str, message: str) -> None:
        mistakes.add(Place(line, saved.header.index(header) + 1), message)

    by_key = {row.key: row.doubt for row in review.rows.values()}
    lines: dict[Doubt, int] = {}  # of the rows in which something was typed
    for line, cells in saved.rows.items():
        points = read_decimal(cells[POINTS])
        notes = {header: cells[header] for header in saved.added if cells[header]}
        doubt = by_key.get(cells[KEY]) if cells.get(KEY) else _only_fit(cells, review)
        is_typed_in = bool(cells[POINTS] or notes)
        if cells[POINTS] and points is None:
            fault = f"{quote(cells[POINTS])} under {quote(POINTS)} is not a number"
            refuse(line, POINTS, f"{fault}; write one such as 2 or 1.5")
        elif points is None and cells.get(VERDICT, "").casefold() not in _OUR_VERDICTS:
            fault = f"{quote(cells[VERDICT])} under {quote(VERDICT)} changes no mark"
            refuse(line, VERDICT, f"{fault}; type what the answer earns under {quote(POINTS)}")
        elif doubt is None:
            if is_typed_in:
                fault = "this row is not exactly one wrong or unreadable answer of the class"
                refuse(line, POINTS, f"{fault}; put back its {quote(KEY)}, or delete the row")
        elif doubt not in lines:
            review.type_in(doubt, "" if points is None else in_decimals(points), notes)
            if is_typed_in:
                lines[doubt] = line
        elif is_typed_in:
            fault = f"this answer has a row on line {lines[doubt]} too"
            refuse(line, POINTS, f"{fault}; make one row of the two")
    with in_file(saved.path, ""):
        mistakes.raise_any()
    review.was_read = True


def _only_fit(cells: Cells, review: Review) -> Doubt | None:
    """The answer that a row with no key names, as one that the teacher added does."""
    named = cells[PART], cells[ASK], cells[TYPED].split()
    fits = [each for each in review.rows if (each.part, each.ask, each.typed.split()) == named]
    return fits[0] if len(fits) == 1 else None
