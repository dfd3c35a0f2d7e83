"""An estimate of where TeX is on the page, so that trees can be cut to the room that is left.

The heights mirror templates/preamble.tex.j2. A wrong estimate costs white space, never legibility.
"""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from generator.layout.metrics import width

TEXT_LINE = 13.6
PARAGRAPH_GAP = 5
FIGURE_GAP = 9
SMALL_LINE = 12.5
_SAFETY = 12


class Paper(NamedTuple):
    """The size of the text block, in points."""

    option: str
    width: int
    height: int

    def turned(self) -> Paper:
        return Paper(self.option, self.height, self.width)


PAPERS = {"letter": Paper("letterpaper", 490, 660), "a4": Paper("a4paper", 486, 708)}


def lines_of(text: str, room: float, size: float = 11) -> int:
    # Latin Modern's larger sizes are a little narrower for their height than its 8 pt.
    return max(1, ceil(width(text) * size / 8 * (0.94 if size > 9 else 0.98) / room))


class Pager:
    def __init__(self, paper: Paper, used: float = 0) -> None:
        self.paper = paper
        self.used = used
        self.held = 0.0  # the part of `used` that must stay with what comes next
        self.wasted = 0.0
        self.pages = 0

    def copy(self) -> Pager:
        pager = Pager(self.paper, self.used)
        pager.held = self.held
        return pager

    @property
    def room(self) -> float:
        return self.paper.height - self.used - _SAFETY

    @property
    def fresh_room(self) -> float:
        """The room after a turn of the page."""
        return self.paper.height - _SAFETY - (self.held if self.held < self.paper.height / 2 else 0)

    def turn(self) -> None:
        carried = self.paper.height - _SAFETY - self.fresh_room
        self.wasted += self.paper.height - self.used + carried
        self.pages += 1
        self.used = carried

    def put(self, height: float, hold: bool = False) -> None:
        if self.used + height > self.paper.height and self.used:
            self.turn()
        self.used += height
        self.held = self.held + height if hold else 0

    def flow(self, lines: int, height: float, gap: float, hold: bool = False) -> None:
        for line in range(lines):
            self.put(height + gap * (not line), hold)
