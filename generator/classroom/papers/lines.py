"""The lines of an answers file, each as a key and what follows it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.core.errors import Place, SheetError
from generator.core.records import NamedTuple
from generator.reading.nodes import Bounds, Scalar
from generator.reading.source import parse_text

_TAB_WIDTH = 4
_QUOTED = r""""(?:[^"\\]|\\.)*"|(?<![\w)])'(?:[^']|'')*'"""
# `cost`, `(b)` or `1(b) [5 points]`.
_PLAIN_KEY = r"[\w(][^:：\[\]{}#\n]{0,80}?(?:\[[\w. ]+\])?"
_KEYED = rf"(?s)(?P<key>{_QUOTED}|{_PLAIN_KEY}) *[:：] *(?P<value>.*)"
# A `#` before a digit is a number sign.
_COMMENT = rf"(?m)({_QUOTED})|(?:^|[ \t])#(?!\d).*"
# A quoted text, a bracket, or a comma before a key.
_OF_A_MAPPING = rf"{_QUOTED}|[][(){{}}]|,(?=\s*(?:{_QUOTED}|[\w(][^:,\n]{{0,80}}) *:)"
_BLOCK_SIGN = r"[|>][-+]?(?: +#.*)?"


class Line(NamedTuple):
    """`text` is without its indent. An entry of a mapping in braces counts as a line too."""

    place: Place
    indent: int
    text: str

    @property
    def is_comment(self) -> bool:
        return self.text.startswith("#") and not self.text[1:2].isdigit()

    @property
    def is_fence(self) -> bool:
        """Those come with text that is pasted."""
        return self.text.startswith("```") or self.text == "---"

    def keyed(self) -> tuple[str, str] | None:
        """Its key, and the text after the colon."""
        found = re.fullmatch(_KEYED, self.text)
        return found and (unquoted(found["key"]), found["value"])


def lines_of(text: str) -> list[Line]:
    """A file that is all one mapping in braces, as JSON is, has a line for each entry."""
    lines = []
    for number, typed in enumerate(text.split("\n"), 1):
        content = typed.lstrip()
        indent = len(typed[: len(typed) - len(content)].expandtabs(_TAB_WIDTH))
        lines.append(Line(Place(number, indent + 1), indent, content.rstrip()))
    first = next((line for line in lines if line.text and not line.is_comment), None)
    if first and first.text.startswith("{"):
        return list(entries_of(Line(first.place, -1, without_comments(text).strip()))) or lines
    return lines


def entries_of(mapping: Line) -> Iterator[Line]:
    """Those of `{a: 1, b: 2}`, one indent further in. A comma that no key follows parts nothing."""
    text = mapping.text
    if not text.startswith("{") or not text.endswith("}"):
        return
    starts, depth = [1], 0
    for sign in re.finditer(_OF_A_MAPPING, text):
        depth += (sign[0] in ("[", "(", "{")) - (sign[0] in ("]", ")", "}"))
        if sign[0] == "," and depth == 1:
            starts.append(sign.end())
    number = mapping.place.line
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        entry = text[start : end - 1]
        lead = len(entry) - len(entry.lstrip())
        place = Place(number + entry.count("\n", 0, lead), mapping.place.column)
        yield Line(place, mapping.indent + 1, entry.strip().removesuffix(","))
        number += entry.count("\n")


def without_comments(text: str) -> str:
    """A line that is only a comment leaves no blank line."""
    kept = (line for line in text.split("\n") if not Line(Place(), 0, line.lstrip()).is_comment)
    return "\n".join(re.sub(_COMMENT, r"\1", line) if "#" in line else line for line in kept)


def is_value(text: str) -> bool:
    """Whether what follows a key is more than a comment, or the sign of a block."""
    return bool(without_comments(text).strip()) and not re.fullmatch(_BLOCK_SIGN, text)


def joined(first: str, below: list[Line]) -> str:
    """What follows a key, with the lines that belong to it."""
    least = min((line.indent for line in below if line.text), default=0)
    rest = [" " * (line.indent - least) + line.text if line.text else "" for line in below]
    if re.fullmatch(_BLOCK_SIGN, first):
        return (" " if first.startswith(">") else "\n").join(rest).strip("\n ")
    return "\n".join([first, *rest]).strip("\n ")


def unquoted(text: str) -> str:
    """A text that is all in quotes is what YAML makes of it."""
    if not re.fullmatch(_QUOTED, text):
        return text
    try:
        node = parse_text(text, Bounds(values=len(text) + 1))
    except SheetError:
        return text[1:-1]
    return node.text if isinstance(node, Scalar) else text
