"""From the centres of a graph's vertices to a whole sketch, at the size that serves it best."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from generator.core.records import NamedTuple
from generator.layout.drawing import Size
from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import Curve, Rect, Spot, bounds_of
from generator.layout.graphs.labels import Tag, place_labels
from generator.layout.graphs.routing import Line, blocked_links, route

# In points.
_BETWEEN_VERTICES = 5
_SHORTEST_LINE = 7
_GAP_PADDING = 2.5
_SHORTEST_ARROW = 15
_ROUND_AN_ARROWS_TIP = 4.5  # another line that ends nearer than this seems to share the head

# A sketch's cost is its height in points, with these added.
CROSSING_COST = 60
BEND_COST = 40
_INLINE_LABEL_COST = 20
_SHARED_TIP_COST = 10
_WIDTH_COST = 0.1  # for each point

_GROWTH = 1.08  # from one size to the next
_SIZES_TRIED_IN_TURN = 6
_WORTH_A_TRY = 1.08  # another size is tried if it might be cheaper by this factor
_STRIDE = 3  # through the other sizes


class Sketch(NamedTuple):
    """Where everything goes. Each link has a run of curves, and may have a tag by its number."""

    outlines: list[Rect]
    curves: list[list[Curve]]
    tags: dict[int, Tag]
    bounds: Rect


class Draft(NamedTuple):
    """A sketch to be compared with others. `cost` leaves out the crossings of its `lines`."""

    sketch: Sketch
    lines: list[Line]
    cost: float

    def full_cost(self) -> float:
        crossings = sum(one.crosses(other) for one, other in combinations(self.lines, 2))
        return self.cost + CROSSING_COST * crossings


class _Trial(NamedTuple):
    """Vertices at one size, and the least that a sketch of them could cost."""

    least_cost: float
    outlines: list[Rect]
    blocked: set[int]


def stretched(shape: Sequence[Spot], size: Size) -> list[Spot]:
    """Spots that lie between 0 and 1 on each axis, spread over a size."""
    return [complex(spot.real * size.width, spot.imag * size.height) for spot in shape]


def unit_shape(spots: Sequence[Spot]) -> list[Spot]:
    """The spots, spread from 0 to 1 on each axis along which they differ."""
    bounds = Rect.holding(spots)
    width, height = bounds.width or 1, bounds.height or 1
    return [
        complex((spot.real - bounds.left) / width, (spot.imag - bounds.top) / height)
        for spot in spots
    ]


def largest_size(frame: Frame, shape: Sequence[Spot]) -> Size:
    """The most that a unit shape can be spread over, with all its bodies on the page."""
    width, height = frame.room
    for (one, body), (other, its_body) in combinations(zip(shape, frame.bodies, strict=True), 2):
        apart = one - other
        if apart.real:
            spare = frame.room.width - (body.width + its_body.width) / 2
            width = min(width, spare / abs(apart.real))
        if apart.imag:
            spare = frame.room.height - (body.height + its_body.height) / 2
            height = min(height, spare / abs(apart.imag))
    return Size(max(0, width - 0.01), max(0, height - 0.01))  # so that rounding cannot tip it over


def growing(least: Size, most: Size) -> Iterator[Size]:
    """Ever larger sizes. Each side stops at its limit, and a side of 0 stays so."""
    size = Size(min(least.width, most.width), min(least.height, most.height))
    previous = None
    while size != previous:
        yield size
        previous = size
        size = Size(min(size.width * _GROWTH, most.width), min(size.height * _GROWTH, most.height))


def best_draft(frame: Frame, shape: Sequence[Spot], sizes: Iterable[Size]) -> Draft | None:
    """The cheapest at any of these sizes, or None if it is legible at none."""
    placings = (frame.outlines(stretched(shape, size)) for size in sizes)
    trials = [_trial(frame, each) for each in placings if cramped_pair(frame, each) is None]
    trials.sort(key=lambda trial: trial.least_cost)
    others = trials[_SIZES_TRIED_IN_TURN:]
    best = None
    for trial in trials[:_SIZES_TRIED_IN_TURN] + others[::-_STRIDE][::-1]:
        if best and best.cost <= trial.least_cost * _WORTH_A_TRY:
            break
        draft = _draft(frame, trial)
        if draft and (best is None or draft.cost < best.cost):
            best = draft
    return best


def cramped_pair(frame: Frame, outlines: Sequence[Rect]) -> tuple[int, int] | None:
    """Two vertices that are too near each other, or too near for a line to show between them."""
    shortest = _SHORTEST_ARROW if frame.directed else _SHORTEST_LINE
    for one, other in frame.pairs():
        if outlines[one].gap_to(outlines[other]) < shortest:
            return one, other
    for (one, outline), (other, its_outline) in combinations(enumerate(outlines), 2):
        is_near = outline.is_near(its_outline, _BETWEEN_VERTICES)
        if is_near and outline.gap_to(its_outline) < _BETWEEN_VERTICES:
            return one, other
    return None


def room_cost(bounds: Rect) -> float:
    return bounds.height + _WIDTH_COST * bounds.width


def _trial(frame: Frame, outlines: list[Rect]) -> _Trial:
    blocked = blocked_links(frame, outlines)
    return _Trial(room_cost(bounds_of(outlines)) + BEND_COST * len(blocked), outlines, blocked)


def _draft(frame: Frame, trial: _Trial) -> Draft | None:
    least_cost, outlines, blocked = trial
    page = Rect.around(bounds_of(outlines).center, *frame.room)
    lines = route(frame, outlines, blocked, page)
    if lines is None:
        return None
    tags = place_labels(frame, outlines, lines, page)
    if tags is None:
        return None
    curves = [_curves(line.curve, tags.get(number)) for number, line in enumerate(lines)]
    rects = [*outlines, *(line.bounds for line in lines), *(tag.rect for tag in tags.values())]
    cost = least_cost + _INLINE_LABEL_COST * sum(tag.inline is not None for tag in tags.values())
    if frame.directed:
        cost += _SHARED_TIP_COST * _shared_tips(lines)
    return Draft(Sketch(outlines, curves, tags, bounds_of(rects)), lines, cost)


def _curves(curve: Curve, tag: Tag | None) -> list[Curve]:
    """The curve, less the gap for a label that interrupts it."""
    if tag is None or tag.inline is None:
        return [curve]
    gap = Rect.around(
        tag.rect.center, tag.rect.width + _GAP_PADDING, tag.rect.height + _GAP_PADDING
    )
    before, after = curve.leaves(gap, tag.inline, 0), curve.leaves(gap, tag.inline, 1)
    return [curve.between(0, before), curve.between(after, 1)]


def _shared_tips(lines: Sequence[Line]) -> int:
    spots = [spot for line in lines for spot in (line.curve.start, line.curve.end)]
    near_tips = sum(
        abs(spot - line.curve.end) < _ROUND_AN_ARROWS_TIP for line in lines for spot in spots
    )
    return near_tips - len(lines)  # each tip is near itself
