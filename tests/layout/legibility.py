"""Checks on a graph's finished drawing, which share no geometry with the code that makes it."""

from itertools import combinations, pairwise
from math import dist, hypot

from generator.backends.metrics import shared_metrics
from generator.document.figures import Graph
from generator.layout.drawing import Box, Drawing, Point, Spline

_DIGIT_HEIGHT = 5.5


def outlines(drawing: Drawing) -> list[Box]:
    """Each vertex's, in order."""
    filled = (ink.shapes[0] for ink in drawing.inks if ink.fill is not None)
    return [shape for shape in filled if isinstance(shape, Box)]


def centers(drawing: Drawing) -> list[Point]:
    return [(box.x + box.width / 2, box.y + box.height / 2) for box in outlines(drawing)]


def lines(drawing: Drawing) -> list[list[Point]]:
    """Each edge's, in order, as points that are about a point apart."""
    edges = [ink.shapes for ink in drawing.inks if isinstance(ink.shapes[0], Spline)]
    return [[point for spline in edge for point in _points(spline)] for edge in edges]


def _points(spline: Spline) -> list[Point]:
    steps = int(sum(dist(a, b) for a, b in pairwise(spline.points))) + 1
    points = []
    for t in (step / steps for step in range(steps + 1)):
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x, y = (
            sum(weight * value for weight, value in zip(weights, axis, strict=True))
            for axis in zip(*spline.points, strict=True)
        )
        points.append((x, y))
    return points


def is_straight(line: list[Point]) -> bool:
    return all(dist(line[0], p) + dist(p, line[-1]) < dist(line[0], line[-1]) + 0.01 for p in line)


def crossings(drawing: Drawing) -> int:
    """How many pairs of lines meet."""
    return sum(
        any(dist(p, q) < 0.8 for p in one for q in other)
        for one, other in combinations(lines(drawing), 2)
    )


def gap(box: Box, point: Point) -> float:
    radius = min(box.radius, box.width / 2, box.height / 2)
    across = abs(point[0] - box.x - box.width / 2) - box.width / 2 + radius
    down = abs(point[1] - box.y - box.height / 2) - box.height / 2 + radius
    return hypot(max(across, 0), max(down, 0)) - radius


def _rim(box: Box) -> list[Point]:
    shares = [step / 10 for step in range(11)]
    points = [(box.x + a * box.width, box.y + b * box.height) for a in shares for b in shares]
    return [point for point in points if gap(box, point) <= 0]


def faults(graph: Graph, drawing: Drawing) -> list[str]:
    """All that would make a reader doubt which line joins what, at which cost."""
    nodes, edges = outlines(drawing), lines(drawing)
    assert (len(nodes), len(edges)) == (len(graph.vertices), len(graph.edges))
    found = []
    for edge, line in zip(graph.edges, edges, strict=True):
        if gap(nodes[edge.tail], line[0]) > 1 or gap(nodes[edge.head], line[-1]) > 6:
            found.append(f"{edge} does not reach its ends")
        for number, node in enumerate(nodes):
            if number not in edge[:2] and min(gap(node, point) for point in line) < 2:
                found.append(f"{edge} touches vertex {number}")
    for one, other in combinations(edges, 2):
        if all(min(dist(p, q) for q in other) < 2 for p in one[::4]):
            found.append("one line lies on another")
    costs = _cost_boxes(graph, drawing)
    for number, box in costs.items():
        gaps = [min(gap(box, point) for point in line) for line in edges]
        own = gaps.pop(number)
        if not 0 < own < 5.5 or min(gaps, default=99) < max(own + 1, 3):
            found.append(f"the cost of {graph.edges[number]} is not plainly its own")
    boxes = [*nodes, *costs.values()]
    for one, other in combinations(boxes, 2):
        if any(gap(other, point) < 1 for point in _rim(one)):
            found.append(f"{one} touches {other}")
    points = [point for part in (*edges, *map(_rim, boxes)) for point in part]
    if not all(0 <= x <= drawing.width and 0 <= y <= drawing.height for x, y in points):
        found.append("something sticks out of the drawing")
    return found


def _cost_boxes(graph: Graph, drawing: Drawing) -> dict[int, Box]:
    """The ink of each cost, by its edge's number. The costs are the first labels."""
    labelled = [number for number, edge in enumerate(graph.edges) if edge.label]
    boxes = {}
    for number, label in zip(labelled, drawing.labels, strict=False):
        assert label.text == graph.edges[number].label
        width = shared_metrics().width(label.text)
        boxes[number] = Box(label.x - width / 2, label.y - _DIGIT_HEIGHT, width, _DIGIT_HEIGHT)
    return boxes
