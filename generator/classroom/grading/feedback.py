"""A graded paper as text. With `reveal`, a report has the right answers too."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby
from operator import attrgetter

from generator.classroom.grading.marking import Grade, GradedPaper
from generator.core.errors import printable
from generator.core.json_text import json_text
from generator.core.numbers import decimal
from generator.core.words import listing, plain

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
            lines += _grade_lines(part, grade, reveal)
        if points := graded.explanations.get(part):
            lines.append(f"{part}, explanation: {_FOR_A_PERSON} ({_in_words(points)})")
    lines.append("; ".join(_sums(graded, {})))
    return _joined(lines)


def marked_report(graded: GradedPaper, reveal: bool, hand_marks: Mapping[str, Fraction]) -> str:
    """Each grade under the page's label, and the sums. `hand_marks` are those given, by part id."""
    lines: list[str] = []
    for part, label in graded.labels.items():
        grades = [grade for grade in graded.grades if grade.part == part]
        for grade in grades:
            if grade.is_checked:
                lines += _grade_lines(label, grade if graded.has_points else _unpaid(grade), reveal)
        names = [grade.ask for grade in grades if not grade.is_checked]
        if part in graded.explanations:
            names.append("explanation")
        if names or part in graded.by_hand:
            subject = f"{label}, {listing(names)}" if names else label
            lines.append(f"{subject}: {_by_hand(graded, part, hand_marks.get(part))}")
    lines.append("; ".join(_sums(graded.as_the_sheet_counts(), hand_marks)))
    return _joined(lines)


def _unpaid(grade: Grade) -> Grade:
    return grade._replace(worth=Fraction(0))


def _by_hand(graded: GradedPaper, part: str, given: Fraction | None) -> str:
    most = graded.by_hand.get(part, Fraction(0))
    if given is not None:
        return f"{_points(given)} of {_in_words(most)}, marked by hand"
    return f"{_FOR_A_PERSON} ({_in_words(most)})" if graded.has_points else _FOR_A_PERSON


def _joined(lines: list[str]) -> str:
    return "\n".join(printable(plain(line)) for line in lines)


def _grade_lines(label: str, grade: Grade, reveal: bool) -> Iterator[str]:
    verdict: str = grade.verdict if grade.is_checked else _FOR_A_PERSON
    if grade.reason:
        verdict += f" ({grade.reason})"
    if grade.given is not None:
        most = f" of {_in_words(grade.worth)}" if grade.worth else ""
        verdict += f"; earns {_points(grade.given)}{most}, marked by hand"
    elif grade.earned and not grade.is_right:
        verdict += f"; earns {_points(grade.earned)} of {_in_words(grade.worth)}"
    yield f"{label}, {grade.ask}: {verdict}"
    for change in grade.conventions:
        yield f"    {grade.typed or 'this'} is right with {change}"
    if reveal and grade.is_checked and not grade.is_right:
        yield f"    the answer is {json_text(grade.answer)}"


def _sums(graded: GradedPaper, hand_marks: Mapping[str, Fraction]) -> Iterator[str]:
    right = [grade for grade in graded.grades if grade.is_right]
    yield f"{len(right)} of {len(graded.checked)} right"
    earned = graded.earned + sum(hand_marks.values())
    possible = graded.possible + sum(graded.by_hand.get(part, 0) for part in hand_marks)
    if graded.total:
        yield f"{_points(earned)} of {_points(possible)} points"
    if graded.total > possible:
        yield f"{_points(graded.total - possible)} more are for a person to mark"


def _in_words(points: Fraction) -> str:
    return f"{_points(points)} {'point' if points == 1 else 'points'}"


def _points(points: Fraction) -> str:
    return decimal(round(points, _PLACES_IN_POINTS))
