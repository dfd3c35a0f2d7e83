"""Writing a blank answers file, for a student to fill in."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from generator.classroom.headings import page_labels
from generator.core.errors import printable
from generator.core.words import plain
from generator.spec.sheet import Part, Sheet

# `2.1` or `route-a`, which need no quotes as a key.
_PLAIN_KEY = r"\w[\w.-]*"


def blank_answers(sheet: Sheet) -> str:
    """A key for each question whose answer is typed, under the question and an example."""
    title = printable(sheet.keys.title)
    lines = [f"# Answers to {title}. Write each after its colon, or `none` where there is none."]
    if all(part.id != "name" for part in sheet.walk()):
        lines.append("name:")
    for label, part in page_labels(sheet.problems):
        lines += _part_lines(label, part)
    return "\n".join(lines) + "\n"


def _part_lines(label: str, part: Part) -> Iterator[str]:
    questions = [(ask, case) for ask, case in part.questions() if not ask.is_drawn]
    if not questions:
        return
    yield ""
    yield f"{_as_key(part.id)}:  # {printable(label.strip())}"
    for ask, case in questions:
        if question := ask.question(case):
            yield f"  # {printable(plain(question))}"
        yield f"  # Form: {ask.example_for(case)}"
        yield f"  {ask.name}:"


def _as_key(text: str) -> str:
    if re.fullmatch(_PLAIN_KEY, text):
        return text
    return json.dumps(text, ensure_ascii=False)
