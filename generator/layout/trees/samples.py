"""Nodes shrunk to the height of a line, for a figure's key."""

from __future__ import annotations

from math import atan2

from generator.document.figures import TreeNode
from generator.layout.drawing import Drawing, Size, centered_box, line
from generator.layout.metrics import Metrics
from generator.layout.trees.faces import BOLD_RING, LIGHT_RING, outline, paint_outline, paint_strike
from generator.layout.trees.joints import circle_between
from generator.layout.trees.marks import marks_length, paint_marks

# In points.
SAMPLE_HEIGHT = 11
_ROUND = Size(SAMPLE_HEIGHT, SAMPLE_HEIGHT)
_OBLONG = Size(14, 10)
_INSIDE_RING = Size(6, 6)
_ROUND_TEXT = 5  # both sides together
_TRAPEZOID_SLANT = 4
_AFTER_LEVEL = 3
_JOINT_RADIUS = 6


def sample_node(node: TreeNode, triangles: bool, metrics: Metrics) -> Drawing:
    """From left to right: its level's name, the node, and its marks. Each may be missing."""
    if node.joined:
        return _sample_joint()
    left = metrics.width(node.level) + _AFTER_LEVEL if node.level else 0
    size = _size(node, metrics)
    drawing = Drawing(left + size.width + marks_length(node), SAMPLE_HEIGHT)
    x, y = left + size.width / 2, SAMPLE_HEIGHT / 2
    drawing.centered((left - _AFTER_LEVEL) / 2, y, node.level)
    _paint_shapes(drawing, node, x, size, triangles)
    drawing.centered(x, y, " ".join(node.lines))
    if node.struck:
        paint_strike(drawing, x, y, size)
    paint_marks(drawing, node, left + size.width, y, sideways=True)
    return drawing


def _sample_joint() -> Drawing:
    """An AND node is known by its arcs alone."""
    width, height = _OBLONG
    drawing = Drawing(width, SAMPLE_HEIGHT)
    fork = (width / 2, SAMPLE_HEIGHT - height)
    spread = atan2(width / 2, height)
    arcs = line((0, SAMPLE_HEIGHT), fork, (width, SAMPLE_HEIGHT))
    drawing.draw(arcs, line(*circle_between(fork, _JOINT_RADIUS, -spread, spread)))
    return drawing


def _size(node: TreeNode, metrics: Metrics) -> Size:
    size = _OBLONG
    if node.circled or node.pruned or node.shape == "chance":
        size = _ROUND
    elif node.shape == "plain" and not (node.faded or node.struck):
        size = Size(0, 0)
    if node.lines:
        text = metrics.width(" ".join(node.lines))
        return Size(max(size.width, text + _ROUND_TEXT), size.height)
    return size


def _paint_shapes(drawing: Drawing, node: TreeNode, x: float, size: Size, triangles: bool) -> None:
    y = SAMPLE_HEIGHT / 2
    if node.circled or node.pruned:
        ring = centered_box(x, y, size, radius=SAMPLE_HEIGHT)
        drawing.draw(ring, stroke=BOLD_RING if node.circled else LIGHT_RING)
        if node.circled or node.lines:
            return
        size = _INSIDE_RING
    if node.shape != "plain" or node.faded:
        slant = size.width / 2 if triangles else min(_TRAPEZOID_SLANT, size.width / 3)
        paint_outline(drawing, node, outline(node, x, y, size, slant))
