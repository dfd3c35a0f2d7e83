"""Carrying what a teacher typed into marks.csv over to the rows of a new run."""

from __future__ import annotations

import re
from collections.abc import Sequence

from generator.classroom.gradebook.decimals import in_decimals, read_decimal
from generator.classroom.gradebook.notices import Notice, Trouble
from generator.classroom.gradebook.questions import Successors
from generator.classroom.gradebook.record import Cells, Layout, RowWork
from generator.classroom.gradebook.row_finder import RowFinder, student_of
from generator.classroom.gradebook.saved import Saved, is_same_value
from generator.classroom.gradebook.table import (
    ADJUSTMENT,
    ID,
    NAME,
    TOTAL,
    VARIANT,
    hand_headers,
    headers_about_the_student,
    moved_hand_headers,
    with_total,
)
from generator.classroom.variant_names import variant_number
from generator.core.errors import Mistakes, Place, in_file
from generator.core.records import NamedTuple
from generator.core.words import quote
from generator.spec.student import Student

# What a spreadsheet makes of a long id: `1.23457E+11`.
_ROUNDED_NUMBER = r"\d[.,]?\d*E\+\d+"
_BLANKS = ("", "-")  # the dash is Moodle's
# `2 ok`, by which a teacher confirms a mark.
_CONFIRMED = r"(?i)(?<=\d)[ ,]*ok$"
_NO_SUCH_PART = (
    "no part with points to give by hand is plainly that question now; if the question is gone,"
    " empty or delete the column, or rename it to keep it as a note; if it is still there, rename"
    " the column, mark again and copy its marks to their new place"
)


class Rows(NamedTuple):
    """The rows of one run, and how they are laid out."""

    layout: Layout
    cells: list[Cells]
    work: list[RowWork]


class Kept(NamedTuple):
    """The new rows with all that was typed, and what could not be kept.

    `blanks` has, for each row, the roster's own text of the cells that the teacher filled in.
    """

    rows: list[Cells]
    work: list[RowWork]
    blanks: list[Cells]
    notices: list[Notice]


def variants_in(saved: Saved, students: Sequence[Student]) -> dict[int, int | None]:
    """The variant in each student's row, by position."""
    finder = RowFinder([{NAME: student.name, ID: student.id, VARIANT: ""} for student in students])
    return {
        position: variant_number(cells.get(VARIANT, ""))
        for cells in saved.rows.values()
        if (position := finder.find(cells)) is not None
    }


def keep_typed(
    saved: Saved, written: Rows, computed: Rows, by_hand: Sequence[set[str]], successors: Successors
) -> Kept:
    """Raises `SheetError` if anything in `saved` that differs from `written` would be lost.

    `by_hand` has, for each computed row, the parts in which a person gives every point.
    """
    keeper = _Keeper(saved, written, computed, by_hand, successors)
    with in_file(saved.path, ""):
        for line, cells in saved.rows.items():
            keeper.keep_row(line, cells)
        keeper.keep_deleted_rows()
        keeper.mistakes.raise_any()
    return Kept(keeper.rows, keeper.work, keeper.blanks, keeper.notices)


def _retyped(cells: Cells, before: Cells, headers: Sequence[str]) -> list[str]:
    """The headers of the cells that hold something other than what we wrote."""
    return [
        header
        for header in headers
        if cells.get(header) and not is_same_value(cells[header], before.get(header, ""))
    ]


def _filled_in(cells: Cells, before: Cells, layout: Layout) -> list[str]:
    """The headers of the cells that the roster left blank, and the teacher did not."""
    blank = [header for header in layout.roster.values() if before.get(header) in _BLANKS]
    return [header for header in _retyped(cells, before, blank) if header not in (NAME, ID)]


