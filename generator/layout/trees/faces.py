"""The face of a tree node: how large it is, and how it is painted."""

from __future__ import annotations

from math import ceil, hypot

from generator.document.figures import TreeNode
from generator.layout.boards import least_cell, paint_board
from generator.layout.drawing import TINT, Drawing, box, polyline
from generator.layout.metrics import LINE, width, wrap

WIDEST_LINE = 140
_WIDEST_TABLE = 420
_TALLEST_COLUMN = 14  # rows
_CIRCLE = 0.9  # line width
_TRIANGLE = 27, 20  # holds one line of up to _TRIANGLE_TEXT
_TRIANGLE_TEXT = 13.5


def fits_triangle(node: TreeNode) -> bool:
    return (
        not node.rows
        and len(node.lines) <= 1
        and all(width(line) <= _TRIANGLE_TEXT for line in node.lines)
    )


def _columns(rows: list[str]) -> list[list[str]]:
    """A long table stands in several columns. A row that wraps is indented, and stays in one column."""
    if not rows:
        return []
    wrapped = [
        ["\xa0" * 3 * bool(i) + line for i, line in enumerate(wrap(row, WIDEST_LINE))]
        for row in rows
    ]
    most = _WIDEST_TABLE // (max(width(line) for row in wrapped for line in row) + 6)
    each = ceil(len(rows) / min(most, ceil(sum(map(len, wrapped)) / _TALLEST_COLUMN)))
    return [
        [line for row in wrapped[i : i + each] for line in row] for i in range(0, len(rows), each)
    ]


class Face:
    """`flat` puts short lines side by side, for a tree that grows sideways."""

    def __init__(self, node: TreeNode, flat: bool = False, triangles: bool = True) -> None:
        self.node = node
        self.flat = flat
        self.slant = 7 if flat or node.rows else 5
        self.triangle = triangles and node.shape in ("max", "min")
        lines, rows = node.lines, node.rows
        if flat and not node.board and sum(map(width, lines)) < 90:
            lines = [" ".join(lines)] if lines else []
        self.lines = [piece for line in lines for piece in wrap(line, WIDEST_LINE)]
        self.columns = _columns(rows)
        tall = max(map(len, self.columns), default=0)
        self.table_width = sum(max(map(width, column)) + 6 for column in self.columns) - 6
        self.text_width = max(0, self.table_width, *map(width, self.lines))
        self.text_height = LINE * (len(self.lines) + tall)
        self.inner = self.text_width, self.text_height
        self.beside = False
        if board := node.board:
            self.cell = least_cell(board)
            self.board = wide, high = self.cell * len(board.rows[0]), 10.5 * len(board.rows)
            self.beside = (
                len(board.rows) > 2
                and (flat or len(self.lines) > 2 or bool(rows))
                and bool(self.lines)
            )
            if self.beside:
                self.inner = wide + 3 + self.text_width, max(high + 1, self.text_height)
            else:
                self.inner = max(wide, self.text_width), high + 2 + self.text_height
        self.body = self.shape_size()
        self.width, self.height = self.circle_size() if node.circled else self.body

    def shape_size(self) -> tuple[float, float]:
        (wide, tall), shape = self.inner, self.node.shape
        if self.triangle:
            return _TRIANGLE
        if shape in ("max", "min"):
            return max(wide, 10) + 2 + 2 * self.slant, max(tall, LINE) + 3
        if shape == "chance":
            side = max(tall + 5, 15)
            return (max(side, wide + 6),) * 2 if wide < 12 else (wide + 8, side)
        if shape == "box" and (self.node.board or self.node.rows):
            return wide + 7, tall + 4
        return max(wide + 4, 13), max(tall, LINE) + (3 if shape == "box" and not self.flat else 1.5)

    def circle_size(self) -> tuple[float, float]:
        wide, tall = self.body
        if self.triangle:
            return (hypot(wide, tall) + 2,) * 2
        if self.node.shape not in ("plain", "box"):
            return wide + 9, tall + 9
        if self.node.board or tall > 2 * LINE + 4:
            return wide + 8, tall + 7
        if tall > LINE + 4:
            return wide + 1.5, tall + 5
        return (wide + 4, tall + (1.5 if self.flat else 6)) if wide > 16 else (wide + 2.5,) * 2

    def outline(self, x: float, y: float) -> str:
        (wide, tall), shape = self.body, self.node.shape
        if shape not in ("max", "min"):
            return box(x - wide / 2, y - tall / 2, wide, tall, tall if shape == "chance" else 0)
        narrow, up = (
            0 if self.triangle else wide / 2 - self.slant,
            tall / 2 if shape == "max" else -tall / 2,
        )
        return polyline(
            [
                (x - narrow, y - up),
                (x + narrow, y - up),
                (x + wide / 2, y + up),
                (x - wide / 2, y + up),
            ],
            True,
        )

    def paint(self, drawing: Drawing, x: float, y: float) -> None:
        """Centred on x, y. Every face is opaque, so arcs may run to its centre."""
        node = self.node
        if node.circled:
            radius = self.width if self.triangle else 9.5 if self.width < 30 else 13
            drawing.paint(
                box(x - self.width / 2, y - self.height / 2, self.width, self.height, radius),
                1,
                _CIRCLE,
            )
        if not (node.circled and node.shape in ("plain", "box")):
            framed = node.shape != "plain" or node.faded
            drawing.paint(
                self.outline(x, y),
                TINT + 0.04 if node.faded else 1,
                0.45 * framed,
                dashed=node.faded,
            )
        if self.triangle:
            y += 4.6 if node.shape == "max" else -4.8
        left, top = x - self.inner[0] / 2, y - self.inner[1] / 2
        if node.board:
            wide, high = self.board
            corner = (left, y - high / 2) if self.beside else (x - wide / 2, top + 0.5)
            paint_board(drawing, node.board, *corner, self.cell, 10.5)
            x, top = (
                (x + (wide + 3) / 2, y - self.text_height / 2)
                if self.beside
                else (x, top + high + 2)
            )
        for i, line in enumerate(self.lines):
            if self.beside:
                drawing.text(x - self.text_width / 2, top + i * LINE, line, "Left")
            else:
                drawing.text(x, top + i * LINE + 0.2, line)
        left, top = x - self.table_width / 2, top + LINE * len(self.lines)
        for column in self.columns:
            for i, row in enumerate(column):
                drawing.text(left, top + i * LINE, row, "Left")
            left += max(map(width, column)) + 6


def sample(node: TreeNode, triangles: bool) -> Drawing:
    """A small node for a figure's key."""
    face = Face(node, triangles=triangles)
    face.body = face.width, face.height = (
        (11, 11) if node.circled or node.shape == "chance" else (14, 10)
    )
    drawing = Drawing(face.width, 11)
    face.paint(drawing, face.width / 2, 5.5)
    return drawing
