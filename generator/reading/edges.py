"""Reading the edges of a graph or the borders of a map, in the ways that people type them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from generator.core.errors import Mistake, Place, SheetError, each, mistake
from generator.core.numbers import Exact, parse_number
from generator.core.words import count, fold, quote
from generator.reading import lists
from generator.reading.fields import COST, NAME, TEXT, Field, pairs, refuse_tight_colons, scalar
from generator.reading.model import Key, Model, optional
from generator.reading.source import Items, Node, Pairs, Scalar, is_blank

MOST_EDGES = 20_000
_LONGEST_TEXT = 1000

# How an edge was joined: by a line that says nothing of direction, by an arrow, or by an arrow with two heads.
Joint = Literal["line", "arrow", "both"]

_JOINT = re.compile(r"\s*(<-+>|<=+>|[↔⇔]|-+>|=+>|[→⇒⟶]|<-+|←|-{2,}|[–—−]|(?<=\s)(?:-|to)(?=\s))\s*")
_COST = re.compile(
    r"(.*?[^\s:=,(])(?:\s*[:=,]\s*|\s*\(\s*|\s+)(?:(?:cost|weight)\W*)?([-−+]?[\d.][\d./]*)\)?"
)


class Link(NamedTuple):
    """An edge as it was typed."""

    tail: str
    head: str
    cost: Exact | None
    joint: Joint
    place: Place


class Edges(NamedTuple):
    """`listed` has the nodes that an adjacency map gives a line of their own, with or without edges."""

    links: tuple[Link, ...]
    listed: tuple[str, ...] = ()

    def nodes(self) -> dict[str, Place]:
        """Each node with the place of its first edge."""
        found: dict[str, Place] = {}
        for link in self.links:
            found.setdefault(link.tail, link.place)
            found.setdefault(link.head, link.place)
        return found


class KeyedEdge(Model):
    noun = "an edge"

    from_ = Key(NAME, "The node that the edge leaves.", also=["source"])
    to = Key(NAME, "The node that it reaches.", also=["target"])
    cost = optional(COST, "What it costs.", also=["weight", "length", "distance"])


def _not_an_edge(node: Node) -> SheetError:
    what = quote(node.text) if isinstance(node, Scalar) else "this"
    return mistake(
        node.place,
        f"{what} is not an edge; write `[A, B]` or `A -- B`, with any cost after the names",
    )


def _name(text: str, place: Place) -> str:
    """A name cut out of a line of text. Left-over signs mean that the line was not understood."""
    if re.fullmatch(r"""'.*'|".*\"""", text):
        return NAME.read(Scalar(place, text[1:-1], text[0]))
    if re.search(r"[<>=:,()\[\]]|(?<!\w)-|-(?!\w)", text):
        raise _not_an_edge(Scalar(place, text))
    return NAME.read(Scalar(place, text))


def _split_cost(text: str, place: Place) -> tuple[str, Exact | None]:
    """`B 3`, `B: 3` and `B (3)` as the name and the cost."""
    if len(text) > _LONGEST_TEXT:
        raise _not_an_edge(Scalar(place, text))
    if match := _COST.fullmatch(text):
        return match[1], COST.read(Scalar(place, match[2]))
    return text, None


def _joined(text: str) -> list[str]:
    """Names and joints in turn. A bare hyphen, a comma or a space joins names only where nothing clearer does."""
    found = _JOINT.split(text)
    if len(found) == 1:
        found = re.split(r"(?<=\w)(-)(?=\w)", text)
    if len(found) > 1:
        return found
    words = lists.split_outside_brackets(text, "," if "," in text else " ")
    return [words[0], "-", " ".join(words[1:])] if len(words) > 1 and len(words) < 4 else [text]


def _link(tail: str, sign: str, head: str, cost: Exact | None, place: Place) -> Link:
    forward, backward = sign[-1] in ">→⇒⟶↔⇔", sign[0] in "<←↔⇔"
    if forward and backward:
        return Link(tail, head, cost, "both", place)
    if backward:
        return Link(head, tail, cost, "arrow", place)
    return Link(tail, head, cost, "arrow" if forward else "line", place)


