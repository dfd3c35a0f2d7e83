"""Graphs on the page: one figure for all of a problem's instances that have the same edges."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import count

from generator.core.numbers import Number, decimal
from generator.core.words import agree, listing, natural
from generator.document.blocks import Block, Figure, Paragraph, Table
from generator.document.figures import Edge, Graph, KeyEntry, Vertex
from generator.topics.search.kinds.graph_arcs import Arc
from generator.topics.search.kinds.graph_estimates import UNKNOWN
from generator.topics.search.kinds.graph_problem import GraphProblem
from generator.topics.search.kinds.named_heuristics import (
    choice_in_words,
    name_in_words,
    shown_name,
    with_default,
)
from generator.topics.search.wording import kept_whole, short_table

Heuristic = Mapping[str, Number]


class _Names:
    """The name on the page of each heuristic in a problem. No two that differ share one."""

    def __init__(self, graphs: Sequence[GraphProblem]) -> None:
        self.heuristics: dict[str, Heuristic] = {}
        self.typed = {name for graph in graphs for name in graph.named_estimates}

    def of_named(self, name: str, heuristic: Heuristic) -> str:
        """Its own, with a prime for each earlier heuristic that had that name."""
        while self.heuristics.setdefault(name, heuristic) != heuristic:
            name += "'"
        return name

    def of_unnamed(self, heuristic: Heuristic) -> str:
        """That of an equal heuristic, or else the next of h1, h2 and so on."""
        for name, known in self.heuristics.items():
            if known == heuristic:
                return name
        numbered = (f"h{number}" for number in count(1))
        name = next(n for n in numbered if n not in self.heuristics and n not in self.typed)
        return self.of_named(name, heuristic)

    def in_force(self, graph: GraphProblem) -> str:
        """That of the heuristic which an instance uses."""
        if graph.heuristic_name:
            return self.of_named(graph.heuristic_name, graph.estimates)
        return self.of_unnamed(graph.estimates)

    def of_all(self, graphs: Sequence[GraphProblem]) -> dict[str, Heuristic]:
        """The heuristics of some instances: those with names of their own, and then the others."""
        names = [self.of_named(*named) for g in graphs for named in g.named_estimates.items()]
        names += [self.in_force(graph) for graph in graphs if graph.estimates]
        return {name: self.heuristics[name] for name in names}


def descriptions(graphs: Sequence[GraphProblem]) -> list[list[Block]]:
    """Each instance as a reader needs it."""
    drawn_alike: dict[Hashable, list[GraphProblem]] = {}
    for graph in graphs:
        drawn_alike.setdefault(_drawing_identity(graph), []).append(graph)
    names = _Names(graphs)
    found: dict[GraphProblem, list[Block]] = {}
    for group in drawn_alike.values():
        found.update(zip(group, _with_one_figure(group, names), strict=True))
    return [found[graph] for graph in graphs]


def _drawing_identity(graph: GraphProblem) -> Hashable:
    edges = frozenset((graph.ends(tail, head), cost) for tail, head, cost in graph.arcs)
    positions = frozenset((graph.positions or {}).items())
    return graph.one_way, frozenset(graph.names), edges, positions


def _with_one_figure(graphs: Sequence[GraphProblem], names: _Names) -> list[list[Block]]:
    """A lone heuristic with no name stands in the nodes. Any others share a table."""
    unnamed = [graph.estimates for graph in graphs if graph.estimates]
    has_names = any(graph.named_estimates for graph in graphs)
    if not has_names and all(heuristic == unnamed[0] for heuristic in unnamed):
        figure = _figure(graphs, unnamed[0] if unnamed else {})
        return [[_task(graph), figure] for graph in graphs]
    shared = _figure(graphs, {}), _table(graphs[0], names.of_all(graphs))
    picks = [names.in_force(graph) if graph.estimates else None for graph in graphs]
    found: list[list[Block]] = []
    for graph, pick in zip(graphs, picks, strict=True):
        choice = [choice_in_words(pick)] if pick else []
        found.append([_task(graph), *_renamings(graph, names), *choice, *shared])
    return with_default(found, picks)


def _renamings(graph: GraphProblem, names: _Names) -> list[Paragraph]:
    """Says which columns an instance compares, where others have taken its heuristics' names."""
    on_page = {name: names.of_named(name, h) for name, h in graph.named_estimates.items()}
    renamed = [f"{name_in_words(name)} means {new}" for name, new in on_page.items() if new != name]
    return [Paragraph(f"Here {listing(renamed)}.")] if renamed and len(on_page) > 1 else []


def _task(graph: GraphProblem) -> Paragraph:
    goals = listing(map(graph.shown, graph.goals), "or")
    return Paragraph(f"The start is {graph.shown(graph.start)} and the goal is {goals}.")


def _estimate_at(heuristic: Heuristic, node: str) -> str:
    return decimal(heuristic.get(node, UNKNOWN))


