"""Telling whose a row of marks.csv is, however a spreadsheet has sorted or retyped it."""

from __future__ import annotations

from collections.abc import Sequence

from generator.classroom.gradebook.decimals import read_decimal
from generator.classroom.gradebook.record import Cells
from generator.classroom.gradebook.table import (
    ID,
    NAME,
    VARIANT,
)
from generator.classroom.rosters.directory import Directory, Found, in_all
from generator.spec.student import Student


class RowFinder:
    """Finds a row again after sorting, by its id, its name and at need its variant."""

    def __init__(self, rows: Sequence[Cells]) -> None:
        self.rows = rows
        self.directory = Directory(map(student_of, rows))

    def find(self, cells: Cells) -> int | None:
        by_id = self.directory.with_id(cells[ID])
        by_name = self.directory.with_name(cells[NAME])
        found = in_all([by_id, by_name])
        if not by_id and read_decimal(cells[ID]) is not None:
            # A namesake with another number is another student. An address is no rival to one.
            ids = {position: self.rows[position][ID] for position in found}
            found = frozenset(each for each in found if not ids[each] or "@" in ids[each])
        for header in (NAME, VARIANT):
            if len(found) > 1:
                found = self._with(header, cells.get(header, ""), found)
        return min(found) if len(found) == 1 else None

    def _with(self, header: str, text: str, found: Found) -> Found:
        return frozenset(one for one in found if self.rows[one][header] == text) or found


def student_of(cells: Cells) -> Student:
    return Student(cells[NAME], cells[ID])
