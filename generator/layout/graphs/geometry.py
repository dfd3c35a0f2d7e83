"""Rectangles, segments and curves.

A spot is a complex number, x + yj with y downward, so that spots add, scale and turn.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

from generator.core.records import NamedTuple

Spot = complex
Segment = tuple[Spot, Spot]

QUARTER_TURN = 1j

_HALVINGS = 12  # find a spot on the longest curve to a tenth of a point


class Rect(NamedTuple):
    """An upright rectangle, whose corners may be rounded."""

    left: float
    top: float
    right: float
    bottom: float
    radius: float = 0

    @classmethod
    def around(cls, center: Spot, width: float, height: float, radius: float = 0) -> Rect:
        x, y = center.real, center.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2, radius)

    @classmethod
    def holding(cls, spots: Iterable[Spot]) -> Rect:
        xs, ys = zip(*((spot.real, spot.imag) for spot in spots), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Spot:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def is_near(self, other: Rect, margin: float) -> bool:
        """A quick test, which takes all corners to be square."""
        return (
            self.left - margin < other.right
            and other.left < self.right + margin
            and self.top - margin < other.bottom
            and other.top < self.bottom + margin
        )

    def contains(self, other: Rect) -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def gap_to(self, other: Rect) -> float:
        """The distance between two outlines, which is not positive if they overlap."""
        radii = self.radius + other.radius
        across = max(self.left - other.right, other.left - self.right) + radii
        down = max(self.top - other.bottom, other.top - self.bottom) + radii
        return abs(complex(max(across, 0), max(down, 0))) - radii

    def gap_to_spot(self, spot: Spot) -> float:
        left, top, right, bottom, radius = self
        across = max(left + radius - spot.real, spot.real - right + radius, 0)
        down = max(top + radius - spot.imag, spot.imag - bottom + radius, 0)
        return abs(complex(across, down)) - radius

    def gap_to_segment(self, segment: Segment, enough: float) -> float:
        """The distance to a segment, or `enough` if it is more than that."""
        if not _meets(self, segment, enough):
            return enough
        if _meets(self, segment, -self.radius):
            return 0
        left, top, right, bottom, radius = self
        xs, ys = (left + radius, right - radius), (top + radius, bottom - radius)
        gaps = [distance(complex(x, y), segment) - radius for x in xs for y in ys]
        return min(enough, *gaps, *map(self.gap_to_spot, segment))


def bounds_of(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms, _ = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


def _meets(rect: Rect, segment: Segment, margin: float) -> bool:
    """Whether a segment meets a rectangle that has grown by a margin, with square corners."""
    left, top, right, bottom, _ = rect
    start, end = segment
    half = (end - start) / 2
    apart = start + half - complex(left + right, top + bottom) / 2
    across, down = (right - left) / 2 + margin, (bottom - top) / 2 + margin
    run, rise = abs(half.real), abs(half.imag)
    if abs(apart.real) > across + run or abs(apart.imag) > down + rise:
        return False
    return abs(apart.real * half.imag - apart.imag * half.real) <= across * rise + down * run


def distance(spot: Spot, segment: Segment) -> float:
    start, end = segment
    if start == end:
        return abs(spot - start)
    share = min(1, max(0, ((spot - start) / (end - start)).real))
    return abs(spot - start - share * (end - start))


def cross(one: Segment, other: Segment) -> bool:
    """Segments that only touch do not cross."""
    return _straddles(one, other) and _straddles(other, one)


def _straddles(segment: Segment, line: Segment) -> bool:
    start, end = line
    back = (end - start).conjugate()
    return ((segment[0] - start) * back).imag * ((segment[1] - start) * back).imag < 0


class Curve(NamedTuple):
    """A cubic Bézier curve. A share of it runs from 0 at its start to 1 at its end."""

    start: Spot
    first: Spot
    second: Spot
    end: Spot

    @classmethod
    def straight(cls, start: Spot, end: Spot) -> Curve:
        third = (end - start) / 3
        return cls(start, start + third, end - third, end)

    def moved(self, shift: Spot) -> Curve:
        return Curve(*(spot + shift for spot in self))

    def at(self, share: float) -> Spot:
        start, first, second, end = self
        rest = 1 - share
        early, late = rest * start + 3 * share * first, 3 * rest * second + share * end
        return rest * rest * early + share * share * late

    def heading(self, share: float) -> Spot:
        """The direction of travel, one point long."""
        step = self._blossom(share, share, 1) - self._blossom(share, share, 0)
        return step / abs(step) if step else 1

    def between(self, early: float, late: float) -> Curve:
        """The stretch from one share to another."""
        controls = self._blossom(early, early, late), self._blossom(early, late, late)
        return Curve(self.at(early), *controls, self.at(late))

    def segments(self, count: int) -> list[Segment]:
        return list(pairwise(self.at(step / count) for step in range(count + 1)))

    def leaves(self, rect: Rect, inside: float, outside: float) -> float:
        """The share at which it passes an outline, between a share on each side of that."""
        for _ in range(_HALVINGS):
            middle = (inside + outside) / 2
            if rect.gap_to_spot(self.at(middle)) > 0:
                outside = middle
            else:
                inside = middle
        return outside

    def _blossom(self, *shares: float) -> Spot:
        """De Casteljau's construction, with a share of its own for each of the three rounds."""
        spots = list(self)
        for share in shares:
            spots = [one + share * (other - one) for one, other in pairwise(spots)]
        return spots[0]
