"""The stretch of a line that a plot shows."""

from __future__ import annotations

from fractions import Fraction
from itertools import pairwise

from generator.document.plots import PlotLine
from generator.layout.graphs.geometry import Segment, Spot
from generator.layout.plots.axes import Pair, Plane

_SHORTEST = 12  # points; less of a line shows nothing of its course


def stretch_of(line: PlotLine, plane: Plane) -> Segment | None:
    """None if it misses the frame, only touches it, or is no line at all."""
    corners = plane.corners()
    scores = [line.score(*corner) for corner in corners]
    if not min(scores) < 0 < max(scores):
        return None
    ends = []
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        before, after = line.score(x0, y0), line.score(x1, y1)
        if before == 0 or before * after < 0:
            share = Fraction(before, (before - after) or 1)
            ends.append(plane.spot(x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
    start, end = sorted(ends, key=lambda spot: (spot.real, -spot.imag))
    return (start, end) if abs(end - start) >= _SHORTEST else None


def positive_way(line: PlotLine, plane: Plane, stretch: Segment) -> Spot:
    """One point long, at a right angle to the line on the page."""
    start, end = stretch
    normal = 1j * (end - start) / abs(end - start)
    best = plane.spot(*max(plane.corners(), key=lambda corner: line.score(*corner)))
    return normal if ((best - start) / normal).real > 0 else -normal


def detour_to(line: PlotLine, plane: Plane) -> list[Pair]:
    """The place that a plane must take in to show a line that it misses, if that is near."""
    if line.is_degenerate or stretch_of(line, plane):
        return []
    x, y = min(plane.corners(), key=lambda corner: line.score(*corner) ** 2)
    width, height = plane.across.high - plane.across.low, plane.up.high - plane.up.low
    across, up = line.across * width, line.up * height
    share = -line.score(x, y) / (across * across + up * up)
    if max(abs(share * across), abs(share * up)) > Fraction(1, 2):
        return []
    return [(x + share * across * width, y + share * up * height)]
