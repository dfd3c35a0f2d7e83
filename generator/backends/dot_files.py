"""The .dot files that users keep: each figure of nodes and edges, for their own Graphviz."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import combinations

import graphviz
from graphviz.quoting import attr_list

from generator.core.records import NamedTuple
from generator.core.words import plain, struck
from generator.document.blocks import Document, Figure
from generator.document.figures import Diagram, Graph, NetPicture, ProcessPicture, TreeNode, Trellis
from generator.document.plots import UnitNet

_SHAPES = {
    "plain": "plaintext",
    "box": "box",
    "max": "trapezium",
    "min": "invtrapezium",
    "chance": "ellipse",
    "median": "hexagon",
}
_HEAVY = {"penwidth": "3"}
_PRUNED = {"color": "gray50", "fontcolor": "gray50", "peripheries": "2"}

_BETWEEN_NEAREST = 1.5  # inches, between the two nearest vertices that have positions
_LONGEST_SIDE = 50  # inches
_BETWEEN_STAGES = 2  # inches


class _Attributes(NamedTuple):
    """The quoted attribute lists of a tree's node, and of the arc that leads to it."""

    node: str
    arc: str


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
        elif isinstance(block.picture, Diagram):
            files[name] = _diagram_source(block.picture)
        elif isinstance(block.picture, NetPicture):
            files[name] = _net_source(block.picture)
        elif isinstance(block.picture, Trellis):
            files[name] = _trellis_source(block.picture)
        elif isinstance(block.picture, ProcessPicture):
            files[name] = _graph_source(block.picture.as_graph())
        elif isinstance(block.picture, UnitNet):
            files[name] = _units_source(block.picture)
    return files


def _tree_source(root: TreeNode) -> str:
    """A large tree has few looks, so the attributes of each are quoted only once."""
    names = {node: number for number, (node, _) in enumerate(root.walk())}
    by_look: dict[Hashable, _Attributes] = {}
    attributes = {}
    for node in names:
        look = node.look()
        if look not in by_look:
            by_look[look] = _attributes(node)
        attributes[node] = by_look[look]
    statements = []
    for node, name in names.items():
        statements.append(f"\t{name}{attributes[node].node}\n")
        for child in node.children:
            statements.append(f"\t{name} -> {names[child]}{attributes[child].arc}\n")
    graph = graphviz.Digraph(
        graph_attr={"ordering": "out"}, edge_attr={"arrowhead": "none"}, body=statements
    )
    return str(graph.source)


def _attributes(node: TreeNode) -> _Attributes:
    return _Attributes(
        _quoted(_node_label(node), **_node_style(node)),
        _quoted(_arc_label(node) or None, **_line_style(node.heavy)),
    )


@lru_cache(maxsize=1024)  # a sheet's variants and worksheets have many nodes and arcs in common
def _quoted(label: str | None, **style: str) -> str:
    return str(attr_list(label, kwargs=style))


def _node_label(node: TreeNode) -> str:
    """A plain label cannot be struck through, so it is marked as in a terminal: ~word~."""
    lines = node.lines + node.rows
    if node.board:
        lines = node.board.lines() + lines
    if node.struck:
        lines = [struck(line) for line in lines]
    if node.starred:
        lines.append("*")
    if node.crossed:
        lines.append("×")
    if node.joined:
        lines.append("(all of)")
    return _label(*lines)


def _node_style(node: TreeNode) -> dict[str, str]:
    style = {"shape": _SHAPES[node.shape]}
    if node.circled:
        style["shape"] = "ellipse"
    if node.pruned:
        style.update(_PRUNED)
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


def _line_style(heavy: bool) -> dict[str, str]:
    return _HEAVY if heavy else {}


def _graph_source(picture: Graph) -> str:
    graph = graphviz.Digraph() if picture.directed else graphviz.Graph()
    pins = _pins([vertex.position for vertex in picture.vertices if vertex.position])
    if pins:
        graph.graph_attr.update(layout="neato", splines="true")
    for number, vertex in enumerate(picture.vertices):
        style = {}
        if pins:
            style["pos"] = pins[number]
        if vertex.junction:
            style["shape"] = "point"
        if vertex.double:
            style["peripheries"] = "2"
        graph.node(str(number), _label(vertex.name, vertex.note), **style)
    for edge in picture.edges:
        graph.edge(str(edge.tail), str(edge.head), edge.label or None, **_line_style(edge.heavy))
    return str(graph.source)


