"""Having the placer set each piece's levels and leaves, then centring every parent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.layout.drawing import Point, Size
from generator.layout.placer import Body, Link, Placement, Placer, Skeleton, TreeRanks
from generator.layout.trees.plans import BETWEEN_PIECES, FRAME_PADDING, PIECE_TITLE, Piece, Plan
from generator.layout.trees.subtrees import LEAST_GAP, RIM, TIGHT, Subtree

_ROOMIEST = 12  # the most space between neighbours, in points
_ROUNDING = 0.01


class Level(NamedTuple):
    """Where, along the tree, a level's labels begin, its nodes begin, and it ends."""

    labels: float
    nodes: float
    end: float


class PlacedNode(NamedTuple):
    """A subtree's top node on the page.

    `arc` has four points: its parent's centre, the two ends of the slant, and its own centre.
    The top of a piece has none.
    """

    subtree: Subtree
    center: Point
    arc: tuple[Point, ...]
    level: Level


class PlacedPiece(NamedTuple):
    """A piece with its final spacing. Its frame has a share of its row's spare width."""

    top: Subtree
    levels: list[Level]
    frame_width: float

    def size(self) -> Size:
        """The size of the tree itself, without any frame."""
        return Size(*self._on_page(self.top.across(), self.levels[-1].end + RIM))

    def nodes(self, left: float, top: float) -> list[PlacedNode]:
        """All its nodes in reading order, when its top left corner is at this point."""
        x, y = self._on_page(RIM - self.top.low(), 0)

        def point(across: float, along: float) -> Point:
            dx, dy = self._on_page(across, along)
            return left + dx + x, top + dy + y

        placed: dict[Subtree, PlacedNode] = {}
        arc_starts: dict[Subtree, tuple[Point, Point]] = {}
        for subtree, parent, across, depth in self.top.walk():
            level = self.levels[depth]
            center = point(across, level.nodes + subtree.footprint.along / 2)
            arc: tuple[Point, ...] = ()
            if parent:
                arc = (*arc_starts[parent], point(across, level.labels), center)
            if subtree.children:
                arc_starts[subtree] = center, point(across, level.end)
            placed[subtree] = PlacedNode(subtree, center, arc, level)
        return list(placed.values())

    def _on_page(self, across: float, along: float) -> Point:
        if self.top.footprint.sideways:
            return along, across
        return across, along


class _Allowance(NamedTuple):
    """What a piece may take up, once its row's spare room is shared out."""

    top: Subtree
    frame_width: float
    across: float
    space: float  # between neighbours


def place_pieces(plans: Sequence[Plan], placer: Placer) -> dict[Subtree, PlacedPiece]:
    """Every piece of these plans, by its top. All go to the placer in one call."""
    allowances = [allowance for plan in plans for allowance in _allowances(plan)]
    placements = placer([_skeleton(allowance) for allowance in allowances])
    placed = {}
    for allowance, placement in zip(allowances, placements, strict=True):
        levels = _levels(allowance.top, placement)  # before spacing, which would change the gaps
        _space_out(allowance, placement)
        placed[allowance.top] = PlacedPiece(allowance.top, levels, allowance.frame_width)
    return placed


def _allowances(plan: Plan) -> Iterator[_Allowance]:
    for row in plan.rows:
        widths = sum(piece.width for piece in row)
        spare = plan.page_width / plan.scale - widths - BETWEEN_PIECES * (len(row) - 1)
        height = max(piece.height for piece in row)
        for piece in row:
            yield _allowance(plan, piece, Size(piece.width + spare / len(row), height))


def _allowance(plan: Plan, piece: Piece, frame: Size) -> _Allowance:
    """The room to spare across a piece is shared among its leaves."""
    width, height = frame
    if plan.split:
        width -= 2 * FRAME_PADDING
        height = height - PIECE_TITLE - 2 * FRAME_PADDING
    across = height if plan.orientation.sideways else width
    leaves = sum(not visit.subtree.children for visit in piece.top.walk())
    space = min(_ROOMIEST, TIGHT + (across - piece.top.across()) / leaves)
    return _Allowance(piece.top, frame.width, across, space)


def _rank_lengths(top: Subtree) -> list[float]:
    """Each level is one rank, as long as its gap and bands, less the gap that the placer adds."""
    lengths = []
    for level, gap in enumerate([LEAST_GAP, *top.gaps()]):
        labels, nodes = top.band_lengths(level)
        lengths.append(gap - LEAST_GAP + labels + nodes)
    return lengths


def _skeleton(allowance: _Allowance) -> Skeleton:
    """A piece as if it grew downward, with its bodies in reading order."""
    lengths = _rank_lengths(allowance.top)
    numbers: dict[Subtree, int] = {}
    bodies, links = [], []
    for number, (subtree, parent, _, level) in enumerate(allowance.top.walk()):
        numbers[subtree] = number
        bodies.append(Body(2 * subtree.footprint.node_band.high, lengths[level]))
        if parent:
            links.append(Link(numbers[parent], number))
    return Skeleton(bodies, links, TreeRanks(allowance.space, LEAST_GAP))


def _levels(top: Subtree, placement: Placement) -> list[Level]:
    visits = zip(top.walk(), placement.centers, strict=True)
    middles = {visit.level: y for visit, (_, y) in visits}
    levels = []
    for level, length in enumerate(_rank_lengths(top)):
        labels, nodes = top.band_lengths(level)
        end = middles[level] + length / 2 + RIM
        levels.append(Level(end - nodes - labels, end - nodes, end))
    return levels


def _space_out(allowance: _Allowance, placement: Placement) -> None:
    """Keep the placer's distances between sibling leaves, and centre each parent.

    If that is too wide, close up by stages.
    """
    top = allowance.top
    visits = zip(top.walk(), placement.centers, strict=True)
    positions = {visit.subtree: x for visit, (x, _) in visits}
    children_first = list(reversed(positions))
    for subtree in children_first:
        subtree.arrange(allowance.space, _steps_between_leaves(subtree, positions))
    for space in (allowance.space, (allowance.space + TIGHT) / 2, TIGHT):
        if top.across() <= allowance.across + _ROUNDING:
            return
        for subtree in children_first:
            subtree.arrange(space)


def _steps_between_leaves(parent: Subtree, positions: dict[Subtree, float]) -> list[float]:
    """The placer's distance from each child to the next if both are leaves, and otherwise 0."""
    steps = []
    for child, following in pairwise(parent.children):
        if child.children or following.children:
            steps.append(0.0)
        else:
            steps.append(positions[following] - positions[child])
    return steps