def _table(graph: GraphProblem, heuristics: Mapping[str, Heuristic]) -> Table:
    header = ("Node", *map(shown_name, heuristics))
    rows = [
        (graph.shown(node), *(_estimate_at(heuristic, node) for heuristic in heuristics.values()))
        for node in sorted(graph.names, key=graph.place_in_tables)
    ]
    return short_table(header, rows, "l" + "r" * len(heuristics))._replace(role="shared")


def _figure(graphs: Sequence[GraphProblem], heuristic: Heuristic) -> Figure:
    """The start is the first vertex. Goals are marked only if all the instances agree on them."""
    graph = graphs[0]
    marks_goals = all(other.goals.keys() == graph.goals.keys() for other in graphs)
    names = list(dict.fromkeys([graph.start, *graph.names]))
    vertices = [
        Vertex(
            name,
            f"ℎ = {_estimate_at(heuristic, name)}" if heuristic else "",
            double=marks_goals and graph.is_goal(name),
            position=_position(graph, name),
        )
        for name in names
    ]
    index = {name: i for i, name in enumerate(names)}
    edges = [
        Edge(index[tail], index[head], decimal(cost) if graph.is_weighted else "")
        for tail, head, cost in _arcs_to_draw(graph)
    ]
    key = () if graph.is_weighted else (KeyEntry("every edge costs 1"),)
    return Figure(Graph(tuple(vertices), tuple(edges), graph.one_way), "The graph.", key)


def _arcs_to_draw(graph: GraphProblem) -> list[Arc]:
    """Those of a tree go from the start down, with each node's in the order of its successors."""
    if len(graph.arcs) != len(graph.names) - 1:
        return graph.arcs
    by_ends = {graph.ends(arc.tail, arc.head): arc for arc in graph.arcs}
    downward, reached = [], [graph.start]
    for node in reached:
        for _, child, _ in graph.leaving[node]:
            if arc := by_ends.pop(graph.ends(node, child), None):
                downward.append(arc)
                reached.append(child)
    return [*downward, *by_ends.values()]


def _position(graph: GraphProblem, name: str) -> tuple[float, float] | None:
    if not graph.positions:
        return None
    x, y = graph.positions[name]
    return float(x), float(y)


def new_edges(graph: GraphProblem, above: GraphProblem) -> str:
    """A sentence, if a graph has all the edges of the one above, and more."""
    old, own = ({(g.ends(a.tail, a.head), a.cost): a for a in g.arcs} for g in (above, graph))
    if graph.one_way != above.one_way or not old.keys() < own.keys():
        return ""
    joint = "→" if graph.one_way else "–"
    edges = [
        kept_whole(f"{tail} {joint} {head}") + f", cost {decimal(cost)}" * graph.is_weighted
        for key, (tail, head, cost) in own.items()
        if key not in old
    ]
    return f"New {agree(len(edges), 'edge', 'edges')}: {'; '.join(edges)}."


def order_in_words(graph: GraphProblem, backwards: bool, parents: Iterable[str] | None) -> str:
    """The order of successors: those of `parents`, or else all that are not alphabetical."""
    step = -1 if backwards else 1
    heads = {node: [head for _, head, _ in moves[::step]] for node, moves in graph.leaving.items()}
    unsorted = [node for node in heads if heads[node] != sorted(heads[node], key=natural)]
    if not unsorted:
        return "in alphabetical order"
    if all(each == sorted(each, key=natural, reverse=True) for each in heads.values()):
        return "in reverse alphabetical order"
    # Parents that all happen to be alphabetical would hide that the rule is another.
    telling = set(parents or ())
    is_whole = telling.isdisjoint(unsorted)
    lists = [
        f"{graph.shown(node)} has {' then '.join(map(graph.shown, heads[node]))}"
        for node in sorted(unsorted if is_whole else telling, key=graph.place_in_tables)
    ]
    if is_whole:
        lists.append("any other node has them in alphabetical order")
    return f"as listed here: {'; '.join(lists)}"


def placeholders(graph: GraphProblem) -> dict[str, str]:
    """What `{start}` and the like stand for."""
    edges = listing(_edge_in_words(graph, arc) for arc in graph.arcs)
    found = {"start": graph.start, "goal": listing(graph.goals, "or"), "edges": edges}
    if graph.sought:
        found["unknown"] = graph.sought
    if graph.estimates:
        found["heuristic"] = _estimates_in_words("ℎ", graph.estimates)
    if graph.named_estimates:
        each = (_estimates_in_words(*named) for named in graph.named_estimates.items())
        found["heuristics"] = "; ".join(each)
    return found


def _edge_in_words(graph: GraphProblem, arc: Arc) -> str:
    joint = "→" if graph.one_way else "–"
    cost = f" ({decimal(arc.cost)})" if graph.is_weighted else ""
    return f"{arc.tail}{joint}{arc.head}{cost}"


def _estimates_in_words(name: str, heuristic: Heuristic) -> str:
    return listing(f"{name}({node})\xa0=\xa0{decimal(h)}" for node, h in heuristic.items())