def _diagram_source(diagram: Diagram) -> str:
    graph = graphviz.Digraph(node_attr={"shape": "box"})
    for number, box in enumerate(diagram.boxes):
        looks = {"rounded": box.rounded, "bold": box.heavy, "filled": box.tinted}
        style = ",".join(look for look, has_it in looks.items() if has_it)
        graph.node(str(number), _label(*box.lines), style=style or None)
    for tail, head, label, heavy in diagram.edges:
        graph.edge(str(tail), str(head), _label(label) or None, **_line_style(heavy))
    return str(graph.source)


def _net_source(net: NetPicture) -> str:
    """Without its tables."""
    graph = graphviz.Digraph()
    for number, oval in enumerate(net.ovals):
        style = "filled" if oval.shaded else None
        shape = {"decision": "box", "utility": "diamond"}.get(oval.role)
        outline = _line_style(oval.heavy)
        graph.node(str(number), _label(oval.name), style=style, shape=shape, **outline)
    for edge in net.edges:
        graph.edge(str(edge.tail), str(edge.head), **_line_style(edge.heavy))
    return str(graph.source)


def _trellis_source(trellis: Trellis) -> str:
    """Each node is pinned to its place."""
    graph = graphviz.Digraph(graph_attr={"layout": "neato"}, node_attr={"shape": "box"})
    best_before: int | None = None
    for step, stage in enumerate(trellis.stages):
        x = step * _BETWEEN_STAGES
        graph.node(f"stage{step}", _label(*stage.heading), pos=f"{x},1!", shape="plaintext")
        for state, (name, value) in enumerate(zip(trellis.states, stage.values, strict=True)):
            style = _line_style(state == stage.best)
            graph.node(f"n{step}_{state}", _label(name, value), pos=f"{x},{-state}!", **style)
        for tail, head in stage.pointers:
            style = _line_style((tail, head) == (best_before, stage.best))
            graph.edge(f"n{step - 1}_{tail}", f"n{step}_{head}", **style)
        best_before = stage.best
    return str(graph.source)


def _units_source(net: UnitNet) -> str:
    graph = graphviz.Digraph(graph_attr={"rankdir": "LR"})
    for depth, layer in enumerate(net.layers):
        sources = len(net.layers[depth - 1].units) if depth else 0
        for head, unit in enumerate(layer.units):
            name = f"n{depth}_{head}"
            graph.node(name, _label(unit.name, unit.value, unit.bias and f"bias {unit.bias}"))
            for tail, weight in enumerate(unit.weights or [""] * sources):
                graph.edge(f"n{depth - 1}_{tail}", name, _label(weight) or None)
    return str(graph.source)


def _pins(positions: Sequence[tuple[float, float]]) -> list[str]:
    """The same arrangement in inches, whatever its unit. With `!`, neato moves no node."""
    if not positions:
        return []
    spots = [complex(x / 4, y / 4) for x, y in positions]  # so that no difference overflows
    corner = complex(min(spot.real for spot in spots), min(spot.imag for spot in spots))
    distances = [abs(one - other) for one, other in combinations(spots, 2) if one != other]
    inch = 1.0
    if distances:
        inch = max(min(distances) / _BETWEEN_NEAREST, max(distances) / _LONGEST_SIDE)
    scaled = ((spot - corner) / inch for spot in spots)
    return [f"{spot.real:.3f},{spot.imag:.3f}!" for spot in scaled]


def _label(*lines: str) -> str:
    """Lines that Graphviz shows as they are: it sees no entity, escape or HTML in them."""
    escaped = (plain(line).replace("&", "&amp;").replace("\\", "\\\\") for line in lines if line)
    label: str = graphviz.nohtml("\\n".join(escaped))
    return label
