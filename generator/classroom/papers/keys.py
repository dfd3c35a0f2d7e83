"""What a key of an answers file names: a part, one of its asks, text to read, or the student."""

from __future__ import annotations

import re
from typing import Literal

from generator.classroom.papers.headings import Headings, ask_named, is_writing
from generator.classroom.papers.lines import Line, is_value, without_comments
from generator.classroom.papers.signatures import is_about_the_student
from generator.contract.ask import AnyAsk
from generator.core.records import NamedTuple
from generator.spec.sheet import Part

# The keys that a blank file has for text that a person reads.
EXPLANATION = "explanation"
ESSAY = "answer"

# The `cost` and the `3` of `cost = 3` or `cost 3`.
_WITHOUT_A_COLON = r"(?s)([\w-]+)(?: ?= ?| +)(.+)"
# `Variant 7`, `v7` or `variant #7`.
_BARE_VARIANT = r"(?i)(?:variant|v)[ =#]*(\d+):?"
# `(b)` or `b`. A capital alone is more likely a state.
_SIBLING = r"\(?[a-z]+\b.*|\(?\w+\).*"


class KeyMeaning(NamedTuple):
    """A key about the student has the first part, for want of one."""

    role: Literal["heading", "answer", "writing", "student"]
    part: Part
    ask: AnyAsk | None = None


class _Heading(NamedTuple):
    indent: int
    part: Part


def own_key(key: str, part: Part) -> KeyMeaning | None:
    """That of one of a part's asks, or of its explanation or essay."""
    if ask := ask_named(key, part):
        return KeyMeaning("answer", part, ask)
    return KeyMeaning("writing", part) if is_writing(key, part) else None


class KeyFinder:
    """Knows the headings `above` a line, and the `part` of the last one."""

    def __init__(self, headings: Headings, uses_ids: bool) -> None:
        self.headings = headings
        self.uses_ids = uses_ids
        self.above: list[_Heading] = []
        self.part = headings.only_part

    def enter(self, line: Line, meaning: KeyMeaning | None, has_value: bool) -> None:
        """An ask that has lost its indent is the last part's, unless an unknown heading came."""
        self.above = [each for each in self.above if each.indent < line.indent]
        if meaning and meaning.role == "heading":
            self.above.append(_Heading(line.indent, meaning.part))
        if meaning and meaning.role != "student":
            self.part = meaning.part
        elif not meaning and not has_value and not self.above and line.keyed():
            self.part = None

    def read(self, line: Line) -> tuple[str, str, KeyMeaning | None]:
        """A line's key, what follows it, and what the key means. Some keys need no colon."""
        above = [each.part for each in self.above if each.indent < line.indent]
        content = without_comments(line.text).strip() if len(line.text) < 200 else ""
        variant = re.fullmatch(_BARE_VARIANT, content)
        if variant and not above and not self.headings.find(content):
            return "variant", variant[1], self._about_the_student()
        key, value = line.keyed() or ("", "")
        if meaning := key and self.meaning(key, above, is_value(value)):
            return key, value, meaning
        bare = re.fullmatch(_WITHOUT_A_COLON, line.text)
        if bare and line.indent and self.part:
            is_ask = any(ask.name == bare[1] for ask in self.part.asks)
            if is_ask and (not key or "=" in key or not bare[2][0].isdigit()):
                return bare[1], bare[2], own_key(bare[1], self.part)
        if key or line.indent:
            return key, value, None
        part = self.headings.find(content) or self.headings.with_more_words(content)
        return "", "", part and KeyMeaning("heading", part)

    def meaning(self, key: str, above: list[Part], has_value: bool) -> KeyMeaning | None:
        """A key that could be either is an ask under a heading, and a heading elsewhere."""
        headings = self.headings
        whole = " ".join([*(headings.labels[part.position] for part in above[-1:]), key])
        part = headings.find(whole, self.uses_ids)
        owner = above[-1] if above and above[-1].id in headings.by_id else self.part
        own = owner and own_key(key, owner)
        if own and (above or not part):
            return own
        is_bare_id = part and key == part.id and not has_value
        if not above and not is_bare_id and is_about_the_student(key, headings):
            return self._about_the_student()
        if part:
            return KeyMeaning("heading", part)
        if both := headings.with_key(whole, self.uses_ids) or headings.with_key(key, self.uses_ids):
            return own_key(both[1], both[0])
        if above and above[-1].asks and has_value and re.fullmatch(r"[\d.]+", key):
            return None  # under a heading, `2: 7` is more likely a step or a node
        sibling = self.part and re.fullmatch(_SIBLING, key) and headings.beside(key, self.part)
        part = sibling or headings.find(key, self.uses_ids) or headings.with_more_words(key)
        return part and KeyMeaning("heading", part)

    def _about_the_student(self) -> KeyMeaning:
        return KeyMeaning("student", self.headings.first_part)
