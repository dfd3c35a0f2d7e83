"""Cutting a large diagram into pieces. Each box stays with all the arrows that lead to it."""

from __future__ import annotations

from math import ceil

from generator.core.records import NamedTuple
from generator.document.figures import Diagram


class DiagramPiece(NamedTuple):
    """A part of a diagram. Its `repeated` boxes, by position, belong to another piece."""

    diagram: Diagram
    repeated: frozenset[int]


def pieces_of(diagram: Diagram, count: int) -> list[DiagramPiece]:
    """At most so many, which share out the boxes that arrows lead to, and any that stand alone."""
    tails = {edge.tail for edge in diagram.edges}
    heads = {edge.head for edge in diagram.edges}
    sources = tails - heads
    shared_out = [box for box in tails_first(diagram) if box not in sources]
    share = ceil(len(shared_out) / count)
    pieces = []
    unseen_sources = set(sources)
    for start in range(0, len(shared_out), share):
        own = set(shared_out[start : start + share])
        edges = [edge for edge in diagram.edges if edge.head in own]
        members = sorted(own | {edge.tail for edge in edges})
        positions = {box: position for position, box in enumerate(members)}
        part = Diagram(
            tuple(diagram.boxes[box] for box in members),
            tuple(e._replace(tail=positions[e.tail], head=positions[e.head]) for e in edges),
        )
        repeated = set(members) - own - unseen_sources
        pieces.append(DiagramPiece(part, frozenset(positions[box] for box in repeated)))
        unseen_sources -= set(members)
    return pieces


def tails_first(diagram: Diagram) -> list[int]:
    """Each box comes straight after those that lead to it, as far as cycles allow."""
    order: list[int] = []
    seen: set[int] = set()

    def visit(box: int) -> None:
        if box in seen:
            return
        seen.add(box)
        for edge in diagram.edges:
            if edge.head == box:
                visit(edge.tail)
        order.append(box)

    tails = {edge.tail for edge in diagram.edges}
    for box in sorted(range(len(diagram.boxes)), key=tails.__contains__):
        visit(box)
    return order
