"""Choosing how a tree goes on paper: downward or sideways, upright or landscape, whole or in pieces."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from generator.document.figures import TreeNode
from generator.layout.boards import TooLarge
from generator.layout.metrics import width
from generator.layout.pager import FIGURE_GAP, SMALL_LINE, Pager
from generator.layout.trees.cutting import Cutter, Rest
from generator.layout.trees.tidy import Slot

FRAME = 4  # around a piece
TITLE = 12
BETWEEN = 8  # pieces in a row
_TITLE_WIDTH = width("\x02Piece 000\x03 (from piece 000)")
_LOOKAHEAD = 10

# What each departure from a whole, upright, downward tree must save to be worth it, in points of page height.
_SIDEWAYS, _LANDSCAPE, _SPLIT, _PIECE = 150, 260, 170, 10


class Piece(NamedTuple):
    """`width` and `height` include its frame and title."""

    top: Slot
    rest: Rest
    width: float
    height: float


class Plan(NamedTuple):
    rows: list[list[Piece]]
    sideways: bool
    landscape: bool
    triangles: bool
    pager: Pager  # after the figure
    room: float  # across the page
    cost: float
    scale: float = 1

    @property
    def split(self) -> bool:
        return len(self.rows) > 1 or len(self.rows[0]) > 1


def plan(root: TreeNode, layout: str, pager: Pager, caption: float) -> Plan:
    """The best plan from where `pager` stands. `caption` is the height that goes under the first row."""

    @cache
    def cutter(sideways: bool, landscape: bool) -> Cutter:
        paper = pager.paper.turned() if landscape else pager.paper
        return Cutter(root, sideways, (paper.width, Pager(paper).room - FIGURE_GAP))

    def plans(split: bool, *ways: tuple[bool, bool]) -> Iterator[Plan]:
        for sideways, landscape in ways:
            packer = _Packer(cutter(sideways, landscape), landscape, pager, caption)
            if found := packer.pieces(root, layout == "split") if split else packer.whole(root):
                yield found

    down, side, turned = (False, False), (True, False), (False, True)
    ways = {"portrait": [down], "sideways": [side], "landscape": [turned]}.get(layout, [down, side])
    found = [] if layout == "split" and root.children else list(plans(False, ways[0]))
    if not found or (layout == "auto" and found[0].pager.wasted > pager.paper.height / 4):
        if layout == "auto" and sum(1 for _ in islice(root.walk(), 2000)) < 2000:
            found += plans(False, side, turned)
        if not any(
            not each.landscape and each.pager.wasted <= pager.paper.height / 2 for each in found
        ):
            found += plans(True, *ways)
    if not found:
        raise TooLarge("a node of this tree")
    return min(found, key=lambda each: each.cost)


class _Packer:
    def __init__(self, cutter: Cutter, landscape: bool, start: Pager, caption: float) -> None:
        self.cutter = cutter
        self.landscape = landscape
        self.start = start
        self.caption = caption + SMALL_LINE * cutter.sideways  # its key says which way it reads
        self.pager = Pager(start.paper.turned()) if landscape else start.copy()
        self.rows: list[list[Piece]] = []

    def finish(self, scale: float = 1, spread: float = 0) -> Plan:
        pager, height, pieces = self.pager, self.start.paper.height, sum(map(len, self.rows))
        room = pager.paper.width
        if self.landscape:
            pages, pager = pager.pages + 1, Pager(self.start.paper)
            pager.pages, pager.wasted = (
                pages + 1,
                height - self.start.used if self.start.used else 0,
            )
        # A small gap at the foot of a page is hardly a fault, and a large one is a bad fault.
        gap = pager.wasted if pieces == 1 else 0
        cost = pager.pages * height + pager.used + gap * gap / (0.45 * height) - gap - spread
        cost += _SIDEWAYS * self.cutter.sideways + _LANDSCAPE * self.landscape
        cost += (_SPLIT + _PIECE * pieces) * (pieces > 1)
        return Plan(
            self.rows,
            self.cutter.sideways,
            self.landscape,
            self.cutter.triangles,
            pager,
            room,
            cost,
            scale,
        )

    def whole(self, root: TreeNode) -> Plan | None:
        if not (top := self.cutter.wholes.get(root)):
            return None
        (wide, tall), extra = top.size(self.cutter.sideways), self.caption + FIGURE_GAP
        if tall + extra > self.pager.fresh_room:
            return None
        small = wide * 1.3 < self.pager.paper.width and tall < 240
        scale = 1.125 if small and not tall + extra <= self.pager.room < tall * 1.125 + extra else 1
        least = tall
        if self.cutter.sideways:  # spread the leaves a little, if the page has room
            room = (
                self.pager.room
                if tall * scale + extra <= self.pager.room
                else self.pager.fresh_room
            )
            tall = max(tall, min(tall * 1.4, (room - extra) / scale))
        self.pager.put(tall * scale + extra)
        self.rows.append([Piece(top, Rest(root), wide, tall)])
        return self.finish(scale, tall * scale - least)

    def piece(self, top: Slot | None, rest: Rest, wide: float, tall: float) -> Piece | None:
        if top is None:
            return None
        size = top.size(self.cutter.sideways)
        piece = Piece(
            top, rest, max(size[0], _TITLE_WIDTH) + 2 * FRAME, size[1] + 2 * FRAME + TITLE
        )
        return piece if piece.width <= wide and piece.height <= tall else None

    def first_in_row(self, rest: Rest, extra: float, forced: bool) -> Piece | None:
        """Fill what is left of this page if that is worth while; else start the next."""
        pager, wide = self.pager, self.pager.paper.width
        whole = None if forced else self.cutter.whole(rest)
        for _ in range(2):
            tall, fresh = pager.room - extra, pager.fresh_room - extra
            if piece := self.piece(whole, rest, wide, tall):
                return piece
            worth = 0.4 if self.piece(whole, rest, wide, fresh) else 0.22
            if tall >= min(fresh, worth * pager.paper.height):
                top = self.cutter.cut(
                    rest, wide - 2 * FRAME, tall - 2 * FRAME - TITLE, grow=not forced
                )
                if piece := self.piece(top, rest, wide, tall):
                    return piece
            pager.turn()
        return None

    def pieces(self, root: TreeNode, forced: bool) -> Plan | None:
        waiting, placed = deque([Rest(root)]), 0
        while waiting:
            extra = FIGURE_GAP + (0 if self.rows else self.caption + SMALL_LINE)
            if not (first := self.first_in_row(waiting.popleft(), extra, forced and not self.rows)):
                return None
            row, left = [first], self.pager.paper.width - first.width - BETWEEN
            onward = [
                slot.leads_to for slot, *_ in first.top.walk() if isinstance(slot.leads_to, Rest)
            ]
            for rest in onward:
                rest.origin = placed + 1
            waiting.extendleft(reversed(onward))
            for rest in list(islice(waiting, _LOOKAHEAD)) if self.rows else ():
                tall = min(self.pager.room - extra, max(first.height * 1.6, first.height + 90))
                if piece := self.piece(self.cutter.whole(rest), rest, left, tall):
                    waiting.remove(rest)
                    row.append(piece)
                    left -= piece.width + BETWEEN
            for piece in row:
                piece.rest.number = placed = placed + 1
            self.rows.append(row)
            self.pager.put(max(piece.height for piece in row) + extra)
        return self.finish() if placed > 1 else None
