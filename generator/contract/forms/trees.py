"""Answers that are a tree, typed as `solve --json` prints it."""

from __future__ import annotations

import re
from collections.abc import Hashable

from generator.contract.forms.base import Form
from generator.contract.notation import Unreadable, as_text
from generator.core.numbers import parse_number
from generator.reading.nodes import Items, Node, Pairs, is_blank

# `012` is the name of a state, and not twelve.
_LEADING_ZERO = r"0\d"


class Tree(Form[tuple[Hashable, ...]]):
    """A tree, of which only the shape and the fields that are `compared` count."""

    EXAMPLE = "a tree as `solve --json` prints it"

    def __init__(self, *compared: str) -> None:
        self.compared = compared

    def read(self, node: Node) -> tuple[Hashable, ...]:
        """Each node's number of children and its fields, in depth-first order."""
        flat: list[Hashable] = []
        stack = [node]
        while stack:
            entry = stack.pop()
            if not isinstance(entry, Pairs):
                raise Unreadable
            children = children_of(entry)
            fields = [_field(entry, name) for name in self.compared]
            flat.append((len(children), *fields))
            stack += reversed(children)
        return tuple(flat)


def children_of(node: Pairs) -> list[Node]:
    """What is typed under `children`. An only child needs no list."""
    below = node.get("children")
    if below is None or is_blank(below):
        return []
    if isinstance(below, Items):
        return below.items
    return [below]


def _field(node: Pairs, name: str) -> str:
    """A field in its plainest spelling, so that `0.5` equals `1/2`. One that is absent is empty."""
    value = node.get(name)
    if value is None:
        return ""
    text = " ".join(as_text(value).split())
    if text == "null":
        return ""
    number = parse_number(text)
    if number is None or re.match(_LEADING_ZERO, text):
        return text
    return str(number)
