"""The placer sets a diagram in ranks and routes its edges, and a large graph as a last resort."""

from __future__ import annotations

from generator.layout.drawing import Size
from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import Curve, Rect
from generator.layout.graphs.labels import Tag
from generator.layout.graphs.sketches import Sketch
from generator.layout.placer import Link, Placement, Placer, Ranks, Route, Skeleton

_LABEL_PADDING = Size(8, 4)


def ranked(frame: Frame, placer: Placer) -> Sketch | None:
    """The lower of the two ways round, or None if neither fits a page."""
    methods = (
        Ranks(sideways=True, between_bodies=13, between_ranks=18, room=frame.room),
        Ranks(sideways=False, between_bodies=16, between_ranks=12, room=frame.room),
    )
    sketches = (ranked_by(method, frame, placer) for method in methods)
    return min(filter(None, sketches), key=lambda sketch: sketch.bounds.height, default=None)


def ranked_by(method: Ranks, frame: Frame, placer: Placer) -> Sketch | None:
    """None if it does not fit the frame's room."""
    (placement,) = placer([Skeleton(frame.bodies, tuple(_links(frame)), method)])
    if placement.width > frame.room.width or placement.height > frame.room.height:
        return None
    return _sketch(frame, placement)


def _links(frame: Frame) -> list[Link]:
    """An undirected edge points away from the first vertex, so that ranks go by distance."""
    hops = frame.hops(0)
    links = []
    for tail, head, label, firm in frame.links:
        if not frame.directed:
            tail, head = sorted((tail, head), key=lambda end: (hops.get(end, 0), end))
        if label:
            label = Size(label.width + _LABEL_PADDING.width, label.height + _LABEL_PADDING.height)
        links.append(Link(tail, head, label, firm))
    return links


def _sketch(frame: Frame, placement: Placement) -> Sketch:
    outlines = frame.outlines([complex(*center) for center in placement.centers])
    tags = {}
    for number, (link, route) in enumerate(zip(frame.links, placement.routes, strict=True)):
        if link.label and route.label:
            tags[number] = Tag(Rect.around(complex(*route.label), *link.label))
    curves = list(map(_curves, placement.routes))
    return Sketch(outlines, curves, tags, Rect(0, 0, placement.width, placement.height))


def _curves(route: Route) -> list[Curve]:
    spots = [complex(*point) for point in route.points]
    return [Curve(*spots[start : start + 4]) for start in range(0, len(spots) - 1, 3)]
