"""A graded paper as JSON. With `reveal`, a report has the right answers too."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from generator.answers.shape import Json
from generator.classroom.grading.marking import Grade, GradedPaper
from generator.core.json_text import json_text
from generator.core.numbers import to_json
from generator.core.words import plain


def json_report(graded: GradedPaper, reveal: bool) -> str:
    """The fields that the instructors' page lists."""
    graded = graded.as_the_sheet_counts()
    parts: dict[str, dict[str, Json]] = {}
    for grade in graded.grades:
        parts.setdefault(grade.part, {})[grade.ask] = _grade_fields(grade, reveal)
    strays = [{"line": place.line, "reason": message} for place, message in graded.paper.strays]
    fields = {
        "name": graded.paper.name,
        "right": graded.all_right,
        "earned": to_json(graded.earned),
        "possible": to_json(graded.possible),
        "total": to_json(graded.total),
        "by_hand": _by_part(graded.by_hand),
        "explanations": _by_part(graded.explanations),
        "parts": parts,
        "strays": strays,
    }
    return json_text(fields)


def _by_part(points: Mapping[str, Fraction]) -> dict[str, Json]:
    return {part: to_json(share) for part, share in points.items()}


def _grade_fields(grade: Grade, reveal: bool) -> dict[str, Json]:
    fields = {
        "verdict": grade.verdict,
        "earned": to_json(grade.earned),
        "worth": to_json(grade.worth),
        "line": grade.line,
        "step": grade.step,
        "reason": plain(grade.reason),
        "conventions": [change.replace("`", "") for change in grade.conventions],
    }
    if reveal and grade.is_checked:
        fields["answer"] = grade.answer
    return fields
