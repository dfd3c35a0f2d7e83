"""Reading the edges of a graph or the borders of a map, in the ways that people type them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, Literal

from generator.core.errors import Mistake, Place, each, mistake
from generator.core.numbers import Exact, parse_number
from generator.core.records import NamedTuple
from generator.core.words import count, fold, quote
from generator.reading.edge_text import could_be_edge, has_sign, not_an_edge, read_chain
from generator.reading.fans import fanned_out
from generator.reading.fields import COST, NAME, TEXT, Field, is_number, pairs, refuse_past
from generator.reading.model import Key, Model, optional
from generator.reading.names import tidy
from generator.reading.neighbors import neighbors
from generator.reading.nodes import Items, Node, Pairs, Scalar, is_blank

_MOST_EDGES = 20_000
_RIGHT_HEADS = tuple(">→⇒⟶↔⇔")
_LEFT_HEADS = tuple("<←↔⇔")
_UNMISTAKABLE_SIGN = "--|->|→"

# What joins an edge's names: a line, which says nothing of direction, an arrow, or an arrow
# with two heads.
Joint = Literal["line", "arrow", "both"]


class TypedEdge(NamedTuple):
    """An edge as it was typed."""

    tail: str
    head: str
    cost: Exact | None
    joint: Joint
    place: Place


class Edges(NamedTuple):
    """All the edges. `listed` has the keys of an adjacency map, even those with no edge."""

    links: tuple[TypedEdge, ...]
    listed: tuple[str, ...] = ()

    def nodes(self) -> dict[str, Place]:
        """Each node with the place of its first edge."""
        found: dict[str, Place] = {}
        for link in self.links:
            found.setdefault(link.tail, link.place)
            found.setdefault(link.head, link.place)
        return found


class KeyedEdge(Model):
    """`{from: S, to: A, cost: 2}`."""

    noun = "an edge"

    from_ = Key(NAME, "The node that the edge leaves.", also=["source"])
    to = Key(NAME, "The node that it reaches.", also=["target"])
    cost = optional(COST, "What it costs.", also=["weight", "length", "distance"])


def _read(node: Node) -> Edges:
    items = fanned_out(node)
    listed = dict.fromkeys(_listed_nodes(items))
    groups = each(lambda item: _from_item(item, listed), items)
    links = tuple(chain.from_iterable(groups))
    if len(links) > _MOST_EDGES:
        raise mistake(node.place, f"this is past the limit of {_MOST_EDGES:,} edges; use fewer")
    return Edges(links, tuple(listed))


def _add(above: Edges | None, node: Node, directed: bool | None) -> Edges:
    """`directed` is None if only the arrows tell."""
    if above is None:
        fault = "no part above lists edges to add to"
        raise mistake(node.place, f"{fault}; list them there, or change the key that gives them")
    added = _read(node)
    if directed is None:
        directed = _direction_by_arrows(above, added)
        added = added if directed else _listed_alike(above, added)
    links = _with_links(above.links, added.links, directed)
    refuse_past(_MOST_EDGES, len(links), node)
    return Edges(links, tuple(dict.fromkeys(above.listed + added.listed)))


def _add_edges(above: Edges | None, node: Node, others: Mapping[str, Any]) -> Edges:
    return _add(above, node, others.get("directed"))


# Those of a kind that may say `directed`, and those of one that always is.
EDGES = Field(_read, {"anyOf": [{"type": "array"}, {"type": "object"}, TEXT]}, add=_add_edges)
ARCS = Field(_read, EDGES.schema, add=lambda above, node, _: _add(above, node, directed=True))


def _listed_nodes(items: list[Node]) -> Iterator[str]:
    """The keys that name a node and give its neighbours."""
    for item in items:
        if isinstance(item, Pairs) and not _is_keyed_edge(item):
            for key, value in pairs(item).entries():
                if not _key_is_edge(key, value):
                    yield tidy(" ".join(key.text.split()))


def _from_item(item: Node, listed: Collection[str]) -> list[TypedEdge]:
    if isinstance(item, Scalar):
        return _from_text(item)
    if isinstance(item, Items):
        return _from_list(item)
    if _is_keyed_edge(item):
        edge = KeyedEdge.read(item)
        return [TypedEdge(edge.from_, edge.to, edge.cost, "line", item.place)]
    groups = each(lambda entry: _from_entry(*entry, listed), item.entries())
    return list(chain.from_iterable(groups))


def _from_text(node: Scalar, given_cost: Exact | None = None) -> list[TypedEdge]:
    """One edge such as `A -- B 3`, or a chain without costs such as `A -> B -> C`."""
    names, signs, cost = read_chain(node, given_cost)
    return [
        _link(left, sign, right, cost, node.place)
        for (left, right), sign in zip(pairwise(names), signs, strict=True)
    ]


def _link(left: str, sign: str, right: str, cost: Exact | None, place: Place) -> TypedEdge:
    points_left, points_right = sign.startswith(_LEFT_HEADS), sign.endswith(_RIGHT_HEADS)
    if points_left and points_right:
        return TypedEdge(left, right, cost, "both", place)
    if points_left:
        return TypedEdge(right, left, cost, "arrow", place)
    if points_right:
        return TypedEdge(left, right, cost, "arrow", place)
    return TypedEdge(left, right, cost, "line", place)


def _from_list(node: Items) -> list[TypedEdge]:
    """`[A, B]` or `[A, B, 3]`, and also `[A B 3]` and `[A -> B, 3]`."""
    match node.items:
        case [Scalar() as text]:
            return _from_text(text)
        case [Scalar(style="") as text, cost] if re.search(_UNMISTAKABLE_SIGN, text.text):
            return _from_text(text, COST.read(cost))
        case [first, second]:
            tail, head = each(NAME.read, (first, second))
            return [TypedEdge(tail, head, None, "line", node.place)]
        case [first, second, cost]:
            _refuse_third_name(cost)
            tail, head = each(NAME.read, (first, second))
            return [TypedEdge(tail, head, COST.read(cost), "line", node.place)]
    raise not_an_edge(node)


def _refuse_third_name(cost: Node) -> None:
    if isinstance(cost, Scalar) and cost.text[:1].isalpha() and not is_number(cost):
        remedy = "join just two at a time, as in `[A, B]`"
        raise mistake(cost.place, f"{quote(cost.text)} is a third name; {remedy}")


def _from_entry(key: Scalar, value: Node, listed: Collection[str]) -> list[TypedEdge]:
    """An edge with its cost, as in `A-B: 3`, or a node with its neighbours, as in `A: [B, C]`."""
    if not _key_is_edge(key, value):
        return _from_neighbors(key, value, listed)
    if is_blank(value):
        return _from_text(key)
    return _from_text(key, COST.read(value))


def _from_neighbors(key: Scalar, value: Node, listed: Collection[str]) -> list[TypedEdge]:
    """Refuses `S: [A, 3]`, where the 3 is surely meant as a cost."""
    tail = NAME.read(key)
    links = []
    for head, cost, place in neighbors(value, listed):
        is_bare_number = cost is None and head not in listed and parse_number(head) is not None
        if is_bare_number and not is_number(key):
            fault = f"the number {head} stands among the neighbors of {quote(tail)}"
            remedy = f"write an edge with its cost as `A-B: {head}` or `A: {{B: {head}}}`"
            raise mistake(place, f"{fault}; {remedy}")
        links.append(TypedEdge(tail, head, cost, "line", place))
    return links


def _is_keyed_edge(node: Pairs) -> bool:
    """Two of an edge's keys are needed, since one alone may be a node's name."""
    keys = {fold(key.text) for key, _ in node.entries()}
    telling = ({"from", "to"}, {"source", "target"}, {"from", "cost"}, {"to", "cost"})
    return any(pair <= keys for pair in telling)


def _key_is_edge(key: Scalar, value: Node) -> bool:
    """`A -> B` is an edge, but `A-B` or `A B` may be a name unless a cost follows."""
    if not key.style and has_sign(key.text):
        return True
    return is_number(value) and could_be_edge(key.text)


# Adding to inherited edges.


def _direction_by_arrows(above: Edges, added: Edges) -> bool:
    """An added edge must not change how those above are read."""
    joints = {link.joint for link in above.links}
    for link in added.links:
        if link.joint == "arrow" and "line" in joints:
            remedy = "write `--`, or add `directed: true` if every edge goes one way"
            raise mistake(link.place, f"this edge has an arrow, unlike those above; {remedy}")
        if link.joint == "line" and "arrow" in joints:
            remedy = "write `->`, or `<->` for both ways"
            raise mistake(link.place, f"this edge has no arrow, unlike those above; {remedy}")
    return any(link.joint == "arrow" for link in above.links + added.links)


def _listed_alike(above: Edges, added: Edges) -> Edges:
    """Where each node lists all its neighbours, an edge that is added is listed at both ends."""
    ends = {(link.tail, link.head) for link in above.links}
    if added.listed or not above.listed or any((head, tail) not in ends for tail, head in ends):
        return added
    typed = {(link.tail, link.head) for link in added.links}
    backs = (_turned(link) for link in added.links if (link.head, link.tail) not in typed)
    return Edges((*added.links, *backs))


def _with_links(
    above: Sequence[TypedEdge], added: Sequence[TypedEdge], directed: bool
) -> tuple[TypedEdge, ...]:
    """One with the ends of an old one takes its place, and the rest go last."""
    if directed:
        touched = _pairs_in(above) & _pairs_in(added)
        above, added = _as_arrows(above, touched), _as_arrows(added, touched)
    new = _by_ends(added, directed)
    taken = {(link.tail, link.head) for link in above}
    if not directed:
        new = {(head, tail): _turned(link) for (tail, head), link in new.items()} | new
        taken |= {(head, tail) for tail, head in taken}
    kept = (new.get((link.tail, link.head), link) for link in above)
    return (*kept, *(link for link in added if (link.tail, link.head) not in taken))


def _turned(link: TypedEdge) -> TypedEdge:
    return link._replace(tail=link.head, head=link.tail)


def _pairs_in(links: Sequence[TypedEdge]) -> set[frozenset[str]]:
    return {frozenset((link.tail, link.head)) for link in links}


def _as_arrows(links: Sequence[TypedEdge], touched: set[frozenset[str]]) -> list[TypedEdge]:
    """A `<->` between such a pair becomes two arrows, so that one may change alone."""
    found = []
    for link in links:
        pair = frozenset((link.tail, link.head))
        if link.joint == "both" and len(pair) == 2 and pair in touched:
            arrow = link._replace(joint="arrow")
            found += [arrow, _turned(arrow)]
        else:
            found.append(link)
    return found


def _by_ends(added: Sequence[TypedEdge], directed: bool) -> dict[tuple[str, str], TypedEdge]:
    found: dict[tuple[str, str], TypedEdge] = {}
    for link in added:
        back = None if directed else found.get((link.head, link.tail))
        if (link.tail, link.head) in found or (back and back.cost != link.cost):
            fault = f"the edge from {quote(link.tail)} to {quote(link.head)} is added twice"
            raise mistake(link.place, f"{fault}; remove one")
        found[link.tail, link.head] = link
    return found


# Slips that show only when the edges are taken together. `where` is the key that declares names.


def unlike_in_cost(links: Sequence[TypedEdge]) -> Iterator[Mistake]:
    """Where some edges have a cost and others none, the fewer are taken to be the slips."""
    bare = [link for link in links if link.cost is None]
    costed = [link for link in links if link.cost is not None]
    if len(bare) <= len(costed):
        for link in bare:
            edge = f"the edge from {quote(link.tail)} to {quote(link.head)}"
            remedy = "add its cost, or the comma before it"
            yield Mistake(link.place, f"{edge} has no cost, unlike the others; {remedy}")
    else:
        for link in costed:
            fault = f"this edge has a cost, unlike {count(len(bare), 'other')}"
            yield Mistake(link.place, f"{fault}; give a cost to every edge or to none")
