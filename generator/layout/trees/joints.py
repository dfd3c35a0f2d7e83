"""The curve that joins the arcs from an AND node to its children."""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, cos, sin

from generator.layout.drawing import Point
from generator.layout.trees.routing import Route

_RADIUS = 13  # points
_MOST_OF_THE_WAY = 0.7  # to the first label, bend or child
_ROUND_LONE_ARC = 0.6  # radians to each side, where the others are in another piece
_SEGMENTS = 16


def joint(routes: Sequence[Route]) -> list[Point]:
    """A stretch of a circle round the point where the arcs part, from the first to the last."""
    first, last = routes[0].path, routes[-1].path
    fork = 1 if len(routes) > 1 and first[1] == last[1] else 0  # they may share a stem
    center = first[fork]
    ends = [route.path[fork + 1][1] for route in routes]
    ends += (posting.bounds.start for route in routes for posting in route.postings)
    radius = min(_RADIUS, _MOST_OF_THE_WAY * (min(ends) - center[1]))
    low, high = _angle(center, first[fork + 1]), _angle(center, last[fork + 1])
    if len(routes) == 1:
        low, high = -_ROUND_LONE_ARC, _ROUND_LONE_ARC
    return circle_between(center, radius, low, high)


def circle_between(center: Point, radius: float, low: float, high: float) -> list[Point]:
    """The angles are measured from the direction in which the tree grows."""
    angles = (low + (high - low) * step / _SEGMENTS for step in range(_SEGMENTS + 1))
    return [(center[0] + radius * sin(angle), center[1] + radius * cos(angle)) for angle in angles]


def _angle(start: Point, end: Point) -> float:
    return atan2(end[0] - start[0], end[1] - start[1])
