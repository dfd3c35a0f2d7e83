"""The files that a platform's importer takes: one grade for each student, and the feedback."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.classroom.gradebook.book import Outcome
from generator.classroom.gradebook.decimals import in_decimals, read_decimal
from generator.classroom.platforms import facts
from generator.classroom.platforms.destination import (
    Destination,
    GradeColumn,
    choices,
    columns_called,
    participant,
)
from generator.classroom.rosters.columns import header_word
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import count, fold, listing, quote
from generator.spec.student import Student

UPLOAD, FEEDBACK_ZIP = "upload.csv", "feedback.zip"
_LONGEST_NAME = 40
_START_OF_A_FORMULA = "=+-@ "


class GradeUpload(NamedTuple):
    """The files by their names, and the lines for the screen."""

    files: dict[str, bytes]
    lines: list[str]


def grade_upload(
    destination: Destination, title: str, points: Exact, outcomes: Sequence[Outcome]
) -> GradeUpload:
    """`title` and `points` are the sheet's. Of several assignments, one with that title is it."""
    columns = destination.columns
    if len(columns) > 1:
        columns = columns_called(title, columns)
    if len(columns) == 1:
        files, lines = _grades(destination, columns[0], Fraction(points), outcomes)
    else:
        files, lines = {}, [f"There is no {UPLOAD}, as {_why_no_column(destination)}."]
    if destination.platform.feedback_name and (letters := _letters(destination, outcomes)):
        files[FEEDBACK_ZIP] = _zipped(letters)
        lines.append(f"{FEEDBACK_ZIP} has the feedback of {count(len(letters), 'student')}.")
    return GradeUpload(files, lines)


def _why_no_column(destination: Destination) -> str:
    roster, platform = destination.roster, destination.platform
    if destination.columns:
        remedy = f"choose with --assignment among {choices(destination.columns)}"
        return f"{roster} has {len(destination.columns)} assignments; {remedy}"
    if platform is facts.MOODLE:
        return f"{roster} grades on a scale; set the grade's type to Point, and download it again"
    remedy = f"create one in {platform.name}, export again, and name it with --assignment"
    return f"{roster} has no assignment that is graded in points; {remedy}"


def _grades(
    destination: Destination,
    column: GradeColumn,
    points: Fraction,
    outcomes: Sequence[Outcome],
) -> GradeUpload:
    most = points if column.most is None else column.most
    grades: dict[Student, Fraction] = {}
    left_out: Counter[str] = Counter()
    for outcome in outcomes:
        if reason := _why_left_out(outcome, destination, column, most):
            left_out[reason] += 1
        else:
            grades[outcome.student] = Fraction(outcome.total or 0)
    platform = destination.platform
    if grades:
        files = {UPLOAD: _table(destination, column, grades)}
        lines = [
            f"{UPLOAD} has {count(len(grades), 'grade')} for {quote(column.title)};"
            f" in {platform.name}, use {platform.where_to_import}."
        ]
    else:
        files, lines = {}, [f"There is no {UPLOAD}, as no grade is ready."]
    if left_out:
        reasons = listing(f"{number:,} {reason}" for reason, number in left_out.items())
        lines.append(f"{count(sum(left_out.values()), 'student')} left out: {reasons}.")
    return GradeUpload(files, [*lines, *_warnings(column, points, grades)])


def _why_left_out(
    outcome: Outcome, destination: Destination, column: GradeColumn, most: Fraction
) -> str:
    platform = destination.platform
    if outcome.student not in destination.identities:
        return "not in the roster"
    if not destination.identities[outcome.student]:
        return f"without {platform.name}'s id"
    if platform.excused and _cell(outcome.student, column.position).upper() == platform.excused:
        return "excused"
    if platform is facts.MOODLE and _is_locked(outcome.student):
        return "whose grade cannot be changed in Moodle"
    if outcome.total is None:
        return "absent"
    if outcome.is_held:
        return "with a paper in doubt"
    if outcome.waiting:
        return "with points waiting"
    if outcome.total > most:
        return f"over the maximum of {in_decimals(most)}"
    if outcome.total < 0 and not platform.takes_negatives:
        return "below 0"
    return ""


def _is_locked(student: Student) -> bool:
    row = {header_word(title): fold(cell) for title, cell in student.columns}
    return row.get(facts.MOODLE_CHANGEABLE) == facts.MOODLE_LOCKED


def _warnings(
    column: GradeColumn, points: Fraction, grades: dict[Student, Fraction]
) -> Iterator[str]:
    """The signs that this is another assignment's column."""
    if column.most is not None and column.most != points:
        yield (
            f"{quote(column.title)} is out of {in_decimals(column.most)}, but the sheet is out of"
            f" {in_decimals(points)}; the grades are not scaled."
        )
    old = {student: _cell(student, column.position) for student in grades}
    old = {each: cell for each, cell in old.items() if fold(cell) not in facts.BLACKBOARD_UNGRADED}
    changed = sum(read_decimal(cell) != grades[student] for student, cell in old.items() if cell)
    if changed:
        yield f"The upload would change {count(changed, 'grade')} that the roster already has."


def _cell(student: Student, position: int) -> str:
    _, cell = student.columns[position]
    return cell


def _table(destination: Destination, column: GradeColumn, grades: dict[Student, Fraction]) -> bytes:
    """It has no column of comments, since a blank one would erase them."""
    platform, modified = destination.platform, destination.modified
    rows = []
    for student, grade in grades.items():
        row = dict(zip(destination.identity_header, destination.identities[student], strict=True))
        if platform.name_header:
            row[platform.name_header] = row[platform.name_header].lstrip(_START_OF_A_FORMULA)
        row[column.header] = in_decimals(grade)
        if modified is not None:
            header, time = student.columns[modified]
            row[header] = time or facts.MOODLE_NEVER
        if platform.last_column:
            row.update([platform.last_column])
        rows.append(row)
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if platform.quotes_all else csv.QUOTE_MINIMAL)
    writer.writerow(rows[0])
    writer.writerows(row.values() for row in rows)
    return text.getvalue().encode(errors="replace")


def _letters(destination: Destination, outcomes: Sequence[Outcome]) -> dict[str, bytes]:
    """The importer goes by the number in a file's name, and cuts the name at underscores."""
    letters = {}
    for outcome in outcomes:
        identity = destination.identities.get(outcome.student)
        if identity and outcome.total is not None and outcome.letter:
            name = " ".join(re.findall(r"[^\W_]+", outcome.student.name))[:_LONGEST_NAME]
            file = destination.platform.feedback_name.format(
                name=name or "student", number=participant(identity[0])
            )
            letters[file] = outcome.letter
    return letters


def _zipped(files: dict[str, bytes]) -> bytes:
    """The same bytes on every run and system, so with a fixed date and no compression."""
    from zipfile import ZipFile, ZipInfo

    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, contents in files.items():
            member = ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o644 << 16  # Unix, and readable
            archive.writestr(member, contents)
    return data.getvalue()
