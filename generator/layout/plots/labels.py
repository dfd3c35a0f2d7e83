"""Free places for the labels inside a plot."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from generator.layout.drawing import Size
from generator.layout.graphs.geometry import Rect, Segment, Spot

LABEL_HEIGHT = 7.5  # points

_CLEARANCE = 1
_GAPS = (1.5, 4)  # between a label and what it names
_WAYS = (1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j, 1, -1, -1j, 1j)
_SHARES = (0.88, 0.12, 0.76, 0.24, 0.64, 0.36, 0.5)  # of a line, where its label may go


class LabelRoom:
    """What is drawn inside a frame so far, and so must stay clear."""

    def __init__(self, frame: Rect) -> None:
        self.frame = frame
        self.signs: list[Rect] = []
        self.labels: list[Rect] = []
        self.segments: list[Segment] = []

    def is_free(self, rect: Rect) -> bool:
        grown = Rect.around(rect.center, rect.width + _CLEARANCE, rect.height + _CLEARANCE)
        return (
            self.frame.contains(grown)
            and not any(rect.is_near(label, 2 * _CLEARANCE) for label in self.labels)
            and all(rect.gap_to_segment(each, _CLEARANCE) >= _CLEARANCE for each in self.segments)
            and not any(rect.is_near(sign, 0) and rect.gap_to(sign) <= 0 for sign in self.signs)
        )

    def beside_sign(self, sign: Rect, size: Size) -> Rect | None:
        """Nearer to it than to any sign elsewhere, so that it is clear which one is meant."""
        others = [other for other in self.signs if abs(other.center - sign.center) > 1]
        places = (
            _beside(sign.center, way / abs(way), sign.width / 2 + gap, size)
            for gap in _GAPS
            for way in _WAYS
        )
        return self._take(
            place
            for place in places
            if all(place.gap_to(other) > place.gap_to(sign) for other in others)
        )

    def beside_line(self, line: Segment, size: Size) -> Rect | None:
        """Nearer to it than to any other line."""
        others = [other for other in self.segments if other is not line]
        apart = 2 * _GAPS[-1]
        return self._take(
            place
            for place in _along(line, size)
            if all(place.gap_to_segment(other, apart) >= apart for other in others)
        )

    def _take(self, places: Iterable[Rect]) -> Rect | None:
        place = next(filter(self.is_free, places), None)
        if place:
            self.labels.append(place)
        return place


def _along(line: Segment, size: Size) -> Iterator[Rect]:
    start, end = line
    normal = 1j * (end - start) / abs(end - start)
    for share in _SHARES:
        for way in normal, -normal:
            reach = (abs(way.real) * size.width + abs(way.imag) * size.height) / 2
            yield Rect.around(start + share * (end - start) + way * (reach + 2.5), *size)


def _beside(spot: Spot, way: Spot, distance: float, size: Size) -> Rect:
    """With its nearest side or corner at that distance."""
    shift = complex(round(way.real) * size.width, round(way.imag) * size.height) / 2
    return Rect.around(spot + way * distance + shift, *size)
