"""Rewriting a text's lines so that the parser finds just the lists and tables that were meant."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from generator.core.errors import Place, mistake
from generator.core.records import NamedTuple
from generator.spec.markdown.tables import is_board, squared, table_rows

MOST_LEVELS = 6
PLAIN_LINE = "\x15"  # goes before a line that starts like markup, and is none

_ITEM = re.compile(r" *(?P<marker>[-*]|(?P<number>[0-9]{1,3})[.)]) +(?P<text>\S.*)")
_LIKE_MARKUP = re.compile(r"[-+|:0-9]|\*(?!\S)")
_BOARD_ROW = re.compile(r" *[-*](?: +[-*._#XOQxo0-9]){2,} *")
_END_OF_SENTENCE = re.compile(r"[.:?!。：][*)\"'”]*$")
_NESTING = 2  # the spaces by which a line must be indented to belong to an item


class Rewritten(NamedTuple):
    """Markdown, in which only a blank line ends a paragraph."""

    text: str
    has_structure: bool  # a list or a table


class _OpenItem(NamedTuple):
    typed_indent: int
    text_indent: int  # as rewritten


def rewrite_lines(text: str, joins_lines: bool, place: Place) -> Rewritten:
    """Unless `joins_lines`, each line is a paragraph, or goes on with an item above it."""
    lines = text.split("\n")
    items = _items(lines, joins_lines)
    rewriter = _Rewriter(joins_lines, place)
    index = 0
    while index < len(lines):
        rows = () if index in items else table_rows(lines, index)
        if index in items:
            rewriter.add_item(items[index])
        elif rows and not is_board(rows):
            rewriter.add_table(rows)
        else:
            for line in rows or [lines[index]]:
                rewriter.add_text(line)
        index += max(1, len(rows))
    return Rewritten("\n".join(rewriter.lines), rewriter.has_structure)


class _Rewriter:
    """Indents each line just as far as the text of the item that it belongs to."""

    def __init__(self, joins_lines: bool, place: Place) -> None:
        self.joins_lines = joins_lines
        self.place = place
        self.lines = [""]
        self.open_items: list[_OpenItem] = []
        self.has_structure = False

    def add_item(self, item: re.Match[str]) -> None:
        lead = self.start_block(item.string) + item["marker"] + " "
        if len(self.open_items) == MOST_LEVELS:
            fault = f"a list is past the limit of {MOST_LEVELS} levels"
            raise mistake(self.place, f"{fault}; indent it less")
        self.open_items.append(_OpenItem(_indent(item.string), len(lead)))
        self.lines.append(lead + _as_text(item["text"]))
        self.has_structure = True

    def add_table(self, rows: Sequence[str]) -> None:
        indent = self.start_block(rows[0])
        self.lines += (indent + row for row in squared(rows, self.place))
        self.lines.append("")
        self.has_structure = True

    def add_text(self, line: str) -> None:
        if not line.strip():
            self.lines.append("")
        elif self.lines[-1] and (self.joins_lines or self.is_in_item(line)):
            self.lines[-1] += " " + line.strip()
        else:
            indent = self.start_block(line)
            self.lines.append(indent + _as_text(line.strip()))

    def is_in_item(self, line: str) -> bool:
        return bool(self.open_items) and (
            _indent(line) >= self.open_items[-1].typed_indent + _NESTING
        )

    def start_block(self, line: str) -> str:
        """End the paragraph, and the items that a line is not in. Gives the line's indent."""
        self.lines.append("")
        while self.open_items and not self.is_in_item(line):
            self.open_items.pop()
        if not self.open_items:
            return ""
        return " " * self.open_items[-1].text_indent


def _as_text(line: str) -> str:
    if _LIKE_MARKUP.match(line):
        return PLAIN_LINE + line
    return line


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _items(lines: Sequence[str], joins_lines: bool) -> dict[int, re.Match[str]]:
    """The lines that start an item, by index. One alone is text, unless a colon leads to it."""
    found: dict[int, re.Match[str]] = {}
    last = None
    for index, line in enumerate(lines):
        item = _ITEM.fullmatch(line)
        if not item or _BOARD_ROW.fullmatch(line):
            continue
        if not (joins_lines and _is_wrapped(lines, index, item, last)):
            found[index] = last = item
    kinds = Counter(map(_is_numbered, found.values()))
    is_nested = len({_indent(item.string) for item in found.values()}) > 1
    return {
        index: item
        for index, item in found.items()
        if is_nested or kinds[_is_numbered(item)] > 1 or _follows_colon(lines, index, item)
    }


def _is_wrapped(
    lines: Sequence[str], index: int, item: re.Match[str], last: re.Match[str] | None
) -> bool:
    """Whether a line such as `- 1` or `42. Then` only goes on with the sentence above it."""
    above = lines[index - 1].strip() if index else ""
    if not above or _END_OF_SENTENCE.search(above) or not _could_be_a_value(item):
        return False
    if last is None:
        return True
    below = _ITEM.fullmatch(lines[index + 1]) if index + 1 < len(lines) else None
    if below and _are_siblings(item, below):
        return False
    return not (_are_siblings(item, last) or _indent(item.string) < _indent(last.string))


def _could_be_a_value(item: re.Match[str]) -> bool:
    if _is_numbered(item):
        return int(item["number"]) > 1
    return item["text"][0].isdigit()


def _are_siblings(one: re.Match[str], other: re.Match[str]) -> bool:
    is_level = abs(_indent(one.string) - _indent(other.string)) < _NESTING
    return is_level and _is_numbered(one) == _is_numbered(other)


def _is_numbered(item: re.Match[str]) -> bool:
    return item["number"] is not None


def _follows_colon(lines: Sequence[str], index: int, item: re.Match[str]) -> bool:
    above = "".join(lines[max(0, index - 2) : index])
    return above.rstrip("* ").endswith(":") and not _could_be_a_value(item)
