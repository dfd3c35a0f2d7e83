"""YAML as a tree of text with positions.

Nothing is converted here, so `NO` and `010` stay as typed.
"""

from __future__ import annotations

from collections.abc import Callable

from generator.core.errors import Place
from generator.core.records import NamedTuple
from generator.core.words import fold


class Bounds(NamedTuple):
    """The most that a file may hold. `values` counts an alias as all that it stands for."""

    size: int = 3_000_000
    nesting: int = 100
    values: int = 300_000


class Anchor:
    """The `&name` before a value. Only the end of the file settles whether an alias uses it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.is_used = False


class Scalar(NamedTuple):
    """A single value."""

    place: Place
    text: str
    style: str = ""  # empty if plain, else one of ' " | >
    folded: bool = False  # typed on several lines, which YAML joined into one
    anchor: Anchor | None = None

    def place_of_line(self, index: int) -> Place:
        """Where a line of the text is, from 0. Only under `|` are they the lines of the file."""
        if self.style == "|":
            return Place(self.place.line + 1 + index, 1)
        return self.place


class Items(NamedTuple):
    """A list."""

    place: Place
    items: list[Node]
    anchor: Anchor | None = None


class Pairs(NamedTuple):
    """A mapping. `merged` holds what `<<` brought in, earliest first; `own` overrides it."""

    place: Place
    own: list[tuple[Scalar, Node]]
    merged: list[tuple[Scalar, Node]]

    def entries(self, same: Callable[[str], str] = str) -> list[tuple[Scalar, Node]]:
        """All entries in force. Keys that `same` maps alike are one, but repeats in `own` stay."""
        seen = {same(key.text) for key, _ in self.own}
        inherited = []
        for key, value in self.merged:
            if same(key.text) not in seen:
                seen.add(same(key.text))
                inherited.append((key, value))
        return inherited + self.own

    def get(self, name: str) -> Node | None:
        """The value of one of our own keys, however it is spelt."""
        for key, value in self.entries(fold):
            if fold(key.text) == fold(name):
                return value
        return None


class Extended(Pairs):
    """What stands for a key's value after `add`: the value above, and what is added to it."""

    @classmethod
    def of(cls, above: tuple[Scalar, Node], added: tuple[Scalar, Node]) -> Extended:
        """From two keys with their values."""
        (first, inherited), (second, new) = above, added
        entries = [(first._replace(text="above"), inherited), (second._replace(text="add"), new)]
        return cls(new.place, entries, [])


Node = Scalar | Items | Pairs


def is_blank(node: Node) -> bool:
    """Whether nothing at all was typed here. `''` is not blank."""
    return isinstance(node, Scalar) and not node.text and not node.style
