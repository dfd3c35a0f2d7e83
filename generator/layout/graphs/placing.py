"""Having each graph placed in several ways, and choosing the best that fits the page."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from generator.document.figures import Edge, Graph
from generator.layout.drawing import Point, Size
from generator.layout.graphs.vertices import vertex_bodies
from generator.layout.metrics import Metrics
from generator.layout.paper import Paper
from generator.layout.placer import Link, Placement, Placer, Ranks, Skeleton, Springs

# Beyond these, no page holds a legible drawing.
MOST_VERTICES = 80
MOST_EDGES = 160

# In order of preference.
_RANKS = (
    Ranks(sideways=True, between_bodies=13, between_ranks=18),
    Ranks(sideways=False, between_bodies=16, between_ranks=12),
)
_SPRING_ATTEMPTS = 8
_MANY_EDGES = 40  # with so many, springs are slow and get one attempt
_BARE_SPRING = 22  # the length that shows between two vertices

_LABEL_PADDING = 8
_LABEL_HEIGHT = 12
_SIDE_MARGINS = 2  # for the outer halves of outlines

Segment = tuple[Point, Point]


class PlacedGraph(NamedTuple):
    """A graph's skeleton, and where the placer put it."""

    skeleton: Skeleton
    placement: Placement


def place_graphs(
    graphs: Sequence[Graph], paper: Paper, metrics: Metrics, placer: Placer
) -> dict[Graph, PlacedGraph]:
    """Those of the graphs that fit a page. All go to the placer in one call."""
    candidates = {graph: _skeletons(graph, metrics) for graph in graphs}
    placements = iter(placer([skeleton for own in candidates.values() for skeleton in own]))
    chosen = {}
    for graph, skeletons in candidates.items():
        placed = [PlacedGraph(skeleton, next(placements)) for skeleton in skeletons]
        fitting = [each for each in placed if _fits(each.placement, paper)]
        if fitting:
            chosen[graph] = _best(fitting)
    return chosen


def _skeletons(graph: Graph, metrics: Metrics) -> list[Skeleton]:
    """One for each method that is worth trying."""
    if len(graph.vertices) > MOST_VERTICES or len(graph.edges) > MOST_EDGES:
        return []
    bodies = vertex_bodies(graph, metrics)
    links = _links(graph, metrics)
    length = _BARE_SPRING + max(max(body.width, body.height) for body in bodies)
    springs = [Springs(length, attempt + 1) for attempt in range(_spring_attempts(graph))]
    methods: list[Springs | Ranks] = [*springs, *_RANKS]
    return [Skeleton(bodies, links, method) for method in methods]


def _spring_attempts(graph: Graph) -> int:
    """Only ranks keep labels clear of edges, so springs are for bare, undirected graphs."""
    if graph.directed or any(edge.label or edge.tail == edge.head for edge in graph.edges):
        return 0
    if len(graph.edges) >= _MANY_EDGES:
        return 1
    return _SPRING_ATTEMPTS


def _links(graph: Graph, metrics: Metrics) -> list[Link]:
    """An undirected edge points away from the first vertex, so that ranks go by distance."""
    distances = _distances(graph)
    links = []
    for edge in graph.edges:
        tail, head = edge.tail, edge.head
        if not graph.directed:
            tail, head = sorted((tail, head), key=lambda end: (distances.get(end, 0), end))
        links.append(Link(tail, head, _label_size(edge, metrics)))
    return links


def _label_size(edge: Edge, metrics: Metrics) -> Size | None:
    if not edge.label:
        return None
    return Size(metrics.width(edge.label) + _LABEL_PADDING, _LABEL_HEIGHT)


def _distances(graph: Graph) -> dict[int, int]:
    """How many edges lie between the first vertex and each that it is connected to."""
    neighbours: dict[int, list[int]] = {}
    for edge in graph.edges:
        neighbours.setdefault(edge.tail, []).append(edge.head)
        neighbours.setdefault(edge.head, []).append(edge.tail)
    distances = {0: 0}
    queue = [0]
    for vertex in queue:  # the queue grows as it is read
        for other in neighbours.get(vertex, ()):
            if other not in distances:
                distances[other] = distances[vertex] + 1
                queue.append(other)
    return distances


def _fits(placement: Placement, paper: Paper) -> bool:
    narrow_enough = placement.width <= paper.width - _SIDE_MARGINS
    return narrow_enough and placement.height <= paper.tallest_drawing


def _best(candidates: list[PlacedGraph]) -> PlacedGraph:
    """The least tangled by springs, and of those the lowest. Failing that, the first by ranks."""
    sprung = [each for each in candidates if isinstance(each.skeleton.method, Springs)]
    if sprung:
        return min(sprung, key=lambda each: (_crossings(each), each.placement.height))
    return candidates[0]


def _crossings(graph: PlacedGraph) -> int:
    """How many pairs of edges would cross if they were straight."""
    centers = graph.placement.centers
    ends = {(link.tail, link.head) for link in graph.skeleton.links}
    segments = [(centers[tail], centers[head]) for tail, head in ends]
    return sum(_straddles(a, b) and _straddles(b, a) for a, b in combinations(segments, 2))


def _straddles(segment: Segment, other: Segment) -> bool:
    """Whether a segment's ends lie on opposite sides of the line through the other."""
    return _side(other, segment[0]) * _side(other, segment[1]) < 0


def _side(segment: Segment, point: Point) -> float:
    """Positive on one side of the line through a segment, and negative on the other."""
    (ax, ay), (bx, by) = segment
    x, y = point
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax)
