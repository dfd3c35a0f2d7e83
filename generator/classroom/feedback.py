"""A graded paper as text. With `reveal`, a report has the right answers too."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from operator import attrgetter

from generator.classroom.marking import Grade, GradedPaper
from generator.core.errors import printable
from generator.core.json_text import json_text
from generator.core.numbers import decimal
from generator.core.words import plain

_PLACES_IN_POINTS = 2
_FOR_A_PERSON = "left for a person to mark"


def text_report(graded: GradedPaper, reveal: bool) -> str:
    """The student's name, each grade, and the sums."""
    graded = graded.as_the_sheet_counts()
    lines = []
    if graded.paper.name:
        lines.append(f"Name: {graded.paper.name}")
    for part, grades in groupby(graded.grades, attrgetter("part")):
        for grade in grades:
            lines += _grade_lines(grade, reveal)
        if points := graded.explanations.get(part):
            lines.append(f"{part}, explanation: {_FOR_A_PERSON} ({_in_words(points)})")
    lines.append("; ".join(_sums(graded)))
    return "\n".join(printable(plain(line)) for line in lines)


def _grade_lines(grade: Grade, reveal: bool) -> Iterator[str]:
    verdict: str = grade.verdict if grade.is_checked else _FOR_A_PERSON
    if grade.reason:
        verdict += f" ({grade.reason})"
    if grade.earned and not grade.is_right:
        verdict += f"; earns {_points(grade.earned)} of {_in_words(grade.worth)}"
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


def _in_words(points: Fraction) -> str:
    return f"{_points(points)} {'point' if points == 1 else 'points'}"


def _points(points: Fraction) -> str:
    return decimal(round(points, _PLACES_IN_POINTS))
