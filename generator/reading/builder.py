"""Building nodes from PyYAML's events, refusing early what would nest or expand too far."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import yaml

from generator.core.errors import Mistake, Mistakes, PastLimit, Place, mistake
from generator.core.records import NamedTuple
from generator.reading.nodes import Anchor, Bounds, Items, Node, Pairs, Scalar, is_blank
from generator.reading.rejoining import has_colon, rejoin_calls, rejoin_values
from generator.reading.shielding import shield, unshield
from generator.reading.yaml_errors import USE_SINGLE_QUOTES, not_yaml, place_of

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_HARMLESS_TAGS = (None, "tag:yaml.org,2002:str")
# A long text counts as several values, so that aliases cannot multiply it without bound either.
_CHARACTERS_PER_VALUE = 20


class _Anchored(NamedTuple):
    """What `&name` stands for, with the values in it and the levels below it."""

    node: Node
    values: int
    height: int


class Builder:
    """Reads one text. `values` and `deepest` count aliases as if they were written out."""

    def __init__(self, text: str, bounds: Bounds, keep_lines: bool) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.bounds = bounds
        self.keep_lines = keep_lines
        self.events: Iterator[Any] = yaml.parse(shield(text), Loader=yaml.CBaseLoader)
        self.anchors: dict[str, _Anchored] = {}
        self.values = 0
        self.deepest = 0  # the lowest level reached within the node that is being built

    def document(self) -> Node:
        """The root of the one document that is not blank."""
        try:
            roots = [root for root in self.roots() if not is_blank(root)]
        except yaml.MarkedYAMLError as error:
            raise not_yaml(error, self.text) from None
        if not roots:
            remedy = "`answersheet new` writes a sheet to start from"
            raise mistake(Place(), f"the file is empty; {remedy}")
        if len(roots) > 1:
            remedy = "remove the `---` or make it its own file"
            raise mistake(roots[1].place, f"a second document starts here; {remedy}")
        return roots[0]

    def roots(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self.node(next(self.events), depth=1)

    def node(self, event: Any, depth: int) -> Node:
        """The node that starts with `event`.

        An answer may be a tree hundreds of levels deep, so a level must cost only one call.
        """
        place = place_of(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, depth)
        if event.tag not in _HARMLESS_TAGS:
            raise mistake(place, "a value that starts with ! is a YAML tag; put quotes around it")

        values_before, deepest_before = self.values, self.deepest
        self.deepest = depth
        self.grow(place, 1, depth)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, place, depth)
            if event.anchor and is_blank(node):
                fault = "a value that starts with & is a YAML anchor, and nothing follows this one"
                raise mistake(place, f"{fault}; put quotes around it, or remove the &")
        else:
            children = []
            for child in self.events:
                if isinstance(child, yaml.CollectionEndEvent):
                    break
                children.append(self.node(child, depth + 1))
            node = self.collection(event, place, children)
        if event.anchor:
            if not isinstance(node, Pairs):
                node = node._replace(anchor=Anchor(event.anchor))
            height = self.deepest - depth
            self.anchors[event.anchor] = _Anchored(node, self.values - values_before, height)
        self.deepest = max(self.deepest, deepest_before)
        return node

    def alias(self, name: str, place: Place, depth: int) -> Node:
        """The node that `*name` stands for."""
        if name not in self.anchors:
            raise mistake(
                place,
                f"the alias `*{name}` stands for nothing yet; "
                f"define `&{name}` in full above it, or put quotes around text that starts with *",
            )
        anchored = self.anchors[name]
        self.grow(place, anchored.values, depth + anchored.height)
        if not isinstance(anchored.node, Pairs) and anchored.node.anchor:
            anchored.node.anchor.is_used = True
        return anchored.node

    def grow(self, place: Place, values: int, depth: int) -> None:
        """Count more values, which reach down to `depth`, against the bounds."""
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > self.bounds.nesting:
            fault = f"this is nested past the limit of {self.bounds.nesting} levels"
            raise PastLimit([Mistake(place, f"{fault}; flatten it")])
        if self.values > self.bounds.values:
            limit = f"{self.bounds.values:,} values, counting what aliases stand for"
            fault = f"the file is past the limit of {limit}"
            raise PastLimit([Mistake(place, f"{fault}; split it into several")])

    def collection(self, event: Any, place: Place, children: list[Node]) -> Node:
        """A list or a mapping. A mapping's `children` are its keys and values in turn."""
        in_brackets = event.flow_style
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(place, rejoin_calls(children) if in_brackets else children)
        keys, values = children[::2], children[1::2]
        entries = list(zip(keys, values, strict=True))
        if not in_brackets:
            return _mapping(place, entries)
        if keys and not any(has_colon(value, self.lines) for value in values):
            return Items(place, rejoin_calls(keys))  # a set, such as {1, 2, 3}
        return _mapping(place, rejoin_values(entries, self.lines))

    def scalar(self, event: Any, place: Place, depth: int) -> Scalar:
        control = _CONTROL.search(event.value)
        if control:
            fault = f"this holds the control character U+{ord(control[0]):04X}"
            raise mistake(place, f"{fault}; {USE_SINGLE_QUOTES}")
        self.grow(place, len(event.value) // _CHARACTERS_PER_VALUE, depth)
        style = event.style or ""
        folded = self.is_folded(event)
        if self.keep_lines and folded and not style:
            text = self.with_line_ends(event)
        else:
            text = unshield(event.value)
        return Scalar(place, unicodedata.normalize("NFC", text), style, folded)

    def is_folded(self, event: Any) -> bool:
        """Whether YAML joined several lines to make a scalar."""
        if event.style == "|" or event.start_mark.line == event.end_mark.line:
            return False
        return len([line for line in self.lines_of(event) if line.strip()]) > 1

    def with_line_ends(self, event: Any) -> str:
        """A plain scalar on the lines on which it was typed."""
        lines = self.lines_of(event)
        lines[-1] = lines[-1][: event.end_mark.column]
        lines[0] = lines[0][event.start_mark.column :]
        return "\n".join(line.strip() for line in lines if line.strip())

    def lines_of(self, event: Any) -> list[str]:
        """The whole lines that hold a scalar's text."""
        first, last = event.start_mark.line, event.end_mark.line
        if event.style == ">":  # the text starts on the line below the sign
            first += 1
        if event.end_mark.column == 0:
            last -= 1
        return self.lines[first : last + 1]


def _mapping(place: Place, entries: list[tuple[Node, Node]]) -> Pairs:
    """Sort entries into the mapping's own and those that `<<` merges in."""
    mapping = Pairs(place, own=[], merged=[])
    mistakes = Mistakes()
    for key, value in entries:
        if not isinstance(key, Scalar):
            remedy = "put quotes around text that starts with [ or {"
            mistakes.add(key.place, f"a key must be a name; {remedy}")
        elif key.text == "<<" and not key.style:
            with mistakes.catching():
                mapping.merged.extend(_merged_entries(key, value))
        else:
            mapping.own.append((key, value))
    mistakes.raise_any()
    return mapping


def _merged_entries(key: Scalar, value: Node) -> Iterator[tuple[Scalar, Node]]:
    """What `<<: *name` or `<<: [*first, *second]` brings in."""
    mappings = value.items if isinstance(value, Items) else [value]
    for mapping in mappings:
        if not isinstance(mapping, Pairs):
            raise mistake(key.place, "`<<` merges mappings; give it one, as in `<<: *name`")
        yield from mapping.own + mapping.merged
