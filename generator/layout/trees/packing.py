"""Making a plan in one orientation: the whole tree, or pieces packed into rows."""

from __future__ import annotations

from collections import deque
from itertools import islice

from generator.core.words import strong
from generator.document.figures import TreeNode
from generator.layout.drawing import Size
from generator.layout.metrics import Metrics
from generator.layout.pager import CAPTION_TEXT, FIGURE_GAP, Pager
from generator.layout.trees.cutting import Cutter
from generator.layout.trees.plans import (
    BETWEEN_PIECES,
    FRAME_PADDING,
    PIECE_TITLE,
    Orientation,
    Piece,
    Plan,
)
from generator.layout.trees.subtrees import Continuation, Subtree

_WIDEST_TITLE = strong("Piece 000") + " (from piece 000)"

# The least share of a page that is worth cutting a piece for.
_WORTH_FILLING = 0.22
_WORTH_A_NEEDLESS_CUT = 0.4  # if the piece would fit the next page uncut

_LOOKAHEAD = 10  # how many waiting pieces are tried for the rest of a row
# A later piece in a row may be taller than the first by this factor, or by so many points.
_TALLER_BY_FACTOR = 1.6
_TALLER_BY_POINTS = 90


class Packer:
    """Makes one plan, starting where `start` stands. `caption` is the height of the caption."""

    def __init__(
        self,
        cutter: Cutter,
        orientation: Orientation,
        start: Pager,
        caption: float,
        metrics: Metrics,
    ) -> None:
        self.cutter = cutter
        self.orientation = orientation
        self.start = start
        self.title_width = metrics.width(_WIDEST_TITLE)
        self.caption = caption
        if orientation.sideways:  # the key gains a line, which says how to read it
            self.caption += CAPTION_TEXT.line
        self.pager = Pager(start.paper.turned()) if orientation.landscape else start.branch()
        self.rows: list[list[Piece]] = []
        self.piece_count = 0

    def whole(self, root: TreeNode) -> Plan | None:
        """The tree in one piece, whatever room is left here. None if it fits no page."""
        start = Continuation(root)
        top = self.cutter.whole(start)
        if top is None:
            return None
        size = top.size()
        height = size.height + self.caption + FIGURE_GAP
        if height > Pager(self.pager.paper).room:
            return None
        self.pager.put(height)
        self.rows.append([Piece(top, start, *size)])
        return self._plan()

    def split(self, root: TreeNode, forced: bool) -> Plan | None:
        """The tree in several pieces. None if a node fits no page, or if one piece holds all.

        If `forced`, the first piece has only the root and its children, even with room for more.
        """
        waiting = deque([Continuation(root)])
        while waiting:
            first = self._first_in_row(waiting.popleft(), one_level=forced and not self.rows)
            if first is None:
                return None
            self._add_row(first, waiting)
        if self.piece_count == 1:
            return None
        return self._plan()

    def _extra_height(self) -> float:
        """What the next row needs beyond its pieces. The first has the caption under it."""
        if self.rows:
            return FIGURE_GAP
        key_to_tags = CAPTION_TEXT.line
        return FIGURE_GAP + (self.caption + key_to_tags)

    def _first_in_row(self, start: Continuation, one_level: bool) -> Piece | None:
        """A piece for the rest of this page if that is worth filling, or else for the next."""
        piece = self._piece_for_this_page(start, one_level)
        if piece is None:
            self.pager.turn()
            piece = self._piece_for_this_page(start, one_level)
        return piece

    def _piece_for_this_page(self, start: Continuation, one_level: bool) -> Piece | None:
        paper = self.pager.paper
        here = Size(paper.width, self.pager.room - self._extra_height())
        overleaf = Size(paper.width, self.pager.fresh_room - self._extra_height())
        whole = None if one_level else self.cutter.whole(start)
        piece = self._framed(whole, start, here)
        if piece:
            return piece
        least_share = _WORTH_FILLING
        if self._framed(whole, start, overleaf):
            least_share = _WORTH_A_NEEDLESS_CUT
        if here.height < min(overleaf.height, least_share * paper.height):
            return None
        inside = Size(here.width - 2 * FRAME_PADDING, here.height - 2 * FRAME_PADDING - PIECE_TITLE)
        return self._framed(self.cutter.cut(start, inside, grow=not one_level), start, here)

    def _framed(self, top: Subtree | None, start: Continuation, room: Size) -> Piece | None:
        """A subtree as a piece, if there is one and it fits the room with its frame and title."""
        if top is None:
            return None
        size = top.size()
        width = max(size.width, self.title_width) + 2 * FRAME_PADDING
        height = size.height + 2 * FRAME_PADDING + PIECE_TITLE
        if width > room.width or height > room.height:
            return None
        return Piece(top, start, width, height)

    def _add_row(self, first: Piece, waiting: deque[Continuation]) -> None:
        """Number a row's pieces, and queue what its first leads to ahead of all that waits."""
        onward = [visit.subtree.leads_to for visit in first.top.walk() if visit.subtree.leads_to]
        for continuation in onward:
            continuation.origin = self.piece_count + 1
        waiting.extendleft(reversed(onward))
        row = [first]
        if self.rows:  # the root's piece stands alone over the caption
            row += self._take_companions(first, waiting)
        for piece in row:
            self.piece_count += 1
            piece.start.number = self.piece_count
        self.pager.put(max(piece.height for piece in row) + self._extra_height())
        self.rows.append(row)

    def _take_companions(self, first: Piece, waiting: deque[Continuation]) -> list[Piece]:
        """Take from `waiting` those near its front that fit uncut beside `first`."""
        tallest = max(first.height * _TALLER_BY_FACTOR, first.height + _TALLER_BY_POINTS)
        height = min(self.pager.room - self._extra_height(), tallest)
        width = self.pager.paper.width - first.width - BETWEEN_PIECES
        companions = []
        for start in list(islice(waiting, _LOOKAHEAD)):
            piece = self._framed(self.cutter.whole(start), start, Size(width, height))
            if piece:
                waiting.remove(start)
                companions.append(piece)
                width -= piece.width + BETWEEN_PIECES
        return companions

    def _plan(self) -> Plan:
        after = self.pager
        if self.orientation.landscape:
            after = self._after_landscape()
        page_width = self.pager.paper.width
        return Plan(self.rows, self.orientation, self.cutter.style.triangles, page_width, after)

    def _after_landscape(self) -> Pager:
        """Turned pages hold nothing else: one turn leads to them, and another away from them."""
        after = Pager(self.start.paper)
        after.turns = 1 + self.pager.turns + 1
        return after
