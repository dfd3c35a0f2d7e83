"""The face of a tree's node: its contents, the outline round them, and any ring round that."""

from __future__ import annotations

from math import hypot

from generator.document.figures import TreeNode
from generator.layout.drawing import (
    THIN,
    WHITE,
    Drawing,
    Polyline,
    Shape,
    Size,
    Stroke,
    centered_box,
    line,
)
from generator.layout.metrics import LINE, Metrics
from generator.layout.trees.contents import contents_of
from generator.layout.trees.styles import PLAYERS, Arrangement, Style

# All lengths are in points. A padding counts both sides together.
_TRIANGLE = Size(27, 20)
_TRIANGLE_TEXT_DROP = {"max": 4.6, "min": -4.8}  # towards the base, where there is room
_TRIANGLE_RING = Size(31, 31)
_TRIANGLE_DROP_IN_RING = {"max": -4.5, "min": 4.5}  # so that all three corners near the ring

_SLANT = 5  # how far each side of a trapezoid leans in
_NARROWEST_IN_TRAPEZOID = 10
_TRAPEZOID_PADDING = Size(2, 3)

_SMALLEST_CHANCE = 15
_WIDEST_IN_CIRCLE = 12  # a chance node with wider text is an oval
_CIRCLE_PADDING = Size(6, 5)
_OVAL_PADDING = 8

_NARROWEST_BOX = 11.5
_BOX_PADDING = Size(4, 2)
_PANEL_PADDING = Size(6, 4)  # of a box that holds a board or a table
_NARROW_PANEL_PADDING = Size(3, 4)
_PADDING_IN_RING = Size(2.4, 1)  # of a box that has a ring round it

# What a ring adds to the size of what it circles. Each leaves the corners just inside.
_RING_RADIUS = 9
_RING_ROUND_LINE = Size(8, 3.5)
_RING_ROUND_LINES = Size(2.8, 11)
_RING_ROUND_OVAL = Size(4, 4)
_RING_ROUND_LETTER = 1.8  # beyond its diagonal
_RING_ROUND_TEXT = Size(4, 6)  # bare lines, whose corners are empty
_RING_ROUND_PANEL = Size(9, 7)
_NARROW_RING = Size(4, 9)  # round a narrow panel
_WIDEST_LETTER = 16  # the box of a text so short that its ring can be a true circle
_TALLEST_LINE = LINE + 4

RECEDING = THIN._replace(gray=0.5)  # the outline of a pruned node, and its arc
BOLD_RING = Stroke(1.2)
LIGHT_RING = Stroke(0.6, gray=0.6)
_STRIKE = Stroke(0.7, gray=0.5)
_FADED_OUTLINE = THIN._replace(dashed=True)
_FADED_TINT = 0.92
_BARE_TINT = 0.9  # sideways, a node of bare text would run on from the label of its arc


