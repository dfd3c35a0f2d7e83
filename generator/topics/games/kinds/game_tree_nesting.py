"""Nesting a game tree that is typed flat, as each node with the names of its children."""

from __future__ import annotations

from generator.core.errors import mistake
from generator.core.numbers import parse_number
from generator.core.words import quote
from generator.reading import lists
from generator.reading.fields import refuse_repeats, scalar
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank

_DEEPEST = 40


def nested(node: Pairs) -> Pairs:
    """`{A: [B, C], B: [3, 5], C: [2, 9]}` with each node moved under the one that lists it."""
    tree = _FlatTree(node)
    mentions = [child for name in tree.entries for child in tree.named_children(name)]
    if not mentions:
        return node
    keys = [key for key, _ in node.entries()]
    refuse_repeats([key.text for key in keys], keys)
    mentioned = [scalar(child, "a name").text for child in mentions]
    refuse_repeats(mentioned, mentions)
    root = tree.place(_root_name(list(tree.entries), set(mentioned)), depth=1)
    strays = [key for key in keys if key.text not in tree.placed]
    if strays:
        fault = f"{quote(strays[0].text)} is not below the root"
        raise mistake(strays[0].place, f"{fault}; list it under its parent, or remove it")
    return root


def _root_name(names: list[str], mentioned: set[str]) -> str:
    """The first that is no node's child, or if all are, simply the first."""
    return next((name for name in names if name not in mentioned), names[0])


class _FlatTree:
    """The entries of a flat tree, while they are put in their places."""

    def __init__(self, node: Pairs) -> None:
        self.entries = {key.text: (key, below) for key, below in node.entries()}
        # The children of each node that has a list of them.
        self.children = {
            name: lists.names(below, self.entries.__contains__)
            for name, (_, below) in self.entries.items()
            if not isinstance(below, Pairs) and not is_blank(below)
        }
        self.placed: set[str] = set()

    def is_name(self, child: Scalar) -> bool:
        """Whether a child stands for another entry. A number is always a leaf."""
        return child.text in self.entries and parse_number(child.text) is None

    def named_children(self, name: str) -> list[Scalar]:
        """The children of a node that stand for other entries."""
        children = self.children.get(name, [])
        return [child for child in children if isinstance(child, Scalar) and self.is_name(child)]

    def place(self, name: str, depth: int) -> Pairs:
        """One entry, with the entries that it names nested in it."""
        key, below = self.entries[name]
        self.placed.add(name)
        if depth > _DEEPEST:
            fault = f"the tree is past the limit of {_DEEPEST} levels"
            raise mistake(key.place, f"{fault}; make it shallower")
        if self.named_children(name):
            children = [self.place_child(child, depth + 1) for child in self.children[name]]
            below = Items(below.place, children)
        return Pairs(key.place, [(key, below)], [])

    def place_child(self, child: Node, depth: int) -> Node:
        """The entry that a child names. A name that closes a loop stays as it is."""
        if isinstance(child, Scalar) and self.is_name(child) and child.text not in self.placed:
            return self.place(child.text, depth)
        return child
