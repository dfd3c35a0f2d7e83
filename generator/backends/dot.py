"""Graphviz: laying out many graphs in one call, and the .dot files that users keep."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import graphviz

from generator.backends.programs import run
from generator.core.errors import BuildError
from generator.core.words import plain
from generator.document.figures import Graph, TreeNode
from generator.layout.drawing import Point

INCH = 72
_SHAPES = {
    "plain": "plaintext",
    "box": "box",
    "max": "trapezium",
    "min": "invtrapezium",
    "chance": "ellipse",
}


class Route(NamedTuple):
    points: list[Point]
    label: Point | None


class Placement(NamedTuple):
    """Nodes and edges are known by their numbers. y runs downward."""

    width: float
    height: float
    nodes: dict[int, Point]
    edges: dict[tuple[int, int], list[Route]]


def inches(points: float) -> str:
    return f"{points / INCH:.4f}"


def lay_out(graphs: Sequence[graphviz.Digraph]) -> list[Placement]:
    """The graphs name their nodes by number and hold no text, only sizes."""
    if not graphs:
        return []
    source = "".join(graph.source for graph in graphs).encode()
    done = run(["dot", "-Tplain"], 60 + len(source) / 20_000, source)
    placements: list[Placement] = []
    for line in done.stdout.decode().replace("\\\n", "").splitlines():
        kind, *fields = line.split()
        if kind == "graph":
            placements.append(Placement(float(fields[1]) * INCH, float(fields[2]) * INCH, {}, {}))
        elif kind == "node":
            placements[-1].nodes[int(fields[0])] = _points(fields[1:3], placements[-1].height)[0]
        elif kind == "edge":
            end, top = 3 + 2 * int(fields[2]), placements[-1].height
            route = Route(
                _points(fields[3:end], top),
                _points(fields[-4:-2], top)[0] if len(fields) > end + 2 else None,
            )
            placements[-1].edges.setdefault((int(fields[0]), int(fields[1])), []).append(route)
    if len(placements) < len(graphs):
        raise BuildError(f"dot failed: {done.stderr.decode(errors='replace').strip()[:300]}")
    return placements


def _points(numbers: Sequence[str], top: float) -> list[Point]:
    return [
        (float(x) * INCH, top - float(y) * INCH)
        for x, y in zip(numbers[::2], numbers[1::2], strict=True)
    ]


def _label(*lines: str) -> str:
    text = (plain(line).replace("&", "&amp;").replace("\\", "\\\\") for line in lines if line)
    return graphviz.nohtml("\\n".join(text))  # type: ignore[no-any-return]


def tree_source(root: TreeNode) -> str:
    graph = graphviz.Digraph(graph_attr={"ordering": "out"}, edge_attr={"arrowhead": "none"})
    numbers = {node: str(i) for i, (node, _) in enumerate(root.walk())}
    for node, number in numbers.items():
        board = (
            [" ".join(cell or "_" for cell in row) for row in node.board.rows] if node.board else []
        )
        label = _label(*board, *node.lines, *node.rows, "*" * node.starred)
        shape = "ellipse" if node.circled else _SHAPES[node.shape]
        graph.node(number, label, shape=shape, style="dashed" if node.faded else None)
        for child in node.children:
            arc = _label(child.arc, "*" * child.chosen, child.bar and f"cut-off: {child.bar}")
            graph.edge(number, numbers[child], arc or None, penwidth="3" if child.heavy else None)
    return str(graph.source)


def graph_source(picture: Graph) -> str:
    graph = graphviz.Digraph() if picture.directed else graphviz.Graph()
    for i, vertex in enumerate(picture.vertices):
        graph.node(
            str(i),
            _label(vertex.name, vertex.note, vertex.color),
            shape="point" if vertex.junction else None,
            peripheries="2" if vertex.double else None,
        )
    for edge in picture.edges:
        graph.edge(
            str(edge.tail), str(edge.head), edge.label or None, penwidth="3" if edge.heavy else None
        )
    return str(graph.source)
