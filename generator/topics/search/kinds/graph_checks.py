"""The mistakes that a sheet can make in a graph."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from generator.core.errors import Mistake, mistakes_in
from generator.core.numbers import decimal
from generator.core.words import quote, some, suggest
from generator.reading.edges import Link, case_twins, lost_commas, unlike_in_cost

if TYPE_CHECKING:
    from generator.topics.search.kinds.graph import WeightedGraph


def mistakes(graph: WeightedGraph) -> list[Mistake]:
    """Those of the first stage that finds any.

    A slip in the edges would show up again as an unknown start, goal or estimate.
    """
    return (
        mistakes_in(lambda: graph.goals)
        or [*_edge_slips(graph), *_name_slips(graph), *_direction_slips(graph)]
        or [*_unknown_nodes(graph), *_estimate_slips(graph)]
    )


def _edge_slips(graph: WeightedGraph) -> Iterator[Mistake]:
    if not graph.names:
        yield graph.wrong("edges", "there is no edge; add one, such as `[S, G, 1]`")
    yield from unlike_in_cost(graph.edges.links)


def _name_slips(graph: WeightedGraph) -> Iterator[Mistake]:
    """Names in the edges that `nodes` lacks, or without that key, names that look misspelt."""
    places = dict(graph.edges.nodes())
    for name in graph.edges.listed:
        places.setdefault(name, graph.at("edges", name))
    if not graph.declared:
        yield from case_twins(places, graph.heuristic or (), "nodes")
        yield from lost_commas(places, graph.heuristic or (), "nodes")
        return
    declared = set(graph.declared)
    for name, place in places.items():
        if name not in declared:
            remedy = suggest(name, graph.declared)
            yield Mistake(place, f"{quote(name)} is not in `nodes`; {remedy}")


def _direction_slips(graph: WeightedGraph) -> Iterator[Mistake]:
    """Edges whose direction is at odds with the graph's, or with an earlier edge."""
    earlier: dict[tuple[str, str], Link] = {}
    for link in graph.edges.links:
        fault = _joint_fault(graph, link) or _repeat_fault(graph, link, earlier)
        if fault:
            edge = f"the edge from {quote(link.tail)} to {quote(link.head)}"
            yield Mistake(link.place, f"{edge} {fault}")
        earlier[link.tail, link.head] = link
        if link.joint == "both" and graph.one_way:
            earlier[link.head, link.tail] = link


def _joint_fault(graph: WeightedGraph, link: Link) -> str:
    """What is wrong with an edge's arrow, or with its lack of one."""
    if link.joint == "arrow" and not graph.one_way:
        return "has an arrow, but `directed` is false; write `--`, or remove `directed`"
    if link.joint == "line" and graph.one_way and graph.directed is None:
        return "has no arrow, unlike others; write `->`, or `<->` for both ways"
    return ""


def _repeat_fault(graph: WeightedGraph, link: Link, earlier: Mapping[tuple[str, str], Link]) -> str:
    """What is wrong with an edge, given the earlier ones between the same nodes."""
    back = earlier.get((link.head, link.tail))
    repeats_back = back is not None and link.joint == "both" and graph.one_way
    if (link.tail, link.head) in earlier or repeats_back:
        return "appears twice; remove one"
    if graph.one_way or back is None:
        return ""
    if link.cost is not None and back.cost is not None and link.cost != back.cost:
        costs = f"costs {decimal(link.cost)}, but {decimal(back.cost)} the other way"
        return f"{costs}; make them equal, or set `directed: true`"
    return ""


def _unknown_nodes(graph: WeightedGraph) -> Iterator[Mistake]:
    """Names under the other keys that are not in the graph."""
    named = {"start": [graph.start], "goal": graph.goals, "heuristic": graph.heuristic or ()}
    for key, nodes in named.items():
        for node in nodes:
            if node not in graph.names:
                remedy = suggest(node, graph.names)
                yield graph.wrong(key, f"no edge touches {quote(node)}; {remedy}", node)


def _estimate_slips(graph: WeightedGraph) -> Iterator[Mistake]:
    """Estimates that are missing or negative."""
    if graph.heuristic is None:
        return
    lacking = [quote(node) for node in graph.names if node not in graph.estimates]
    if lacking:
        fault = f"the heuristic has no value for {some(lacking)}"
        yield graph.wrong("heuristic", f"{fault}; give one to every node that is not a goal")
    for node, estimate in graph.heuristic.items():
        if estimate < 0:
            fault = f"the estimate for {quote(node)} is negative"
            yield graph.wrong("heuristic", f"{fault}; write 0 or more", node)
