"""Arrows from or to several names at once, as in `A, B -> C` and `C -> D, E`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, product

from generator.core.errors import mistake
from generator.core.numbers import parse_number
from generator.core.words import quote
from generator.reading import lists
from generator.reading.edge_text import around_arrows, ends_in_cost, has_sign
from generator.reading.nodes import Items, Node, Scalar


def fanned_out(node: Node) -> list[Node]:
    """The items of a list of edges, with one for each edge of a fan."""
    found = list(islice(_items(node), lists.MOST_ITEMS + 1))
    if len(found) > lists.MOST_ITEMS:
        fault = f"this is past the limit of {lists.MOST_ITEMS:,} edges"
        raise mistake(node.place, f"{fault}; use fewer")
    return found


def _items(node: Node) -> Iterator[Node]:
    if isinstance(node, Scalar) and node.text:
        for statement in lists.split_in_place(node, ";"):
            pieces = lists.phrases(statement) if not statement.style else [statement]
            yield from _fan(pieces) or pieces
    elif isinstance(node, Items):
        # YAML has cut `[A, B -> C]` at its comma.
        for _, on_one_line in groupby(node.items, lambda item: item.place.line):
            items = list(on_one_line)
            fan = _fan(items) if len(items) > 1 else None
            yield from fan or (edge for item in items for edge in _within(item))
    else:
        yield from lists.phrases(node)


def _within(item: Node) -> Iterator[Node]:
    is_text = isinstance(item, Scalar) and has_sign(item.text)
    return (_fan(lists.phrases(item)) if is_text else None) or iter([item])


def _fan(pieces: Sequence[Node]) -> Iterator[Node] | None:
    """The edges of what stood between commas, if that is one chain of arrows and plain names."""
    texts = [piece for piece in pieces if isinstance(piece, Scalar)]
    chains = [piece for piece in texts if around_arrows(piece.text)]
    others = [piece for piece in texts if not has_sign(piece.text)]
    if not chains or len(chains) + len(others) < len(pieces):
        return None
    joined = {name for chain in chains for name in around_arrows(chain.text)[::2]}
    if not all(_is_name(piece.text, joined) for piece in others):
        return None
    if len(chains) == 1:
        at = texts.index(chains[0])
        return _edges(chains[0], texts[:at], texts[at + 1 :])
    if others:
        fault = f"{quote(others[0].text)} stands among several arrows"
        remedy = "put each arrow with its names on a line of its own, as in `- A, B -> C`"
        raise mistake(others[0].place, f"{fault}; {remedy}")
    return None


def _is_name(text: str, joined: set[str]) -> bool:
    """`Wet Grass` and `X-ray` are names. `3` is a cost, and `B-C` one more edge."""
    words = re.split(r"[-\s]+", text)
    is_edge = len(words) > 1 and (max(map(len, words)) == 1 or not joined.isdisjoint(words))
    return not (is_edge or ends_in_cost(text) or parse_number(text) is not None)


def _edges(chain: Scalar, before: list[Scalar], after: list[Scalar]) -> Iterator[Node]:
    parts = around_arrows(chain.text)
    groups = [_group(part) for part in parts[::2]]
    groups[0] = [*map(_as_typed, before), *groups[0]]
    groups[-1] += map(_as_typed, after)
    if all(len(group) == 1 for group in groups):
        yield chain
        return
    for lefts, arrow, rights in zip(groups, parts[1::2], groups[1:], strict=False):
        for left, right in product(lefts, rights):
            yield Scalar(chain.place, f"{left} {arrow} {right}")


def _group(text: str) -> list[str]:
    """`{A, B}` is two names."""
    inside = lists.without_brackets(text) if text.startswith("{") else text
    return (inside != text and lists.split_outside_brackets(inside, ",")) or [text]


def _as_typed(name: Scalar) -> str:
    return f"{name.style}{name.text}{name.style}"
