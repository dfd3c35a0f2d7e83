"""The shape of a tree, which is drawn, or else typed as `solve --json` prints it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import TypeAlias

from generator.answers.shape import Json, Shape, as_record
from generator.answers.tokens import Tokens
from generator.answers.unreadable import Unreadable
from generator.core.numbers import parse_number
from generator.document.inputs import Branching, Fields, Filling, Input, NumberBox, Slot

# Each node's number of children and its fields, in depth-first order.
FlatTree: TypeAlias = tuple[tuple[int, tuple[str, ...]], ...]


def children_of(node: dict[str, Json]) -> list[Json]:
    """An only child needs no list."""
    below = node.get("children") or []
    return below if isinstance(below, list) else [below]


class TreeShape(Shape[FlatTree]):
    """Only its branching, its labels and the fields that are `numbers` count.

    On a screen the label of the root is `root`, and any other is filled in as a `label`.
    """

    form = "a tree as `solve --json` prints it"

    def __init__(
        self, root: str, label: Shape[str], *numbers: str, note: str = "", has_inf: bool = False
    ) -> None:
        self.has_inf = has_inf
        self.root = root
        self.label = label
        self.numbers = numbers
        self.note = note
        self.compared = ("label", *numbers)

    def parse(self, tokens: Tokens) -> FlatTree:
        raise Unreadable

    def of(self, data: Json) -> FlatTree:
        flat = []
        stack = [data]
        while stack:
            node = stack.pop()
            if not isinstance(node, dict) or "label" not in node:
                raise Unreadable
            children = children_of(node)
            flat.append((len(children), tuple(_field(node.get(name)) for name in self.compared)))
            stack += reversed(children)
        return tuple(flat)

    def mentions(self, tokens: Tokens) -> bool:
        return True

    def write(self, value: FlatTree) -> str:
        done: list[str] = []
        for size, fields in reversed(value):
            own = json.dumps(dict(zip(self.compared, fields, strict=True)), ensure_ascii=False)
            children = ", ".join(done.pop() for _ in range(size))
            done.append(f'{own[:-1]}, "children": [{children}]}}')
        return done[0]

    def others(self, value: FlatTree) -> Iterator[FlatTree]:
        size, (label, *fields) = value[-1]
        yield (*value[:-1], (size, (f"{label}1", *fields)))

    def input(self) -> Input:
        exact = NumberBox("Do not round.", words=("inf",) if self.has_inf else ())
        numbers = (Slot(name, name, exact, is_optional=name == "order") for name in self.numbers)
        node = Fields((Slot("label", "Node", self.label.input()), *numbers))
        note = f"Give each node’s children in the order in which they are tried. {self.note}"
        return Branching(node, self.root, note.strip())

    def of_filling(self, filling: Filling) -> FlatTree:
        flat: list[tuple[int, tuple[str, ...]]] = []
        stack = [filling]
        while stack:
            node = as_record(stack.pop(), "children", *self.compared)
            label = node.get("label") and self.label.of_filling(node["label"])
            fields = (label if flat else self.root, *map(node.get, self.numbers))
            children = children_of(node)
            flat.append((len(children), tuple(map(_field, fields))))
            stack += reversed(children)
        return tuple(flat)

    def filling(self, value: FlatTree) -> Filling:
        done: list[dict[str, Filling]] = []
        for size, fields in reversed(value):
            node: dict[str, Filling] = {
                name: field for name, field in zip(self.compared, fields, strict=True) if field
            }
            if size:
                node["children"] = [done.pop() for _ in range(size)]
            done.append(node)
        done[0].pop("label", None)
        return done[0]


def _field(value: Json) -> str:
    """In its plainest spelling, so that `0.5` equals `1/2`. But `012` names a state."""
    if isinstance(value, dict | list):
        raise Unreadable
    text = "" if value is None else " ".join(str(value).split())
    number = parse_number(text)
    return text if number is None or re.match(r"0\d", text) else str(number)
