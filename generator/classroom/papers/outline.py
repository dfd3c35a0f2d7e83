"""Finding the lines of an answers file that are free text, before any is taken for a key."""

from __future__ import annotations

import re
from textwrap import dedent

from generator.classroom.papers.headings import Headings
from generator.classroom.papers.keys import ask_named, is_key_of, is_writing
from generator.classroom.papers.salvage import KEYED_LINE
from generator.classroom.papers.signatures import is_about_the_student
from generator.core.records import NamedTuple
from generator.spec.sheet import Part

# What follows a key whose value is on the lines below.
_NO_VALUE = r"(?:[|>][-+]?)? *(?:#(?!\d).*)?"
_BLOCK_SIGN = r"^[|>][-+]?(?: +|$)"
_QUOTED = r""""([^"]*)"|'([^']*)'"""
# `2` or `2.1`, which may be a step or a node as well as a heading.
_NUMBERS = r"[\d.]+"
# `(b)` or `b`. A capital alone is more likely a state.
_SIBLING = r"\(?[a-z]+\b.*|\(?\w+\).*"
_DEEPEST_HEADING = 10


class Outline(NamedTuple):
    """`text` is without the `writings`, each of which comes with its part's id.

    `continuations` are the numbers of the lines that belong to the answer above them.
    """

    text: str
    writings: list[tuple[str, str]]
    continuations: set[int]


class _Line(NamedTuple):
    """`key` is empty if there is none, and `has_value` says whether more follows it."""

    indent: int
    key: str
    has_value: bool
    is_content: bool  # neither blank nor a comment


def outline(typed: str, tidy: str, headings: Headings, part: Part | None = None) -> Outline:
    """That of a text as typed and as tidied. With a `part`, it stands under that one's heading."""
    if tidy.lstrip().startswith("{"):
        return Outline(tidy, [], set())
    return _Outliner(typed, tidy, headings, part).outline()


def _line(text: str) -> _Line:
    indent = len(text) - len(text.lstrip())
    if keyed := re.match(KEYED_LINE, text):
        has_value = not re.fullmatch(_NO_VALUE, keyed["value"])
        return _Line(indent, keyed["name"].strip("'\""), has_value, True)
    return _Line(indent, "", False, text.strip()[:1] not in ("", "#"))


def _shape(key: str) -> str:
    """The same for `1.2` and `3.1`."""
    return re.sub(r"\d+", "0", key)


