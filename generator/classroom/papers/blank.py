"""Writing a blank answers file, for a student to fill in."""

from __future__ import annotations

import json
import re
import sys
import textwrap
from collections import ChainMap
from collections.abc import Iterator

import yaml

from generator.classroom.papers.keys import ESSAY, EXPLANATION
from generator.contract.ask import without_explain
from generator.core.errors import printable
from generator.core.words import plain
from generator.spec.labels import page_labels
from generator.spec.points import Share, shares
from generator.spec.sheet import Sheet
from generator.spec.student import Student
from generator.spec.withholding import Hidden, answers_to_hide, title_and_text_for_students

# `2.1` or `route-a`, which need no quotes as a key.
_PLAIN_KEY = r"\w[\w.-]*"
_LONGEST_TEXT = 96  # in characters


def blank_answers(sheet: Sheet) -> str:
    """A key for each question whose answer is typed, and for each essay and explanation."""
    title = printable(sheet.keys.title)
    lines = [f"# Answers to {title}. Write each after its colon, or `none` where there is none."]
    lines += _lines_about_the_student(sheet)
    hidden = ChainMap(*(answers_to_hide(problem, only_own=False) for problem in sheet.problems))
    for (label, _), share in zip(page_labels(sheet.problems), shares(sheet), strict=True):
        lines += _part_lines(label, share, hidden)
    return "\n".join(lines) + "\n"


def _lines_about_the_student(sheet: Sheet) -> Iterator[str]:
    """Where a part has one of these keys as its id, another spelling stands in."""
    student = sheet.keys.student or Student("", "")
    facts: list[tuple[str, str, str | int]] = [
        ("name", "student-name", student.name),
        ("id", "student-id", student.id),
    ]
    if sheet.keys.variant:
        facts.append(("variant", "variant-number", sheet.keys.variant))
    if sheet.keys.code:
        facts.append(("code", "variant-code", sheet.keys.code))
    ids = {part.id for part in sheet.walk()}
    for usual, other, value in facts:
        key = other if usual in ids else usual
        if value:
            yield yaml.safe_dump({key: value}, allow_unicode=True, width=sys.maxsize).strip()
        else:
            yield f"{key}:"


def _part_lines(label: str, share: Share, hidden: Hidden) -> Iterator[str]:
    part = share.part
    questions = [(ask, case) for ask, case in part.questions() if ask.drawn != "always"]
    has_writing = share.is_essay or share.for_explanation > 0
    if not questions and not has_writing:
        return
    yield ""
    yield f"{_as_key(part.id)}:  # {printable(label.strip())}"
    _, text = title_and_text_for_students(part, hidden)
    if text:
        yield f"  # {printable(_shortened(plain(str(text))))}"
    for ask, case in questions:
        question = ask.question(case)
        if text or part.keys.explanation == 0:
            question = without_explain(question)
        if question:
            yield f"  # {printable(plain(str(question)))}"
        yield f"  # Form: {ask.shape(case).hint}"
        yield f"  {ask.name}:"
    if has_writing:
        yield "  # Form: any text, indented on the lines below the `|`"
        yield f"  {ESSAY if share.is_essay else EXPLANATION}: |"


def _shortened(text: str) -> str:
    """On one line. A long text keeps both its ends, since the question often comes last."""
    text = " ".join(text.split())
    if len(text) <= _LONGEST_TEXT:
        return text
    opening = textwrap.wrap(text, _LONGEST_TEXT // 2)[0]
    ending = textwrap.wrap(text[::-1], _LONGEST_TEXT // 2)[0][::-1]
    return f"{opening} ... {ending}"


def _as_key(text: str) -> str:
    if re.fullmatch(_PLAIN_KEY, text):
        return text
    return json.dumps(text, ensure_ascii=False)
