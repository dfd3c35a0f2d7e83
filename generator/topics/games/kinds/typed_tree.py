"""Reading a game tree: nested lists, nested names, or each node with the names of its children."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from fractions import Fraction

from generator.core.errors import Mistake, Place, each, mistake
from generator.core.numbers import Exact, Number, parse_number
from generator.core.words import fold, quote
from generator.reading import lists
from generator.reading.fields import (
    EXACT,
    NAME,
    NUMBER,
    NUMERIC,
    Field,
    pairs,
    refuse_repeats,
    refuse_tight_colons,
    scalar,
)
from generator.reading.model import Key, Model, optional
from generator.reading.source import Items, Node, Pairs, Scalar, is_blank

_DEEPEST = 40


class GivenNode:
    """A node as the sheet gives it. `decimals`: a number at or below it was typed with a point."""

    def __init__(
        self, place: Place, value: Number | None, children: tuple[GivenNode, ...], decimals: bool
    ) -> None:
        self.place = place
        self.value = value
        self.children = children
        self.decimals: bool = decimals or any(child.decimals for child in children)
        self.name = ""
        self.p: Exact | None = None


def _is_described(node: Pairs) -> bool:
    """Whether a mapping is `{name, p, value}` or `{name, p, children}`, rather than nodes under their names."""
    for key, value in node.entries():
        chance = parse_number(value.text) if isinstance(value, Scalar) else None
        if fold(key.text) in ("name", "value", "children", "probability"):
            return True
        if key.text == "p" and isinstance(chance, Fraction):
            return True
    return False


def _is_leaf(node: Node) -> bool:
    return isinstance(node, Scalar) and (
        parse_number(node.text) is not None or not re.search(r"[\s,]", node.text)
    )


def _twig(node: Node) -> GivenNode:
    if isinstance(node, Pairs) and _is_described(node):
        named = NamedNode.read(node)
        typed = [
            scalar(named.entries[key][1], "a number").text
            for key in ("p", "value")
            if key in named.entries
        ]
        twig = GivenNode(node.place, named.value, named.children or (), "." in "".join(typed))
        twig.name, twig.p = named.name, named.p
        return twig
    if isinstance(node, Pairs) and len(node.entries()) == 1:
        return _under_name(node.entries()[0])
    if isinstance(node, Scalar) and _is_leaf(node):
        refuse_tight_colons([node])
        return GivenNode(node.place, NUMBER.read(node), (), "." in node.text)
    return GivenNode(node.place, None, _children(node), False)


def _under_name(entry: tuple[Scalar, Node]) -> GivenNode:
    key, below = entry
    if isinstance(parse_number(key.text), Fraction):
        remedy = f"write a probability as `{{p: {key.text}, value: ...}}` or `{{p: {key.text}, children: ...}}`"
        raise mistake(key.place, f"{quote(key.text)} would be a node's name; {remedy}")
    if _is_leaf(below) or (isinstance(below, Pairs) and _is_described(below)):
        twig = _twig(below)
    else:
        twig = GivenNode(key.place, None, _children(below), False)
    twig.name = NAME.read(key)
    return twig


def _children(node: Node) -> tuple[GivenNode, ...]:
    if isinstance(node, Pairs) and not _is_described(node):
        children = each(_under_name, pairs(node).entries())
    else:
        listed = lists.names(node)
        if isinstance(node, Items) and len(node.items) > 1:
            listed = node.items  # a range among several children could be one child or many
        children = each(_twig if isinstance(node, Items | Pairs) else _leaf, listed)
    if not children:
        raise mistake(
            node.place, "a node's children are a list of at least one; write it like `[3, 5]`"
        )
    return children


def _leaf(node: Node) -> GivenNode:
    return GivenNode(node.place, NUMBER.read(node), (), "." in scalar(node, "a number").text)


def _nested(node: Pairs) -> Pairs:
    """`{A: [B, C], B: [3, 5], C: [2, 9]}` with each node moved under the one that lists it."""
    waiting = {key.text: (key, below) for key, below in node.entries()}
    listed = {
        name: lists.names(below, waiting.__contains__)
        for name, (_, below) in waiting.items()
        if not isinstance(below, Pairs) and not is_blank(below)
    }
    mentions = [
        child for children in listed.values() for child in children if _names_node(child, waiting)
    ]
    if not mentions:
        return node
    refuse_repeats([key.text for key, _ in node.entries()], [key for key, _ in node.entries()])
    refuse_repeats([scalar(child, "a name").text for child in mentions], mentions)
    known = dict(waiting)

    def placed(name: str, depth: int) -> Pairs:
        key, below = waiting.pop(name)
        if depth > _DEEPEST:
            raise mistake(
                key.place, f"the tree is past the limit of {_DEEPEST} levels; make it shallower"
            )
        if any(_names_node(child, known) for child in listed.get(name, ())):
            children = [
                placed(child.text, depth + 1)
                if isinstance(child, Scalar) and child.text in waiting and _names_node(child, known)
                else child
                for child in listed[name]
            ]
            below = Items(below.place, children)
        return Pairs(key.place, [(key, below)], [])

    named = {scalar(child, "a name").text for child in mentions}
    root = placed(next((name for name in waiting if name not in named), next(iter(waiting))), 1)
    for key, _ in waiting.values():
        raise mistake(
            key.place,
            f"{quote(key.text)} is not below the root; list it under its parent, or remove it",
        )
    return root


def _names_node(child: Node, names: Collection[str]) -> bool:
    return isinstance(child, Scalar) and child.text in names and parse_number(child.text) is None


def _root(node: Node) -> GivenNode:
    if isinstance(node, Pairs) and not _is_described(node):
        node = _nested(node)
    return _twig(node)


_TREE = {"$ref": "#/$defs/tree"}


class NamedNode(Model):
    noun = "a node"

    name = Key(NAME, "What the node is called.", "")
    p = optional(EXACT, "The node's probability, below a chance node.", also=["probability"])
    value = optional(NUMBER, "A leaf's value.")
    children = optional(
        Field(_children, {"type": "array", "items": _TREE}), "An inner node's children."
    )

    def check(self) -> Iterator[Mistake]:
        if (self.value is None) == (self.children is None):
            yield Mistake(self.place, "a node has either `value` or `children`; give exactly one")
        if self.p is not None and not 0 <= self.p <= 1:
            yield self.wrong("p", f"{self.p} is not a probability; write a number from 0 to 1")


TREE = Field(_root, _TREE)
TREE_SCHEMA = {
    "anyOf": [
        NUMERIC,
        {"type": "array", "items": _TREE},
        NamedNode.schema(),
        {"type": "object", "additionalProperties": _TREE},
    ]
}
