"""The one way from a typed answer to what it means."""

from __future__ import annotations

import json
import re
from typing import TypeVar

from generator.answers.leads import OwnWords
from generator.answers.shape import Json, Shape
from generator.answers.tokens import tokens_of
from generator.answers.unreadable import Doubtful, Unreadable, attempt
from generator.core.errors import SheetError
from generator.core.words import quote
from generator.reading.nodes import Bounds, Items, Node, Scalar
from generator.reading.source import parse_text

T = TypeVar("T")

# Roomy enough for what `solve --json` prints.
BOUNDS = Bounds(size=20_000_000, nesting=850, values=3_000_000)
# A comment, the sign of a key, an anchor or a tag.
_SKIPPED_BY_YAML = r"[#?]|(?<![^\s\[{,])[&!][\w!]"
LONGEST = 200_000  # characters, unless it is JSON


def read(shape: Shape[T], text: str, words: OwnWords) -> T:
    """An answer as it is typed, or as data in JSON or YAML. Raises `Unreadable`."""
    data = _json(text)
    if data is not None and (meanings := attempt(shape.of_typed, data)):
        return meanings[0]
    if len(text) > LONGEST:
        raise Unreadable(f"it is past the limit of {LONGEST:,} characters")
    try:
        tokens = tokens_of(text)
        if tokens.words in (["-"], ["~"]) and not shape.mentions(tokens):
            raise Doubtful("a dash could mean `none`, or no answer")
        return shape.read(tokens, words)
    except Doubtful:
        raise
    except Unreadable:
        data = _yaml(text)
        if data is not None and (meanings := attempt(shape.of_typed, data)):
            return meanings[0]
        if text.startswith("- ") and shape.mentions(tokens_of("-")):  # a name, and no bullet
            return shape.read(tokens_of(f"-,{text[1:]}"), words)
        raise


def _json(text: str) -> Json:
    """A list or a mapping, or else None. Its decimals stay as typed."""
    if not text.startswith(("[", "{")):
        return None
    try:
        return json.loads(text, parse_float=str, parse_constant=str, object_pairs_hook=_mapping)
    except (ValueError, RecursionError):
        return None


def _yaml(text: str) -> Json:
    """A list or a mapping, or else None."""
    if re.search(_SKIPPED_BY_YAML, text):
        return None
    try:
        root = parse_text(text, BOUNDS._replace(values=LONGEST))
    except SheetError:
        return None
    is_set = isinstance(root, Items) and text.startswith("{")
    return None if isinstance(root, Scalar) or is_set else _data(root)


def _data(node: Node) -> Json:
    """A tree may be hundreds of levels deep, so each level costs only one call."""
    if isinstance(node, Scalar):
        return None if node.text in ("", "null") and not node.style else node.text
    if isinstance(node, Items):
        return list(map(_data, node.items))
    entries = []
    for key, value in node.entries():
        entries.append((key.text, _data(value)))
    return _mapping(entries)


def _mapping(entries: list[tuple[str, Json]]) -> dict[str, Json]:
    found: dict[str, Json] = {}
    for key, value in entries:
        if key in found:
            raise Unreadable(f"it has {quote(key)} twice")
        found[key] = value
    return found
