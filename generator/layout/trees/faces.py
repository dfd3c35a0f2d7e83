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
)
from generator.layout.metrics import LINE, Metrics
from generator.layout.trees.contents import contents_of

PLAYERS = ("max", "min")  # these shapes are triangles, or trapezoids where the text needs it

# All lengths are in points. A padding counts both sides together.
_TRIANGLE = Size(27, 20)
_WIDEST_IN_TRIANGLE = 13.5
_TRIANGLE_TEXT_DROP = {"max": 4.6, "min": -4.8}  # towards the base, where there is room

_SLANT = 5  # how far each side of a trapezoid leans in
_WIDE_SLANT = 7
_NARROWEST_IN_TRAPEZOID = 10
_TRAPEZOID_PADDING = Size(2, 3)

_SMALLEST_CHANCE = 15
_WIDEST_IN_CIRCLE = 12  # a chance node with wider text is an oval
_CIRCLE_PADDING = Size(6, 5)
_OVAL_PADDING = 8

_NARROWEST_BOX = 13
_BOX_PADDING = Size(4, 3)
_TIGHT_PADDING = Size(4, 1.5)
_PANEL_PADDING = Size(7, 4)  # of a box that holds a board or a table

# What a ring adds to the size of what it circles.
_RING_ROUND_TRIANGLE = 2
_RING_ROUND_OUTLINE = Size(9, 9)
_RING_ROUND_BLOCK = Size(8, 7)
_RING_ROUND_TWO_LINES = Size(1.5, 5)
_RING_ROUND_LINE = Size(4, 6)
_RING_ROUND_SIDEWAYS_LINE = Size(4, 1.5)
_RING_ROUND_LETTER = 2.5
_WIDEST_LETTER = 16  # the box of a text so short that its ring can be a true circle
_TALLEST_LINE = LINE + 4
_TALLEST_TWO_LINES = 2 * LINE + 4

_RING = Stroke(0.9)
_RING_RADIUS = 13
_SMALL_RING_RADIUS = 9.5
_WIDEST_SMALL_RING = 30

_FADED_OUTLINE = THIN._replace(dashed=True)
_FADED_TINT = 0.92

SAMPLE_HEIGHT = 11
_ROUND_SAMPLE = Size(SAMPLE_HEIGHT, SAMPLE_HEIGHT)
_SAMPLE = Size(14, 10)


def suits_triangles(nodes: list[TreeNode], metrics: Metrics) -> bool:
    """Whether each player's node has at most one short line, which a triangle can hold."""
    return all(
        not node.rows and len(node.lines) <= 1 and metrics.widest(node.lines) <= _WIDEST_IN_TRIANGLE
        for node in nodes
        if node.shape in PLAYERS
    )


