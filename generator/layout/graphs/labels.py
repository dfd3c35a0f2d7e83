"""Where each edge's label goes, so that it can be taken for no other edge's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.core.records import NamedTuple
from generator.layout.drawing import Size
from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import QUARTER_TURN, Rect
from generator.layout.graphs.routing import Line

# A label's distances, in points.
_FROM_OWN_LINE = 1.8
_FROM_OTHER_LINES = 5.5
_FROM_OTHER_LINES_INLINE = 3  # a label that interrupts its line is plainly that line's
_FROM_VERTICES = 1.8
_FROM_LABELS = 4
_AMPLE = 10  # from other lines: more is no better

_ARROWHEAD = 6  # the side of a square that stands for one
_SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9)  # of a line, best first
_INLINE_SHARES = sorted((step / 40 for step in range(2, 39)), key=lambda share: abs(share - 0.5))
_OFF_MIDDLE = 12  # the points of clearance that are worth a move along a whole line
_LEAST_STUB = 5  # of a line, on each side of a label that interrupts it


class Tag(NamedTuple):
    """A label's place: beside its line, or in a gap of the line at the share `inline`."""

    rect: Rect
    inline: float | None = None


def place_labels(
    frame: Frame, outlines: Sequence[Rect], lines: Sequence[Line], page: Rect
) -> dict[int, Tag] | None:
    """The tags by their links' numbers, or None if one has no room. Short lines choose first."""
    labeller = _Labeller(outlines, lines, page, frame.directed)
    lengths = [abs(line.curve.end - line.curve.start) for line in lines]
    for number in sorted(range(len(lines)), key=lengths.__getitem__):
        size = frame.links[number].label
        if size is None:
            continue
        tag = labeller.beside(lines[number], size) or labeller.inline(lines[number], size)
        if tag is None:
            return None
        labeller.tags[number] = tag
    return labeller.tags


class _Labeller:
    """All that a label must keep clear of, with the tags so far."""

    def __init__(
        self, outlines: Sequence[Rect], lines: Sequence[Line], page: Rect, directed: bool
    ) -> None:
        self.solids = list(outlines)
        if directed:
            self.solids += map(_arrowhead, lines)
        self.lines = lines
        self.page = page
        self.tags: dict[int, Tag] = {}

    def beside(self, line: Line, size: Size) -> Tag | None:
        """Near the middle of the line, and on the side that is further from other lines."""
        best, best_merit = None, 0.0
        for share in _SHARES:
            off_middle = _OFF_MIDDLE * abs(share - 0.5)
            for rect in _sides(line, share, size):
                if best_merit >= _AMPLE - off_middle:
                    return best
                if not self.is_free(rect) or line.gap_to(rect, _AMPLE) < _FROM_OWN_LINE / 2:
                    continue
                clearance = self.clearance(rect, line)
                if clearance >= _FROM_OTHER_LINES and clearance - off_middle > best_merit:
                    best, best_merit = Tag(rect), clearance - off_middle
        return best

    def inline(self, line: Line, size: Size) -> Tag | None:
        for share in _INLINE_SHARES:
            rect = Rect.around(line.curve.at(share), *size)
            stub = min(rect.gap_to_spot(line.curve.start), rect.gap_to_spot(line.curve.end))
            if stub < _LEAST_STUB or not self.is_free(rect):
                continue
            if self.clearance(rect, line) >= _FROM_OTHER_LINES_INLINE:
                return Tag(rect, share)
        return None

    def is_free(self, rect: Rect) -> bool:
        """Whether it is on the page, and clear of vertices, arrowheads and labels."""
        for solid in self.solids:
            if rect.is_near(solid, _FROM_VERTICES) and rect.gap_to(solid) < _FROM_VERTICES:
                return False
        if any(rect.is_near(tag.rect, _FROM_LABELS) for tag in self.tags.values()):
            return False
        return self.page.contains(rect)

    def clearance(self, rect: Rect, own: Line) -> float:
        """The distance to the nearest other line."""
        gaps = (line.gap_to(rect, _AMPLE) for line in self.lines if line is not own)
        return min(gaps, default=_AMPLE)


def _sides(line: Line, share: float, size: Size) -> Iterator[Rect]:
    """The places on each side of a spot on a line, the upper one first."""
    spot = line.curve.at(share)
    aside = QUARTER_TURN * line.curve.heading(share)
    if aside.imag > 0:
        aside = -aside
    reach = (abs(aside.real) * size.width + abs(aside.imag) * size.height) / 2 + _FROM_OWN_LINE
    yield Rect.around(spot + reach * aside, *size)
    yield Rect.around(spot - reach * aside, *size)


def _arrowhead(line: Line) -> Rect:
    middle = line.curve.end - line.curve.heading(1) * _ARROWHEAD * 2 / 3
    return Rect.around(middle, _ARROWHEAD, _ARROWHEAD, radius=_ARROWHEAD / 2)
