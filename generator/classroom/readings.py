"""The ways to take an answer in which YAML has seen keys, or which has a table under it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.classroom.salvage import KEYED_LINE
from generator.reading.nodes import Node, Pairs, Scalar


def readings(node: Node) -> Iterator[Node]:
    """As it was parsed, as plain text, and without the lines from a later `key: value` on."""
    yield node
    if isinstance(node, Pairs):
        entries = node.entries()
        lines = [f"{key.text}: {value.text}" for key, value in entries if isinstance(value, Scalar)]
        if lines and len(lines) == len(entries):
            yield Scalar(node.place, "\n".join(lines))
    elif isinstance(node, Scalar):
        lines = node.text.split("\n")
        keyed = (index for index, line in enumerate(lines) if index and re.match(KEYED_LINE, line))
        if end := next(keyed, 0):
            yield node._replace(text="\n".join(lines[:end]))
