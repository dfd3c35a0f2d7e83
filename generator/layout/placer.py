"""What layout asks of a placer, such as Graphviz: where to put nodes of known sizes.

A placer sees no text. Lengths are in points, and y runs downward.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.layout.drawing import Point, Size


class Body(NamedTuple):
    """The room that a node takes: a box, or the ellipse inside that box."""

    width: float
    height: float
    round: bool = False


class Link(NamedTuple):
    """An edge between two bodies, by their positions in the list. `label` is room to keep."""

    tail: int
    head: int
    label: Size | None = None


class Ranks(NamedTuple):
    """Each link leads on to a later rank where it can, by a route that is clear of all labels."""

    sideways: bool
    between_bodies: float
    between_ranks: float


class TreeRanks(NamedTuple):
    """Ranks from the top down, with each body's children in order. The links get no routes."""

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


# It takes many skeletons at once, so that it need place equal ones only once.
Placer = Callable[[Sequence[Skeleton]], list[Placement]]
