"""Reading a game tree: nested lists, nested names, or each node with the names of its children."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy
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
    list_of,
    pairs,
    refuse_tight_colons,
    scalar,
)
from generator.reading.model import Key, Model, optional
from generator.reading.nodes import Items, Node, Pairs, Scalar
from generator.topics.games.kinds.game_tree_nesting import nested
from generator.topics.games.players import Worth, numbers_in
from generator.topics.games.spelling import is_decimal

_SUBTREE_SCHEMA = {"$ref": "#/$defs/tree"}

MOST_PLAYERS = 9
LETTER = r"[^\W\d_][0-9]?"  # an unknown leaf, such as x or x1
_UTILITIES = list_of(EXACT, least=2, most=MOST_PLAYERS)


class GivenNode:
    """A node as the sheet gives it. `decimals`: a number at or below it was typed as a decimal.

    The `value` of an unknown leaf is its letter.
    """

    def __init__(
        self,
        place: Place,
        value: Worth | None = None,
        children: tuple[GivenNode, ...] = (),
        decimals: bool = False,
    ) -> None:
        self.place = place
        self.value = value
        self.children = children
        self.decimals: bool = decimals or any(child.decimals for child in children)
        self.has_letter: bool = isinstance(value, str) or any(each.has_letter for each in children)
        self.name = ""
        self.p: Exact | None = None
        self.fractions: set[str] = set()  # which of `value` and `p` were typed as fractions
        self.is_round = False  # whether its children were typed in round brackets

    def leaf_values(self) -> Iterator[Worth]:
        """From left to right."""
        if self.value is not None:
            yield self.value
        for child in self.children:
            yield from child.leaf_values()

    def leaf_numbers(self) -> list[Number]:
        """The same, with each tuple taken apart, and without an unknown."""
        known = (value for value in self.leaf_values() if not isinstance(value, str))
        return [number for value in known for number in numbers_in(value)]


def _root(node: Node) -> GivenNode:
    if isinstance(node, Pairs) and not _is_described(node):
        node = nested(node)
    return _subtree(node)


def _subtree(node: Node) -> GivenNode:
    """A node in any of its forms, with all that is below it."""
    if _is_described(node):
        return _from_description(node.place, DescribedNode.read(node))
    if isinstance(node, Pairs) and len(node.entries()) == 1:
        return _under_name(node.entries()[0])
    if _is_leaf(node):
        refuse_tight_colons([node])
        return _leaf(node)
    return _inner(node.place, node)


def _inner(place: Place, children: Node) -> GivenNode:
    given = GivenNode(place, children=_children(children))
    given.is_round = isinstance(children, Scalar) and children.text.startswith("(")
    return given


def with_tuples(node: GivenNode) -> GivenNode:
    """The tree as numbered players have it, where `(3, 5)` is a leaf with two utilities."""
    copied = copy(node)
    if node.is_round:
        copied.value, copied.children = tuple(node.leaf_values()), ()
        if any("value" in child.fractions for child in node.children):
            copied.fractions = node.fractions | {"value"}
    else:
        copied.children = tuple(map(with_tuples, node.children))
    return copied


def _is_described(node: Node) -> bool:
    """Whether it is `{name, p, value}` or `{name, p, children}`, and not nodes under names."""
    if not isinstance(node, Pairs):
        return False
    for key, value in node.entries():
        if fold(key.text) in ("name", "value", "children", "probability"):
            return True
        # With anything but a fraction under it, p may be a node's name.
        if key.text == "p" and _is_fraction(value):
            return True
    return False


def _is_fraction(node: Node) -> bool:
    return isinstance(node, Scalar) and isinstance(parse_number(node.text), Fraction)


def _is_leaf(node: Node) -> bool:
    """Whether it is one number or word, and not a list such as `3, 5`."""
    if not isinstance(node, Scalar):
        return False
    return parse_number(node.text) is not None or not re.search(r"[\s,]", node.text)


def _is_decimal(number: Node) -> bool:
    return not _letter(number) and is_decimal(scalar(number, "a number").text)


def _letter(node: Node) -> str:
    """Empty unless it could be an unknown. Whether it is the one declared is checked later."""
    return node.text if isinstance(node, Scalar) and re.fullmatch(LETTER, node.text) else ""


def _leaf(node: Node) -> GivenNode:
    leaf = GivenNode(node.place, _letter(node) or NUMBER.read(node), decimals=_is_decimal(node))
    if _is_fraction(node) and not leaf.decimals:
        leaf.fractions.add("value")
    return leaf


def _from_description(place: Place, described: DescribedNode) -> GivenNode:
    numbers = [
        (key, number)
        for key, (_, node) in described.entries.items()
        if key in ("p", "value")
        for number in lists.names(node)
    ]
    decimals = any(_is_decimal(number) for _, number in numbers)
    given = GivenNode(place, described.value, described.children or (), decimals)
    given.name, given.p = described.name, described.p
    given.fractions = {key for key, node in numbers if _is_fraction(node) and not _is_decimal(node)}
    return given


def _under_name(entry: tuple[Scalar, Node]) -> GivenNode:
    """`A: 3` or `A: [3, 5]`."""
    key, below = entry
    if _is_fraction(key):
        as_leaf = f"`{{p: {key.text}, value: ...}}`"
        as_inner_node = f"`{{p: {key.text}, children: ...}}`"
        remedy = f"write a probability as {as_leaf} or {as_inner_node}"
        raise mistake(key.place, f"{quote(key.text)} would be a node's name; {remedy}")
    is_whole_node = _is_leaf(below) or _is_described(below)
    given = _subtree(below) if is_whole_node else _inner(key.place, below)
    given.name = NAME.read(key)
    return given


def _children(node: Node) -> tuple[GivenNode, ...]:
    """Nodes under their names, a list of nodes, or a text that lists leaves."""
    if isinstance(node, Scalar):
        children = each(_leaf, lists.names(node))
    elif isinstance(node, Pairs) and not _is_described(node):
        children = each(_under_name, pairs(node).entries())
    else:
        children = each(_subtree, _listed(node))
    if not children:
        fault = "a node's children are a list of at least one"
        raise mistake(node.place, f"{fault}; write it like `[3, 5]`")
    return children


def _listed(node: Node) -> list[Node]:
    """A list's items, which are checked like those of any other list."""
    items = lists.names(node)
    # Among several children a range could be one child or many, so there it stays whole.
    if isinstance(node, Items) and len(node.items) > 1:
        return node.items
    return items


