"""A piece with its final spacing: where each of its nodes and arcs goes."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator

from generator.core.records import NamedTuple
from generator.layout.drawing import Point, Size
from generator.layout.trees.rectangles import Rectangle
from generator.layout.trees.routing import Family, Level, Route, Spot
from generator.layout.trees.subtrees import RIM, Subtree

Row = dict[Subtree, Spot]  # the nodes of one level, in order


class PlacedPiece(NamedTuple):
    """Its frame has a share of its row's spare width."""

    top: Subtree
    levels: list[Level]
    frame_width: float

    def size(self) -> Size:
        """The size of the tree itself, without any frame."""
        return Size(*self.on_page((self.top.across(), self.levels[-1].end + RIM)))

    def on_page(self, point: Point) -> Point:
        """From across and along, to x and y."""
        across, along = point
        if self.top.footprint.sideways:
            return along, across
        return across, along

    def rows(self) -> list[Row]:
        """Each level's nodes, measured from the piece's corner."""
        margin = RIM - self.top.low()
        positions: list[dict[Subtree, float]] = [{} for _ in self.levels]
        for subtree, _, across, depth in self.top.walk():
            positions[depth][subtree] = margin + across
        return [_row(row, level) for row, level in zip(positions, self.levels, strict=True)]

    def arcs(self, rows: list[Row]) -> Iterator[tuple[Subtree, Route]]:
        """Every node of these rows but the top, with the arc that leads to it."""
        for parents, row, level in zip(rows, rows[1:], self.levels[1:], strict=False):
            nodes = [spot.bounds() for spot in parents.values()]
            for parent, spot in parents.items():
                if parent.children:
                    children = [row[child] for child in parent.children]
                    family = Family(spot, children, level, _obstacles(spot, children, nodes))
                    yield from zip(parent.children, family.routes(), strict=True)


def _row(positions: dict[Subtree, float], level: Level) -> Row:
    """Rings stand out above the other nodes where there is room, so that the texts line up."""
    lead = max([subtree.footprint.lead for subtree in positions])
    row = {}
    for subtree, across in positions.items():
        footprint = subtree.footprint
        start = min(level.nodes + lead - footprint.lead, level.end - footprint.extent)
        row[subtree] = Spot(footprint, across, start)
    return row


def _obstacles(parent: Spot, children: list[Spot], nodes: list[Rectangle]) -> list[Rectangle]:
    """Those nodes of a parent's level that lie over its children, and end beyond it."""
    first = bisect_left(nodes, children[0].across, key=lambda node: node.high)
    last = bisect_left(nodes, children[-1].across, key=lambda node: node.low)
    across, end = parent.exit()
    return [n for n in nodes[first:last] if n.end > end and not n.low < across < n.high]
