"""Weighted graphs and constraint graphs, laid out by Graphviz."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import graphviz

from generator.backends.dot import Placement, inches, lay_out
from generator.core.words import strong
from generator.document.blocks import Table
from generator.document.figures import Graph, Vertex
from generator.layout.drawing import HEAVY, THIN, TINT, Drawing, box, spline
from generator.layout.fills import fills
from generator.layout.metrics import LINE, width, wrap
from generator.layout.pager import Paper

MOST_VERTICES, MOST_EDGES = 80, 160  # beyond these, no page holds a legible drawing
_ARROW = 6


def _lines(vertex: Vertex) -> list[str]:
    return [
        line
        for text in (strong(vertex.name), vertex.note, vertex.color)
        if text
        for line in wrap(text, 80)
    ]


def _sizes(graph: Graph) -> list[tuple[float, float]]:
    """Circles if every vertex fits a small one, and rounded boxes if not."""
    sizes = []
    for vertex in graph.vertices:
        lines, rim = _lines(vertex), 4 * vertex.double + 10 * bool(graph.colors)
        sizes.append((max(map(width, lines)) + 9 + rim, LINE * len(lines) + 6 + rim))
    side = max(19, *(max(size) for size in sizes))
    if side < 28 + 10 * bool(graph.colors):
        sizes = [(side, side)] * len(sizes)
    return [
        (6, 6) if vertex.junction else size
        for vertex, size in zip(graph.vertices, sizes, strict=True)
    ]


def _crossings(placement: Placement) -> int:
    def side(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = (placement.nodes[i] for i in (a, b, c))
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    pairs = combinations(placement.edges, 2)
    return sum(
        side(*e, f[0]) * side(*e, f[1]) < 0 and side(*f, e[0]) * side(*f, e[1]) < 0
        for e, f in pairs
    )


def _distances(graph: Graph) -> dict[int, int]:
    neighbours: dict[int, list[int]] = {}
    for edge in graph.edges:
        neighbours.setdefault(edge.tail, []).append(edge.head)
        neighbours.setdefault(edge.head, []).append(edge.tail)
    distances = {0: 0}
    for vertex in (queue := [0]):
        for other in neighbours.get(vertex, ()):
            if other not in distances:
                distances[other] = distances[vertex] + 1
                queue.append(other)
    return distances


def _ends(graph: Graph) -> list[tuple[int, int]]:
    """Undirected edges point away from the first vertex, so that dot ranks the vertices by distance from it."""
    if graph.directed:
        return [(edge.tail, edge.head) for edge in graph.edges]
    distances = _distances(graph)
    ordered = (sorted(edge[:2], key=lambda v: (distances.get(v, 0), v)) for edge in graph.edges)
    return [(tail, head) for tail, head in ordered]


def _candidates(graph: Graph) -> list[graphviz.Digraph]:
    """Only dot keeps labels clear of edges, so springs are for graphs without labels."""
    if len(graph.vertices) > MOST_VERTICES or len(graph.edges) > MOST_EDGES:
        return []
    # Each graph names its layout, since one call of dot keeps the last that it saw.
    settings = [
        {"layout": "dot", "rankdir": "LR", "nodesep": inches(13), "ranksep": inches(18)},
        {"layout": "dot", "rankdir": "TB", "nodesep": inches(16), "ranksep": inches(12)},
    ]
    if not graph.directed and not any(edge.label or edge.tail == edge.head for edge in graph.edges):
        springs = {
            "layout": "neato",
            "overlap": "scale",
            "splines": "true",
            "sep": "+9",
            "pack": "14",
        }
        settings[:0] = (
            {**springs, "start": str(n), "normalize": str(50 * n)}
            for n in range(1, 9 if len(graph.edges) < 40 else 2)
        )
    sizes = _sizes(graph)
    candidates = []
    for setting in settings:
        candidates.append(
            candidate := graphviz.Digraph(
                graph_attr=setting,
                node_attr={"label": "", "fixedsize": "true"},
                edge_attr={"dir": "none", "len": inches(22 + max(max(size) for size in sizes))},
            )
        )
        for i, (wide, tall) in enumerate(sizes):
            candidate.node(
                str(i),
                width=inches(wide),
                height=inches(tall),
                shape="ellipse" if wide == tall else "box",
            )
        for edge, (tail, head) in zip(graph.edges, _ends(graph), strict=True):
            space = f'<<TABLE FIXEDSIZE="TRUE" WIDTH="{width(edge.label) + 8:.0f}" HEIGHT="12"><TR><TD></TD></TR></TABLE>>'
            candidate.edge(str(tail), str(head), space if edge.label else None)
    return candidates


def draw_graphs(graphs: Sequence[Graph], paper: Paper) -> dict[Graph, Drawing | None]:
    """None for a graph that fits no page."""
    candidates = {graph: _candidates(graph) for graph in graphs}
    placements = iter(lay_out([candidate for group in candidates.values() for candidate in group]))
    drawings: dict[Graph, Drawing | None] = {}
    for graph, group in candidates.items():
        own = [next(placements) for _ in group]
        fitting = [p for p in own if p.width <= paper.width - 2 and p.height <= paper.height - 110]
        springs = [p for p in own[:-2] if p in fitting]
        best = (
            min(springs, key=lambda p: (_crossings(p), p.height))
            if springs
            else next(iter(fitting), None)
        )
        drawings[graph] = best and _draw(graph, best, paper)
    return drawings


def _draw(graph: Graph, placement: Placement, paper: Paper) -> Drawing:
    roomy = placement.width * 1.125 < paper.width and placement.height < 220
    drawing, styles = (
        Drawing(placement.width, placement.height, 1.125 if roomy else 1),
        fills(graph.colors),
    )
    for edge, ends in zip(graph.edges, _ends(graph), strict=True):
        points, label = placement.edges[ends].pop(0)
        line = HEAVY + 0.5 if edge.heavy else THIN
        # dot ends an edge at a box; the stub carries it on to the rounded outline, which is painted over it.
        stubs = (
            []
            if graph.directed
            else [
                spline([p, p, c, c])
                for p, c in zip(
                    (points[0], points[-1]), map(placement.nodes.get, ends), strict=True
                )
                if c
            ]
        )
        drawing.paint(" ".join([spline(points), *stubs]), line=line)
        if graph.directed:
            drawing.arrowhead(
                next((p for p in points[-2::-1] if p != points[-1]), points[0]),
                points[-1],
                _ARROW + 2 * edge.heavy,
            )
        if label:
            drawing.centered(*label, strong(edge.label) if edge.heavy else edge.label)
    sizes = _sizes(graph)
    for i, vertex in enumerate(graph.vertices):
        (x, y), (wide, tall), lines = placement.nodes[i], sizes[i], _lines(vertex)
        left, top, radius = (
            x - wide / 2,
            y - tall / 2,
            0 if vertex.junction else tall if wide == tall else 6,
        )
        outline = box(left, top, wide, tall, radius)
        drawing.paint(outline, 0 if vertex.junction else TINT if vertex.heavy else 1, 0)
        if vertex.color:
            styles[vertex.color].paint(drawing, outline, left, top, wide, tall)
            plate = max(map(width, lines)) + 3, LINE * len(lines) + 1
            drawing.paint(box(x - plate[0] / 2, y - plate[1] / 2, *plate, 2), 1, 0)
        drawing.paint(outline, line=1.1 if vertex.heavy else 0.6)
        if vertex.double:
            drawing.paint(box(left + 2, top + 2, wide - 4, tall - 4, radius - 2))
        if not vertex.junction:
            drawing.centered(x, y, *lines)
    return drawing


def as_table(graph: Graph) -> Table:
    """A graph too large to draw, as each vertex with its edges."""
    names = [vertex.name or f"constraint {i}" for i, vertex in enumerate(graph.vertices)]
    edges: list[list[str]] = [[] for _ in names]
    for edge in graph.edges:
        for tail, head in {
            (edge.tail, edge.head): 0,
            **({} if graph.directed else {(edge.head, edge.tail): 0}),
        }:
            text = names[head] + (f"\xa0({edge.label})" if edge.label else "")
            edges[tail].append(strong(text) if edge.heavy else text)
    rows = tuple(
        (
            strong(name) if v.heavy else name,
            ", ".join(filter(None, ("goal" * v.double, v.note, v.color))),
            ", ".join(own),
        )
        for name, v, own in zip(names, graph.vertices, edges, strict=True)
    )
    return Table(("Node", "", "Edges to"), rows, "lll")
