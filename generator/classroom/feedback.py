"""A graded paper as text. With `reveal`, a report has the right answers too."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from generator.classroom.marking import Grade, GradedPaper
from generator.core.errors import printable
from generator.core.json_text import json_text
from generator.core.numbers import decimal
from generator.core.words import plain

_PLACES_IN_POINTS = 2


def text_report(graded: GradedPaper, reveal: bool) -> str:
    """The student's name, each grade, and the sums."""
    graded = graded.as_the_sheet_counts()
    lines = []
    if graded.paper.name:
        lines.append(f"Name: {graded.paper.name}")
    for grade in graded.grades:
        lines += _grade_lines(grade, reveal)
    lines.append("; ".join(_sums(graded)))
    return "\n".join(printable(plain(line)) for line in lines)


def _grade_lines(grade: Grade, reveal: bool) -> Iterator[str]:
    verdict: str = grade.verdict if grade.is_checked else "left for a person to mark"
    if grade.reason:
        verdict += f" ({grade.reason})"
    yield f"{grade.part}, {grade.ask}: {verdict}"
    for change in grade.conventions:
        yield f"    {grade.typed or 'this'} is right with {change}"
    if reveal and grade.is_checked and not grade.is_right:
        yield f"    the answer is {json_text(grade.answer)}"


def _sums(graded: GradedPaper) -> Iterator[str]:
    right = [grade for grade in graded.grades if grade.is_right]
    yield f"{len(right)} of {len(graded.checked)} right"
    if graded.total:
        yield f"{_points(graded.earned)} of {_points(graded.possible)} points"
    if graded.total > graded.possible:
        yield f"{_points(graded.total - graded.possible)} more are for a person to mark"


def _points(points: Fraction) -> str:
    return decimal(round(points, _PLACES_IN_POINTS))
