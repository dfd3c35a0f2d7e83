"""Painting placed graphs: the edges, then the vertices on top."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.words import strong
from generator.document.figures import Edge, Graph
from generator.layout.drawing import THIN, Drawing, Point, Spline, Stroke
from generator.layout.graphs.placing import PlacedGraph, place_graphs
from generator.layout.graphs.vertices import paint_vertex
from generator.layout.metrics import ENLARGED, Metrics
from generator.layout.paper import Paper
from generator.layout.patterns import patterns
from generator.layout.placer import Placer, Route

_HEAVY_EDGE = Stroke(2.0)
_ARROWHEAD = 6
_HEAVY_ARROWHEAD = 8
_TALLEST_ENLARGED = 220


def draw_graphs(
    graphs: Sequence[Graph], paper: Paper, metrics: Metrics, placer: Placer
) -> dict[Graph, Drawing]:
    """A drawing for each of the graphs that fits a page."""
    placed = place_graphs(graphs, paper, metrics, placer)
    return {graph: _draw(graph, placed[graph], paper, metrics) for graph in placed}


def _draw(graph: Graph, placed: PlacedGraph, paper: Paper, metrics: Metrics) -> Drawing:
    bodies, links, _ = placed.skeleton
    width, height, centers, routes = placed.placement
    drawing = Drawing(width, height)
    if width * ENLARGED < paper.width and height < _TALLEST_ENLARGED:
        drawing.scale = ENLARGED
    for edge, link, route in zip(graph.edges, links, routes, strict=True):
        if graph.directed:
            _paint_arrow(drawing, edge, route)
        else:
            _paint_line(drawing, edge, route, centers[link.tail], centers[link.head])
        if route.label:
            drawing.centered(*route.label, strong(edge.label) if edge.heavy else edge.label)
    by_color = patterns(graph.colors)
    for vertex, body, center in zip(graph.vertices, bodies, centers, strict=True):
        paint_vertex(drawing, vertex, body, center, by_color.get(vertex.color), metrics)
    return drawing


def _paint_arrow(drawing: Drawing, edge: Edge, route: Route) -> None:
    tip = route.points[-1]
    earlier = [point for point in route.points if point != tip] or [tip]
    drawing.draw(Spline(route.points), stroke=_stroke(edge))
    drawing.arrowhead(earlier[-1], tip, _HEAVY_ARROWHEAD if edge.heavy else _ARROWHEAD)


def _paint_line(drawing: Drawing, edge: Edge, route: Route, tail: Point, head: Point) -> None:
    """A route ends at a square-cornered box, so it is carried on under each rounded vertex."""
    extensions = _straight(route.points[0], tail), _straight(route.points[-1], head)
    drawing.draw(Spline(route.points), *extensions, stroke=_stroke(edge))


def _straight(start: Point, end: Point) -> Spline:
    return Spline((start, start, end, end))


def _stroke(edge: Edge) -> Stroke:
    return _HEAVY_EDGE if edge.heavy else THIN
