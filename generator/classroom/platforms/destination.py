"""Where grades go: the platform that exported a roster, and its assignments."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

from generator.classroom.gradebook.decimals import read_decimal
from generator.classroom.gradebook.sheets import refusal
from generator.classroom.platforms import facts
from generator.classroom.platforms.facts import GradeFormat
from generator.classroom.rosters.columns import fits_a_signature, header_word, student_columns
from generator.classroom.rosters.roster import read_roster_table, students_in
from generator.classroom.rosters.spreadsheets import Spreadsheet
from generator.core.records import NamedTuple
from generator.core.words import fold, quote, some
from generator.spec.student import Student

_WITH_THOUSANDS = r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?"


class GradeColumn(NamedTuple):
    """An assignment's column in the roster. `header` is the one to upload it under."""

    position: int
    title: str
    header: str
    most: Fraction | None


class Destination(NamedTuple):
    """`columns` are the assignments that the grades may be for.

    `identities` has each student's cells under `identity_header`, which come before the grade.
    They are empty for one whom the platform could not find. In Moodle's, `modified` is the
    position of the time of the last grade.
    """

    platform: GradeFormat
    roster: Path
    columns: list[GradeColumn]
    identity_header: list[str]
    identities: dict[Student, list[str]]
    modified: int | None = None


def read_destination(roster: Path | None, assignment: str | None) -> Destination | None:
    """None if the roster is no platform's export. Raises `SheetError` if `assignment` is unmet."""
    destination = _destination(roster) if roster else None
    if assignment is None:
        return destination
    if not destination:
        fault = "--assignment needs a roster that Canvas, Moodle, Blackboard or Brightspace wrote"
        remedy = "export the grades there and give that file as --roster, or leave the option out"
        raise refusal(roster or "--assignment", f"{fault}; {remedy}")
    if destination.platform is facts.MOODLE:  # a worksheet has one assignment, and no title
        return destination
    return destination._replace(columns=[_chosen(destination, assignment)])


def columns_called(name: str, columns: Sequence[GradeColumn]) -> list[GradeColumn]:
    """By the header or the title. Case, spaces and dashes count only if they tell two apart."""
    exact = [column for column in columns if name in (column.header, column.title)]
    return exact or [each for each in columns if fold(name) in map(fold, (each.header, each.title))]


def choices(columns: Sequence[GradeColumn]) -> str:
    """What --assignment may be: the title, or the whole header where two share a title."""
    titles = [column.title for column in columns]
    names = [each.title if titles.count(each.title) == 1 else each.header for each in columns]
    return some([f"`{name}`" for name in names])


def _chosen(destination: Destination, name: str) -> GradeColumn:
    found = columns_called(name, destination.columns)
    if len(found) == 1:
        return found[0]
    if found:
        fault = f"{len(found)} assignments are called {quote(name)}"
        remedy = f"give --assignment one of {choices(found)}, or rename one there"
    else:
        fault = f"--assignment {quote(name)} is no column of points here"
        remedy = f"create it in {destination.platform.name}, and export again"
        if destination.columns:
            remedy = f"choose among {choices(destination.columns)}, or {remedy}"
    raise refusal(destination.roster, f"{fault}; {remedy}")


def _destination(roster: Path) -> Destination | None:
    table = read_roster_table(roster)
    students = students_in(table)
    if worksheet := _moodle_worksheet(roster, table.header, students):
        return worksheet
    words = [header_word(title) for title in table.header]
    for platform in facts.GRADE_FORMATS:
        columns = list(_grade_columns(platform, table))
        has_key = any(header_word(key) in words for key in platform.keys)
        if has_key and _is_export(platform, table, columns):
            header = _identity_header(platform, words)
            identities = {student: _identity(platform, header, student) for student in students}
            return Destination(platform, roster, columns, header, identities)
    return None


def _is_export(platform: GradeFormat, table: Spreadsheet, columns: list[GradeColumn]) -> bool:
    """An assignment with its maximum is proof enough, though other columns were removed.

    Without it, a list that a teacher typed may have the same headers as Canvas's.
    """
    if any(column.most is not None for column in columns):
        return True
    is_plain_list = platform is facts.CANVAS and not columns and not _points_row(table)
    return fits_a_signature(table.header, platform.signatures) and not is_plain_list


def _grade_columns(platform: GradeFormat, table: Spreadsheet) -> Iterator[GradeColumn]:
    """Where there is a row of points, a column without any is the teacher's own."""
    points = _points_row(table) if platform is facts.CANVAS else []
    for position, title in enumerate(table.header):
        if match := re.fullmatch(platform.assignment, title):
            most = _maximum(points[position] if points else match.groupdict().get("most") or "")
            if most is not None or not points:
                yield GradeColumn(position, match["title"], match["header"], most)


def _points_row(table: Spreadsheet) -> list[str]:
    name_in = student_columns(table.header).name_in
    rows = (row.cells for row in table.rows)
    return next((row for row in rows if fold(name_in(row)) == facts.CANVAS_POINTS_ROW), [])


def _maximum(text: str) -> Fraction | None:
    return read_decimal(text.replace(",", "") if re.fullmatch(_WITH_THOUSANDS, text) else text)


def _identity_header(platform: GradeFormat, words: list[str]) -> list[str]:
    missing = {title for title in platform.identity if header_word(title) not in words}
    left_out = missing & set(platform.keys)
    if missing & set(platform.optional):
        left_out |= set(platform.optional)
    return [title for title in platform.identity if title not in left_out]


def _identity(platform: GradeFormat, header: list[str], student: Student) -> list[str]:
    """Of two columns with one header, the first is the platform's."""
    row = {header_word(title): cell for title, cell in reversed(student.columns)}
    if not any(row.get(header_word(key)) for key in platform.keys):
        return []
    row.setdefault(header_word(platform.name_header), student.name)
    return [row.get(header_word(title), "") for title in header]


def _moodle_worksheet(
    roster: Path, header: list[str], students: list[Student]
) -> Destination | None:
    """It has no column of points if the assignment is graded on a scale of words."""
    rows = [[cell for _, cell in student.columns] for student in students]
    identifier = next((i for row in rows for i, cell in enumerate(row) if participant(cell)), None)
    positions = _grade_and_modified(header)
    if identifier is None or not positions:
        return None
    grade, modified = positions
    beside = [row[grade + 1] for row in rows if grade + 1 not in (modified, len(header))]
    most = _maximum(beside[0]) if beside else None
    is_scale = most is None and any("\n" in cell for cell in beside)
    columns = [] if is_scale else [GradeColumn(grade, header[grade], header[grade], most)]
    identities = {
        student: [row[identifier]] if participant(row[identifier]) else []
        for student, row in zip(students, rows, strict=True)
    }
    return Destination(facts.MOODLE, roster, columns, [header[identifier]], identities, modified)


def participant(identifier: str) -> str:
    """The number in Moodle's `Participant 4711`. Empty for any other text."""
    match = re.fullmatch(facts.MOODLE_PARTICIPANT, identifier)
    return match[1] if match else ""


def _grade_and_modified(header: list[str]) -> tuple[int, int] | None:
    folded = [fold(title) for title in header]
    for position, title in enumerate(header):
        match = re.fullmatch(facts.MOODLE_MODIFIED, title)
        if match and fold(match[1]) in folded:
            return folded.index(fold(match[1])), position
    return None
