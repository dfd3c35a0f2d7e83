"""The room that a page has for text and figures."""

from __future__ import annotations

from generator.core.records import NamedTuple

_ROUND_A_FIGURE = 110  # points kept for a heading above a figure and a caption below


class TooLarge(Exception):
    """A figure fits no page at a legible size. The message says which part of it."""

    def __init__(self, what: str, remedy: str = "make it smaller") -> None:
        super().__init__(what)
        self.remedy = remedy


class Paper(NamedTuple):
    """The size of the text block, in points."""

    width: int
    height: int

    @property
    def tallest_drawing(self) -> int:
        """The height allowed to a drawing that cannot be cut."""
        return self.height - _ROUND_A_FIGURE

    def turned(self) -> Paper:
        """The same paper in landscape."""
        return Paper(self.height, self.width)


PAPERS = {"letter": Paper(490, 690), "a4": Paper(486, 740)}
