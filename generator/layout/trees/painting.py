"""Painting placed pieces: the arcs with their labels and marks, then the nodes on top."""

from __future__ import annotations

from collections.abc import Mapping

from generator.core.records import NamedTuple
from generator.core.words import strong
from generator.document.figures import TreeNode
from generator.layout.drawing import (
    HEAVY,
    SHADE,
    THIN,
    Box,
    Drawing,
    Point,
    Polyline,
    Size,
    Stroke,
    Target,
    centered_box,
    line,
)
from generator.layout.metrics import LINE
from generator.layout.trees.census import addresses_in
from generator.layout.trees.faces import RECEDING
from generator.layout.trees.joints import joint
from generator.layout.trees.marks import STAR, paint_marks
from generator.layout.trees.placed import PlacedPiece, Row
from generator.layout.trees.plans import BETWEEN_PIECES, FRAME_PADDING, PIECE_TITLE, Piece, Plan
from generator.layout.trees.routing import Level, Posting, Route, Spot
from generator.layout.trees.samples import SAMPLE_HEIGHT
from generator.layout.trees.signs import BESIDE_BAR, HALF_BAR
from generator.layout.trees.subtrees import Continuation, Subtree

_ARC = Stroke(0.6)  # plainly darker than a pruned one, in any print
_ARC_TO_TAG = THIN._replace(dashed=True)
_BAR = Stroke(1.8)
_FRAME = THIN._replace(gray=0.6)

# In points.
_CORNER_RADIUS = 3  # of frames and tags
_TAG_HEIGHT = SAMPLE_HEIGHT
_SAMPLE_TAG_WIDTH = 20
_STAR_INDENT = 1  # from the end of its label
_TITLE_TOP = FRAME_PADDING - 1


def paint_tree(
    plan: Plan, placed: Mapping[Subtree, PlacedPiece], has_targets: bool = False
) -> list[Drawing]:
    """One drawing for each row of pieces. A whole tree has no frame."""
    addresses = addresses_in(plan.pieces[0].top.node) if has_targets else {}
    if plan.split:
        return [_draw_row(row, plan.page_width, placed, addresses) for row in plan.rows]
    whole = placed[plan.pieces[0].top]
    drawing = Drawing(*whole.size())
    _PiecePainter(drawing, whole, 0, 0, addresses).paint()
    return [drawing]


def sample_tag(number: int) -> Drawing:
    """A tag for a figure's key."""
    drawing = Drawing(_SAMPLE_TAG_WIDTH, _TAG_HEIGHT)
    _paint_tag(drawing, drawing.width / 2, drawing.height / 2, drawing.width, number)
    return drawing


def _draw_row(
    row: list[Piece],
    width: float,
    placed: Mapping[Subtree, PlacedPiece],
    addresses: Mapping[TreeNode, str],
) -> Drawing:
    """Pieces side by side, each in the middle of a titled frame."""
    drawing = Drawing(width, max(piece.height for piece in row))
    left = 0.0
    for piece in row:
        tree = placed[piece.top]
        drawing.draw(Box(left, 0, tree.frame_width, drawing.height, _CORNER_RADIUS), stroke=_FRAME)
        drawing.text(left + FRAME_PADDING, _TITLE_TOP, _title(piece.start), "left")
        margin = (tree.frame_width - tree.size().width) / 2
        corner = left + margin, FRAME_PADDING + PIECE_TITLE
        _PiecePainter(drawing, tree, *corner, addresses, piece.start.number == 1).paint()
        left += tree.frame_width + BETWEEN_PIECES
    return drawing


def _title(start: Continuation) -> str:
    title = strong(f"Piece {start.number}")
    if start.origin:
        title += f" (from piece {start.origin})"
    return title


