"""A file of someone's answers: reading it, and writing a blank one."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

from generator.core.errors import Mistakes, in_file, printable
from generator.core.fields import pairs, refuse_repeats
from generator.core.source import Bounds, Node, is_blank, parse, read_bytes
from generator.core.words import fold, plain, quote, suggest
from generator.questions.base import Ask, Case
from generator.spec.sheet import Sheet

# Roomy enough for what `solve --json` prints.
BOUNDS = Bounds(size=20_000_000, nesting=850, values=3_000_000)

Answers = dict[tuple[str, str], Node]  # by part and ask


def is_drawn(ask: Ask[Any]) -> bool:
    """A drawn answer is checked if it is typed in, and otherwise left for a person to mark."""
    return not ask.example


def read_answers(path: Path, sheet: Sheet) -> Answers:
    source = parse(read_bytes(path, BOUNDS), str(path), BOUNDS)
    parts = {part.id: part for part in sheet.walk() if part.asks}
    answers: Answers = {}
    mistakes = Mistakes()
    with in_file(source.path, source.text):
        entries = pairs(source.root, "part: {ask: answer}").entries()
        with mistakes.catching():
            refuse_repeats([key.text for key, _ in entries], [key for key, _ in entries])
        for name, node in entries:
            if name.text not in parts:
                mistakes.add(
                    name.place, f"the sheet asks nothing under {quote(name.text)}; {suggest(name.text, parts)}"
                )
            elif not is_blank(node):
                with mistakes.catching():
                    for ask, answer in _part_answers(node, parts[name.text].questions(), mistakes).items():
                        answers[name.text, ask] = answer
        mistakes.raise_any()
    return answers


def _part_answers(node: Node, questions: list[tuple[Ask[Any], Case]], mistakes: Mistakes) -> dict[str, Node]:
    known = {fold(spelling): (ask, case) for ask, case in questions for spelling in (ask.name, *ask.spellings)}
    entries, found = pairs(node, f"{questions[0][0].name}: ...").entries(), {}
    refuse_repeats([fold(key.text) for key, _ in entries], [key for key, _ in entries])
    for key, answer in entries:
        if fold(key.text) not in known:
            remedy = suggest(key.text, (ask.name for ask, _ in questions))
            mistakes.add(key.place, f"this part does not ask for {quote(key.text)}; {remedy}")
        elif not is_blank(answer):
            ask, case = known[fold(key.text)]
            with mistakes.catching():
                ask.form(case).read(answer)
                found[ask.name] = answer
    return found


def blank_answers(sheet: Sheet) -> str:
    lines = [f"# Answers to {printable(sheet.keys.title)}. Write each after its colon, or `none` where there is none."]
    for part in sheet.walk():
        if questions := [(ask, case) for ask, case in part.questions() if not is_drawn(ask)]:
            name = part.id if re.fullmatch(r"\w[\w.-]*", part.id) else json.dumps(part.id, ensure_ascii=False)
            lines += ["", f"{name}:"]
            for ask, case in questions:
                lines += [f"  # {printable(plain(ask.question(case)))}", f"  # Form: {ask.example}", f"  {ask.name}:"]
    return "\n".join(lines) + "\n"
