"""YAML as a tree of text with positions. Nothing is converted here, so `NO` and `010` stay as typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from generator.core.errors import Mistake, Mistakes, PastLimit, Place, SheetError, in_file, mistake
from generator.core.words import fold, quote
from generator.reading.shielding import shield, unshield

_LONGEST_REJOINED = 20_000
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Bounds(NamedTuple):
    """The most that a file may hold. `values` counts an alias as all that it stands for."""

    size: int = 1_000_000
    nesting: int = 100
    values: int = 200_000


class Scalar(NamedTuple):
    place: Place
    text: str
    style: str = ""  # empty if plain, else one of ' " | >
    folded: bool = False  # typed on several lines, which YAML joined into one

    def place_of_line(self, index: int) -> Place:
        return Place(self.place.line + 1 + index, 1) if self.style == "|" else self.place


class Items(NamedTuple):
    place: Place
    items: list[Node]


class Pairs(NamedTuple):
    """A mapping. `merged` holds what `<<` brought in, earliest first; `own` overrides it."""

    place: Place
    own: list[tuple[Scalar, Node]]
    merged: list[tuple[Scalar, Node]]

    def entries(self, same: Any = str) -> list[tuple[Scalar, Node]]:
        """All entries in force, where keys that `same` maps alike are one key. Repeats in `own` are kept."""
        seen = {same(key.text) for key, _ in self.own}
        inherited = []
        for key, value in self.merged:
            if same(key.text) not in seen:
                seen.add(same(key.text))
                inherited.append((key, value))
        return inherited + self.own

    def get(self, name: str) -> Node | None:
        return next(
            (value for key, value in self.entries(fold) if fold(key.text) == fold(name)), None
        )


Node = Scalar | Items | Pairs


class Source(NamedTuple):
    path: str
    text: str
    root: Node


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text and not node.style


def read_bytes(path: Path, bounds: Bounds) -> bytes:
    with in_file(str(path), ""):
        try:
            with path.open("rb") as file:
                data = file.read(bounds.size + 1)
        except OSError as error:
            raise mistake(
                Place(), f"cannot read this file: {error.strerror}; check the path"
            ) from None
        if len(data) > bounds.size:
            raise mistake(
                Place(),
                f"the file is past the limit of {bounds.size:,} bytes; split it into several",
            )
    return data


def parse(data: bytes, path: str, bounds: Bounds) -> Source:
    with in_file(path, ""):
        text = decode(data)
    with in_file(path, text):
        return Source(path, text, parse_text(text, bounds))


def parse_text(text: str, bounds: Bounds, keep_lines: bool = False) -> Node:
    """With `keep_lines`, a plain text on several lines keeps its line ends, which YAML would turn into spaces."""
    try:
        return _Builder(text, bounds, keep_lines).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text) from None


def decode(data: bytes) -> str:
    try:
        text: str = yaml.reader.Reader(data).buffer
    except yaml.reader.ReaderError as error:
        place = Place(data[: error.position].count(b"\n") + 1)
        fault = f"it holds the control character U+{error.character:04X}; remove that and"
        cause = (
            fault
            if error.encoding == "unicode" and error.character
            else "it is in another encoding;"
        )
        raise mistake(place, f"cannot read the file as text: {cause} save it as UTF-8") from None
    return re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text[:-1].lstrip("\ufeff"))


def _syntax_error(error: yaml.MarkedYAMLError, text: str) -> SheetError:
    place = _place(error.problem_mark)
    lines = text.split("\n")
    line = lines[place.line - 1] if place.line <= len(lines) else ""
    problem = f"{error.problem} {error.context or ''}".strip()
    if "nesting" in problem:
        return mistake(place, "this is nested past the limit; flatten it")
    if re.match(r"[ -]*\t", line) or "tab" in problem:
        return mistake(place, "this line is indented with a tab; use spaces")
    if "flow" in problem or "quoted scalar" in problem or "simple key" in problem:
        place = _place(error.context_mark)
    place = min(
        place, Place(len(text.rstrip().split("\n")), len(text.rstrip().rpartition("\n")[2]) + 1)
    )
    if space := re.search("(?m)(^[ -]*|:)\xa0", text):
        place = Place(
            text.count("\n", 0, space.end()) + 1, space.end() - 1 - text.rfind("\n", 0, space.end())
        )
        remedy = "this is a no-break space, so replace it and any others by ordinary spaces"
    elif line.startswith("```"):
        remedy = "remove the lines of ``` that came with the pasted text"
    elif "escape" in problem or "hexdecimal" in problem:
        remedy = "a backslash is special between double quotes, so use single quotes"
    elif "flow" in problem:
        remedy = "close the bracket, and put quotes around text that holds , : [ ] { or }"
    elif "quoted scalar" in problem:
        remedy = "close the quotation"
    else:
        remedy = "check the indentation, and put quotes around text that holds `: ` or starts with a symbol"
    return mistake(place, f"this is not valid YAML ({problem}); {remedy}")


def _place(mark: Any) -> Place:
    return Place(mark.line + 1, mark.column + 1) if mark else Place()


class _Builder:
    """Builds nodes from parser events, refusing early what would nest or expand too far."""

    def __init__(self, text: str, bounds: Bounds, keep_lines: bool) -> None:
        self.keep_lines = keep_lines
        self.events: Iterator[Any] = yaml.parse(shield(text), Loader=yaml.CBaseLoader)
        self.lines = text.split("\n")
        self.bounds = bounds
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.deepest = 0

    def document(self) -> Node:
        roots = [
            self.node(next(self.events), 1)
            for e in self.events
            if isinstance(e, yaml.DocumentStartEvent)
        ]
        roots = [root for root in roots if not is_blank(root)]
        if not roots:
            raise mistake(
                Place(), "the file is empty; `answersheet new` writes a sheet to start from"
            )
        if len(roots) > 1:
            raise mistake(
                roots[1].place,
                "a second document starts here; remove the `---` or make it its own file",
            )
        return roots[0]

    def grow(self, place: Place, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > self.bounds.nesting:
            raise PastLimit(
                [
                    Mistake(
                        place,
                        f"this is nested past the limit of {self.bounds.nesting} levels; flatten it",
                    )
                ]
            )
        if self.values > self.bounds.values:
            limit = f"{self.bounds.values:,} values, counting what aliases stand for"
            raise PastLimit(
                [Mistake(place, f"the file is past the limit of {limit}; split it into several")]
            )

    def node(self, event: Any, depth: int) -> Node:
        place = _place(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                remedy = f"define `&{event.anchor}` in full above it, or put quotes around text that starts with *"
                raise mistake(
                    place, f"the alias `*{event.anchor}` stands for nothing yet; {remedy}"
                )
            node, values, height = self.anchors[event.anchor]
            self.grow(place, values, depth + height)
            return node
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise mistake(place, "a value that starts with ! is a YAML tag; put quotes around it")
        before, deepest, self.deepest = self.values, self.deepest, depth
        self.grow(place, 1, depth)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place, depth)
        else:
            children = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                children.append(self.node(child, depth + 1))
            node = self.collection(event, place, children)
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return node

    def collection(self, event: Any, place: Place, children: list[Node]) -> Node:
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(place, _rejoin_calls(children) if event.flow_style else children)
        entries = list(zip(children[::2], children[1::2], strict=True))
        if not event.flow_style:
            return _pairs(place, entries)
        if entries and not any(
            self.has_colon(value) for _, value in entries
        ):  # a set, such as {1, 2, 3}
            return Items(place, _rejoin_calls([key for key, _ in entries]))
        return _pairs(place, self.rejoin_values(entries))

    def has_colon(self, value: Node) -> bool:
        """Whether a value in braces follows a colon. YAML gives a key without one a blank value too."""
        if not is_blank(value):
            return True
        line, column = value.place
        near = "".join(self.lines[line - 1 : line])[max(0, column - 80) : column - 1].strip()
        return (near or self.lines[line - 2].rstrip()).endswith(":")

    def rejoin_values(self, entries: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
        """Undo YAML's split of `{ask: path, cost}` and `{k: max(a, b)}` at the commas inside a value."""
        joined: list[tuple[Node, Node]] = []
        for key, value in entries:
            last = joined[-1][1] if joined else None
            is_piece = isinstance(key, Scalar) and ":" not in key.text and not self.has_colon(value)
            if (
                is_piece
                and isinstance(last, Scalar)
                and isinstance(key, Scalar)
                and last.text
                and not last.style
            ):
                text = f"{last.text}, {key.style}{key.text}{key.style}"
                if len(text) <= _LONGEST_REJOINED:
                    joined[-1] = joined[-1][0], last._replace(text=text)
                    continue
            joined.append((key, value))
        return joined

    def scalar(self, event: Any, place: Place, depth: int) -> Scalar:
        if control := _CONTROL.search(event.value):
            remedy = "a backslash is special between double quotes, so use single quotes"
            raise mistake(
                place, f"this holds the control character U+{ord(control[0]):04X}; {remedy}"
            )
        self.grow(
            place, len(event.value) // 20, depth
        )  # so that aliases cannot multiply a long text either
        style, end = event.style or "", event.end_mark
        lines = self.lines[place.line - (style != ">") : end.line + bool(end.column)]
        folded = style != "|" and len(lines) > 1 and sum(bool(line.strip()) for line in lines) > 1
        text = unshield(event.value)
        if self.keep_lines and folded and not style:
            lines = [*lines[:-1], lines[-1][: end.column]]
            text = "\n".join(
                line.strip() for line in (lines[0][place.column - 1 :], *lines[1:]) if line.strip()
            )
        return Scalar(place, unicodedata.normalize("NFC", text), style, folded)


