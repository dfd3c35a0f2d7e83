"""Drawing a graph: a sketch is found for it, and painted."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.words import strong
from generator.document.figures import Edge, Graph
from generator.layout.drawing import THIN, Drawing, Point, Size, Spline, Stroke, Target
from generator.layout.graphs.abbreviating import abbreviated
from generator.layout.graphs.arranging import arranged
from generator.layout.graphs.frames import RIM, Frame, frame_of
from generator.layout.graphs.geometry import Curve, Rect, Spot
from generator.layout.graphs.positioned import sketch_at
from generator.layout.graphs.ranking import ranked
from generator.layout.graphs.rooted import rooted
from generator.layout.graphs.sketches import Sketch
from generator.layout.graphs.vertices import paint_vertex, vertex_outline
from generator.layout.metrics import ENLARGED, LINE, Metrics
from generator.layout.paper import Paper, TooLarge
from generator.layout.placer import Placer

# Beyond these, no page holds a legible drawing.
MOST_VERTICES = 80
MOST_EDGES = 160

_HEAVY_EDGE = Stroke(1.8)
_ARROWHEAD = 5.5
_HEAVY_ARROWHEAD = 7
_ABOVE_LEGEND = 6
_TALLEST_ENLARGED = 100  # points, after the enlargement


def draw_graph(graph: Graph, paper: Paper, metrics: Metrics, placer: Placer) -> Drawing | None:
    """None if it fits no page. Raises TooLarge instead if it has positions."""
    positions = [vertex.position for vertex in graph.vertices if vertex.position]
    if len(graph.vertices) > MOST_VERTICES or len(graph.edges) > MOST_EDGES:
        if positions:
            raise TooLarge(
                f"a graph with positions, and over {MOST_VERTICES} nodes or {MOST_EDGES} edges,"
            )
        return None
    frame = frame_of(graph, paper, metrics)
    if positions:
        return _paint(graph, frame, sketch_at(positions, graph, frame), metrics)
    sketch = rooted(frame) or arranged(frame) or ranked(frame, placer)
    if sketch:
        return _paint(graph, frame, sketch, metrics)
    return _draw_abbreviated(graph, paper, metrics)


def _draw_abbreviated(graph: Graph, paper: Paper, metrics: Metrics) -> Drawing | None:
    """With short names, over their legend."""
    short, legend = abbreviated(graph, paper.width, metrics)
    legend_height = _ABOVE_LEGEND + LINE * len(legend)
    if not legend or legend_height > paper.tallest_drawing / 2:
        return None
    frame = frame_of(short, paper._replace(height=int(paper.height - legend_height)), metrics)
    sketch = arranged(frame)
    if sketch is None:
        return None
    bounds = sketch.bounds
    whole_width = Rect.around(bounds.center, frame.room.width, bounds.height)
    drawing = _paint(short, frame, sketch._replace(bounds=whole_width), metrics)
    drawing.text_block(drawing.width / 2, drawing.height + _ABOVE_LEGEND, *legend)
    drawing.height += legend_height
    names = [vertex.name for vertex in graph.vertices if not vertex.junction]
    drawing.targets = [
        target._replace(name=name) for target, name in zip(drawing.targets, names, strict=True)
    ]
    return drawing


def _paint(graph: Graph, frame: Frame, sketch: Sketch, metrics: Metrics) -> Drawing:
    drawing, origin = canvas_for(sketch)
    enlarge(drawing, frame.room)
    paint_edges(drawing, graph.edges, sketch, origin, graph.directed)
    for vertex, body, outline in zip(graph.vertices, frame.bodies, sketch.outlines, strict=True):
        center = _point(outline.center - origin)
        paint_vertex(drawing, vertex, body, center, metrics)
        if not vertex.junction:
            drawing.targets.append(Target("node", vertex.name, (vertex_outline(body, center),)))
    return drawing


def canvas_for(sketch: Sketch) -> tuple[Drawing, Spot]:
    """An empty drawing that holds a sketch, and the spot of the sketch that is at its corner."""
    bounds = sketch.bounds
    origin = complex(bounds.left - RIM, bounds.top - RIM)
    return Drawing(bounds.width + 2 * RIM, bounds.height + 2 * RIM), origin


def enlarge(drawing: Drawing, room: Size) -> None:
    """If it is low, and narrow enough."""
    if drawing.width * ENLARGED <= room.width and drawing.height * ENLARGED <= _TALLEST_ENLARGED:
        drawing.scale = ENLARGED


def paint_edges(
    drawing: Drawing, edges: Sequence[Edge], sketch: Sketch, origin: Spot, directed: bool
) -> None:
    """With their labels. `origin` is the spot of the sketch at which the drawing has its corner."""
    for edge, curves in zip(edges, sketch.curves, strict=True):
        paint_line(drawing, [curve.moved(-origin) for curve in curves], edge.heavy, directed)
    paint_labels(drawing, edges, sketch, origin)


def paint_labels(drawing: Drawing, edges: Sequence[Edge], sketch: Sketch, origin: Spot) -> None:
    for number, tag in sorted(sketch.tags.items()):
        edge = edges[number]
        text = strong(edge.label) if edge.heavy else edge.label
        drawing.centered(*_point(tag.rect.center - origin), text)


def paint_line(drawing: Drawing, curves: list[Curve], heavy: bool, is_arrow: bool) -> None:
    """An arrow's line stops inside its head, so that the tip stays sharp."""
    stroke = _HEAVY_EDGE if heavy else THIN
    if not is_arrow:
        drawing.draw(*map(_spline, curves), stroke=stroke)
        return
    *earlier, last = curves
    length = _HEAVY_ARROWHEAD if heavy else _ARROWHEAD
    neck = last.leaves(Rect.around(last.end, 1.5 * length, 1.5 * length, 0.75 * length), 1, 0)
    drawing.draw(*map(_spline, [*earlier, last.between(0, neck)]), stroke=stroke)
    drawing.arrowhead(_point(last.at(neck)), _point(last.end), length)


def _spline(curve: Curve) -> Spline:
    return Spline(tuple(map(_point, curve)))


def _point(spot: Spot) -> Point:
    return spot.real, spot.imag
