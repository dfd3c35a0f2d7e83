"""The mistakes that a sheet can make in a graph."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from generator.core.errors import Mistake, Place, mistakes_in
from generator.core.numbers import Exact, decimal
from generator.core.words import quote, some, suggest
from generator.reading.edges import TypedEdge, unlike_in_cost
from generator.reading.names import lost_commas, slips
from generator.topics.search.kinds.graph_estimates import Estimates
from generator.topics.search.kinds.graph_problem import GraphProblem
from generator.topics.search.kinds.named_heuristics import not_listed


def mistakes(graph: GraphProblem) -> list[Mistake]:
    """Those of the first stage that finds any.

    A slip in the edges would show up again as an unknown start, goal or estimate.
    """
    return (
        mistakes_in(lambda: graph.goals)
        or [*_edge_slips(graph), *_name_slips(graph), *_direction_slips(graph)]
        or [*_unknown_nodes(graph), *_heuristic_slips(graph), *_position_slips(graph)]
    )


def _edge_slips(graph: GraphProblem) -> Iterator[Mistake]:
    if not graph.names:
        yield graph.wrong("edges", "there is no edge; add one, such as `[S, G, 1]`")
    yield from unlike_in_cost(graph.edges.links)


def _name_slips(graph: GraphProblem) -> Iterator[Mistake]:
    """Names in the edges that `nodes` lacks, or without that key, names that look misspelt."""
    places = dict(graph.edges.nodes())
    for name in graph.edges.listed:
        places.setdefault(name, graph.at("edges", name))
    if not graph.declared:
        tables = graph.own_estimates, *(graph.heuristics or {}).values()
        estimated = {node for table in tables if table for node in table.places}
        ends = Counter(end for arc in graph.arcs for end in (arc.tail, arc.head))
        loose = {name for name in places if ends[name] < 2} - {graph.start, *graph.goals}
        yield from slips(places, "nodes", sorted(estimated & places.keys()), doubted=loose)
        yield from lost_commas(places, "nodes", estimated)
        return
    declared = set(graph.declared)
    for name, place in places.items():
        if name not in declared:
            remedy = suggest(name, graph.declared)
            yield Mistake(place, f"{quote(name)} is not in `nodes`; {remedy}")


def _direction_slips(graph: GraphProblem) -> Iterator[Mistake]:
    """Edges whose direction is at odds with the graph's, or with an earlier edge."""
    earlier: dict[tuple[str, str], TypedEdge] = {}
    for link in graph.edges.links:
        fault = _joint_fault(graph, link) or _repeat_fault(graph, link, earlier)
        if fault:
            edge = f"the edge from {quote(link.tail)} to {quote(link.head)}"
            yield Mistake(link.place, f"{edge} {fault}")
        earlier[link.tail, link.head] = link
        if link.joint == "both" and graph.one_way:
            earlier[link.head, link.tail] = link


def _joint_fault(graph: GraphProblem, link: TypedEdge) -> str:
    """What is wrong with an edge's arrow, or with its lack of one."""
    if link.joint == "arrow" and not graph.one_way:
        return "has an arrow, but `directed` is false; write `--`, or remove `directed`"
    if link.joint == "line" and graph.one_way and graph.directed is None:
        return "has no arrow, unlike others; write `->`, or `<->` for both ways"
    return ""


def _repeat_fault(
    graph: GraphProblem, link: TypedEdge, earlier: Mapping[tuple[str, str], TypedEdge]
) -> str:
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


def _unknown_nodes(graph: GraphProblem) -> Iterator[Mistake]:
    """Names under the other keys that are not in the graph."""
    named = {"start": [graph.start], "goal": graph.goals, "positions": graph.positions or ()}
    if graph.unknown is not None:
        named["unknown"] = [graph.unknown]
    for key, nodes in named.items():
        for node in nodes:
            if node not in graph.names:
                yield graph.wrong(key, _unknown(graph, node), node)


def _unknown(graph: GraphProblem, node: str) -> str:
    return f"no edge touches {quote(node)}; {suggest(node, graph.names)}"


def _heuristic_slips(graph: GraphProblem) -> Iterator[Mistake]:
    """Those in each table of estimates, and a name that picks none."""
    for name, table in (graph.heuristics or {}).items():
        yield from _estimate_slips(graph, table, quote(name), graph.at("heuristics", name))
    typed = graph.heuristic
    if isinstance(typed, Estimates):
        yield from _estimate_slips(graph, typed, "the heuristic", graph.at("heuristic"))
    elif typed and not graph.heuristics:
        remedy = "write it as `{name: value}`, or list that heuristic under `heuristics`"
        yield graph.wrong("heuristic", f"this should be a mapping; {remedy}")
    elif typed and not graph.heuristic_name:
        yield graph.wrong("heuristic", not_listed(typed, graph.heuristic_names()))


def _estimate_slips(
    graph: GraphProblem, table: Estimates, called: str, place: Place
) -> Iterator[Mistake]:
    """Estimates that are missing, negative, or for no node."""
    estimates = graph.completed(table)
    excused = {graph.sought, *table.places}
    lacking = [quote(node) for node in graph.names if node not in estimates and node not in excused]
    if lacking:
        fault = f"{called} has no value for {some(lacking)}"
        remedy = "give one to every node that is not a goal"
        if len(lacking) == 1 and graph.sought is None:
            remedy += ", or to ask for its range, name this one under `unknown`"
        yield Mistake(place, f"{fault}; {remedy}")
    for node, entry in table.places.items():
        if node not in graph.names:
            yield Mistake(entry, _unknown(graph, node))
        if node not in table.values and node != graph.sought:
            fault = f"the estimate for {quote(node)} is not given"
            yield Mistake(entry, f"{fault}; write a number, or name this node under `unknown`")
        if table.values.get(node, 0) < 0:
            yield Mistake(entry, f"the estimate for {quote(node)} is negative; write 0 or more")


def _position_slips(graph: GraphProblem) -> Iterator[Mistake]:
    """Nodes that have no position, or that of another."""
    if not graph.positions:
        return
    lacking = [quote(node) for node in graph.names if node not in graph.positions]
    if lacking:
        fault = f"there is no position for {some(lacking)}"
        yield graph.wrong("positions", f"{fault}; give every node one, as `[x, y]`")
    occupants: dict[tuple[Exact, Exact], str] = {}
    for node, position in graph.positions.items():
        first = occupants.setdefault(position, node)
        if first != node:
            fault = f"{quote(node)} has the same position as {quote(first)}"
            yield graph.wrong("positions", f"{fault}; move one", node)