def _from_text(node: Scalar, given_cost: Exact | None = None) -> list[Link]:
    """One edge such as `A -- B 3`, or a chain without costs such as `A -> B -> C`."""
    found = _joined(lists.without_brackets(scalar(node, "an edge").text.strip()))
    if len(found) < 3:
        raise _not_an_edge(node)
    last, cost = _split_cost(found[-1], node.place)
    numbered_alike = re.fullmatch(rf"{re.escape(last)} \d+", found[0])  # Room 1 -- Room 2
    if given_cost is not None or numbered_alike:
        last, cost = found[-1], given_cost
    if cost is not None and len(found) > 3:
        raise _not_an_edge(node)
    names = [_name(text, node.place) for text in (*found[:-1:2], last)]
    numbers = [name for name in names if parse_number(name) is not None]
    if len(names) > 2 and 0 < len(numbers) < len(names):
        remedy = "write a cost after the names and a space, as in `A -- B 3`"
        raise mistake(
            node.place, f"in {quote(node.text)}, the number {numbers[0]} would be a node; {remedy}"
        )
    steps = zip(names, found[1::2], names[1:], strict=False)
    return [_link(tail, sign, head, cost, node.place) for tail, sign, head in steps]


def _from_list(node: Items) -> list[Link]:
    first = node.items[0] if node.items else None
    if isinstance(first, Scalar) and len(node.items) == 1:
        return _from_text(first)
    if (
        isinstance(first, Scalar)
        and len(node.items) == 2
        and not first.style
        and re.search("--|->|→", first.text)
    ):
        return _from_text(first, COST.read(node.items[1]))
    if len(node.items) not in (2, 3):
        raise _not_an_edge(node)
    third = node.items[-1]
    if (
        len(node.items) == 3
        and isinstance(third, Scalar)
        and third.text[:1].isalpha()
        and not _is_number(third)
    ):
        raise mistake(
            third.place,
            f"{quote(third.text)} is a third name; join just two at a time, as in `[A, B]`",
        )
    tail, head = each(NAME.read, node.items[:2])
    cost = COST.read(node.items[2]) if len(node.items) == 3 else None
    return [Link(tail, head, cost, "line", node.place)]


def _is_number(node: Node) -> bool:
    return isinstance(node, Scalar) and parse_number(node.text) is not None


def _is_keyed(node: Pairs) -> bool:
    keys = {fold(key.text) for key, _ in node.entries()}
    return (
        {"from", "to"} <= keys
        or {"source", "target"} <= keys
        or ("cost" in keys and bool(keys & {"from", "to"}))
    )


def _neighbors(node: Node, listed: Collection[str]) -> Iterator[tuple[str, Exact | None, Place]]:
    """What follows a node's name in an adjacency map: each neighbour, with any cost."""
    if is_blank(node) or (
        isinstance(node, Scalar) and fold(node.text) in ("none", "null", "~") and not node.style
    ):
        return
    if isinstance(node, Pairs):
        for key, cost in pairs(node).entries():
            yield NAME.read(key), COST.read(cost), key.place
        return
    items = lists.phrases(node)
    if len(items) == 1 and isinstance(items[0], Scalar) and not _is_costed(items[0], listed):
        items = lists.names(node, listed.__contains__)
    refuse_tight_colons(items)
    for item in items:
        if isinstance(item, Pairs):
            yield from _neighbors(item, listed)
        elif isinstance(item, Items) and len(item.items) == 2:
            yield NAME.read(item.items[0]), COST.read(item.items[1]), item.place
        elif isinstance(item, Scalar) and _is_costed(item, listed):
            name, cost_typed = _split_cost(lists.without_brackets(item.text), item.place)
            yield _name(name, item.place), cost_typed, item.place
        else:
            yield NAME.read(item), None, item.place


def _is_costed(item: Scalar, listed: Collection[str]) -> bool:
    """Whether a neighbour is typed like `B 3`. Among numbered nodes, `2 3` is two neighbours."""
    if item.style or item.text in listed or re.fullmatch(r"[\d\s]+", item.text):
        return False
    return len(item.text) <= _LONGEST_TEXT and bool(
        _COST.fullmatch(lists.without_brackets(item.text))
    )


