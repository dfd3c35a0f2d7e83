"""Between plain data, YAML nodes and YAML text."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from io import StringIO
from typing import Any

import yaml
from yaml.emitter import Emitter, ScalarAnalysis

from generator.core.errors import Place
from generator.core.words import fold
from generator.reading.nodes import Items, Node, Pairs, Scalar

_TEXT_TAG = "tag:yaml.org,2002:str"
_LIST_TAG = "tag:yaml.org,2002:seq"
_MAPPING_TAG = "tag:yaml.org,2002:map"
_LINE_WIDTH = 110
_LONGEST_IN_BRACKETS = 23

# `Arad`, `-3`, `0.5` or `1/3`.
_ONE_WORD = r"[-−]?\w+(?:[./]\d+)?"
# `...` or `... 9`, as in `[1, 2, ... 9]`.
_ELLIPSIS = r"\.{3,} ?\w*"
# A text with nothing that YAML would take for punctuation between brackets.
_SAFE_IN_BRACKETS = r"[^,:?\[\]{}]+"


def to_node(data: Any) -> Node:
    """As if someone had typed it. Works without recursion, since a tree may be very deep."""
    unfilled: list[tuple[Items | Pairs, Any]] = []

    def begun(value: Any) -> Node:
        """A value's node. That of a list or a mapping is empty, and waits to be filled."""
        node: Items | Pairs
        if isinstance(value, Scalar | Items | Pairs):
            return value
        if isinstance(value, dict):
            node = Pairs(Place(), [], [])
        elif isinstance(value, list):
            node = Items(Place(), [])
        else:
            return _scalar(value)
        unfilled.append((node, value))
        return node

    root = begun(data)
    while unfilled:
        node, contents = unfilled.pop()
        if isinstance(node, Items):
            node.items.extend(begun(item) for item in contents)
        else:
            node.own.extend((Scalar(Place(), key), begun(item)) for key, item in contents.items())
    return root


def to_data(node: Node) -> Any:
    """Texts, lists and mappings, which are equal however the node was laid out or quoted."""
    if isinstance(node, Scalar):
        return node.text.strip()
    if isinstance(node, Items):
        return [to_data(item) for item in node.items]
    return {key.text: to_data(value) for key, value in node.entries()}


def _scalar(value: object) -> Scalar:
    if isinstance(value, str):
        return Scalar(Place(), value, _style(value))
    if value is None:
        return Scalar(Place(), "null")
    return Scalar(Place(), str(value).lower())


def _style(text: str) -> str:
    """Quotes keep a name whole that would otherwise read as several, or as nothing."""
    if "\n" in text:
        return "|"
    if re.fullmatch(_ONE_WORD, text) and fold(text) not in ("null", "none"):
        return ""
    return "'"


def edited(node: Pairs, changes: Mapping[str, Node | None]) -> Pairs:
    """A mapping with new values under these keys, as typed. None removes one; new ones go first."""
    # Folding every key is slow, and only decides which merged ones are overridden.
    entries = node.entries(fold) if node.merged else node.own
    present = {key.text for key, _ in entries}
    added = [(Scalar(Place(), key), value) for key, value in changes.items() if key not in present]
    replaced = [(key, changes.get(key.text, value)) for key, value in entries]
    kept = [(key, value) for key, value in added + replaced if value is not None]
    return Pairs(node.place, kept, [])


def to_yaml(node: Node) -> str:
    """A text that reads back as this node."""
    text: str = yaml.serialize(
        _for_pyyaml(node), Dumper=_Dumper, allow_unicode=True, width=_LINE_WIDTH
    )
    return text


class _Dumper(yaml.SafeDumper):
    """Writes YAML as a person would, with few quotes."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        """Every scalar is text, so none needs quotes or a tag to stay text."""
        if kind is yaml.ScalarNode:
            return _TEXT_TAG
        return super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]

    def analyze_scalar(self, scalar: str) -> Any:
        return _analysis(scalar)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """A list is indented under its key."""
        super().increase_indent(flow, indentless=False)


@lru_cache(maxsize=1024)  # a sheet's variants have most of their texts in common
def _analysis(scalar: str) -> ScalarAnalysis:
    """The styles that a text may have. PyYAML would quote an ellipsis, and so make a name of it."""
    analysis: ScalarAnalysis = Emitter(StringIO(), allow_unicode=True).analyze_scalar(scalar)
    if re.fullmatch(_ELLIPSIS, scalar):
        analysis.allow_flow_plain = analysis.allow_block_plain = True
    return analysis


def _for_pyyaml(node: Node) -> yaml.Node:
    """The same node in PyYAML's types. A collection of short texts goes in brackets."""
    if isinstance(node, Scalar):
        return yaml.ScalarNode(_TEXT_TAG, node.text, style=_written_style(node))
    if isinstance(node, Items):
        items = [_for_pyyaml(item) for item in node.items]
        is_short = all(_fits_in_brackets(item) for item in node.items)
        return yaml.SequenceNode(_LIST_TAG, items, flow_style=is_short)
    pairs = [(_for_pyyaml(key), _for_pyyaml(value)) for key, value in node.entries()]
    is_short = all(_fits_in_brackets(value) for _, value in node.entries())
    return yaml.MappingNode(_MAPPING_TAG, pairs, flow_style=is_short)


def _written_style(node: Scalar) -> str | None:
    """A line end means the same in a plain text as in a folded one, which can be written out."""
    if not node.style and "\n" in node.text:
        return ">"
    return node.style or None


def _fits_in_brackets(node: Node) -> bool:
    """A plain text that would need quotes there does not, since quotes make a list one name."""
    if not isinstance(node, Scalar) or len(node.text) > _LONGEST_IN_BRACKETS or "\n" in node.text:
        return False
    return bool(node.style or re.fullmatch(_SAFE_IN_BRACKETS, node.text))
