"""The lines between placed vertices: straight where the way is clear, and bent where it is not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from generator.core.records import NamedTuple
from generator.layout.graphs.frames import Frame, ends
from generator.layout.graphs.geometry import QUARTER_TURN, Curve, Rect, Segment, cross, distance
from generator.layout.placer import Link

# In points.
CLEARANCE = 3.5  # between a line and a vertex that it passes
_BETWEEN_LINES = 3.5  # two that are nearer than this for long look like one
_SWERVES = (9, 15, 22, 30, 40, 52, 66, 84, 105, 130, 160)  # of a bend's control points
_LOOP_LENGTHS = (14, 22, 32)

_BEND_SEGMENTS = 12
_MOST_SPOTS_ALONGSIDE = 2  # of those where a bend's segments meet
_BENDS_COMPARED = 4
_LOOP_SPREAD = 1 + 0.55j
_LOOP_DIRECTIONS = (-1j, 1j, -1, 1, 0.7 - 0.7j, -0.7 - 0.7j, 0.7 + 0.7j, -0.7 + 0.7j)


class _Bow(NamedTuple):
    """A shape of bend: how far in from the ends its control points lie, and how each swerves."""

    inset: float
    first: float
    second: float


_EVEN_BOWS = (_Bow(0.3, 1, 1), _Bow(0.08, 1, 1))
_UNEVEN_BOWS = (_Bow(0.25, 1.5, 0), _Bow(0.25, 0, 1.5), _Bow(0.3, 1.5, -1.5))


class Line(NamedTuple):
    """A link's curve from outline to outline, with segments that follow it, and their bounds."""

    curve: Curve
    segments: list[Segment]
    bounds: Rect

    @classmethod
    def along(cls, curve: Curve, count: int = _BEND_SEGMENTS) -> Line:
        segments = curve.segments(count)
        return cls(curve, segments, Rect.holding([curve.start, *(end for _, end in segments)]))

    def gap_to(self, rect: Rect, enough: float) -> float:
        """The distance to an outline, or `enough` if it is more than that."""
        if not self.bounds.is_near(rect, enough):
            return enough
        return min(rect.gap_to_segment(segment, enough) for segment in self.segments)

    def comes_within(self, rect: Rect, margin: float) -> bool:
        if not self.bounds.is_near(rect, margin):
            return False
        return any(rect.gap_to_segment(segment, margin) < margin for segment in self.segments)

    def crosses(self, other: Line) -> bool:
        if not self.bounds.is_near(other.bounds, 1):
            return False
        return any(cross(mine, theirs) for mine in self.segments for theirs in other.segments)

    def runs_along(self, other: Line) -> bool:
        if not self.bounds.is_near(other.bounds, _BETWEEN_LINES):
            return False
        alongside = sum(
            any(distance(spot, segment) < _BETWEEN_LINES for segment in other.segments)
            for spot, _ in self.segments[1:]
            if other.bounds.gap_to_spot(spot) < _BETWEEN_LINES
        )
        return alongside > _MOST_SPOTS_ALONGSIDE


def blocked_links(frame: Frame, outlines: Sequence[Rect]) -> set[int]:
    """The numbers of the links that would meet a third vertex if they were straight."""
    centers = [outline.center for outline in outlines]
    blocked = set()
    for number, link in enumerate(frame.links):
        segment = centers[link.tail], centers[link.head]
        bounds = Rect.holding(segment)
        for vertex, outline in enumerate(outlines):
            if vertex in (link.tail, link.head) or not bounds.is_near(outline, CLEARANCE):
                continue
            if outline.gap_to_segment(segment, CLEARANCE) < CLEARANCE:
                blocked.add(number)
                break
    return blocked


def route(
    frame: Frame, outlines: Sequence[Rect], blocked: set[int], page: Rect
) -> list[Line] | None:
    """A line for each link, or None if one has no way through.

    Short bends come before long ones, which can then go round them. Loops take what is left.
    """
    router = _Router(outlines, page)
    sharing = Counter(map(ends, frame.links))
    bending = []
    for number, link in enumerate(frame.links):
        if number in blocked or link.tail == link.head or sharing[ends(link)] > 1:
            bending.append(number)
        else:
            router.lines[number] = router.straight(link)
    for number in sorted(bending, key=lambda number: router.turn(frame.links[number])):
        line = router.best_bend(frame.links[number])
        if line is None:
            return None
        router.lines[number] = line
    return [router.lines[number] for number in range(len(frame.links))]


class _Router:
    """The vertices, and the lines so far by their links' numbers."""

    def __init__(self, outlines: Sequence[Rect], page: Rect) -> None:
        self.outlines = outlines
        self.page = page
        self.lines: dict[int, Line] = {}

    def centers(self, link: Link) -> Segment:
        return self.outlines[link.tail].center, self.outlines[link.head].center

    def turn(self, link: Link) -> tuple[bool, float]:
        start, end = self.centers(link)
        return link.tail == link.head, abs(end - start)

    def straight(self, link: Link) -> Line:
        return Line.along(self.trimmed(link, Curve.straight(*self.centers(link))), count=1)

    def trimmed(self, link: Link, curve: Curve) -> Curve:
        """The part of a curve between two centres that lies outside both vertices."""
        reach = 0.5 if link.tail == link.head else 1
        early = curve.leaves(self.outlines[link.tail], inside=0, outside=reach)
        late = curve.leaves(self.outlines[link.head], inside=1, outside=1 - reach)
        return curve.between(early, late)

    def best_bend(self, link: Link) -> Line | None:
        """Of the gentlest few that are clear, the one that crosses the fewest lines."""
        best, fewest = None, len(self.lines) + 1
        for line in islice(self.clear_bends(link), _BENDS_COMPARED):
            crossings = sum(map(line.crosses, self.lines.values()))
            if crossings < fewest:
                best, fewest = line, crossings
            if not crossings:
                break
        return best

    def clear_bends(self, link: Link) -> Iterator[Line]:
        others = [each for i, each in enumerate(self.outlines) if i not in (link.tail, link.head)]
        for curve in self.loops(link) if link.tail == link.head else self.bows(link):
            if not self.is_clear(Line.along(curve), others):
                continue
            line = Line.along(self.trimmed(link, curve))
            if not any(map(line.runs_along, self.lines.values())):
                yield line

    def is_clear(self, line: Line, outlines: Sequence[Rect]) -> bool:
        if not self.page.contains(line.bounds):
            return False
        return not any(line.comes_within(outline, CLEARANCE) for outline in outlines)

    def bows(self, link: Link) -> Iterator[Curve]:
        """Each tries its left side first, so two that go opposite ways part evenly."""
        start, end = self.centers(link)
        span = end - start
        left = -QUARTER_TURN * span / abs(span)
        for shapes in (_EVEN_BOWS, _UNEVEN_BOWS):
            for swerve in _SWERVES:
                for inset, first, second in shapes:
                    for aside in (swerve * left, -swerve * left):
                        early, late = start + inset * span, end - inset * span
                        yield Curve(start, early + first * aside, late + second * aside, end)

    def loops(self, link: Link) -> Iterator[Curve]:
        outline = self.outlines[link.tail]
        center = outline.center
        for length in _LOOP_LENGTHS:
            for way in _LOOP_DIRECTIONS:
                to_outline = abs(complex(way.real * outline.width, way.imag * outline.height)) / 2
                reach = way * (to_outline + length) * 4 / 3  # a curve goes 3/4 of the way there
                controls = reach * _LOOP_SPREAD.conjugate(), reach * _LOOP_SPREAD
                yield Curve(center, center + controls[0], center + controls[1], center)
