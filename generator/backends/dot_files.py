"""The .dot files that users keep: each tree and graph, with its labels, for their own Graphviz."""

from __future__ import annotations

import graphviz

from generator.core.words import plain
from generator.document.blocks import Document, Figure
from generator.document.figures import Graph, TreeNode

_SHAPES = {
    "plain": "plaintext",
    "box": "box",
    "max": "trapezium",
    "min": "invtrapezium",
    "chance": "ellipse",
}
_HEAVY = {"penwidth": "3"}


def dot_files(document: Document) -> dict[str, str]:
    """The DOT source of each figure that has one, by file name."""
    files = {}
    for block in document.blocks:
        if not isinstance(block, Figure):
            continue
        name = f"figure-{block.number}.dot"
        if isinstance(block.picture, TreeNode):
            files[name] = _tree_source(block.picture)
        elif isinstance(block.picture, Graph):
            files[name] = _graph_source(block.picture)
    return files


def _tree_source(root: TreeNode) -> str:
    graph = graphviz.Digraph(graph_attr={"ordering": "out"}, edge_attr={"arrowhead": "none"})
    names = {node: str(number) for number, (node, _) in enumerate(root.walk())}
    for node, name in names.items():
        graph.node(name, _node_label(node), **_node_style(node))
        for child in node.children:
            graph.edge(name, names[child], _arc_label(child) or None, **_edge_style(child.heavy))
    return str(graph.source)


def _node_label(node: TreeNode) -> str:
    lines = node.lines + node.rows
    if node.board:
        lines = node.board.lines() + lines
    if node.starred:
        lines.append("*")
    return _label(*lines)


def _node_style(node: TreeNode) -> dict[str, str]:
    style = {"shape": _SHAPES[node.shape]}
    if node.circled:
        style["shape"] = "ellipse"
    if node.faded:
        style["style"] = "dashed"
    return style


def _arc_label(node: TreeNode) -> str:
    lines = [node.arc]
    if node.chosen:
        lines.append("*")
    if node.bar:
        lines.append(f"cut-off: {node.bar}")
    return _label(*lines)


def _edge_style(heavy: bool) -> dict[str, str]:
    return _HEAVY if heavy else {}


def _graph_source(picture: Graph) -> str:
    graph = graphviz.Digraph() if picture.directed else graphviz.Graph()
    for number, vertex in enumerate(picture.vertices):
        style = {}
        if vertex.junction:
            style["shape"] = "point"
        if vertex.double:
            style["peripheries"] = "2"
        graph.node(str(number), _label(vertex.name, vertex.note, vertex.color), **style)
    for edge in picture.edges:
        graph.edge(str(edge.tail), str(edge.head), edge.label or None, **_edge_style(edge.heavy))
    return str(graph.source)


def _label(*lines: str) -> str:
    """Lines that Graphviz shows as they are: it sees no entity, escape or HTML in them."""
    escaped = (plain(line).replace("&", "&amp;").replace("\\", "\\\\") for line in lines if line)
    label: str = graphviz.nohtml("\\n".join(escaped))
    return label
