"""Whether lines and rectangles meet. A point is how far across a tree it lies, then along."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from generator.core.records import NamedTuple
from generator.layout.drawing import Point


class Rectangle(NamedTuple):
    """It runs across from `low` to `high`, and along from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def grown(self, margin: float) -> Rectangle:
        low, high, start, end = self
        return Rectangle(low - margin, high + margin, start - margin, end + margin)

    def overlaps(self, other: Rectangle) -> bool:
        is_abreast = self.start < other.end and other.start < self.end
        return is_abreast and self.low < other.high and other.low < self.high

    def is_crossed_by(self, path: Sequence[Point]) -> bool:
        return any(self.stretch_inside(tail, head) for tail, head in pairwise(path))

    def stretch_inside(self, tail: Point, head: Point) -> tuple[float, float] | None:
        """How far along a line enters and leaves, if it does. Its head is the further along."""
        enters, leaves = max(self.start, tail[1]), min(self.end, head[1])
        if enters >= leaves:
            return None
        if tail[0] == head[0]:
            return (enters, leaves) if self.low < tail[0] < self.high else None
        pace = (head[1] - tail[1]) / (head[0] - tail[0])
        at_low = tail[1] + (self.low - tail[0]) * pace
        at_high = tail[1] + (self.high - tail[0]) * pace
        enters, leaves = max(enters, min(at_low, at_high)), min(leaves, max(at_low, at_high))
        return (enters, leaves) if enters < leaves else None


def point_at(path: Sequence[Point], along: float) -> Point:
    """Where a path is when it has come so far along."""
    for tail, head in pairwise(path):
        if along <= head[1] and tail[1] < head[1]:
            share = (along - tail[1]) / (head[1] - tail[1])
            return tail[0] + share * (head[0] - tail[0]), along
    return path[-1]
