"""Graphviz as the placer: skeletons go in as DOT, and placements come out of its plain format."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import graphviz
from graphviz.quoting import attr_list

from generator.core.errors import BuildError
from generator.layout.drawing import Point, Size
from generator.layout.placer import (
    OVERFLOWING,
    Body,
    Placement,
    Ranks,
    Route,
    Skeleton,
    TreeRanks,
    must_overflow,
)

INCH = 72  # points

_FIRM = "[weight=8]"
_NO_PADDING = 'BORDER="0" CELLPADDING="0" CELLSPACING="0"'  # or a small table draws a warning


def place(skeletons: Sequence[Skeleton]) -> list[Placement]:
    """Equal skeletons are placed once, for the pieces of a large tree have few shapes."""
    placements = {skeleton: _placed(skeleton) for skeleton in dict.fromkeys(skeletons)}
    return [placements[skeleton] for skeleton in skeletons]


@lru_cache(maxsize=512)  # a sheet's variants and worksheets have many shapes in common
def _placed(skeleton: Skeleton) -> Placement:
    """A graph that overflows its room could take minutes, so it is given up after ranking."""
    from generator.backends.dot_library import node_ranks, plain_layout  # slow to load

    source = _digraph(skeleton).source
    if isinstance(skeleton.method, Ranks) and must_overflow(skeleton, node_ranks(source)):
        return OVERFLOWING
    return _placement(skeleton, plain_layout(source))


def _digraph(skeleton: Skeleton) -> graphviz.Digraph:
    """Each node is named by its body's position in the list.

    A tree has few sizes, so each is quoted once: `Digraph.node` would take longer than the layout.
    """
    bodies, links, method = skeleton
    shapes = {body: _shape(body) for body in set(bodies)}
    labels = {size: attr_list(_blank_label(size)) for size in {link.label for link in links}}
    nodes = [f"{number}{shapes[body]}\n" for number, body in enumerate(bodies)]
    edges = [
        f"{tail} -> {head}{labels[size]}{_FIRM if firm else ''}\n"
        for tail, head, size, firm in links
    ]
    return graphviz.Digraph(
        graph_attr=_settings(method),
        node_attr={"label": "", "shape": "box", "fixedsize": "true"},
        edge_attr={"dir": "none"},
        body=nodes + edges,
    )


def _shape(body: Body) -> str:
    attributes = {"width": _inches(body.width), "height": _inches(body.height)}
    if body.round:
        attributes["shape"] = "ellipse"
    return str(attr_list(kwargs=attributes))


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
    heading, *lines = report.replace("\\\n", "").splitlines()
    width, height = (float(inches) * INCH for inches in heading.split()[2:])
    nodes = [line.split(maxsplit=4) for line in lines if line.startswith("node")]
    by_number = {int(name): _point(x, y, height) for _, name, x, y, _ in nodes}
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
    if len(edges) < len(skeleton.links):
        raise BuildError("Graphviz found no route for an edge; give the graph `positions`")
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
