"""An estimate of how full the page is, so that trees can be cut to the room that they will get.

The heights and the rules for figures that wait mirror the templates, where TeX decides by true
sizes. A wrong estimate costs white space, never legibility.
"""

from __future__ import annotations

from collections import deque
from math import ceil

from generator.core.records import NamedTuple
from generator.layout.metrics import Metrics
from generator.layout.paper import Paper

# In points.
PARAGRAPH_GAP = 3
FIGURE_GAP = 6
_SAFETY = 12  # never counted on, in case the estimate is short

# In pages.
_SMALL_GAP = 0.25  # so much may stay empty, to keep figures near their place
_GAP_FOR_HELD = 0.3  # and so much, to keep a figure under the text that holds on to it
_MOST_WAITING = 4


class TextStyle(NamedTuple):
    """A size of type, and the height of its lines."""

    size: int
    line: float

    def count_lines(self, width: float, paper: Paper, metrics: Metrics) -> int:
        """How many lines are filled by a text to which the metrics give this width."""
        return max(1, ceil(metrics.at_size(width, self.size) / paper.width))


TITLE_TEXT = TextStyle(14, 17)
BODY_TEXT = TextStyle(10, 12)
SMALL_TEXT = TextStyle(9, 11)
CAPTION_TEXT = TextStyle(9, 11.5)


class Pager:
    """Follows things of known heights down the page, and over to the next."""

    def __init__(self, paper: Paper, used: float = 0) -> None:
        self.paper = paper
        self.used = used
        self.held = 0.0  # the part of `used` that must stay with what comes next
        self.turns = 0
        self.waiting: deque[float] = deque()  # rows of figures, for the tops of the next pages

    def branch(self) -> Pager:
        """A pager at the same place, which counts turns from here."""
        pager = Pager(self.paper, self.used)
        pager.held = self.held
        return pager

    def for_floating(self) -> Pager:
        """A pager at the first place that a floating figure could get: after all that wait."""
        pager = Pager(self.paper, self.used)
        if self._takes_held_along():
            pager.held = self.held
        pager.waiting = self.waiting.copy()
        while pager.waiting:
            pager.turn()
        return pager.branch()

    @property
    def room(self) -> float:
        """The height that is free on this page."""
        return self._free - _SAFETY

    @property
    def fresh_room(self) -> float:
        """The room after a turn of the page."""
        return self.paper.height - _SAFETY - self._carried

    @property
    def _free(self) -> float:
        return self.paper.height - self.used

    @property
    def _carried(self) -> float:
        """What a turn takes along. Half a page or more is broken up after all."""
        if self.held < self.paper.height / 2:
            return self.held
        return 0

    def turn(self) -> None:
        """Go to the next page that takes text, under the figures that wait, with what is held."""
        self._start_page()
        while self.waiting and self._has_small_gap():
            self._start_page()
        self.used += self._carried

    def put(self, height: float, hold: bool = False) -> None:
        """Add something that cannot break. With `hold`, it stays with what comes next."""
        if self.used and height > self._free:
            self.turn()
        while self.used > self._carried and height > self._free:
            self.turn()
        self.used += height
        if hold:
            self.held += height
        else:
            self.held = 0

    def put_floating(self, height: float, reserve: float = 0) -> None:
        """Add a row of a figure here, if it fits with `reserve` to spare. Otherwise it waits."""
        fits = not self.waiting and height + reserve <= self._free
        fits_overleaf = self.held + height + reserve <= self.paper.height
        if fits or (fits_overleaf and self._takes_held_along()):
            self.put(height)
        else:
            self.put_waiting(height)

    def put_waiting(self, height: float) -> None:
        """Add a row of a figure for a later page. Text does not run far ahead of such rows."""
        self.waiting.append(height)
        while self._is_far_ahead():
            self.turn()

    def make_way(self) -> None:
        """Let the figures that wait go first, unless that would leave a large gap."""
        if self.waiting and self._has_small_gap():
            self.turn()

    def _start_page(self) -> None:
        self.turns += 1
        self.used = 0
        while self.waiting and (not self.used or self.waiting[0] <= self._free):
            self.used += self.waiting.popleft()

    def _has_small_gap(self) -> bool:
        return self._free < _SMALL_GAP * self.paper.height

    def _takes_held_along(self) -> bool:
        gap = self._free + self.held
        return bool(self.held) and not self.waiting and gap < _GAP_FOR_HELD * self.paper.height

    def _is_far_ahead(self) -> bool:
        pages = sum(self.waiting) / self.paper.height
        return pages > _MOST_WAITING or (pages > 1 and not self.held and self._has_small_gap())
