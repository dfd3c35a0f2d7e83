"""Reading an answers file that is not valid YAML, entry by entry, so one slip costs one answer."""

from __future__ import annotations

import re
from collections.abc import Collection
from textwrap import dedent

from generator.classroom.papers.hashes import without_comment
from generator.core.errors import PastLimit, Place, SheetError
from generator.core.records import NamedTuple
from generator.reading.nodes import Bounds, Items, Node, Pairs, Scalar
from generator.reading.source import parse_text

# The style of a text whose brackets do not pair up.
_BROKEN = "!"
# Keys nest this deep: a problem, a part, a part of that, an ask, and the keys of an answer.
_LEVELS = 5
# Each entry may hold at least this many values, however many entries share the file's limit.
_FEWEST_VALUES = 10_000

_QUOTED_NAME = "\"[^\"]*\"|'[^']*'"
# `cost`, `(b)` or `1(b) [5 points]`.
_PLAIN_NAME = r"[\w(][^:\[\]{}#]{0,80}?(?:\[[\w. ]+\])?"
# `  cost: 3`.
KEYED_LINE = f"(?P<indent> *)(?P<name>{_QUOTED_NAME}|{_PLAIN_NAME}) *:(?: +|$)(?P<value>.*)"
_LINE_START = "(?m)^"
_FENCES = ("---", "```")
_BULLET = "- "
# After a key, these say that its value is on the lines below.
_CONTINUED = ("", "|", ">")
# `[0, ∞)`
_UNBOUNDED_INTERVAL = r"(?i)\[[^][()]*, *\+?(?:∞|inf\w*) *\)"


class _Line(NamedTuple):
    """A line of the file, or what follows its key or its bullet."""

    number: int
    text: str
    is_continuation: bool = False  # of the answer above, even if it looks like a key


class _Entry(NamedTuple):
    """The line of a key, and the lines that belong to it."""

    first: _Line
    below: list[_Line]


def parsed_or_salvaged(text: str, bounds: Bounds, continuations: Collection[int]) -> Node:
    """A text as YAML, or if it is not valid, entry by entry."""
    try:
        return parse_text(text, bounds, keep_lines=True)
    except PastLimit:
        raise
    except SheetError:
        return _salvage(text, bounds, continuations)


def _salvage(text: str, bounds: Bounds, continuations: Collection[int]) -> Pairs:
    """The entries of a text. One that is not valid YAML is kept as plain text.

    `continuations` are the numbers of lines that start no entry.
    """
    lines = [
        line._replace(is_continuation=line.number in continuations)
        for line in _without_outer_braces(_content_lines(text))
    ]
    # The entries share the limit on values, since each may have aliases of its own.
    share = bounds.values // max(1, len(lines))
    return _mapping(lines, bounds._replace(values=max(_FEWEST_VALUES, share)), _LEVELS)


def lone_value(text: str, number: int, bounds: Bounds) -> Node:
    """A text from line `number`, read as if it stood after a key, or if long, under one."""
    lines = [_Line(number, line.text) for line in _content_lines(text)]
    if not lines:
        return Scalar(Place(number), "")
    if len(lines) == 1:
        return _yaml_or_text(lines[0], [], bounds)
    return _yaml_or_text(_Line(number, ""), lines, bounds)


def is_broken(node: Node) -> bool:
    """Whether the brackets of a salvaged answer, or of one of its lines, do not pair up."""
    if isinstance(node, Items):
        pieces = node.items
    elif isinstance(node, Pairs):
        pieces = [value for _, value in node.own]
    else:
        pieces = [node]
    return any(isinstance(piece, Scalar) and piece.style == _BROKEN for piece in pieces)


def _content_lines(text: str) -> list[_Line]:
    """The lines without comments, blanks, and the fences that come with pasted text."""
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        content = without_comment(line).rstrip()
        if content and not content.startswith(_FENCES):
            lines.append(_Line(number, content))
    return lines