class Face:
    """A node, measured. `inner` is the size of its outline, and `size` includes any ring."""

    __slots__ = ("contents", "inner", "is_narrow", "is_triangle", "node", "sideways", "size")

    def __init__(self, node: TreeNode, style: Style, metrics: Metrics) -> None:
        self.node = node
        self.sideways = style.sideways
        self.is_triangle = style.triangles and node.shape in PLAYERS
        self.is_narrow = style.arrangement is Arrangement.NARROW and node.board is not None
        self.contents = contents_of(node, style.arrangement, metrics)
        self.inner = self._outline_size()
        self.size = self._ring_size() if self.has_ring else self.inner

    @property
    def has_ring(self) -> bool:
        return self.node.circled or self.node.pruned

    @property
    def has_outline(self) -> bool:
        """A bold ring takes a box's place, but a pruned node keeps its shape."""
        node = self.node
        if node.shape == "box":
            return node.pruned or not node.circled
        return node.shape != "plain" or node.faded

    @property
    def headroom(self) -> float:
        """How far any ring reaches above the outline."""
        return (self.size.height - self.inner.height) / 2 + self._drop_in_ring()

    @property
    def side_inset(self) -> float:
        """How far the outline is inside the face's bounds, halfway up."""
        if self.node.shape in PLAYERS and not self.has_ring:
            return self._slant() / 2
        return 0

    def _slant(self) -> float:
        return self.inner.width / 2 if self.is_triangle else _SLANT

    def _drop_in_ring(self) -> float:
        if self.is_triangle and self.has_ring:
            return _TRIANGLE_DROP_IN_RING[self.node.shape]
        return 0

    def _outline_size(self) -> Size:
        node = self.node
        contents = self.contents.size()
        if self.is_triangle:
            return _TRIANGLE
        if node.shape in (*PLAYERS, "median"):
            return _trapezoid_size(contents)
        if node.shape == "chance":
            return _chance_size(contents)
        if self.has_outline and (node.board or node.rows):
            return _padded(contents, _NARROW_PANEL_PADDING if self.is_narrow else _PANEL_PADDING)
        if self.has_ring or not self.has_outline:
            return _box_size(contents, _PADDING_IN_RING)
        return _box_size(contents, _BOX_PADDING)

    def _is_letter(self) -> bool:
        return self.inner.width <= _WIDEST_LETTER and self.inner.height <= _TALLEST_LINE

    def _ring_size(self) -> Size:
        width, height = self.inner
        if self.is_triangle:
            return _TRIANGLE_RING
        if self.node.shape == "chance":
            return _padded(self.inner, _RING_ROUND_OVAL)
        if self._is_letter():
            return _square(hypot(width, height) + _RING_ROUND_LETTER)
        if height <= _TALLEST_LINE:
            return _padded(self.inner, _RING_ROUND_LINE)
        if self.node.board or self.node.rows:
            return _padded(self.inner, _NARROW_RING if self.is_narrow else _RING_ROUND_PANEL)
        if self.node.pruned or self.has_outline:
            return _padded(self.inner, _RING_ROUND_LINES)
        return _padded(self.inner, _RING_ROUND_TEXT)

    def paint(self, drawing: Drawing, x: float, y: float) -> None:
        """Paint it with its middle at x, y."""
        node = self.node
        if self.has_ring:
            ring = centered_box(x, y, self.size, self._ring_radius())
            drawing.fill(ring, color=WHITE, stroke=BOLD_RING if node.circled else LIGHT_RING)
            y += self._drop_in_ring()
        if self.has_outline:
            paint_outline(drawing, node, outline(node, x, y, self.inner, self._slant()))
        elif self.sideways and not (self.has_ring or node.board):
            drawing.fill(centered_box(x, y, self.inner), color=_BARE_TINT)
        text_drop = _TRIANGLE_TEXT_DROP[node.shape] if self.is_triangle else 0
        self.contents.paint(drawing, x, y + text_drop)
        if node.struck:
            paint_strike(drawing, x, y, self.inner)

    def _ring_radius(self) -> float:
        if self.is_triangle or self._is_letter() or self.node.shape == "chance":
            return self.size.height
        return _RING_RADIUS


def outline(node: TreeNode, x: float, y: float, size: Size, slant: float) -> Shape:
    """A node's shape. MAX points up and MIN down, with sides that lean in by `slant`."""
    if node.shape == "chance":
        return centered_box(x, y, size, radius=size.height)
    if node.shape == "median":
        wide, narrow, rise = size.width / 2, size.width / 2 - _SLANT, size.height / 2
        half = (-narrow, -rise), (narrow, -rise), (wide, 0)
        corners = [(x + side * dx, y + side * dy) for side in (1, -1) for dx, dy in half]
        return Polyline(tuple(corners), closed=True)
    if node.shape not in PLAYERS:
        return centered_box(x, y, size)
    half_base = size.width / 2
    half_tip = half_base - slant
    tip, base = y - size.height / 2, y + size.height / 2
    if node.shape == "min":
        tip, base = base, tip
    tip_corners = (x - half_tip, tip), (x + half_tip, tip)
    base_corners = (x + half_base, base), (x - half_base, base)
    return Polyline(tip_corners + base_corners, closed=True)


def paint_outline(drawing: Drawing, node: TreeNode, shape: Shape) -> None:
    if node.faded or node.dashed:
        drawing.fill(shape, color=_FADED_TINT, stroke=_FADED_OUTLINE)
    else:
        drawing.fill(shape, color=WHITE, stroke=RECEDING if node.pruned else THIN)


def paint_strike(drawing: Drawing, x: float, y: float, size: Size) -> None:
    """From corner to corner, and gray, so that the black text over it can still be read."""
    dx, dy = size.width / 2, size.height / 2
    drawing.draw(line((x - dx, y + dy), (x + dx, y - dy)), stroke=_STRIKE)


def _padded(size: Size, padding: Size) -> Size:
    return Size(size.width + padding.width, size.height + padding.height)


def _square(side: float) -> Size:
    return Size(side, side)


def _trapezoid_size(contents: Size) -> Size:
    width = max(contents.width, _NARROWEST_IN_TRAPEZOID) + _TRAPEZOID_PADDING.width + 2 * _SLANT
    return Size(width, max(contents.height, LINE) + _TRAPEZOID_PADDING.height)


def _chance_size(contents: Size) -> Size:
    height = max(contents.height + _CIRCLE_PADDING.height, _SMALLEST_CHANCE)
    if contents.width < _WIDEST_IN_CIRCLE:
        return _square(max(height, contents.width + _CIRCLE_PADDING.width))
    return Size(contents.width + _OVAL_PADDING, height)


def _box_size(contents: Size, padding: Size) -> Size:
    width = max(contents.width + padding.width, _NARROWEST_BOX)
    return Size(width, max(contents.height, LINE) + padding.height)
