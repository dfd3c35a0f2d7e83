"""Keeping a `#` that is part of an answer, which YAML would take for the start of a comment."""

from __future__ import annotations

from generator.reading.nodes import Items, Node, Pairs, Scalar

# Stands in for a `#` while the text is parsed. Unicode leaves it to private use.
MASK = "\U0010ff23"


def unmasked(root: Node) -> Node:
    """A parsed text with each `#` back. It has no recursion, since a tree may be very deep."""
    waiting: list[Items | Pairs] = []
    seen: set[int] = set()  # an alias makes one node the value of many

    def restored(node: Node) -> Node:
        if isinstance(node, Scalar):
            return _with_hashes(node)
        if id(node) not in seen:
            seen.add(id(node))
            waiting.append(node)
        return node

    root = restored(root)
    while waiting:
        node = waiting.pop()
        if isinstance(node, Items):
            node.items[:] = map(restored, node.items)
        else:
            for entries in (node.own, node.merged):
                entries[:] = [(_with_hashes(key), restored(value)) for key, value in entries]
    return root


def _with_hashes(scalar: Scalar) -> Scalar:
    return scalar._replace(text=scalar.text.replace(MASK, "#"))
