"""Between plain data, YAML nodes and YAML text."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import yaml

from generator.core.errors import Place
from generator.core.words import fold
from generator.reading.source import Items, Node, Pairs, Scalar

_TEXT = "tag:yaml.org,2002:str"


def _style(text: str) -> str:
    """Quotes keep a name whole that would otherwise read as several, or as nothing."""
    if "\n" in text:
        return "|"
    is_one_word = re.fullmatch(r"[-−]?\w+([./]\d+)?", text) and fold(text) not in ("null", "none")
    return "" if is_one_word else "'"


def to_node(data: Any) -> Node:
    """As if someone had typed it. Works without recursion, since a tree may be very deep."""
    root = Items(Place(), [])
    waiting: list[tuple[Any, Items | Pairs, Any]] = [(data, root, None)]
    for value, parent, key in waiting:
        node: Node
        if isinstance(value, dict):
            node = Pairs(Place(), [], [])
            waiting += [(item, node, name) for name, item in value.items()]
        elif isinstance(value, list):
            node = Items(Place(), [])
            waiting += [(item, node, None) for item in value]
        elif isinstance(value, str):
            node = Scalar(Place(), value, _style(value))
        else:
            node = Scalar(Place(), "null" if value is None else str(value).lower())
        if isinstance(parent, Pairs):
            parent.own.append((Scalar(Place(), key), node))
        else:
            parent.items.append(node)
    return root.items[0]


def edited(node: Pairs, changes: Mapping[str, Node | None]) -> Pairs:
    """A mapping with the values under these typed keys replaced, or with None removed. New keys go first."""
    entries = node.entries(fold)
    present = {key.text for key, _ in entries}
    added = [
        (Scalar(Place(), name), value)
        for name, value in changes.items()
        if name not in present and value
    ]
    kept = [(key, new) for key, value in entries if (new := changes.get(key.text, value))]
    return Pairs(node.place, added + kept, [])


class _Dumper(yaml.SafeDumper):
    """Every scalar is text, so none needs quotes or a tag to stay text."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return _TEXT if kind is yaml.ScalarNode else super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]

    def analyze_scalar(self, scalar: str) -> Any:
        """PyYAML would put quotes around an ellipsis, and so make a name of it."""
        analysis = super().analyze_scalar(scalar)
        if re.fullmatch(r"\.{3,} ?\w*", scalar):
            analysis.allow_flow_plain = analysis.allow_block_plain = True
        return analysis

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _fits_in_brackets(node: Node) -> bool:
    """A plain text that would need quotes there must not go in brackets, since quotes make a list one name."""
    if not isinstance(node, Scalar) or len(node.text) >= 24 or "\n" in node.text:
        return False
    return bool(node.style) or bool(re.fullmatch(r"[^,:?\[\]{}]+", node.text))


def _for_pyyaml(node: Node) -> yaml.Node:
    if isinstance(node, Scalar):
        # What a line end means in prose depends on the style, so a plain text's becomes a folded one's.
        style = node.style or (">" if "\n" in node.text else None)
        return yaml.ScalarNode(_TEXT, node.text, style=style)
    values = node.items if isinstance(node, Items) else [value for _, value in node.entries()]
    short = all(_fits_in_brackets(value) for value in values)
    if isinstance(node, Items):
        return yaml.SequenceNode(
            "tag:yaml.org,2002:seq", [_for_pyyaml(item) for item in values], flow_style=short
        )
    pairs = [(_for_pyyaml(key), _for_pyyaml(value)) for key, value in node.entries()]
    return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=short)


def to_yaml(node: Node) -> str:
    text: str = yaml.serialize(_for_pyyaml(node), Dumper=_Dumper, allow_unicode=True, width=110)
    return text
