"""A graph that is too large to draw, as a table."""

from __future__ import annotations

from generator.core.words import strong
from generator.document.blocks import Table
from generator.document.figures import Edge, Graph, Vertex


def as_table(graph: Graph) -> Table:
    """A row for each vertex, with its edges. What a drawing makes heavy is in bold."""
    names = [vertex.name or f"constraint {i}" for i, vertex in enumerate(graph.vertices)]
    edges_from: list[list[str]] = [[] for _ in names]
    for edge in graph.edges:
        edges_from[edge.tail].append(_edge_to(names[edge.head], edge))
        if not graph.directed and edge.head != edge.tail:
            edges_from[edge.head].append(_edge_to(names[edge.tail], edge))
    rows = tuple(map(_row, graph.vertices, names, edges_from))
    return Table(("Node", "", "Edges to"), rows, "lll")


def _edge_to(name: str, edge: Edge) -> str:
    text = name
    if edge.label:
        text += f"\xa0({edge.label})"
    if edge.heavy:
        return strong(text)
    return text


def _row(vertex: Vertex, name: str, edges: list[str]) -> tuple[str, str, str]:
    if vertex.heavy:
        name = strong(name)
    details = [vertex.note]
    if vertex.double:
        details.insert(0, "goal")
    return name, ", ".join(filter(None, details)), ", ".join(edges)