def _rejoin_calls(children: list[Node]) -> list[Node]:
    """Undo YAML's split of `[max(a, b)]` at its comma."""
    joined: list[Node] = []
    at = end = 0
    while at < len(children):
        node, at = children[at], at + 1
        is_fresh = at > end  # what a failed attempt has read is not tried again
        if is_fresh and isinstance(node, Scalar) and not node.style and "(" in node.text:
            text, end = node.text, at
            while text.count("(") > text.count(")") and end < len(children) and len(text) < 1000:
                piece = children[end]
                if not isinstance(piece, Scalar):
                    break
                text, end = f"{text}, {piece.style}{piece.text}{piece.style}", end + 1
            if text.count("(") == text.count(")"):
                node, at = node._replace(text=text), end
        joined.append(node)
    return joined


def _pairs(place: Place, entries: list[tuple[Node, Node]]) -> Pairs:
    pairs, mistakes = Pairs(place, [], []), Mistakes()
    for key, value in entries:
        if not isinstance(key, Scalar):
            mistakes.add(
                key.place, "a key must be a name; put quotes around text that starts with [ or {"
            )
        elif key.text == "<<" and not key.style:
            for other in value.items if isinstance(value, Items) else [value]:
                if isinstance(other, Pairs):
                    pairs.merged.extend(other.own + other.merged)
                else:
                    mistakes.add(
                        key.place, f"{quote('<<')} merges mappings; give it one, as in `<<: *name`"
                    )
        else:
            pairs.own.append((key, value))
    mistakes.raise_any()
    return pairs
