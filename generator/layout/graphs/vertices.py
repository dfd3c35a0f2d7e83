"""The vertices of a graph: how large they are, and how they are painted."""

from __future__ import annotations

from generator.core.words import strong
from generator.document.figures import Graph, Vertex
from generator.layout.drawing import BLACK, WHITE, Box, Drawing, Point, Size, Stroke, centered_box
from generator.layout.metrics import LINE, Metrics
from generator.layout.placer import Body
from generator.layout.wrapping import wrap

# In points.
_WIDEST_LINE = 66
_WIDEST_WORD = 150  # only a longer one is broken
_NARROWING = 6
_PADDING = Size(8, 5)
_DOUBLE_GAP = 2  # between the two outlines of a goal
_SMALLEST_CIRCLE = 18
_LARGEST_CIRCLE = 28
_JUNCTION = Body(6, 6)
_CORNER_RADIUS = 6

_OUTLINE = Stroke(0.6)


def vertex_bodies(graph: Graph, metrics: Metrics) -> list[Body]:
    """Equal circles if every vertex fits a small one, and rounded boxes if not."""
    sizes = [_least_size(vertex, metrics) for vertex in graph.vertices]
    diameter = max(_SMALLEST_CIRCLE, *map(max, sizes))
    if diameter < _LARGEST_CIRCLE:
        sizes = [Size(diameter, diameter)] * len(sizes)
    bodies = []
    for vertex, (width, height) in zip(graph.vertices, sizes, strict=True):
        if vertex.junction:
            bodies.append(_JUNCTION)
        else:
            bodies.append(Body(width, height, round=width == height))
    return bodies


def _least_size(vertex: Vertex, metrics: Metrics) -> Size:
    lines = _lines(vertex, metrics)
    rim = 2 * _DOUBLE_GAP if vertex.double else 0
    width = metrics.widest(lines) + _PADDING.width + rim
    return Size(width, LINE * len(lines) + _PADDING.height + rim)


def _lines(vertex: Vertex, metrics: Metrics) -> list[str]:
    """Lines break between words, and are as narrow as their number allows."""
    texts = list(filter(None, (strong(vertex.name), vertex.note)))
    widest_word = metrics.widest(strong(word) for text in texts for word in text.split(" "))
    room = max(_WIDEST_LINE, min(widest_word, _WIDEST_WORD))
    lines = _wrapped(texts, room, metrics)
    while room - _NARROWING >= widest_word:
        room -= _NARROWING
        narrower = _wrapped(texts, room, metrics)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def _wrapped(texts: list[str], room: float, metrics: Metrics) -> list[str]:
    return [line for text in texts for line in wrap(text, room, metrics)]


def paint_vertex(
    drawing: Drawing,
    vertex: Vertex,
    body: Body,
    center: Point,
    metrics: Metrics,
) -> None:
    outline = vertex_outline(body, center)
    lines = _lines(vertex, metrics)
    drawing.fill(outline, color=BLACK if vertex.junction else WHITE)
    drawing.draw(outline, stroke=_OUTLINE)
    if vertex.double:
        drawing.draw(_inset(outline, _DOUBLE_GAP))
    if not vertex.junction:
        drawing.centered(*center, *lines)


def vertex_outline(body: Body, center: Point) -> Box:
    return centered_box(*center, Size(body.width, body.height), corner_radius(body))


def corner_radius(body: Body) -> float:
    if body == _JUNCTION:
        return 0
    if body.round:
        return body.height / 2
    return _CORNER_RADIUS


def _inset(box: Box, gap: float) -> Box:
    x, y, width, height, radius = box
    return Box(x + gap, y + gap, width - 2 * gap, height - 2 * gap, radius - gap)
