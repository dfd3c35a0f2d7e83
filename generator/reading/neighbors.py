"""What follows a node's name in an adjacency map, such as the `A 2, B 5` of `S: A 2, B 5`.

`listed` always has the nodes that are keys of the map, since those are surely single names.
"""

import re
from collections.abc import Collection, Iterator

from generator.core.errors import Place
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.words import fold
from generator.reading import lists
from generator.reading.edge_text import ends_in_cost, read_name, split_cost
from generator.reading.fields import COST, NAME, pairs, refuse_tight_colons
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank


class Neighbor(NamedTuple):
    """The far end of an edge, with the edge's cost if it has one."""

    name: str
    cost: Exact | None
    place: Place


def neighbors(node: Node, listed: Collection[str]) -> Iterator[Neighbor]:
    """From `{A: 2}`, `[A: 2]`, `[[A, 2]]`, `A 2, B(5)`, `A B` or `none`."""
    if _says_none(node):
        return
    if isinstance(node, Pairs):
        yield from _from_mapping(node)
        return
    for item in _items(node, listed):
        if isinstance(item, Pairs):
            yield from _from_mapping(item)
        else:
            yield _from_item(item, listed)


def _says_none(node: Node) -> bool:
    if not isinstance(node, Scalar) or node.style:
        return False
    return is_blank(node) or fold(node.text) in ("none", "null", "~")


def _from_mapping(node: Pairs) -> Iterator[Neighbor]:
    for name, cost in pairs(node).entries():
        yield Neighbor(NAME.read(name), COST.read(cost), name.place)


def _items(node: Node, listed: Collection[str]) -> list[Node]:
    """Commas divide neighbours. Where there is neither a comma nor a cost, spaces do."""
    items = lists.phrases(node)
    if len(items) == 1 and isinstance(items[0], Scalar) and not _has_cost(items[0], listed):
        items = lists.names(node, lambda text: text in listed)
    refuse_tight_colons(items)
    return items


def _from_item(item: Scalar | Items, listed: Collection[str]) -> Neighbor:
    if isinstance(item, Items) and len(item.items) == 2:
        return Neighbor(NAME.read(item.items[0]), COST.read(item.items[1]), item.place)
    if isinstance(item, Scalar) and _has_cost(item, listed):
        name, cost = split_cost(lists.without_brackets(item.text), item.place)
        return Neighbor(read_name(name, item.place), cost, item.place)
    return Neighbor(NAME.read(item), None, item.place)


def _has_cost(item: Scalar, listed: Collection[str]) -> bool:
    """Whether a neighbour is typed like `B 3`. Among numbered nodes, `2 3` is two neighbours."""
    if item.style or item.text in listed or re.fullmatch(r"[\d\s]+", item.text):
        return False
    return ends_in_cost(item.text)
