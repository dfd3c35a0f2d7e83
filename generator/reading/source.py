"""A file as a tree of text with positions.

Nothing is converted here, so `NO` and `010` stay as typed.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.core.errors import Place, in_file, mistake
from generator.core.words import fold

_OTHER_LINE_ENDS = "\r\n?|[\x85\u2028\u2029]"
_BYTE_ORDER_MARK = "\ufeff"


class Bounds(NamedTuple):
    """The most that a file may hold. `values` counts an alias as all that it stands for."""

    size: int = 1_000_000
    nesting: int = 100
    values: int = 200_000


class Scalar(NamedTuple):
    """A single value."""

    place: Place
    text: str
    style: str = ""  # empty if plain, else one of ' " | >
    folded: bool = False  # typed on several lines, which YAML joined into one

    def place_of_line(self, index: int) -> Place:
        """Where a line of the text is, from 0. Only under `|` are they the lines of the file."""
        if self.style == "|":
            return Place(self.place.line + 1 + index, 1)
        return self.place


class Items(NamedTuple):
    """A list."""

    place: Place
    items: list[Node]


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


Node = Scalar | Items | Pairs


class Source(NamedTuple):
    """A parsed file. Its text is kept so that messages can show the line of a mistake."""

    path: str
    text: str
    root: Node


def is_blank(node: Node) -> bool:
    """Whether nothing at all was typed here. `''` is not blank."""
    return isinstance(node, Scalar) and not node.text and not node.style


def read_bytes(path: Path, bounds: Bounds) -> bytes:
    """A file's contents. One that is too large or cannot be read is a mistake in that file."""
    with in_file(str(path), ""):
        try:
            with path.open("rb") as file:
                data = file.read(bounds.size + 1)
        except OSError as error:
            fault = f"cannot read this file: {error.strerror}"
            raise mistake(Place(), f"{fault}; check the path") from None
        if len(data) > bounds.size:
            fault = f"the file is past the limit of {bounds.size:,} bytes"
            raise mistake(Place(), f"{fault}; split it into several")
    return data


def parse(data: bytes, path: str, bounds: Bounds) -> Source:
    """Decode and parse a file's contents. `path` serves only to name it in messages."""
    with in_file(path, ""):
        text = decode(data)
    with in_file(path, text):
        return Source(path, text, parse_text(text, bounds))


def parse_text(text: str, bounds: Bounds, keep_lines: bool = False) -> Node:
    """With `keep_lines`, a plain text keeps the line ends that YAML would turn into spaces."""
    # The builder imports this module, and a build with nothing to do need not load PyYAML.
    from generator.reading.builder import Builder

    return Builder(text, bounds, keep_lines).document()


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 with a byte-order mark, as text with one kind of line end."""
    from yaml.reader import Reader, ReaderError

    from generator.reading.yaml_errors import not_text

    try:
        buffer: str = Reader(data).buffer
    except ReaderError as error:
        raise not_text(error, data) from None
    text = buffer.removesuffix("\0").lstrip(_BYTE_ORDER_MARK)
    return re.sub(_OTHER_LINE_ENDS, "\n", text)
