"""Following items down the pages: what stays together, and which figures float."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from itertools import takewhile
from math import ceil

from generator.core.records import NamedTuple
from generator.document.blocks import (
    Heading,
    Paragraph,
)
from generator.layout.choices import ChoicesLayout
from generator.layout.figures import FigureLayout, Floating
from generator.layout.holds import MOST_HELD_ROWS
from generator.layout.items import Item
from generator.layout.pager import (
    PARAGRAPH_GAP,
    Pager,
)
from generator.layout.paper import Paper
from generator.layout.tables import TableLayout

START_OF_ANSWER = 45  # points; a guess, for a figure between a question and its answer
HOLE = 1 / 3  # of a page

# A longer paragraph may break, even though its end stays with what follows.
_MOST_HELD_LINES = 4
_MOST_HELD_LINES_ON_WORKSHEET = 15
_LINES_AT_A_BREAK = 2
# The most of a page that holds keep together. In a key, more could leave a hole.
_MOST_HELD = 0.3
_MOST_HELD_ON_WORKSHEET = 0.985  # and in a key, with a figure or table and its first question
_TALLEST_STAYING = 0.55  # in a key, a taller figure floats unless it fits where it is


class _Held(NamedTuple):
    """An item that stays with the next: its position, and the height that it would take along."""

    position: int
    height: float


class Flow:
    """The items so far, and how full they leave the page."""

    def __init__(self, paper: Paper, title_height: float, worksheet: bool) -> None:
        self.paper = paper
        self.worksheet = worksheet
        self.pager = Pager(paper, title_height)
        self.items: list[Item] = []
        self._title_height = title_height
        self._chain: deque[_Held] = deque()  # the last items, if they hold
        self._holding_figure: int | None = None  # the position of one that holds the next item
        self._staying_figure = -1  # and of the last that does not float

    @property
    def room_with_held(self) -> float:
        """The most that can share a page with all that is held, and with a title just above it."""
        is_first = bool(self._chain) and self._chain[0].position == 0
        taken = sum(held.height for held in self._chain) + (self._title_height if is_first else 0)
        return _MOST_HELD_ON_WORKSHEET * self.paper.height - taken

    def let_go(self) -> None:
        """Let a page end after the last item."""
        self.items[-1] = self.items[-1]._replace(holds=False)
        self._chain.clear()
        self.pager.held = 0

    def put(self, item: Item, heights: list[float]) -> None:
        """Add an item, by the heights of the stretches between which a page may break."""
        has_figure = self._staying_figure in (len(self.items), *(h.position for h in self._chain))
        chained = [item, *(self.items[held.position] for held in self._chain)]
        is_roomy = self.worksheet or has_figure or any(map(_is_held_instance, chained))
        share = _MOST_HELD_ON_WORKSHEET if is_roomy else _MOST_HELD
        self._shorten_chain(share * self.paper.height - heights[0], spared=1)
        self._shorten_chain(self.paper.height - heights[0])
        for height in heights[:-1]:
            self.pager.put(height)
        self.pager.put(heights[-1], item.holds)
        self._reserve_under_figure(heights[0])
        if len(heights) > 1 or not item.holds:
            self._chain.clear()
            self._holding_figure = None
        if item.holds:
            self._chain.append(_Held(len(self.items), heights[-1]))
        self.items.append(item)

    def put_text(self, item: Item, above: float, lines: list[float]) -> None:
        """A short text stays whole. No other leaves one line behind, or sends one overleaf."""
        most = _MOST_HELD_LINES_ON_WORKSHEET if self.worksheet else _MOST_HELD_LINES
        if len(lines) <= most:
            self.put(item._replace(whole=True), [above + sum(lines)])
        else:
            first, last = lines[:_LINES_AT_A_BREAK], lines[-_LINES_AT_A_BREAK:]
            middle = lines[_LINES_AT_A_BREAK:-_LINES_AT_A_BREAK]
            self.put(item, [above + sum(first), *middle, sum(last)])

    def put_choices(self, choices: ChoicesLayout, holds: bool) -> None:
        """They stay together, unless they are so long that this could leave a hole."""
        height = sum(choices.heights) + PARAGRAPH_GAP
        if height <= _MOST_HELD * self.paper.height:
            self.put(Item(choices, holds, whole=True), [height])
        else:
            self.put(Item(choices, holds), choices.heights)

    def put_table(self, layouts: Sequence[TableLayout], holds: bool) -> None:
        """A short one that stays with a question on it is not cut."""
        *others, last = layouts
        if holds and last.long and last.role == "plain":
            strips = [strip for section in last.sections for strip in section]
            if sum(strip.line_count for strip in strips) <= MOST_HELD_ROWS:
                last = last._replace(sections=[strips])
        for layout in others:
            self.put(Item(layout), layout.heights())
        self.put(Item(last, holds), last.heights())

    def put_figure(self, figure: FigureLayout, heights: list[float], holds: bool) -> None:
        """Add a figure by the heights of its rows.

        It floats only in a key, and there not if it `holds` a question that can share its page.
        """
        if holds and not figure.landscape and self._can_stay(sum(heights)):
            self._put_staying(Item(figure, holds, whole=len(heights) > 1), sum(heights))
        elif not self.worksheet:
            self._put_floating(figure, heights, holds)
        elif figure.landscape:
            self.items.append(Item(figure))
            self.pager = Pager(self.paper)
            self._chain.clear()
        else:
            self.put(Item(figure, holds), heights)

    def _can_stay(self, height: float) -> bool:
        """Not behind a figure of the same question that floats, which it would overtake."""
        if self._holding_figure is not None:
            return False
        fits_here = not self.pager.waiting and height + START_OF_ANSWER <= self.pager.room
        return fits_here or height <= _TALLEST_STAYING * self.paper.height

    def _put_staying(self, figure: Item, height: float) -> None:
        """The figures that wait go ahead of it, and of all that holds on to it.

        The engine may have some waiting where the pager has none.
        """
        while self.pager.waiting:
            self.pager.turn()
        self._staying_figure = len(self.items)
        self.put(figure, [height])
        if not self.worksheet:
            count = sum(1 for _ in takewhile(lambda item: item.holds, reversed(self.items)))
            self.items[-count] = self.items[-count]._replace(clears=True)

    def _put_floating(self, figure: FigureLayout, heights: list[float], holds: bool) -> None:
        """If the figure waits, what was held stays with the text that takes its place."""
        floating = Floating(above=ceil(self.pager.held), below=0)
        if figure.landscape:
            self.pager.put_waiting(self.paper.height)
        else:
            for height in heights:
                self.pager.put_floating(height, START_OF_ANSWER if holds else 0)
        if not self.pager.held:
            self._chain.clear()
        self._holding_figure = len(self.items) if holds else None
        self.items.append(Item(figure._replace(floating=floating), holds))

    def _reserve_under_figure(self, height: float) -> None:
        """Have a floating figure ask for room for all that it holds on to."""
        if self._holding_figure is None:
            return
        item = self.items[self._holding_figure]
        assert isinstance(item.block, FigureLayout) and item.block.floating
        above, below = item.block.floating
        figure = item.block._replace(floating=Floating(above, below + ceil(height)))
        self.items[self._holding_figure] = item._replace(block=figure)

    def _shorten_chain(self, room: float, spared: int = 0) -> None:
        """Let go of the earliest holds, until the rest fit the room or only `spared` are left.

        While any are spared, so is what only opens the next item.
        """
        while len(self._chain) > spared and sum(held.height for held in self._chain) > room:
            titles = [held for held in self._chain if self._only_opens(held.position)]
            loose = [held for held in list(self._chain)[: -spared or None] if held not in titles]
            if spared and not loose:
                return
            released = (loose or titles)[0]
            self.items[released.position] = self.items[released.position]._replace(holds=False)
            while self._chain and self._chain[0].position <= released.position:
                self._chain.popleft()
            self.pager.held = sum(held.height for held in self._chain)

    def _only_opens(self, position: int) -> bool:
        """Whether it is a title with nothing under it yet, or the sentence over a given table."""
        match [item.block for item in self.items[position : position + 2]]:
            case [Paragraph(role="given"), TableLayout()] | [Heading(), TableLayout(role="plain")]:
                return True
            case [Heading(question=question), *_]:
                return not question
        return False


def _is_held_instance(item: Item) -> bool:
    """Whether it is a table that stays with the first question on it."""
    return item.holds and isinstance(item.block, TableLayout) and item.block.role != "answer"
