"""Painting placed pieces: arcs, their labels and marks, then the nodes on top."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.core.words import strong
from generator.layout.drawing import HEAVY, THIN, TINT, Drawing, Point, box, polyline
from generator.layout.metrics import LINE
from generator.layout.trees.cutting import Rest
from generator.layout.trees.placing import Level, Placed
from generator.layout.trees.planning import BETWEEN, FRAME, TITLE, Plan
from generator.layout.trees.tidy import BAR, LABEL, STAR, Slot


class Spot(NamedTuple):
    """A slot on the page: its centre, and the arc from its parent's centre."""

    slot: Slot
    center: Point
    arc: list[Point]
    level: Level


def extent(placed: Placed, sideways: bool) -> tuple[float, float]:
    across, along = placed.piece.top.size(sideways)[sideways], placed.levels[-1].end + 0.5
    return (along, across) if sideways else (across, along)


def spots(placed: Placed, sideways: bool, x: float, y: float) -> Iterator[Spot]:
    top, levels = placed.piece.top, placed.levels
    shift, centers = 0.5 - top.low, {}

    def point(across: float, along: float) -> Point:
        return (x + along, y + across + shift) if sideways else (x + across + shift, y + along)

    for slot, parent, across, depth in top.walk():
        level = levels[depth]
        centers[slot] = across, level.nodes + slot.look.along / 2
        arc = []
        if parent:
            arc = [
                centers[parent],
                (centers[parent][0], levels[depth - 1].end),
                (across, level.labels),
                centers[slot],
            ]
        yield Spot(slot, point(*centers[slot]), [point(*corner) for corner in arc], level)


def _arc_marks(drawing: Drawing, spot: Spot, sideways: bool) -> None:
    look, node, (x, y) = spot.slot.look, spot.slot.look.node, spot.arc[2]
    if sideways:
        drawing.text(x + 1.5, y - LINE - 0.8, node.arc, "Left")
        star = x + 1.5 + look.arc_width - STAR / 2, y - 5.5
        x += look.arc_width + 4
        bar, label = [(x, y - BAR), (x, y + BAR)], (x + 3, y - LINE - 0.8)
    else:
        y += spot.level.nodes - spot.level.labels - look.label.along
        drawing.text(x + 1.8, y, node.arc, "Left")
        star = x + 1.8 + look.arc_width - STAR / 2, y + 5
        y += LABEL * bool(look.arc_width) + 5
        bar, label = [(x - BAR, y), (x + BAR, y)], (x + BAR + 2, y - 5)
    if node.chosen:
        drawing.star(*star)
    if node.bar:
        drawing.paint(polyline(bar), line=HEAVY + 0.3)
        drawing.text(*label, node.bar, "Left")


def tag(drawing: Drawing, x: float, y: float, wide: float, number: int) -> None:
    drawing.paint(box(x - wide / 2, y - 5.5, wide, 11, 3), TINT - 0.04, 0)
    drawing.centered(x, y, f"to {number}")


def _piece(drawing: Drawing, placed: Placed, sideways: bool, x: float, y: float) -> None:
    found = list(spots(placed, sideways, x, y))
    for spot in found[1:]:
        heavy = spot.slot.look.node.heavy
        drawing.paint(
            polyline(spot.arc), line=HEAVY if heavy else THIN, dashed=spot.slot.leads_to is not None
        )
        _arc_marks(drawing, spot, sideways)
    for slot, (x, y), _, _ in found:
        if isinstance(slot.leads_to, Rest):
            tag(drawing, x, y, slot.look.face.width, slot.leads_to.number)
            continue
        slot.look.face.paint(drawing, x, y)
        if slot.look.node.starred:
            beyond = (slot.look.along + STAR) / 2
            drawing.star(x + beyond * sideways, y + beyond * (not sideways))


def paint(plan: Plan, placements: Mapping[Slot, Placed]) -> list[Drawing]:
    """One drawing for each row of pieces."""
    if not plan.split:
        placed = placements[plan.rows[0][0].top]
        drawing = Drawing(*extent(placed, plan.sideways), plan.scale)
        _piece(drawing, placed, plan.sideways, 0, 0)
        return [drawing]
    drawings = []
    for row in plan.rows:
        drawings.append(drawing := Drawing(plan.room, max(piece.height for piece in row)))
        x = 0.0
        for piece in row:
            placed, rest = placements[piece.top], piece.rest
            drawing.paint(box(x, 0, placed.width, drawing.height, 3), gray=0.6)
            origin = f" (from piece {rest.origin})" if rest.origin else ""
            drawing.text(x + FRAME, FRAME - 1, strong(f"Piece {rest.number}") + origin, "Left")
            _piece(
                drawing,
                placed,
                plan.sideways,
                x + (placed.width - extent(placed, plan.sideways)[0]) / 2,
                FRAME + TITLE,
            )
            x += placed.width + BETWEEN
    return drawings