def _without_outer_braces(lines: list[_Line]) -> list[_Line]:
    """What `solve --json` prints as one entry on each line, without its braces and commas."""
    if len(lines) <= 2:
        return lines
    first, *inner, last = lines
    if first.text != "{" or last.text != "}":
        return lines
    return [_Line(line.number, line.text.removesuffix(",")) for line in inner]


def _is_balanced(text: str) -> bool:
    text = re.sub(_UNBOUNDED_INTERVAL, "", text)
    return all(text.count(opener) == text.count(closer) for opener, closer in ("()", "[]", "{}"))


def _entries(lines: list[_Line]) -> list[_Entry]:
    """The lines in runs, each from a key to the next key that is not indented under it.

    A finished answer ends at any key that is no continuation, however that is indented.
    """
    entries: list[_Entry] = []
    indent, is_finished = 0, True
    for line in lines:
        keyed = re.match(KEYED_LINE, line.text)
        if keyed and not line.is_continuation and (is_finished or len(keyed["indent"]) <= indent):
            entries.append(_Entry(line, []))
            indent, is_finished = len(keyed["indent"]), _is_finished(keyed["value"])
        elif entries:
            entries[-1].below.append(line)
        else:
            entries.append(_Entry(line, []))
            is_finished = _is_finished(line.text)
    return entries


def _is_finished(value: str) -> bool:
    """Whether what follows a key needs no further line."""
    return value not in _CONTINUED and _is_balanced(value)


def _mapping(lines: list[_Line], bounds: Bounds, levels: int) -> Pairs:
    """`levels` is how many more mappings may nest inside this one."""
    place = Place(lines[0].number) if lines else Place()
    return Pairs(place, [_pair(entry, bounds, levels) for entry in _entries(lines)], [])


def _pair(entry: _Entry, bounds: Bounds, levels: int) -> tuple[Scalar, Node]:
    """An entry's key and value. A line with no key becomes one, to be reported as a stray."""
    number, text, _ = entry.first
    keyed = re.match(KEYED_LINE, text)
    if not keyed:
        return Scalar(Place(number), text.strip()), Scalar(Place(number), "?")
    key = Scalar(Place(number, len(keyed["indent"]) + 1), keyed["name"].strip("'\""))
    if keyed["value"] or not entry.below:
        return key, _yaml_or_text(_Line(number, keyed["value"]), entry.below, bounds)
    return key, _block(number, entry.below, bounds, levels)


def _block(number: int, lines: list[_Line], bounds: Bounds, levels: int) -> Node:
    """The lines under a key on line `number`: further keys, a bulleted list, or one answer."""
    if levels and re.match(KEYED_LINE, lines[0].text):
        return _mapping(lines, bounds, levels - 1)
    if all(line.text.lstrip().startswith(_BULLET) for line in lines):
        items = [_Line(line.number, line.text.lstrip().removeprefix(_BULLET)) for line in lines]
        return Items(Place(number), [_yaml_or_text(item, [], bounds) for item in items])
    return _yaml_or_text(_Line(number, ""), lines, bounds)


def _yaml_or_text(first: _Line, below: list[_Line], bounds: Bounds) -> Node:
    """One answer: as YAML if it is valid alone, and otherwise as just its text."""
    place = Place(first.number)
    rest = dedent("\n".join(line.text for line in below))
    indented = re.sub(_LINE_START, " ", rest)
    try:
        root = parse_text(f"key: {first.text}\n{indented}", bounds, keep_lines=True)
    except PastLimit:
        raise
    except SheetError:
        text = f"{first.text}\n{rest}".strip()
        return Scalar(place, text, "" if _is_balanced(text) else _BROKEN)
    assert isinstance(root, Pairs)
    _, value = root.own[0]
    return moved(value, place)


def moved(node: Node, place: Place) -> Node:
    """A node that was parsed alone, with its keys put back on their line of the file."""
    if isinstance(node, Pairs):
        entries = [(key._replace(place=place), value) for key, value in node.entries()]
        return Pairs(place, entries, [])
    return node._replace(place=place)