class _Outliner:
    """Goes down a file, and keeps track of the part and the answer that each line is under."""

    def __init__(self, typed: str, tidy: str, headings: Headings, part: Part | None) -> None:
        self.typed = typed.split("\n")
        self.kept = tidy.split("\n")
        self.lines = [_line(text) for text in self.kept]
        self.headings = headings
        outermost = {line.key for line in self.lines if line.key and not line.indent}
        self.uses_ids = all(key in headings.by_id for key in outermost if headings.find(key))
        self.part = part or headings.only_part
        # The indent and the full heading of each heading above.
        self.above = [(-1, headings.labels[part.position])] if part else []
        self.answer: _Line | None = None
        self.writings: list[tuple[str, str]] = []
        self.continuations: set[int] = set()
        # By part id and ask name: the asks that have a key, and the lines of those that have one
        # under another answer. Such a line is an indent too many, unless the ask is answered.
        self.answered: set[tuple[str, str]] = set()
        self.doubtful: list[tuple[tuple[str, str], int]] = []

    def outline(self) -> Outline:
        index = 0
        while index < len(self.lines):
            index = self.take(index) if self.lines[index].is_content else index + 1
        self.continuations.update(number for ask, number in self.doubtful if ask in self.answered)
        return Outline("\n".join(self.kept), self.writings, self.continuations)

    def take(self, index: int) -> int:
        """Deal with a line, and give the index of the next that is left."""
        line = self.lines[index]
        if self.answer and line.indent > self.answer.indent and self.continues(self.answer, index):
            return index + 1
        if line.key:
            self.answer = None
            self.above = [above for above in self.above if above[0] < line.indent]
        part, key = self.part, line.key
        if not (part and is_key_of(key, part) and (self.above or not self.headings.find(key))):
            if named := self.part_named(line):
                return self.take_heading(named, index)
            part, key = self.headings.with_key(key, self.uses_ids) or (None, "")
        if part and is_writing(key, part):
            return self.cut_out(part, index, has_key=True)
        if part and (ask := ask_named(key, part)):
            self.answered.add((part.id, ask.name))
            self.answer = line
        elif self.part and self.part.id in self.headings.essays and not self.says_whose(line):
            return self.cut_out(self.part, index, has_key=False)
        return index + 1

    def says_whose(self, line: _Line) -> bool:
        return not self.above and is_about_the_student(line.key, self.headings)

    def continues(self, answer: _Line, index: int) -> bool:
        """Whether a line that is indented under an answer is no key that has slipped."""
        line = self.lines[index]
        if not answer.has_value:
            return True
        if self.part and (ask := ask_named(line.key, self.part)):
            self.doubtful.append(((self.part.id, ask.name), index + 1))
            return True
        is_like_the_last = _shape(line.key) == _shape(answer.key)
        if self.is_known(line) and (is_like_the_last or not _may_be_data(line)):
            return False
        self.continuations.add(index + 1)
        return True

    def is_known(self, line: _Line) -> bool:
        """Whether its key is a heading, or one of a part's own."""
        if self.part and is_key_of(line.key, self.part):
            return True
        return bool(self.part_named(line) or self.headings.with_key(line.key))

    def full_heading(self, line: _Line) -> str:
        above = [heading for indent, heading in self.above if indent < line.indent]
        return " ".join([*above[-1:], line.key])

    def part_named(self, line: _Line) -> Part | None:
        key, headings = line.key, self.headings
        if not key or self.says_whose(line):
            return None
        if part := headings.find(self.full_heading(line), self.uses_ids):
            return part
        if (self.above and _may_be_data(line)) or headings.with_key(key):
            return None
        sibling = self.part and re.fullmatch(_SIBLING, key) and headings.beside(key, self.part)
        return sibling or headings.find(key, self.uses_ids) or headings.with_more_words(key)

    def take_heading(self, part: Part, index: int) -> int:
        line = self.lines[index]
        self.part = part
        if len(self.above) < _DEEPEST_HEADING:
            self.above.append((line.indent, self.headings.labels[part.position]))
        if part.id in self.headings.essays and (line.has_value or not part.parts):
            below = self.next_content(index)
            if line.has_value or not is_writing(below.key, part):
                return self.cut_out(part, index, has_key=True)
        elif line.has_value:
            self.answer = line
        return index + 1

    def next_content(self, index: int) -> _Line:
        following = (self.lines[i] for i in range(index + 1, len(self.lines)))
        return next((line for line in following if line.is_content), _line(""))

    def cut_out(self, part: Part, start: int, has_key: bool) -> int:
        """Keep a writing as it was typed, leave only its key, and give the index after it."""
        indent = self.lines[start].indent
        end = start + 1
        while end < len(self.lines) and not self.ends_writing(end, indent):
            end += 1
        first, key = "", ""
        if has_key and (keyed := re.match(KEYED_LINE, self.kept[start])):
            key = self.kept[start][: keyed.start("value")]
            if self.lines[start].has_value:
                typed = re.split("[:：]", self.typed[start], maxsplit=key.count(":"))[-1]
                first = re.sub(_BLOCK_SIGN, "", typed.strip())
        rest = [
            self.typed[index]
            for index in range(start + 1 if has_key else start, end)
            if not self.typed[index].lstrip().startswith("#") or self.lines[index].indent > indent
        ]
        is_under_a_heading = has_key and self.above and self.above[-1][0] == indent
        while is_under_a_heading and not first and rest and rest[0].lstrip().startswith("# "):
            del rest[0]
        text = "\n".join([first, dedent("\n".join(rest))]).strip()
        quoted = re.fullmatch(_QUOTED, text)
        self.writings.append((part.id, text[1:-1] if quoted else text))
        self.kept[start:end] = [key] + [""] * (end - start - 1)
        return end

    def ends_writing(self, index: int, indent: int) -> bool:
        """A writing need not be indented, so only a key that means something ends it."""
        line = self.lines[index]
        if not line.key or line.indent > indent:
            return False
        following = self.next_content(index)
        if following.indent > line.indent and following.key in self.headings.ask_names:
            return True
        self.above = [above for above in self.above if above[0] < line.indent]
        if ":" not in self.typed[index]:
            # Tidying takes `1. First` for a heading.
            return bool(self.headings.find(line.key) or self.says_whose(line))
        return self.is_known(line) or self.says_whose(line)


def _may_be_data(line: _Line) -> bool:
    return line.has_value and re.fullmatch(_NUMBERS, line.key) is not None