def _value(node: Node) -> Worth:
    """A number, or a utility for each player. Those need brackets, as `1,5` may mean 1.5."""
    if isinstance(node, Items) or (isinstance(node, Scalar) and node.text.startswith("(")):
        return _UTILITIES.read(node)
    return _letter(node) or NUMBER.read(node)


class DescribedNode(Model):
    """A node that is given by keys."""

    noun = "a node"

    name = Key(NAME, "What the node is called.", "")
    p = optional(EXACT, "The node's probability, below a chance node.", also=["probability"])
    value = optional(
        Field(_value, {"anyOf": [NUMERIC, _UTILITIES.schema]}),
        "A leaf's value, or a list of each player's utility.",
    )
    children = optional(
        Field(_children, {"type": "array", "items": _SUBTREE_SCHEMA}), "An inner node's children."
    )

    def check(self) -> Iterator[Mistake]:
        if (self.value is None) == (self.children is None):
            yield Mistake(self.place, "a node has either `value` or `children`; give exactly one")
        if self.p is not None and not 0 <= self.p <= 1:
            yield self.wrong("p", f"{self.p} is not a probability; write a number from 0 to 1")


TREE = Field(_root, _SUBTREE_SCHEMA)
TREE_SCHEMA = {
    "anyOf": [
        NUMERIC,
        {"type": "array", "items": _SUBTREE_SCHEMA},
        DescribedNode.schema(),
        {"type": "object", "additionalProperties": _SUBTREE_SCHEMA},
    ]
}
