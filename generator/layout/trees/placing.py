"""Having the placer set each piece's levels and leaves, then centring every parent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from generator.core.records import NamedTuple
from generator.layout.drawing import Size
from generator.layout.placer import Body, Link, Placement, Placer, Skeleton, TreeRanks
from generator.layout.trees.placed import PlacedPiece
from generator.layout.trees.plans import BETWEEN_PIECES, FRAME_PADDING, PIECE_TITLE, Piece, Plan
from generator.layout.trees.routing import Level
from generator.layout.trees.subtrees import LEAST_GAP, RIM, TIGHT, Subtree, Visit

# In points.
_ROOMIEST = 16  # the most space between neighbours
_MOST_LENGTHENING = 36
_ROUNDING = 0.01

_LENGTHENING_AFTER_SIGNS = 0.3  # this share of it; a short stub there would pass for a minus sign


class _Allowance(NamedTuple):
    """What a piece may take up, once its row's spare room is shared out."""

    top: Subtree
    visits: list[Visit]  # of a walk from the top
    frame_width: float
    across: float
    space: float  # between neighbours
    lengthening: float  # of each level's gap


def place_pieces(plans: Sequence[Plan], placer: Placer) -> dict[Subtree, PlacedPiece]:
    """Every piece of these plans, by its top. All go to the placer in one call."""
    allowances = [allowance for plan in plans for allowance in _allowances(plan)]
    placements = placer([_skeleton(allowance) for allowance in allowances])
    placed = {}
    for allowance, placement in zip(allowances, placements, strict=True):
        levels = _levels(allowance, placement)  # before spacing, which would change the gaps
        _space_out(allowance, placement)
        placed[allowance.top] = PlacedPiece(allowance.top, levels, allowance.frame_width)
    return placed


def _allowances(plan: Plan) -> Iterator[_Allowance]:
    for row in plan.rows:
        widths = sum(piece.width for piece in row)
        spare = plan.page_width - widths - BETWEEN_PIECES * (len(row) - 1)
        height = max(piece.height for piece in row)
        for piece in row:
            yield _allowance(plan, piece, Size(piece.width + spare / len(row), height))


def _allowance(plan: Plan, piece: Piece, frame: Size) -> _Allowance:
    """The room to spare across a piece is shared among its leaves.

    A sideways piece also has width to spare, and longer gaps let more of its arcs be straight.
    """
    width, height = frame
    if plan.split:
        width -= 2 * FRAME_PADDING
        height = height - PIECE_TITLE - 2 * FRAME_PADDING
    across = height if plan.orientation.sideways else width
    visits = list(piece.top.walk())
    leaves = sum(not visit.subtree.children for visit in visits)
    space = min(_ROOMIEST, TIGHT + (across - piece.top.across()) / leaves)
    lengthening = 0.0
    if plan.orientation.sideways and piece.top.children:
        lengthening = min(_MOST_LENGTHENING, (width - piece.top.along()) / len(piece.top.gaps()))
    return _Allowance(piece.top, visits, frame.width, across, space, lengthening)


def _rank_lengths(top: Subtree) -> list[float]:
    """Each level is one rank, as long as its gap and bands, less the gap that the placer adds."""
    lengths = []
    for level, gap in enumerate([LEAST_GAP, *top.gaps()]):
        signs, nodes = top.band_lengths(level)
        lengths.append(gap - LEAST_GAP + signs + nodes)
    return lengths


def _skeleton(allowance: _Allowance) -> Skeleton:
    """A piece as if it grew downward, with its bodies in reading order."""
    lengths = _rank_lengths(allowance.top)
    numbers: dict[Subtree, int] = {}
    bodies, links = [], []
    for number, (subtree, parent, _, level) in enumerate(allowance.visits):
        numbers[subtree] = number
        bodies.append(Body(2 * subtree.footprint.node_band.high, lengths[level]))
        if parent:
            links.append(Link(numbers[parent], number))
    return Skeleton(tuple(bodies), tuple(links), TreeRanks(allowance.space, LEAST_GAP))


def _levels(allowance: _Allowance, placement: Placement) -> list[Level]:
    top = allowance.top
    visits = zip(allowance.visits, placement.centers, strict=True)
    middles = {visit.level: y for visit, (_, y) in visits}
    levels = []
    gap = 0.0
    for level, length in enumerate(_rank_lengths(top)):
        signs, nodes = top.band_lengths(level)
        end = middles[level] + length / 2 + RIM + level * allowance.lengthening
        if signs:
            signs += allowance.lengthening * _LENGTHENING_AFTER_SIGNS
        levels.append(Level(gap, end - nodes - signs, end - nodes, end))
        gap = end
    return levels


def _space_out(allowance: _Allowance, placement: Placement) -> None:
    """Keep the placer's distances between sibling leaves, and centre each parent.

    If that is too wide, close up by stages.
    """
    top = allowance.top
    visits = zip(allowance.visits, placement.centers, strict=True)
    positions = {visit.subtree: x for visit, (x, _) in visits}
    children_first = [subtree for subtree in reversed(positions) if subtree.children]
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
