"""The marks that stand beyond a node, where its children would: a cross and an asterisk."""

from __future__ import annotations

from generator.document.figures import TreeNode
from generator.layout.drawing import Drawing, Stroke, line

# In points.
STAR = 10  # the room for an asterisk
_CROSS = 10  # and for a cross
_CROSS_ARM = 3.2
_CROSS_STROKE = Stroke(1.5)  # far heavier than a multiplication sign


def marks_length(node: TreeNode) -> float:
    """How far beyond a node its marks reach."""
    length = 0
    if node.crossed:
        length += _CROSS
    if node.starred:
        length += STAR
    return length


def paint_marks(drawing: Drawing, node: TreeNode, x: float, y: float, sideways: bool) -> None:
    """From the node's edge at x, y, they go down, or if `sideways` to the right."""
    dx, dy = (1, 0) if sideways else (0, 1)
    if node.crossed:
        _paint_cross(drawing, x + dx * (_CROSS + 1) / 2, y + dy * (_CROSS + 1) / 2)
        x, y = x + dx * _CROSS, y + dy * _CROSS
    if node.starred:
        drawing.star(x + dx * STAR / 2, y + dy * STAR / 2)


def _paint_cross(drawing: Drawing, x: float, y: float) -> None:
    left, right, top, bottom = x - _CROSS_ARM, x + _CROSS_ARM, y - _CROSS_ARM, y + _CROSS_ARM
    falling, rising = line((left, top), (right, bottom)), line((left, bottom), (right, top))
    drawing.draw(falling, rising, stroke=_CROSS_STROKE)
