"""Painting placed pieces: the arcs with their labels and marks, then the nodes on top."""

from __future__ import annotations

from collections.abc import Mapping

from generator.core.words import strong
from generator.layout.drawing import (
    HEAVY,
    SHADE,
    THIN,
    Box,
    Drawing,
    Polyline,
    Size,
    Stroke,
    centered_box,
    line,
)
from generator.layout.metrics import LINE
from generator.layout.trees.faces import RECEDING
from generator.layout.trees.footprints import AFTER_BAR, HALF_BAR, LABEL_LINE, LABEL_PADDING
from generator.layout.trees.marks import STAR, paint_marks
from generator.layout.trees.placing import PlacedNode, PlacedPiece
from generator.layout.trees.plans import BETWEEN_PIECES, FRAME_PADDING, PIECE_TITLE, Piece, Plan
from generator.layout.trees.samples import SAMPLE_HEIGHT
from generator.layout.trees.subtrees import Continuation, Subtree

_ARC_TO_TAG = THIN._replace(dashed=True)
_BAR = Stroke(1.8)
_FRAME = THIN._replace(gray=0.6)

# In points.
_CORNER_RADIUS = 3  # of frames and tags
_TAG_HEIGHT = SAMPLE_HEIGHT
_SAMPLE_TAG_WIDTH = 20
_TITLE_TOP = FRAME_PADDING - 1
_DOWNWARD_LABEL_INDENT = 1.8  # from the arc
_SIDEWAYS_LABEL_INDENT = 1.5  # from the arc's bend
_SIDEWAYS_LABEL_RISE = 0.8  # from the arc
_SIDEWAYS_BAR_INDENT = 3  # from a bar to its label


def paint_tree(plan: Plan, placed: Mapping[Subtree, PlacedPiece]) -> list[Drawing]:
    """One drawing for each row of pieces. A whole tree has no frame."""
    if plan.split:
        return [_draw_row(row, plan.page_width, placed) for row in plan.rows]
    whole = placed[plan.pieces[0].top]
    drawing = Drawing(*whole.size(), plan.scale)
    _paint_piece(drawing, whole, 0, 0)
    return [drawing]


def sample_tag(number: int) -> Drawing:
    """A tag for a figure's key."""
    drawing = Drawing(_SAMPLE_TAG_WIDTH, _TAG_HEIGHT)
    _paint_tag(drawing, drawing.width / 2, drawing.height / 2, drawing.width, number)
    return drawing


def _draw_row(row: list[Piece], width: float, placed: Mapping[Subtree, PlacedPiece]) -> Drawing:
    """Pieces side by side, each in the middle of a titled frame."""
    drawing = Drawing(width, max(piece.height for piece in row))
    left = 0.0
    for piece in row:
        tree = placed[piece.top]
        drawing.draw(Box(left, 0, tree.frame_width, drawing.height, _CORNER_RADIUS), stroke=_FRAME)
        drawing.text(left + FRAME_PADDING, _TITLE_TOP, _title(piece.start), "left")
        margin = (tree.frame_width - tree.size().width) / 2
        _paint_piece(drawing, tree, left + margin, FRAME_PADDING + PIECE_TITLE)
        left += tree.frame_width + BETWEEN_PIECES
    return drawing


def _title(start: Continuation) -> str:
    title = strong(f"Piece {start.number}")
    if start.origin:
        title += f" (from piece {start.origin})"
    return title


def _paint_piece(drawing: Drawing, piece: PlacedPiece, left: float, top: float) -> None:
    nodes = piece.nodes(left, top)
    for node in nodes[1:]:
        _paint_arc(drawing, node)
    for node in nodes:
        _paint_node(drawing, node)
    _paint_level_names(drawing, nodes, left, top)


def _paint_level_names(drawing: Drawing, nodes: list[PlacedNode], left: float, top: float) -> None:
    """Each is in line with the first node of its level."""
    named = set()
    for placed in nodes:
        footprint = placed.subtree.footprint
        if not footprint.level or placed.level in named:
            continue
        named.add(placed.level)
        if footprint.sideways:
            drawing.text(left + (placed.level.nodes + placed.level.end) / 2, top, footprint.level)
        else:
            drawing.text(left, placed.center[1] - LINE / 2, footprint.level, "left")


def _paint_arc(drawing: Drawing, placed: PlacedNode) -> None:
    drawing.draw(Polyline(placed.arc), stroke=_arc_stroke(placed.subtree))
    if placed.subtree.footprint.sideways:
        _label_sideways_arc(drawing, placed)
    else:
        _label_downward_arc(drawing, placed)


def _arc_stroke(subtree: Subtree) -> Stroke:
    if subtree.leads_to:
        return _ARC_TO_TAG
    if subtree.node.heavy:
        return HEAVY
    if subtree.node.pruned:
        return RECEDING
    return THIN


def _label_sideways_arc(drawing: Drawing, placed: PlacedNode) -> None:
    """Above the arc's last stretch go its label, any asterisk, and any bar with its label."""
    node, arc_width = placed.subtree.node, placed.subtree.footprint.arc_width
    x, y = placed.arc[2]
    left, top = x + _SIDEWAYS_LABEL_INDENT, y - LINE - _SIDEWAYS_LABEL_RISE
    drawing.text(left, top, node.arc, "left")
    if node.chosen:
        drawing.star(left + arc_width - STAR / 2, y - STAR / 2)
    if node.bar:
        x += arc_width + LABEL_PADDING
        drawing.draw(line((x, y - HALF_BAR), (x, y + HALF_BAR)), stroke=_BAR)
        drawing.text(x + _SIDEWAYS_BAR_INDENT, top, node.bar, "left")


def _label_downward_arc(drawing: Drawing, placed: PlacedNode) -> None:
    """Beside the arc's last stretch go its label and any asterisk, and under those any bar."""
    node, footprint, level = placed.subtree.node, placed.subtree.footprint, placed.level
    x, top = placed.arc[2]
    top += level.nodes - level.labels - footprint.label_band.along  # they stand on the node
    left = x + _DOWNWARD_LABEL_INDENT
    drawing.text(left, top, node.arc, "left")
    if node.chosen:
        drawing.star(left + footprint.arc_width - STAR / 2, top + LABEL_LINE / 2)
    if node.bar:
        if footprint.arc_width:
            top += LABEL_LINE
        y = top + LABEL_LINE / 2
        drawing.draw(line((x - HALF_BAR, y), (x + HALF_BAR, y)), stroke=_BAR)
        drawing.text(x + HALF_BAR + AFTER_BAR, top, node.bar, "left")


def _paint_node(drawing: Drawing, placed: PlacedNode) -> None:
    footprint, leads_to = placed.subtree.footprint, placed.subtree.leads_to
    x, y = placed.center
    if leads_to:
        _paint_tag(drawing, x, y, footprint.face.size.width, leads_to.number)
        return
    footprint.face.paint(drawing, x, y)
    if footprint.sideways:
        paint_marks(drawing, footprint.node, x + footprint.along / 2, y, sideways=True)
    else:
        paint_marks(drawing, footprint.node, x, y + footprint.along / 2, sideways=False)


def _paint_tag(drawing: Drawing, x: float, y: float, width: float, number: int) -> None:
    drawing.fill(centered_box(x, y, Size(width, _TAG_HEIGHT), _CORNER_RADIUS), color=SHADE)
    drawing.centered(x, y, f"to {number}")
