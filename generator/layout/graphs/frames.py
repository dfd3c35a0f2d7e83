"""A graph as sizes alone, which is all that decides where its parts go."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.records import NamedTuple
from generator.core.words import strong
from generator.document.figures import Edge, Graph
from generator.layout.drawing import Size
from generator.layout.graphs.geometry import Rect, Spot
from generator.layout.graphs.vertices import corner_radius, vertex_bodies
from generator.layout.metrics import Metrics
from generator.layout.paper import Paper
from generator.layout.placer import Body, Link

RIM = 1  # round a drawing, for the outer halves of its lines

_LABEL_HEIGHT = 7.5


class Frame(NamedTuple):
    """Bodies and links, and the `room` that a page has for them."""

    bodies: tuple[Body, ...]
    links: tuple[Link, ...]
    directed: bool
    room: Size

    def outlines(self, centers: Sequence[Spot]) -> list[Rect]:
        return [
            Rect.around(center, body.width, body.height, corner_radius(body))
            for body, center in zip(self.bodies, centers, strict=True)
        ]

    def pairs(self) -> list[tuple[int, int]]:
        """Each two bodies that are linked, once."""
        return sorted({ends(link) for link in self.links if link.tail != link.head})

    def neighbours(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.bodies]
        for one, other in self.pairs():
            found[one].append(other)
            found[other].append(one)
        return found

    def hops(self, source: int) -> dict[int, int]:
        """How many links lie between one body and each that it is connected to."""
        neighbours = self.neighbours()
        hops = {source: 0}
        queue = [source]
        for body in queue:  # the queue grows as it is read
            for other in neighbours[body]:
                if other not in hops:
                    hops[other] = hops[body] + 1
                    queue.append(other)
        return hops


def frame_of(graph: Graph, paper: Paper, metrics: Metrics) -> Frame:
    """A graph has the same frame whichever path is marked on it."""
    links = links_of(graph.edges, metrics)
    return Frame(tuple(vertex_bodies(graph, metrics)), links, graph.directed, room_on(paper))


def links_of(edges: Sequence[Edge], metrics: Metrics) -> tuple[Link, ...]:
    return tuple(Link(edge.tail, edge.head, _label_size(edge, metrics)) for edge in edges)


def room_on(paper: Paper) -> Size:
    return Size(paper.width - 2 * RIM, paper.tallest_drawing - 2 * RIM)


def ends(link: Link) -> tuple[int, int]:
    """The same for both directions."""
    return min(link.tail, link.head), max(link.tail, link.head)


def _label_size(edge: Edge, metrics: Metrics) -> Size | None:
    if not edge.label:
        return None
    return Size(metrics.width(strong(edge.label)), _LABEL_HEIGHT)