def _is_edge_with_cost(key: Scalar, value: Node) -> bool:
    return _is_number(value) and len(_joined(lists.without_brackets(key.text))) > 1


def _from_entry(key: Scalar, value: Node, listed: Collection[str]) -> list[Link]:
    if _is_edge_with_cost(key, value):
        return _from_text(key, COST.read(value))
    if _JOINT.search(key.text) and not key.style:
        return _from_text(key, None if is_blank(value) else COST.read(value))
    tail, found = NAME.read(key), []
    for head, cost, place in _neighbors(value, listed):
        if (
            cost is None
            and head not in listed
            and parse_number(head) is not None
            and not _is_number(key)
        ):
            remedy = f"write an edge with its cost as `A-B: {head}` or `A: {{B: {head}}}`"
            raise mistake(
                place, f"the number {head} stands among the neighbors of {quote(tail)}; {remedy}"
            )
        found.append(Link(tail, head, cost, "line", place))
    return found


def _read(node: Node) -> Edges:
    items = lists.phrases(node)
    mappings = [pairs(item) for item in items if isinstance(item, Pairs) and not _is_keyed(item)]
    keys = (
        key
        for mapping in mappings
        for key, value in mapping.entries()
        if not _is_edge_with_cost(key, value)
    )
    listed = dict.fromkeys(
        " ".join(key.text.split()) for key in keys if key.style or not _JOINT.search(key.text)
    )

    def links(item: Node) -> Sequence[Link]:
        if isinstance(item, Scalar):
            return _from_text(item)
        if isinstance(item, Items):
            return _from_list(item)
        if _is_keyed(item):
            edge = KeyedEdge.read(item)
            return [Link(edge.from_, edge.to, edge.cost, "line", item.place)]
        groups = each(lambda entry: _from_entry(entry[0], entry[1], listed), item.entries())
        return [link for group in groups for link in group]

    found = tuple(link for group in each(links, items) for link in group)
    if len(found) > MOST_EDGES:
        raise mistake(node.place, f"this is past the limit of {MOST_EDGES:,} edges; use fewer")
    return Edges(found, tuple(listed))


EDGES = Field(_read, {"anyOf": [{"type": "array"}, {"type": "object"}, TEXT]})


def unlike_in_cost(links: Sequence[Link]) -> Iterator[Mistake]:
    """Where some edges have a cost and others none, the fewer are taken to be the slips."""
    bare = [link for link in links if link.cost is None]
    costed = [link for link in links if link.cost is not None]
    if len(bare) <= len(costed):
        for link in bare:
            fault = f"the edge from {quote(link.tail)} to {quote(link.head)} has no cost, unlike the others"
            yield Mistake(link.place, f"{fault}; add its cost, or the comma before it")
    else:
        for link in costed:
            fault = f"this edge has a cost, unlike {count(len(bare), 'other')}"
            yield Mistake(link.place, f"{fault}; give a cost to every edge or to none")


def case_twins(places: dict[str, Place], declared: Iterable[str], where: str) -> Iterator[Mistake]:
    """Names that differ only in case are one name mistyped, unless both are `declared`."""
    declared = set(declared)
    first: dict[str, str] = {}
    for name, place in places.items():
        twin = first.setdefault(name.casefold(), name)
        if twin != name and not {twin, name} <= declared:
            remedy = f"spell them alike, or list both under `{where}` if they are two"
            yield Mistake(place, f"{quote(name)} and {quote(twin)} differ only in case; {remedy}")


def lost_commas(
    places: dict[str, Place], declared: Collection[str], where: str
) -> Iterator[Mistake]:
    """A name that is made of other names stands for several, unless it is `declared`."""
    for name, place in places.items():
        words = name.split()
        if len(words) > 1 and name not in declared and all(word in places for word in words):
            remedy = f"join just two at a time, or list this one under `{where}`"
            yield Mistake(place, f"{quote(name)} looks like several {where}; {remedy}")
