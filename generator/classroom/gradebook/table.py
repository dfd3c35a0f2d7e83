"""The columns and rows of marks.csv."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from generator.classroom.gradebook.decimals import in_decimals, read_decimal
from generator.classroom.gradebook.questions import Successors
from generator.classroom.gradebook.record import Cells, Layout
from generator.classroom.gradebook.scoring import Scheme, Score
from generator.spec.student import Student

MARKS = "marks.csv"
NAME, ID, VARIANT, ADJUSTMENT, TOTAL = "name", "id", "variant", "adjustment", "total"
WAITING = "waiting"
IN_EVERY_HEADER = (NAME, ID, VARIANT, ADJUSTMENT, TOTAL)

# What a spreadsheet would work out rather than show. A lone dash is Moodle's empty cell.
_FORMULA = r"(?!-$|-\d+(?:[.,]\d+)?$)\s*[=+@-]"


def layout_for(scheme: Scheme, students: Sequence[Student]) -> Layout:
    """No header is used twice. A roster's own `name` or `id` is our column of that name."""
    taken = {*IN_EVERY_HEADER, WAITING}

    def untaken(header: str, prefix: str) -> str:
        while header in taken:
            header = f"{prefix} {header}"
        taken.add(header)
        return header

    parts = {part: untaken(part, "part") for part in scheme.parts}
    by_hand = {part: untaken(f"{part} by hand", "part") for part in scheme.by_hand}
    theirs = dict.fromkeys(header for student in students for header, _ in student.columns)
    roster = {
        header: header if header in (NAME, ID) else untaken(header, "roster") for header in theirs
    }
    return Layout(roster, parts, by_hand, WAITING)


def headers_about_the_student(layout: Layout) -> list[str]:
    """The headers before the points. The roster's come first."""
    return list(dict.fromkeys([*layout.roster.values(), NAME, ID, VARIANT]))


def hand_headers(layout: Layout) -> list[str]:
    return [*layout.by_hand.values(), ADJUSTMENT]


def moved_hand_headers(written: Layout, layout: Layout, successors: Successors) -> dict[str, str]:
    """By the header of each mark by hand in the last run, its header now, if it has one."""
    moved = {
        header: layout.by_hand[successors[part]]
        for part, header in written.by_hand.items()
        if successors.get(part) in layout.by_hand
    }
    return moved | {ADJUSTMENT: ADJUSTMENT}


def all_headers(layout: Layout) -> list[str]:
    about = headers_about_the_student(layout)
    sums = filter(None, [TOTAL, layout.waiting])
    return [*about, *layout.parts.values(), *hand_headers(layout), *sums]


def computed_row(
    layout: Layout, student: Student, variant: int | None, score: Score | None
) -> Cells:
    """A row with no marks by hand. With no score, its points are blank."""
    cells = dict.fromkeys(all_headers(layout), "")
    cells.update({NAME: student.name, ID: student.id, VARIANT: str(variant or "")})
    cells.update({layout.roster[header]: value for header, value in student.columns if value})
    if score:
        for part, header in layout.parts.items():
            cells[header] = in_decimals(score.points.get(part, Fraction(0)))
    return with_total(cells, layout)


def with_total(cells: Cells, layout: Layout) -> Cells:
    """The total is the sum of the cells with points, or blank if all are."""
    headers = [*layout.parts.values(), *hand_headers(layout)]
    numbers = [read_decimal(cells.get(header, "")) for header in headers]
    points = [number for number in numbers if number is not None]
    return {**cells, TOTAL: in_decimals(Fraction(sum(points))) if points else ""}


def csv_data(header: Sequence[str], rows: Iterable[Cells]) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_guarded, header))
    writer.writerows([_guarded(row.get(title, "")) for title in header] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _guarded(cell: str) -> str:
    return f"'{cell}" if re.match(_FORMULA, cell) else cell


def unguarded(cell: str) -> str:
    """What a cell of `csv_data` stands for."""
    return cell[1:] if cell.startswith("'") and re.match(_FORMULA, cell[1:]) else cell
