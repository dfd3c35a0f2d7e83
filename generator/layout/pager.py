"""An estimate of how full the page is, so that trees can be cut to the room that remains.

The heights mirror the templates. A wrong estimate costs white space, never legibility.
"""

from __future__ import annotations

from math import ceil
from typing import NamedTuple

from generator.layout.metrics import Metrics
from generator.layout.paper import Paper

# In points.
PARAGRAPH_GAP = 5
FIGURE_GAP = 9
_SAFETY = 12  # never counted on, in case the estimate is short


class TextStyle(NamedTuple):
    """A size of type, and the height of its lines."""

    size: int
    line: float

    def count_lines(self, width: float, paper: Paper, metrics: Metrics) -> int:
        """How many lines are filled by a text to which the metrics give this width."""
        return max(1, ceil(metrics.at_size(width, self.size) / paper.width))


TITLE_TEXT = TextStyle(17, 22)
BODY_TEXT = TextStyle(11, 13.6)
SMALL_TEXT = TextStyle(10, 12)
CAPTION_TEXT = TextStyle(9, 12.5)


class Pager:
    """Follows things of known heights down the page, and over to the next."""

    def __init__(self, paper: Paper, used: float = 0) -> None:
        self.paper = paper
        self.used = used
        self.held = 0.0  # the part of `used` that must stay with what comes next
        self.turns = 0
        self.wasted = 0.0  # the white space that those turns put at the feet of pages

    def branch(self) -> Pager:
        """A pager at the same place, which counts turns and waste from here."""
        pager = Pager(self.paper, self.used)
        pager.held = self.held
        return pager

    @property
    def room(self) -> float:
        """The height that is free on this page."""
        return self.paper.height - self.used - _SAFETY

    @property
    def fresh_room(self) -> float:
        """The room after a turn of the page."""
        return self.paper.height - _SAFETY - self._carried

    @property
    def _carried(self) -> float:
        """What a turn takes along. Half a page or more is broken up after all."""
        if self.held < self.paper.height / 2:
            return self.held
        return 0

    def turn(self) -> None:
        """Go to the top of the next page, with what is held."""
        carried = self._carried
        self.wasted += self.paper.height - self.used + carried
        self.turns += 1
        self.used = carried

    def put(self, height: float, hold: bool = False) -> None:
        """Add something that cannot break. With `hold`, it stays with what comes next."""
        if self.used and self.used + height > self.paper.height:
            self.turn()
        self.used += height
        if hold:
            self.held += height
        else:
            self.held = 0

    def put_lines(self, count: int, height: float, gap: float, hold: bool) -> None:
        """Add a gap, then lines between which the page may break."""
        self.put(height + gap, hold)
        for _ in range(count - 1):
            self.put(height, hold)
