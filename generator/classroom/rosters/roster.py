"""Reading a roster: the students of a class, in order."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from generator.classroom.platforms import facts
from generator.classroom.rosters.columns import (
    StudentColumns,
    fits_a_signature,
    header_word,
    student_columns,
)
from generator.classroom.rosters.spreadsheets import MOST_STUDENTS, Spreadsheet, SpreadsheetRow
from generator.classroom.rosters.student_tables import read_student_table
from generator.core.errors import Mistake, Mistakes, Place, in_file, mistake
from generator.core.words import fold, quote
from generator.spec.student import Student

_LONGEST_NAME = 200
_LONGEST_ROW = 100_000  # in characters, since each variant holds its row
# `1.23457E+11`
_ROUNDED_NUMBER = r"\d[.,]\d+E\+\d+"


def read_roster(path: Path) -> list[Student]:
    """The students in a spreadsheet. Raises `SheetError` if it is unclear who one of them is."""
    return students_in(read_roster_table(path))


def read_roster_table(path: Path) -> Spreadsheet:
    return read_student_table(path, lambda cells: student_columns(cells).found)


def students_in(table: Spreadsheet) -> list[Student]:
    columns = student_columns(table.header)._replace(header=_distinct(table.header))
    rows = _rows_of_students(table.rows, columns)
    with in_file(table.path, ""):
        if not rows:
            fault = "there is no student below this header"
            raise mistake(Place(table.header_line), f"{fault}; add a row for each")
        if len(rows) > MOST_STUDENTS:
            fault = f"the roster is past the limit of {MOST_STUDENTS:,} students"
            raise mistake(Place(rows[MOST_STUDENTS].line), f"{fault}; split it into several")
        students = _students_by_line(rows, columns)
        mistakes = Mistakes()
        mistakes.extend(_rival_columns(table, columns, rows))
        for row in rows:
            if fault := _fault(row, students[row.line]):
                mistakes.add(Place(row.line), fault)
        mistakes.raise_any()
        mistakes.extend(_repeats(students))
        mistakes.raise_any()
    return list(students.values())


def _students_by_line(rows: list[SpreadsheetRow], columns: StudentColumns) -> dict[int, Student]:
    """A namesake who has no id goes by the email address."""
    students = {row.line: columns.student(row.cells) for row in rows}
    uses = Counter(fold(student.name) for student in students.values())
    for row in rows:
        student = students[row.line]
        if not student.id and uses[fold(student.name)] > 1:
            students[row.line] = student._replace(id=next(iter(columns.ids_in(row.cells)), ""))
    return students


def _distinct(header: list[str]) -> tuple[str, ...]:
    """Headers that can be the keys of a mapping: a second `Notes` becomes `Notes (2)`."""
    titles: dict[str, None] = {}
    copies: Counter[str] = Counter()
    for number, typed in enumerate(header, 1):
        title = first = typed or f"Column {number}"
        while title in titles:
            copies[first] += 1
            title = f"{first} ({copies[first] + 1})"
        titles[title] = None
    return tuple(titles)


def _rows_of_students(rows: list[SpreadsheetRow], columns: StudentColumns) -> list[SpreadsheetRow]:
    """Without those that Canvas and Blackboard add, such as nameless ones above the points."""
    test_students = [facts.CANVAS_TEST_STUDENT]
    names = [fold(columns.name_in(row.cells)) for row in rows]
    has_canvas_header = fits_a_signature(columns.header, facts.CANVAS.signatures)
    if has_canvas_header or facts.CANVAS_POINTS_ROW in names:
        test_students.append(facts.CANVAS_TEST_STUDENT_IN_ORDER)
    kept: list[SpreadsheetRow] = []
    for row, name in zip(rows, names, strict=True):
        if name == facts.CANVAS_POINTS_ROW:
            while kept and not str(columns.student(kept[-1].cells)):
                kept.pop()
        elif name not in test_students and not any(map(_is_preview_user, row.cells)):
            kept.append(row)
    return kept


def _is_preview_user(cell: str) -> bool:
    return cell.casefold().endswith(facts.BLACKBOARD_PREVIEW_USER)


def _rival_columns(
    table: Spreadsheet, columns: StudentColumns, rows: list[SpreadsheetRow]
) -> Iterator[Mistake]:
    """A second column under the header of the name or the id, which says something else."""
    for found in (columns.name, columns.first_name, columns.last_name, columns.id):
        if len(found) < 2:
            continue
        one, other = found[:2]
        if header_word(table.header[one]) != header_word(table.header[other]):
            continue
        for row in rows:
            if row.cells[one] and row.cells[other] and row.cells[one] != row.cells[other]:
                title = quote(table.header[one])
                fault = f"two columns are called {title}, and they differ on line {row.line}"
                yield Mistake(Place(table.header_line), f"{fault}; rename or remove one")
                break


def _fault(row: SpreadsheetRow, student: Student) -> str:
    """Why a row does not say who its student is, if it does not."""
    if row.is_too_long:
        remedy = "put quotes around a cell that holds the separator, or add a header"
        return f"this row has more cells than the header; {remedy}"
    if not student.name and not student.id:
        return "this row has neither a name nor an id; fill one in, or remove the row"
    if max(len(student.name), len(student.id)) > _LONGEST_NAME:
        return f"this name or id is past the limit of {_LONGEST_NAME} characters; shorten it"
    if sum(len(title + text) for title, text in student.columns) > _LONGEST_ROW:
        return f"this row is past the limit of {_LONGEST_ROW:,} characters; remove some columns"
    if re.fullmatch(_ROUNDED_NUMBER, student.id):
        remedy = "export the roster again, and keep that column as text"
        return f"a spreadsheet has rounded the id to {quote(student.id)}; {remedy}"
    return ""


def _repeats(students: dict[int, Student]) -> Iterator[Mistake]:
    """Students, by their lines, whose papers could not be told from an earlier one's."""
    line_of_id: dict[str, int] = {}
    line_of_name: dict[str, int] = {}
    for line, student in students.items():
        first = line_of_id.setdefault(student.id.casefold(), line)
        namesake = line_of_name.setdefault(fold(student.name), line)
        if student.id and first != line:
            fault = f"the id {quote(student.id)} appears twice (first on line {first})"
            yield Mistake(Place(line), f"{fault}; remove one row, or correct its id")
        elif student.name and namesake != line and not (student.id and students[namesake].id):
            fault = f"the name {quote(student.name)} appears twice (first on line {namesake})"
            yield Mistake(Place(line), f"{fault}; remove one row, or give each an `id`")