class _PiecePainter(NamedTuple):
    """Paints a piece with its top left corner at `left`, `top`.

    It records targets only if there are `addresses`.
    """

    drawing: Drawing
    piece: PlacedPiece
    left: float
    top: float
    addresses: Mapping[TreeNode, str]
    is_first: bool = True  # of its tree's pieces

    def paint(self) -> None:
        rows = self.piece.rows()
        routes = dict(self.piece.arcs(rows))
        self.paint_arcs(list(routes.items()))
        for row, level in zip(rows, self.piece.levels, strict=True):
            self.paint_level_name(row, level)
            for subtree, spot in row.items():
                self.paint_node(subtree, spot)
                if _shows_joint(subtree):
                    curve = joint([routes[child] for child in subtree.children])
                    self.drawing.draw(line(*map(self.point, curve)), stroke=_ARC)
        if self.addresses:
            self.add_targets(rows, routes)

    def add_targets(self, rows: list[Row], routes: Mapping[Subtree, Route]) -> None:
        """A tag has none, and nor has a node that only repeats one of an earlier piece."""
        for row in rows:
            for subtree, (footprint, across, start) in row.items():
                if subtree.leads_to:
                    continue
                address = self.addresses[subtree.node]
                middle = self.point((across, start + footprint.along / 2))
                face = centered_box(*middle, footprint.face.size, _CORNER_RADIUS)
                if subtree in routes:
                    arc = line(*map(self.point, routes[subtree].path))
                    self.drawing.targets.append(Target("arc", address, (arc,)))
                if subtree in routes or self.is_first:
                    self.drawing.targets.append(Target("node", address, (face,)))

    def point(self, point: Point) -> Point:
        """From across and along the piece, to x and y in the drawing."""
        across, along = point
        if self.piece.top.footprint.sideways:
            return self.left + along, self.top + across
        return self.left + across, self.top + along

    def paint_arcs(self, arcs: list[tuple[Subtree, Route]]) -> None:
        """Gray arcs go first, so that they leave no trace on the black ones that they meet."""
        lines: dict[Stroke, list[Polyline]] = {RECEDING: [], _ARC_TO_TAG: [], _ARC: [], HEAVY: []}
        for subtree, route in arcs:
            for stroke in route.strokes():
                lines[_arc_stroke(subtree)].append(line(*map(self.point, stroke)))
        for pen, shapes in lines.items():
            if shapes:
                self.drawing.draw(*shapes, stroke=pen)
        for _, route in arcs:
            for posting in route.postings:
                if posting.sign.kind == "bar":
                    self.paint_bar(posting)
                else:
                    self.paint_label(posting)

    def paint_label(self, posting: Posting) -> None:
        """Its text and any asterisk share its room."""
        sign, _, bounds = posting
        left, top = self.point((bounds.low, bounds.start))
        right, bottom = self.point((bounds.high, bounds.end))
        middle = (top + bottom) / 2
        if sign.starred:
            right -= STAR
            self.drawing.star(right + STAR / 2 - _STAR_INDENT, middle)
        self.drawing.centered((left + right) / 2, middle, sign.text)

    def paint_bar(self, posting: Posting) -> None:
        across, along = posting.point
        ends = (across - HALF_BAR, along), (across + HALF_BAR, along)
        self.drawing.draw(line(*map(self.point, ends)), stroke=_BAR)
        x, y = self.point(posting.point)
        self.drawing.text(x + BESIDE_BAR, y - LINE / 2, posting.sign.text, "left")

    def paint_level_name(self, row: Row, level: Level) -> None:
        """Over the level's column, or in line with its first node. Tags alone get none."""
        spot = next((spot for spot in row.values() if spot.footprint.level_name), None)
        if spot is None:
            return
        footprint = spot.footprint
        if footprint.sideways:
            self.drawing.text(
                self.left + (level.nodes + level.end) / 2, self.top, footprint.level_name
            )
        else:
            middle = self.top + spot.start + footprint.lead + footprint.face.inner.height / 2
            self.drawing.text(self.left, middle - LINE / 2, footprint.level_name, "left")

    def paint_node(self, subtree: Subtree, spot: Spot) -> None:
        footprint, across, start = spot
        x, y = self.point((across, start + footprint.along / 2))
        if subtree.leads_to:
            _paint_tag(self.drawing, x, y, footprint.face.size.width, subtree.leads_to.number)
            return
        footprint.face.paint(self.drawing, x, y)
        if footprint.extent > footprint.along:
            x, y = self.point((across, start + footprint.along))
            paint_marks(self.drawing, subtree.node, x, y, footprint.sideways)


def _shows_joint(subtree: Subtree) -> bool:
    """Not over an only child, nor over a tag that stands for all the children."""
    if not subtree.node.joined or len(subtree.node.children) < 2:
        return False
    return any(not child.leads_to for child in subtree.children)


def _arc_stroke(subtree: Subtree) -> Stroke:
    if subtree.leads_to:
        return _ARC_TO_TAG
    if subtree.node.heavy:
        return HEAVY
    if subtree.node.pruned:
        return RECEDING
    return _ARC


def _paint_tag(drawing: Drawing, x: float, y: float, width: float, number: int) -> None:
    drawing.fill(centered_box(x, y, Size(width, _TAG_HEIGHT), _CORNER_RADIUS), color=SHADE)
    drawing.centered(x, y, f"to {number}")
