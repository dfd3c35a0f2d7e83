"""What layout asks of a placer, such as Graphviz: where to put nodes of known sizes.

A placer sees no text. Lengths are in points, and y runs downward.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf

from generator.core.records import NamedTuple
from generator.layout.drawing import Point, Size

_LEEWAY = 24  # points; Graphviz rounds its gaps, and can be a little tighter than it was told


class Body(NamedTuple):
    """The room that a node takes: a box, or the ellipse inside that box."""

    width: float
    height: float
    round: bool = False


class Link(NamedTuple):
    """An edge between two bodies, by their positions in the list. `label` is room to keep.

    A `firm` one is kept short and straight, at the others' cost.
    """

    tail: int
    head: int
    label: Size | None = None
    firm: bool = False


class Ranks(NamedTuple):
    """Each link leads on to a later rank where it can, by a route that is clear of all labels.

    A placer may give up on a skeleton that cannot fit the `room`, and answer `OVERFLOWING`.
    """

    sideways: bool
    between_bodies: float
    between_ranks: float
    room: Size


class TreeRanks(NamedTuple):
    """Ranks from the top down, with each body's children in order. The links get no routes.

    Each skeleton is a piece that fits a page, which bounds the work of placing it.
    """

    between_bodies: float
    between_ranks: float


class Skeleton(NamedTuple):
    """A graph as sizes and links, with the method by which to place it."""

    bodies: tuple[Body, ...]
    links: tuple[Link, ...]
    method: Ranks | TreeRanks


class Route(NamedTuple):
    """The points of a link's spline, and the middle of its label if it has one."""

    points: tuple[Point, ...]
    label: Point | None


class Placement(NamedTuple):
    """A placed skeleton: the middle of each body and the route of each link, in their order."""

    width: float
    height: float
    centers: list[Point]
    routes: list[Route]


OVERFLOWING = Placement(inf, inf, [], [])

# It takes many skeletons at once, so that it need place equal ones only once.
Placer = Callable[[Sequence[Skeleton]], list[Placement]]


def must_overflow(skeleton: Skeleton, ranks: Sequence[int]) -> bool:
    """Whether bodies in these ranks have too little room, even if they are packed tightly.

    A link that passes through a rank takes a place in it, as a body of no width would.
    """
    bodies, links, method = skeleton
    assert isinstance(method, Ranks)
    width, height = (length + _LEEWAY for length in method.room)
    if method.sideways:
        width, height = height, width
        bodies = tuple(Body(body.height, body.width) for body in bodies)
    spans = [sorted((ranks[link.tail], ranks[link.head])) for link in links]
    least_height = -method.between_ranks
    for rank in set(ranks):
        row = [body for body, its_rank in zip(bodies, ranks, strict=True) if its_rank == rank]
        places = len(row) + sum(first < rank < last for first, last in spans)
        if sum(body.width for body in row) + (places - 1) * method.between_bodies > width:
            return True
        least_height += max(body.height for body in row) + method.between_ranks
    return least_height > height
