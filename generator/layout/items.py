"""What layout hands to a back end: blocks that are ready to print, in their order."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.document.blocks import (
    Heading,
    Image,
    Paragraph,
    Room,
)
from generator.layout.choices import ChoicesLayout
from generator.layout.figures import FigureLayout
from generator.layout.paper import Paper
from generator.layout.tables import TableLayout

Laid = Heading | Paragraph | Room | Image | ChoicesLayout | TableLayout | FigureLayout


class Item(NamedTuple):
    """A block that is ready to print. If it `holds`, no page break may follow it.

    No page breaks inside the paragraphs of one that is `whole`. Figures that wait for a page go
    ahead of one that `makes_way`, unless that would leave a large gap. They all go ahead of one
    that `clears`, since it leads to a figure that does not wait.
    """

    block: Laid
    holds: bool = False
    whole: bool = False
    makes_way: bool = False
    clears: bool = False


class Pages(NamedTuple):
    """All that layout settles. The engine breaks the paragraphs and the pages itself."""

    paper: Paper
    running_title: str
    running_author: str
    items: list[Item]