class Face:
    """A node, measured. `inner` is the size of its outline, and `size` includes any ring."""

    __slots__ = ("contents", "inner", "is_triangle", "node", "sideways", "size")

    def __init__(self, node: TreeNode, sideways: bool, triangles: bool, metrics: Metrics) -> None:
        self.node = node
        self.sideways = sideways
        self.is_triangle = triangles and node.shape in PLAYERS
        self.contents = contents_of(node, sideways, metrics)
        self.inner = self._outline_size()
        self.size = self._ring_size() if node.circled else self.inner

    def _outline_size(self) -> Size:
        node = self.node
        contents = self.contents.size()
        if self.is_triangle:
            return _TRIANGLE
        if node.shape in PLAYERS:
            return _trapezoid_size(contents, self._slant())
        if node.shape == "chance":
            return _chance_size(contents)
        if node.shape == "box" and (node.board or node.rows):
            return _padded(contents, _PANEL_PADDING)
        if node.shape == "box" and not self.sideways:
            return _box_size(contents, _BOX_PADDING)
        return _box_size(contents, _TIGHT_PADDING)

    def _slant(self) -> float:
        if self.sideways or self.node.rows:
            return _WIDE_SLANT
        return _SLANT

    def _ring_size(self) -> Size:
        width, height = self.inner
        if self.is_triangle:
            return _square(hypot(width, height) + _RING_ROUND_TRIANGLE)
        if not self._is_rectangular():
            return _padded(self.inner, _RING_ROUND_OUTLINE)
        if self.node.board or height > _TALLEST_TWO_LINES:
            return _padded(self.inner, _RING_ROUND_BLOCK)
        if height > _TALLEST_LINE:
            return _padded(self.inner, _RING_ROUND_TWO_LINES)
        if width <= _WIDEST_LETTER:
            return _square(width + _RING_ROUND_LETTER)
        if self.sideways:
            return _padded(self.inner, _RING_ROUND_SIDEWAYS_LINE)
        return _padded(self.inner, _RING_ROUND_LINE)

    def _is_rectangular(self) -> bool:
        return self.node.shape in ("plain", "box")

    def paint(self, drawing: Drawing, x: float, y: float) -> None:
        """Paint it with its middle at x, y. Every face is opaque, so arcs may run to there."""
        if self.node.circled:
            ring = centered_box(x, y, self.size, self._ring_radius())
            drawing.fill(ring, color=WHITE, stroke=_RING)
        if not (self.node.circled and self._is_rectangular()):  # a ring takes a box's place
            self._paint_outline(drawing, self._outline(x, y))
        if self.is_triangle:
            y += _TRIANGLE_TEXT_DROP[self.node.shape]
        self.contents.paint(drawing, x, y)

    def _ring_radius(self) -> float:
        if self.is_triangle:
            return self.size.width
        if self.size.width < _WIDEST_SMALL_RING:
            return _SMALL_RING_RADIUS
        return _RING_RADIUS

    def _paint_outline(self, drawing: Drawing, outline: Shape) -> None:
        if self.node.faded:
            drawing.fill(outline, color=_FADED_TINT, stroke=_FADED_OUTLINE)
        elif self.node.shape == "plain":
            drawing.fill(outline, color=WHITE)
        else:
            drawing.fill(outline, color=WHITE, stroke=THIN)

    def _outline(self, x: float, y: float) -> Shape:
        if self.node.shape in PLAYERS:
            return self._trapezoid(x, y)
        if self.node.shape == "chance":
            return centered_box(x, y, self.inner, radius=self.inner.height)
        return centered_box(x, y, self.inner)

    def _trapezoid(self, x: float, y: float) -> Polyline:
        """MAX points up and MIN down. A triangle is a trapezoid whose tip has no width."""
        half_base = self.inner.width / 2
        half_tip = 0 if self.is_triangle else half_base - self._slant()
        top, bottom = y - self.inner.height / 2, y + self.inner.height / 2
        tip, base = top, bottom
        if self.node.shape == "min":
            tip, base = bottom, top
        tip_corners = (x - half_tip, tip), (x + half_tip, tip)
        base_corners = (x + half_base, base), (x - half_base, base)
        return Polyline(tip_corners + base_corners, closed=True)


def _padded(size: Size, padding: Size) -> Size:
    return Size(size.width + padding.width, size.height + padding.height)


def _square(side: float) -> Size:
    return Size(side, side)


def _trapezoid_size(contents: Size, slant: float) -> Size:
    width = max(contents.width, _NARROWEST_IN_TRAPEZOID) + _TRAPEZOID_PADDING.width + 2 * slant
    return Size(width, max(contents.height, LINE) + _TRAPEZOID_PADDING.height)


def _chance_size(contents: Size) -> Size:
    height = max(contents.height + _CIRCLE_PADDING.height, _SMALLEST_CHANCE)
    if contents.width < _WIDEST_IN_CIRCLE:
        return _square(max(height, contents.width + _CIRCLE_PADDING.width))
    return Size(contents.width + _OVAL_PADDING, height)


def _box_size(contents: Size, padding: Size) -> Size:
    width = max(contents.width + padding.width, _NARROWEST_BOX)
    return Size(width, max(contents.height, LINE) + padding.height)


def sample_node(node: TreeNode, triangles: bool, metrics: Metrics) -> Drawing:
    """A node shrunk to the height of a line, for a figure's key."""
    size = _SAMPLE
    if node.circled or node.shape == "chance":
        size = _ROUND_SAMPLE
    face = Face(node, sideways=False, triangles=triangles, metrics=metrics)
    face.inner = face.size = size
    drawing = Drawing(size.width, SAMPLE_HEIGHT)
    face.paint(drawing, size.width / 2, SAMPLE_HEIGHT / 2)
    return drawing
