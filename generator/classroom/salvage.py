"""Reading an answers file that is not valid YAML, entry by entry, so that one slip costs one answer."""

from __future__ import annotations

import re
from textwrap import dedent
from typing import NamedTuple

from generator.core.errors import PastLimit, Place, SheetError
from generator.reading.source import Bounds, Items, Node, Pairs, Scalar, parse_text

_BROKEN = "!"  # the style of a text whose brackets do not pair up

_KEY = re.compile(r"""( *)("[^"]*"|'[^']*'|[\w(][^:\[\]{}#]{0,80}?(?:\[[\w. ]+\])?) *:(?: +|$)""")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_LEVELS = 5  # of keys: problem, part, part of that, ask, and the keys of an answer


class Line(NamedTuple):
    number: int
    text: str


def salvage(text: str, bounds: Bounds) -> Node:
    lines = [Line(n, _COMMENT.sub("", line).rstrip()) for n, line in enumerate(text.split("\n"), 1)]
    lines = [line for line in lines if line.text and not line.text.startswith(("---", "```"))]
    if len(lines) > 2 and (lines[0].text, lines[-1].text) == (
        "{",
        "}",
    ):  # as `solve --json` prints it
        lines = [line._replace(text=line.text.removesuffix(",")) for line in lines[1:-1]]
    # The entries share the limit on values, since each may have aliases of its own.
    bounds = bounds._replace(values=max(10_000, bounds.values // max(1, len(lines))))
    return _mapping(lines, bounds, _LEVELS)


def is_broken(node: Node) -> bool:
    """Whether a bracket was left open in an answer, or in one of its lines."""
    if isinstance(node, Scalar):
        return node.style == _BROKEN
    lines = node.items if isinstance(node, Items) else [value for _, value in node.own]
    return any(isinstance(line, Scalar) and line.style == _BROKEN for line in lines)


def _is_balanced(text: str) -> bool:
    return all(
        text.count(opening) == text.count(closing) for opening, closing in ("()", "[]", "{}")
    )


def _entries(lines: list[Line]) -> list[list[Line]]:
    """Each key's line with the lines that belong to it. A finished answer ends there, however the next is indented."""
    entries: list[list[Line]] = []
    indent, is_finished = 0, True
    for line in lines:
        key = _KEY.match(line.text)
        if not entries or (key and (len(key[1]) <= indent or is_finished)):
            entries.append([line])
            value = line.text[key.end() :] if key else line.text
            indent = len(key[1]) if key else 0
            is_finished = value not in ("", "|", ">") and _is_balanced(value)
        else:
            entries[-1].append(line)
    return entries


def _mapping(lines: list[Line], bounds: Bounds, levels: int) -> Pairs:
    found = Pairs(Place(lines[0].number if lines else 1), [], [])
    for first, *rest in _entries(lines):
        key = _KEY.match(first.text)
        if key:
            name = Scalar(Place(first.number, len(key[1]) + 1), key[2].strip("'\""))
            found.own.append(
                (name, _value(first._replace(text=first.text[key.end() :]), rest, bounds, levels))
            )
        else:
            found.own.append(
                (Scalar(Place(first.number), first.text.strip()), Scalar(Place(first.number), "?"))
            )
    return found


def _value(first: Line, rest: list[Line], bounds: Bounds, levels: int) -> Node:
    """What follows a key: a mapping of further keys, a list, YAML if it is valid, and otherwise just its text."""
    place = Place(first.number)
    if not first.text and rest and _KEY.match(rest[0].text) and levels:
        return _mapping(rest, bounds, levels - 1)
    if not first.text and rest and all(line.text.lstrip().startswith("- ") for line in rest):
        items = (line._replace(text=line.text.lstrip()[2:]) for line in rest)
        return Items(place, [_value(item, [], bounds, 0) for item in items])
    below = dedent("\n".join(line.text for line in rest))
    try:
        root = parse_text(
            f"key: {first.text}\n" + re.sub("(?m)^", " ", below), bounds, keep_lines=True
        )
    except PastLimit:
        raise
    except SheetError:
        text = f"{first.text}\n{below}".strip()
        return Scalar(place, text, "" if _is_balanced(text) else _BROKEN)
    assert isinstance(root, Pairs)
    return _moved(root.own[0][1], place)


def _moved(node: Node, place: Place) -> Node:
    """A node that was parsed alone, with its keys put back on their line of the file."""
    if isinstance(node, Pairs):
        return Pairs(
            place, [(key._replace(place=place), value) for key, value in node.entries()], []
        )
    return node._replace(place=place)
