"""What the templates of either engine see of a laid-out block.

Users copy the templates, so every name here is public and must keep its meaning.
"""

from __future__ import annotations

from collections.abc import Callable

from generator.core.records import NamedTuple
from generator.document.blocks import Document, Heading, Image, Paragraph, Room
from generator.layout.choices import ChoicesLayout
from generator.layout.drawing import Drawing
from generator.layout.figures import FigureLayout, Floating
from generator.layout.pages import Item
from generator.layout.tables import TableLayout

_TEMPLATES = {
    Heading: "heading",
    Paragraph: "paragraph",
    Room: "room",
    ChoicesLayout: "choices",
}


def key_title(document: Document) -> str:
    """The title of a key's PDF, which a viewer shows on its window."""
    return f"Answer key: {document.title}"


class FigureView(NamedTuple):
    """`rows` go above the caption and `more` below it. The key pairs samples with texts.

    If it is `floating`, a row that does not fit may wait for the next page.
    """

    number: int
    caption: str
    key: list[tuple[object | None, str]]
    rows: list[object]
    more: list[object]
    landscape: bool
    floating: Floating | None


class ImageView(NamedTuple):
    """A picture's file, and the size in points at which it is printed."""

    file: str
    width: float
    height: float


class ItemView(NamedTuple):
    """A block, and the template that prints it. The rest is as in `Item`."""

    template: str
    block: object
    holds: bool
    whole: bool
    makes_way: bool
    clears: bool


class Viewer(NamedTuple):
    """How one engine shows its templates a drawing, a table, and the name of a file of ours."""

    drawing: Callable[[Drawing], object]
    table: Callable[[TableLayout], object]
    file: Callable[[str], str]

    def item(self, item: Item) -> ItemView:
        block = item.block
        placing = (item.holds, item.whole, item.makes_way, item.clears)
        if isinstance(block, TableLayout):
            return ItemView("table", self.table(block), *placing)
        if isinstance(block, FigureLayout):
            return ItemView("figure", self.figure(block), *placing)
        if isinstance(block, Image):
            picture = ImageView(self.file(block.name), block.width, block.height)
            return ItemView("image", picture, *placing)
        return ItemView(_TEMPLATES[type(block)], block, *placing)

    def figure(self, figure: FigureLayout) -> FigureView:
        return FigureView(
            number=figure.number,
            caption=figure.caption,
            key=[(sample and self.drawing(sample), text) for sample, text in figure.key],
            rows=[self.drawing(drawing) for drawing in figure.above],
            more=[self.drawing(drawing) for drawing in figure.below],
            landscape=figure.landscape,
            floating=figure.floating,
        )
