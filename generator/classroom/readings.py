"""The ways to take an answer in which YAML has seen keys, or which has a table under it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.classroom.salvage import KEYED_LINE
from generator.reading.nodes import Node, Pairs, Scalar


def readings(node: Node) -> Iterator[Node]:
    """As it was parsed, as plain text, and without a table of `key: value` lines under it."""
    yield node
    lines = _lines(node)
    if lines and isinstance(node, Pairs):
        yield Scalar(node.place, "\n".join(lines))
    keyed = (index for index, line in enumerate(lines) if re.match(KEYED_LINE, line))
    if end := next(keyed, 0):
        yield Scalar(node.place, "\n".join(lines[:end]))


def first_line(node: Node) -> Node:
    """The `A wins: 1` above a table, though it may as well be the table's first row."""
    lines = _lines(node)
    is_above_a_table = len(lines) > 1 and re.match(KEYED_LINE, lines[1])
    return Scalar(node.place, lines[0]) if is_above_a_table else node


def _lines(node: Node) -> list[str]:
    """Those of a text, or of a mapping of texts. Anything else has none."""
    if isinstance(node, Scalar):
        return node.text.split("\n")
    entries = node.entries() if isinstance(node, Pairs) else []
    lines = [f"{key.text}: {value.text}" for key, value in entries if isinstance(value, Scalar)]
    return lines if len(lines) == len(entries) else []