class _Keeper:
    """Copies what was typed into the computed rows, and collects what would be lost."""

    def __init__(
        self,
        saved: Saved,
        written: Rows,
        computed: Rows,
        by_hand: Sequence[set[str]],
        successors: Successors,
    ) -> None:
        self.successors = successors
        self.moved = moved_hand_headers(written.layout, computed.layout, successors)
        self.by_hand = by_hand
        self.work = [RowWork(work.now, {}) for work in computed.work]
        self.saved = saved
        self.written = written
        self.layout = computed.layout
        self.rows = [dict(row) for row in computed.cells]
        self.blanks: list[Cells] = [{} for _ in self.rows]
        self.among_written = RowFinder(written.cells)
        self.among_computed = RowFinder(computed.cells)
        self.placeless: set[str] = set()  # the columns that were refused, each only once
        self.lines: dict[int, int] = {}
        self.mistakes = Mistakes()
        self.notices: list[Notice] = []

    def keep_row(self, line: int, cells: Cells) -> None:
        earlier = self.among_written.find(cells)
        before = {} if earlier is None else self.written.cells[earlier]
        position = self.among_computed.find(before or cells)
        if position is None or position in self.lines:
            self.refuse_if_typed_in(line, cells, before, position)
            return
        self.lines[position] = line
        row = self.rows[position]
        cells = self.with_marks_moved(line, cells, before, position)
        self.check_points(line, cells, before, row)
        self.keep_roster_cells(line, cells, before, position)
        self.keep_hand_marks(line, cells, row)
        self.note_work_marked(cells, earlier, position)
        row.update({header: cells[header] for header in self.saved.added})

    def keep_deleted_rows(self) -> None:
        """Restore the marks by hand of each row that the teacher deleted from the file."""
        for earlier, before in enumerate(self.written.cells):
            position = self.among_computed.find(before)
            if position is not None and position not in self.lines:
                row = self.rows[position]
                row.update({header: before.get(header, "") for header in self.saved.added})
                self.keep_hand_marks(1, before, row)
                self.note_work_marked(before, earlier, position)

    def with_marks_moved(self, line: int, cells: Cells, before: Cells, position: int) -> Cells:
        """Move a mark from a part's own column to its `by hand` column, if none is computed."""
        cells, layout = dict(cells), self.written.layout
        for part, header in layout.by_hand.items():
            own = layout.parts[part]
            is_by_hand = self.successors.get(part) in self.by_hand[position]
            if not is_by_hand or not _retyped(cells, before, [own]):
                continue
            if _retyped(cells, before, [header]) and not is_same_value(cells[own], cells[header]):
                both = f"{quote(own)} and {quote(header)}"
                fault = f"{student_of(cells)} has different marks under {both}"
                self.refuse(line, own, f"{fault}; empty one of the two cells")
            cells[header], cells[own] = cells[own], ""
        return cells

    def note_work_marked(self, cells: Cells, earlier: int | None, position: int) -> None:
        """Record the work that each of a row's marks by hand was given for.

        A mark that the teacher has just typed was given for the work that the last run showed. A
        mark that is unchanged keeps the work recorded for it before. A mark followed by `ok` is for
        the work as it is now.
        """
        work = self.work[position]
        before: Cells = {}
        last = work
        if earlier is not None:
            before, last = self.written.cells[earlier], self.written.work[earlier]
        for old, header in self.moved.items():
            if not self.rows[position][header]:
                continue
            now = work.now[header]
            if re.search(_CONFIRMED, cells[old]):
                work.given[header] = now._replace(is_confirmed=True)
            elif earlier is None:
                work.given[header] = now
            elif not _retyped(cells, before, [old]):
                work.given[header] = last.given.get(old, now)
            else:
                work.given[header] = last.now.get(old, now)
            if work.given[header].digest == now.digest:  # an earlier release recorded no `text`
                work.given[header] = work.given[header]._replace(text=now.text)

    def refuse_if_typed_in(
        self, line: int, cells: Cells, before: Cells, position: int | None
    ) -> None:
        """Refuse to drop a row in which the teacher typed something.

        Such a row fits no student, or fits one who has another row.
        """
        own = [*hand_headers(self.written.layout), *self.saved.added]
        typed = [header for header in own if cells[header]]
        typed += _retyped(cells, before, [*self.written.layout.parts.values(), TOTAL])
        typed += _filled_in(cells, before, self.written.layout)
        if not typed:
            return
        student = student_of(cells)
        if position is None:
            fault = f"{str(student) or 'this row'} is not exactly one student of the class"
            remedy = "correct the name and id, bring back the student or paper, or delete the row"
        else:
            fault = f"{student} has a row on line {self.lines[position]} too"
            remedy = "make one row of the two"
        lost = f"{quote(cells[typed[0]])} under {quote(typed[0])} has no place"
        self.refuse(line, typed[0], f"{fault}, so {lost}; {remedy}")

    def check_points(self, line: int, cells: Cells, before: Cells, row: Cells) -> None:
        """Refuse a change to computed points, unless it empties a cell or sums the row."""
        layout = self.written.layout
        for header in _retyped(cells, before, [*layout.parts.values(), TOTAL]):
            summed = with_total(cells, layout)[TOTAL] if header == TOTAL else row.get(header, "")
            if not is_same_value(cells[header], summed):
                was, typed = before.get(header) or "blank", quote(cells[header])
                fault = f"{quote(header)} is computed, but was changed from {was} to {typed}"
                remedy = f"empty the cell, and put any difference under {quote(ADJUSTMENT)}"
                self.refuse(line, header, f"{fault} for {student_of(cells)}; {remedy}")

    def keep_roster_cells(self, line: int, cells: Cells, before: Cells, position: int) -> None:
        """Keep what the teacher typed in blank roster cells, such as `Feedback comments`."""
        row = self.rows[position]
        filled_in = _filled_in(cells, before, self.written.layout)
        for header in headers_about_the_student(self.written.layout):
            text = cells.get(header, "")
            if not text or re.fullmatch(_ROUNDED_NUMBER, text):
                continue
            if header not in (NAME, ID, VARIANT) and row.get(header) in _BLANKS:
                if _retyped(cells, before, [header]):
                    self.blanks[position][header] = row[header]
                row[header] = text
            elif header in filled_in and header not in row:
                typed = f"{quote(text)} under {quote(header)} for {student_of(cells)}"
                fault = f"{typed} has no place, as the roster now has no such column"
                remedy = "give the earlier --roster, rename the column to keep it, or delete it"
                self.refuse(line, header, f"{fault}; {remedy}")
            elif _retyped(cells, before, [header]) and _retyped(cells, row, [header]):
                words = f"{student_of(row)} had {quote(text)} under {quote(header)}"
                self.notices.append(Notice(Trouble.RETYPED, f"{self.saved.path}:{line}", words))

    def keep_hand_marks(self, line: int, cells: Cells, row: Cells) -> None:
        for header in hand_headers(self.written.layout):
            if not cells[header] or header not in self.saved.header:
                continue
            points = read_decimal(re.sub(_CONFIRMED, "", cells[header]))
            mark = f"the mark {quote(cells[header])} under {quote(header)} for {student_of(cells)}"
            if points is None:
                self.refuse(line, header, f"{mark} is not a number; write one such as 2 or 1.5")
            elif header in self.moved:
                row[self.moved[header]] = in_decimals(points)
            elif header not in self.placeless:
                self.placeless.add(header)
                self.refuse(line, header, f"{mark} has no place, as {_NO_SUCH_PART}")

    def refuse(self, line: int, header: str, message: str) -> None:
        self.mistakes.add(Place(line, self.saved.header.index(header) + 1), message)
