"""The assignment to hand out. No ask explains anything here, so no answer can reach the page."""

from __future__ import annotations

from collections.abc import Hashable
from math import ceil

from generator.compose.document import Above, Composer
from generator.document.blocks import Block, Figure, Paragraph, Room, Table
from generator.spec.keys import LINE_HEIGHT, PAGE_HEIGHT
from generator.spec.sheet import Part, Sheet
from generator.topic.ask import RoomNeeded

# Room comes in a few sizes only, so that it cannot tell the length of an answer.
_SIZES = tuple(LINE_HEIGHT * lines for lines in (3, 6, 10, 15, 21, 42))
_FIXED_HEIGHTS = {"line": 2 * LINE_HEIGHT, "argument": 5 * LINE_HEIGHT}
# The height that an answer of each extent starts with, and what each of its items adds.
_GROWING_HEIGHTS = {"list": (0, 5), "table": (60, 16), "tree": (130, 6)}
_CHARACTERS_PER_LINE = 50


def _rounded(height: int) -> int:
    return next((size for size in _SIZES if size >= height), _SIZES[-1])


def _height(needed: RoomNeeded) -> int:
    if needed.extent in _FIXED_HEIGHTS:
        return _FIXED_HEIGHTS[needed.extent]
    base, per_item = _GROWING_HEIGHTS[needed.extent]
    return _rounded(base + per_item * needed.size)


def _height_for_prose(part: Part) -> int:
    """The room for a question that a person answers in words."""
    keys = part.keys
    if keys.answer:
        return _rounded(LINE_HEIGHT * len(keys.answer.source) // _CHARACTERS_PER_LINE)
    if keys.text and keys.points and not part.asks and not part.parts:
        return _FIXED_HEIGHTS["argument"]
    return 0


def _together(heights: list[int]) -> int:
    """Answers share their room, so all but the tallest get two thirds of their own."""
    *others, tallest = sorted(heights)
    return tallest + sum(others) * 2 // 3


class WorksheetComposer(Composer):
    """Under each question goes room to answer, or a blank figure to mark."""

    worksheet = True

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        # Of the problem being written: the canvases that a student has or can draw, and
        # what its figures must not reveal.
        self.at_hand: set[Hashable] = set()
        self.withheld: set[Hashable] = set()

    def begin(self, problem: Part) -> None:
        self.at_hand = set()
        self.withheld = set()
        for part in problem.walk():
            for ask, case in part.questions():
                self.withheld.update(ask.withholds(case))
        super().begin(problem)

    def prints(self, block: Block) -> bool:
        return not isinstance(block, Figure) or block.reveals not in self.withheld

    def respond(self, part: Part, above: Above, conventions: list[Paragraph]) -> None:
        self.page.add(*conventions)
        opening = part.case.opening() if part.case else None
        if opening:
            self.at_hand.add(opening.canvas.subject)
        heights = [self.provide(ask.room(case)) for ask, case in part.questions()]
        self.page.flush()
        room = part.keys.room
        if room is None:
            room = _together([*heights, _height_for_prose(part)])
        pages = ceil(room / PAGE_HEIGHT)
        for page in range(pages):
            self.page.add(Room(room // pages, exact=part.keys.room is not None, continued=page > 0))

    def provide(self, needed: RoomNeeded) -> int:
        """Print any blank figure, and return the height that the answer still needs."""
        if isinstance(needed.blank, Table):
            self.page.add(needed.blank)
            return 0
        if needed.blank and self.prints(needed.blank):
            self.page.add(needed.blank._replace(caption="Mark your answer here."))
            return 0
        if needed.canvas in self.at_hand:
            return LINE_HEIGHT if needed.extent == "tree" else _FIXED_HEIGHTS["line"]
        if needed.canvas is not None and needed.extent == "tree":
            self.at_hand.add(needed.canvas)
        return _height(needed)
