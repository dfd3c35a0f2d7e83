"""What the templates see of a laid-out document.

Users copy the templates, so every name here is public and must keep its meaning.
"""

from __future__ import annotations

from typing import NamedTuple

from generator.backends.latex.escape import Tex
from generator.backends.latex.ink import operators
from generator.document.blocks import Heading, Image, Paragraph, Room
from generator.layout.choices import ChoicesLayout
from generator.layout.drawing import Drawing, Label
from generator.layout.figures import FigureLayout, Floating, KeyItem
from generator.layout.metrics import SIZE
from generator.layout.pages import Item
from generator.layout.paper import Paper
from generator.layout.tables import TableLayout

_TEMPLATES = {
    Heading: "heading",
    Paragraph: "paragraph",
    Room: "room",
    ChoicesLayout: "choices",
}
_PAPER_OPTIONS = {"letter": "letterpaper", "a4": "a4paper"}
_LABEL_MACROS = {"left": r"\Left", "center": r"\Center", "right": r"\Right"}
_LARGE_LABEL_MACRO = r"\Star"


class PaperView(NamedTuple):
    """The document class's option for the paper, and the size of the text block in points."""

    option: str
    width: int
    height: int


class DrawingView:
    """A drawing, as the arguments of the preamble's macros."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing

    @property
    def size(self) -> Tex:
        """Its width, its height and its size of type, each in braces."""
        drawing = self._drawing
        return Tex(self._lengths(drawing.width, drawing.height) + f"{{{SIZE * drawing.scale:g}}}")

    @property
    def ink(self) -> Tex:
        """Its PDF operators."""
        return operators(self._drawing)

    def placed(self) -> list[tuple[Tex, str]]:
        """For each label, a macro that lacks only its last argument, and the text for that."""
        return [(self._macro(label), label.text) for label in self._drawing.labels]

    def _macro(self, label: Label) -> Tex:
        name = _LARGE_LABEL_MACRO if label.large else _LABEL_MACROS[label.anchor]
        return Tex(name + self._lengths(label.x, label.y))

    def _lengths(self, across: float, down: float) -> str:
        scale = self._drawing.scale
        return f"{{{across * scale:.1f}}}{{{down * scale:.1f}}}"


class FigureView(NamedTuple):
    """`rows` go above the caption and `more` below it. The key pairs samples with texts.

    If it is `floating`, a row that does not fit may wait for the next page.
    """

    number: int
    caption: str
    key: list[tuple[DrawingView | None, str]]
    rows: list[DrawingView]
    more: list[DrawingView]
    landscape: bool
    floating: Floating | None


class TableView(NamedTuple):
    """`tex` goes in a row, or if `long` between paragraphs, where it breaks across pages."""

    tex: Tex
    long: bool
    role: str


class ImageView(NamedTuple):
    """A picture's file, and the size in points at which it is printed."""

    file: Tex
    width: float
    height: float


class ItemView(NamedTuple):
    """A block, and the template that prints it. The rest is as in `Item`."""

    template: str
    block: Heading | Paragraph | Room | ImageView | ChoicesLayout | TableView | FigureView
    holds: bool
    whole: bool
    makes_way: bool


def paper_view(name: str, paper: Paper) -> PaperView:
    return PaperView(_PAPER_OPTIONS[name], paper.width, paper.height)


def item_view(item: Item) -> ItemView:
    block = item.block
    placing = (item.holds, item.whole, item.makes_way)
    if isinstance(block, TableLayout):
        return ItemView("table", _table_view(block), *placing)
    if isinstance(block, FigureLayout):
        return ItemView("figure", _figure_view(block), *placing)
    if isinstance(block, Image):
        return ItemView("image", ImageView(Tex(block.name), block.width, block.height), *placing)
    return ItemView(_TEMPLATES[type(block)], block, *placing)


def _table_view(table: TableLayout) -> TableView:
    from generator.backends.latex.tables import tabular  # PyLaTeX is slow to import

    return TableView(tabular(table), table.long, table.role)


def _figure_view(figure: FigureLayout) -> FigureView:
    return FigureView(
        number=figure.number,
        caption=figure.caption,
        key=[_key_view(item) for item in figure.key],
        rows=[DrawingView(drawing) for drawing in figure.above],
        more=[DrawingView(drawing) for drawing in figure.below],
        landscape=figure.landscape,
        floating=figure.floating,
    )


def _key_view(item: KeyItem) -> tuple[DrawingView | None, str]:
    if item.sample is None:
        return None, item.text
    return DrawingView(item.sample), item.text
