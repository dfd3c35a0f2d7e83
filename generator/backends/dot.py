"""Graphviz as the placer: skeletons go in as DOT, and placements come out of its plain format."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import graphviz
import pygraphviz
from pygraphviz import graphviz as libgvc

from generator.core.errors import BuildError
from generator.layout.drawing import Point, Size
from generator.layout.placer import (
    Body,
    Link,
    Placement,
    Ranks,
    Route,
    Skeleton,
    TreeRanks,
)

INCH = 72  # points

_NO_PADDING = 'BORDER="0" CELLPADDING="0" CELLSPACING="0"'  # or a small table draws a warning
_FAILED = "Graphviz could not lay out a figure; `answersheet solve` still gives the answers"


def place(skeletons: Sequence[Skeleton]) -> list[Placement]:
    """Equal skeletons are placed once, for the pieces of a large tree have few shapes."""
    placements = {skeleton: _placed(skeleton) for skeleton in dict.fromkeys(skeletons)}
    return [placements[skeleton] for skeleton in skeletons]


def _placed(skeleton: Skeleton) -> Placement:
    try:
        graph = pygraphviz.AGraph(string=_digraph(skeleton).source)
    except (pygraphviz.DotError, OSError) as error:  # it goes by way of a temporary file
        raise BuildError(f"Graphviz could not read a figure: {error}") from None
    return _placement(skeleton, _plain_report(graph))


def _plain_report(graph: pygraphviz.AGraph) -> str:
    """`AGraph.draw` would print a warning for a large graph, and free nothing after a failure."""
    context = libgvc.gvContextWithBuiltins()
    try:
        if libgvc.gvLayout(context, graph.handle, b"dot") != 0:
            raise BuildError(_FAILED)
        status, *output = libgvc.gvRenderData(context, graph.handle, b"plain")
        if status != 0:
            raise BuildError(_FAILED)
    finally:
        libgvc.gvFreeLayout(context, graph.handle)
        libgvc.gvFreeContext(context)
    report: bytes = output[0]
    return report.decode()


def _digraph(skeleton: Skeleton) -> graphviz.Digraph:
    """Each node is named by its body's position in the list."""
    graph = graphviz.Digraph(
        graph_attr=_settings(skeleton.method),
        node_attr={"label": "", "shape": "box", "fixedsize": "true"},
        edge_attr={"dir": "none"},
    )
    _add_nodes(graph, skeleton.bodies)
    _add_edges(graph, skeleton.links)
    return graph


def _add_nodes(graph: graphviz.Digraph, bodies: Sequence[Body]) -> None:
    for number, body in enumerate(bodies):
        attributes = {"width": _inches(body.width), "height": _inches(body.height)}
        if body.round:
            attributes["shape"] = "ellipse"
        graph.node(str(number), **attributes)


def _add_edges(graph: graphviz.Digraph, links: Sequence[Link]) -> None:
    """Bare edges go in all at once, which for a large tree is much faster."""
    if not any(link.label for link in links):
        graph.edges((str(link.tail), str(link.head)) for link in links)
        return
    for link in links:
        graph.edge(str(link.tail), str(link.head), _blank_label(link.label))


def _settings(method: Ranks | TreeRanks) -> dict[str, str]:
    settings = {
        "nodesep": _inches(method.between_bodies),
        "ranksep": _inches(method.between_ranks),
    }
    if isinstance(method, TreeRanks):
        return {**settings, "ordering": "out", "splines": "none"}
    return {**settings, "rankdir": "LR" if method.sideways else "TB"}


def _blank_label(size: Size | None) -> str | None:
    """An empty HTML table, which is the only label whose size can be given.

    It has no text, so Graphviz looks for no font.
    """
    if size is None:
        return None
    fixed = f'FIXEDSIZE="TRUE" WIDTH="{size.width:.0f}" HEIGHT="{size.height:.0f}"'
    return f"<<TABLE {fixed} {_NO_PADDING}><TR><TD></TD></TR></TABLE>>"


def _inches(points: float) -> str:
    return f"{points / INCH:.4f}"


def _placement(skeleton: Skeleton, report: str) -> Placement:
    """Read one graph's lines: `graph SCALE WIDTH HEIGHT`, each `node NAME X Y ...`, the edges."""
    heading, *lines = report.splitlines()
    width, height = (float(inches) * INCH for inches in heading.split()[2:])
    nodes = [line.split() for line in lines if line.startswith("node")]
    by_number = {int(name): _point(x, y, height) for _, name, x, y, *_ in nodes}
    centers = [by_number[number] for number in range(len(skeleton.bodies))]
    if isinstance(skeleton.method, TreeRanks):
        return Placement(width, height, centers, routes=[])
    edges = [line.split() for line in lines if line.startswith("edge")]
    return Placement(width, height, centers, _routes(skeleton, edges, height))


def _routes(skeleton: Skeleton, edges: list[list[str]], height: float) -> list[Route]:
    """The routes in the links' order. Each edge is `edge TAIL HEAD`, then its route."""
    by_ends: dict[tuple[int, int], list[Route]] = defaultdict(list)
    for _, tail, head, *fields in edges:
        by_ends[int(tail), int(head)].append(_route(fields, height))
    return [by_ends[link.tail, link.head].pop(0) for link in skeleton.links]


def _route(fields: list[str], height: float) -> Route:
    """Read `COUNT X Y X Y ... [LABEL X Y] STYLE COLOR`."""
    end = 1 + 2 * int(fields[0])
    pairs = zip(fields[1:end:2], fields[2:end:2], strict=True)
    points = tuple(_point(x, y, height) for x, y in pairs)
    label = fields[end:-2]
    if not label:
        return Route(points, None)
    return Route(points, _point(label[-2], label[-1], height))


def _point(x: str, y: str, height: float) -> Point:
    """Graphviz counts in inches, upward from the bottom."""
    return float(x) * INCH, height - float(y) * INCH
