"""A plan is one way to put a tree on paper: its orientation, and its pieces in rows."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.layout.pager import Pager
from generator.layout.trees.subtrees import Continuation, Subtree

# Round the pieces of a split tree, in points.
FRAME_PADDING = 4
PIECE_TITLE = 12
BETWEEN_PIECES = 8


class Orientation(NamedTuple):
    """Whether a tree grows to the right rather than down, and whether its pages are turned."""

    sideways: bool
    landscape: bool


DOWNWARD = Orientation(sideways=False, landscape=False)
SIDEWAYS = Orientation(sideways=True, landscape=False)
LANDSCAPE = Orientation(sideways=False, landscape=True)


class Piece(NamedTuple):
    """A part of a tree that is drawn unbroken. Its size includes any frame and title."""

    top: Subtree
    start: Continuation
    width: float
    height: float


class Plan(NamedTuple):
    """A whole tree is one row of one piece."""

    rows: list[list[Piece]]
    orientation: Orientation
    triangles: bool  # for the players' nodes, rather than trapezoids
    page_width: float
    pager: Pager  # after the figure; its turns are this plan's alone

    @property
    def pieces(self) -> list[Piece]:
        return [piece for row in self.rows for piece in row]

    @property
    def split(self) -> bool:
        """Whether the tree is in more than one piece."""
        return len(self.rows) > 1 or len(self.rows[0]) > 1
