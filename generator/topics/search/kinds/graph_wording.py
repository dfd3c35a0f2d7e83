"""A graph on the page, in words and as a figure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from generator.core.numbers import decimal
from generator.core.words import listing
from generator.document.blocks import Block, Figure, Paragraph
from generator.document.figures import Edge, Graph, KeyEntry, Vertex
from generator.topics.search.kinds.graph_arcs import Arc

if TYPE_CHECKING:
    from generator.topics.search.kinds.graph import WeightedGraph


def describe(graph: WeightedGraph) -> Iterator[Block]:
    """The instance as a reader needs it."""
    ways = "only in the direction of its arrow" if graph.one_way else "in both directions"
    yield Paragraph(
        f"The start is {graph.start} and the goal is {listing(graph.goals, 'or')}. "
        f"An edge can be used {ways}."
    )
    # The drawing cannot show the order of the edges, and an answer may turn on it.
    if not graph.in_alphabetical_order:
        yield Paragraph(_order_in_words(graph))
    yield graph.picture()


def _order_in_words(graph: WeightedGraph) -> str:
    """The edges in one list, or if some are listed both ways, node by node."""
    if len(graph.arcs) == len(graph.typed_arcs):
        edges = listing(_edge_in_words(graph, arc) for arc in graph.arcs)
        return f"The edges are listed in the order {edges}."
    lines = []
    for node, moves in graph.leaving.items():
        if moves:
            lines.append(f"{node}: {', '.join(head for _, head, _ in moves)}")
    return f"Each node’s edges are listed in this order. {'; '.join(lines)}."


def _edge_in_words(graph: WeightedGraph, arc: Arc) -> str:
    joint = "→" if graph.one_way else "–"
    return f"{arc.tail}{joint}{arc.head}"


def placeholders(graph: WeightedGraph) -> dict[str, str]:
    """What `{start}` and the like stand for."""
    edges = []
    for arc in graph.arcs:
        cost = f" ({decimal(arc.cost)})" if graph.is_weighted else ""
        edges.append(_edge_in_words(graph, arc) + cost)
    found = {"start": graph.start, "goal": listing(graph.goals, "or"), "edges": listing(edges)}
    if graph.estimates:
        estimates = (f"ℎ({node})\xa0=\xa0{decimal(h)}" for node, h in graph.estimates.items())
        found["heuristic"] = listing(estimates)
    return found


def picture(graph: WeightedGraph, path: Sequence[str]) -> Figure:
    """The graph, with a path on it if there is one."""
    key = ["a double outline marks a goal"]
    key.append("numbers on edges are costs" if graph.is_weighted else "every edge costs 1")
    caption = "The graph."
    if path:
        key.append("the path is shaded and drawn in heavy lines")
        caption = "The path on the graph."
    return Figure(_drawn(graph, path), caption, tuple(map(KeyEntry, key)))


def _drawn(graph: WeightedGraph, path: Sequence[str]) -> Graph:
    """The vertices, of which the start is the first, and the edges."""
    names = list(dict.fromkeys([graph.start, *graph.names]))
    notes = {name: f"ℎ = {decimal(h)}" for name, h in graph.estimates.items()}
    vertices = [
        Vertex(name, notes.get(name, ""), double=graph.is_goal(name), heavy=name in path)
        for name in names
    ]
    index = {name: i for i, name in enumerate(names)}
    on_path = {graph.ends(tail, head) for tail, head in pairwise(path)}
    edges = []
    for tail, head, cost in graph.arcs:
        label = decimal(cost) if graph.is_weighted else ""
        edges.append(Edge(index[tail], index[head], label, heavy=graph.ends(tail, head) in on_path))
    return Graph(tuple(vertices), tuple(edges), graph.one_way)
