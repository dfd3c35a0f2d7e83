"""A graph that is a tree, drawn from its first vertex, with children in the order of the edges."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from generator.layout.drawing import Size
from generator.layout.graphs.arranging import gap_between, spread_draft
from generator.layout.graphs.frames import Frame
from generator.layout.graphs.geometry import Spot
from generator.layout.graphs.sketches import Sketch

# In points.
_BETWEEN_SIBLINGS = 12
_TALLEST_DOWNWARD = 260  # a taller tree grows to the right, if that is lower

Children = Sequence[Sequence[int]]  # of each vertex
Contour = list[tuple[float, float]]  # where a subtree starts and ends on each level, from its root


@lru_cache(maxsize=64)  # a sheet draws one graph with several paths on it
def rooted(frame: Frame) -> Sketch | None:
    """None if it is no tree, or fits no page as one. A tree with no fork is one row."""
    children = _children(frame)
    if children is None:
        return None
    if all(len(own) <= 1 for own in children):
        return _sketch(frame, children, sideways=True)
    downward = _sketch(frame, children, sideways=False)
    if downward and downward.bounds.height <= _TALLEST_DOWNWARD:
        return downward
    sketches = filter(None, (downward, _sketch(frame, children, sideways=True)))
    return min(sketches, key=lambda sketch: sketch.bounds.height, default=None)


def _children(frame: Frame) -> Children | None:
    """None unless one way leads to each vertex, along any arrows."""
    count = len(frame.bodies)
    if count < 2 or len(frame.links) != count - 1 or len(hops := frame.hops(0)) < count:
        return None
    children: list[list[int]] = [[] for _ in frame.bodies]
    for link in frame.links:
        parent, child = sorted((link.tail, link.head), key=hops.__getitem__)
        if frame.directed and parent != link.tail:
            return None
        children[parent].append(child)
    return children


def _sketch(frame: Frame, children: Children, sideways: bool) -> Sketch | None:
    gap = gap_between(frame)
    sizes = [Size(body.width, body.height) for body in frame.bodies]
    if sideways:
        breadths = [size.height + _BETWEEN_SIBLINGS for size in sizes]
        step = max(size.width for size in sizes) + gap.width
    else:
        label = max((link.label.width for link in frame.links if link.label), default=0)
        breadths = [max(size.width, label) + _BETWEEN_SIBLINGS for size in sizes]
        step = max(size.height for size in sizes) + gap.height
    shifts = [0.0] * len(sizes)
    _contour(0, children, breadths, shifts)
    centers: list[Spot] = [0j] * len(sizes)
    for parent in frame.hops(0):  # each comes after its own parent
        for child in children[parent]:
            move = complex(step, shifts[child]) if sideways else complex(shifts[child], step)
            centers[child] = centers[parent] + move
    draft = spread_draft(frame, centers)
    return draft.sketch if draft else None


def _contour(root: int, children: Children, breadths: list[float], shifts: list[float]) -> Contour:
    """Set subtrees side by side under their middle. Notes each child's shift from its parent."""
    below: Contour = []
    for child in children[root]:
        own = _contour(child, children, breadths, shifts)
        overlaps = (end - start for (_, end), (start, _) in zip(below, own, strict=False))
        shifts[child] = max(overlaps, default=0)
        own = _moved(own, shifts[child])
        both = [(start, end) for (start, _), (_, end) in zip(below, own, strict=False)]
        below = both + below[len(both) :] + own[len(both) :]
    middle = shifts[children[root][-1]] / 2 if below else 0
    for child in children[root]:
        shifts[child] -= middle
    return [(-breadths[root] / 2, breadths[root] / 2), *_moved(below, -middle)]


def _moved(contour: Contour, shift: float) -> Contour:
    return [(start + shift, end + shift) for start, end in contour]
