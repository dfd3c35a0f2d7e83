"""Which part each of a paper's texts went to, and which options its letters stood for."""

from __future__ import annotations

import re

from generator.classroom.gradebook.questions import short_digest
from generator.classroom.gradebook.record import Reading
from generator.classroom.papers.paper import Paper
from generator.spec.sheet import Sheet


def readings_of(paper: Paper, sheet: Sheet) -> dict[str, Reading]:
    """By the id of each part that the paper answers."""
    texts = {part: [text] for part, text in paper.writings.items() if text}
    for (part_id, _), answers in paper.answers.items():
        texts.setdefault(part_id, []).extend(typed.text for typed in answers)
    found = {}
    entered = {each.text for typed in paper.answers.values() for each in typed if each.is_entered}
    for part in sheet.walk():
        if own := texts.get(part.id):
            options = [each.source for each in part.keys.choices or []]
            by_letter = _by_letter([text for text in own if text not in entered], options)
            found[part.id] = Reading(short_digest(sorted(own)), by_letter, options)
    return found


def _by_letter(texts: list[str], options: list[str]) -> list[str]:
    """The options that these texts name by their letters."""
    spelt_out = {option.casefold() for option in options}
    rest = " ".join(text for text in map(str.casefold, texts) if text.strip() not in spelt_out)
    positions = (ord(letter) - ord("a") for letter in re.findall(r"\b[a-z]\b", rest))
    return [options[position] for position in positions if position < len(options)]
