"""Graphviz as the placer: skeletons go in as DOT, and placements come out of its plain format."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import graphviz

from generator.backends.programs import run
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

_LEAST_SECONDS = 60
_BYTES_A_SECOND = 20_000  # of DOT, at the very slowest
_LONGEST_COMPLAINT = 300


def place(skeletons: Sequence[Skeleton]) -> list[Placement]:
    """Place all the skeletons with one run of dot."""
    if not skeletons:
        return []
    source = "".join(_digraph(skeleton).source for skeleton in skeletons).encode()
    done = run(["dot", "-Tplain"], _LEAST_SECONDS + len(source) / _BYTES_A_SECOND, source)
    reports = done.stdout.decode().replace("\\\n", "").split("stop\n")[:-1]
    if len(reports) < len(skeletons):
        complaint = done.stderr.decode(errors="replace").strip()
        raise BuildError(f"dot failed: {complaint[:_LONGEST_COMPLAINT]}")
    return list(map(_placement, skeletons, reports))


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
    """An empty HTML table, which is the only label whose size can be given."""
    if size is None:
        return None
    attributes = f'FIXEDSIZE="TRUE" WIDTH="{size.width:.0f}" HEIGHT="{size.height:.0f}"'
    return f"<<TABLE {attributes}><TR><TD></TD></TR></TABLE>>"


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
