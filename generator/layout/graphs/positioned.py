"""A graph whose vertices have positions: the same arrangement, as small as is legible."""

from __future__ import annotations

from collections.abc import Sequence

from generator.document.figures import Graph
from generator.layout.drawing import Point, Size
from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import Rect, Spot
from generator.layout.graphs.sketches import (
    Sketch,
    best_draft,
    cramped_pair,
    growing,
    largest_size,
    stretched,
    unit_shape,
)
from generator.layout.paper import TooLarge

_SMALLEST_SIDE = 20  # points


def sketch_at(positions: Sequence[Point], graph: Graph, frame: Frame) -> Sketch:
    """One axis is stretched only if the true proportions fit no page. Raises TooLarge."""
    spots = _spots(positions)
    shape = unit_shape(spots)
    most = largest_size(frame, shape)
    true_sizes = _true_sizes(Rect.holding(spots), most)
    draft = best_draft(frame, shape, true_sizes)
    if draft is None:
        least = Size(*(max(side, _SMALLEST_SIDE) for side in true_sizes[-1]))
        draft = best_draft(frame, shape, growing(least, most))
    if draft is None:
        raise TooLarge(
            _obstacle(graph, frame, stretched(shape, most)), "spread out its `positions`"
        )
    return draft.sketch


def _spots(positions: Sequence[Point]) -> list[Spot]:
    """With y downward, and near enough to 0 that no difference overflows."""
    return [complex(x / 4, -y / 4) for x, y in positions]


def _true_sizes(extent: Rect, most: Size) -> list[Size]:
    """Sizes with the proportions of the positions, up to the largest that the page holds."""
    longer = max(extent.width, extent.height) or 1
    width, height = extent.width / longer, extent.height / longer
    limits = [limit / side for side, limit in zip((width, height), most, strict=True) if side]
    limit = min(limits, default=0)
    scales = growing(Size(_SMALLEST_SIDE, 0), Size(limit, 0))
    return [Size(scale * width, scale * height) for scale, _ in scales]


def _obstacle(graph: Graph, frame: Frame, centers: Sequence[Spot]) -> str:
    """What is wrong even at the size of a page."""
    pair = cramped_pair(frame, frame.outlines(centers))
    if pair is None:
        return "a graph whose positions leave so little room for its edges and their costs"
    one, other = (graph.vertices[vertex].name for vertex in pair)
    return f"a graph whose positions put {one} and {other} so close together, for its size,"
