"""What the Typst templates see of a drawing and a table.

Users copy the templates, so every name here is public and must keep its meaning.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial

from generator.backends.typst.escape import Typ, string
from generator.backends.typst.svg import BLEED, ink_svg
from generator.backends.views import Viewer
from generator.core.records import NamedTuple
from generator.document.prose import Text
from generator.layout.drawing import Drawing, Label
from generator.layout.metrics import SIZE
from generator.layout.tables import BETWEEN_FOLDS, Strip, TableLayout

_SIDES = {"l": Typ("left"), "c": Typ("center"), "r": Typ("right")}
_ANCHOR_SHARES = {"left": 0, "center": 0.5, "right": 1}  # of a drawing's width


class DrawingView:
    """A drawing. Its lengths are in points."""

    bleed = BLEED

    def __init__(self, drawing: Drawing, names: dict[Text, Typ]) -> None:
        """`names` gains a variable's name for each text of a label that it lacks."""
        _enter((label.text for label in drawing.labels), names)
        self._drawing = drawing
        self._names = names
        self.width = round(drawing.width * drawing.scale, 2)
        self.height = round(drawing.height * drawing.scale, 2)
        self.size = SIZE * drawing.scale  # of its type

    @property
    def ink(self) -> Typ:
        """A string of SVG, for a picture that is larger by `bleed` on each side."""
        return Typ(f'"{ink_svg(self._drawing)}"')

    def placed(self) -> list[Typ]:
        """For each label, the arguments of `place`."""
        return [self._place(label) for label in self._drawing.labels]

    def _place(self, label: Label) -> Typ:
        name = self._names[label.text]
        text = f"large({name})" if label.large else name
        scale = self._drawing.scale
        across = label.x * scale - self.width * _ANCHOR_SHARES[label.anchor]
        return Typ(f"top+{label.anchor},dx:{across:.1f}pt,dy:{label.y * scale:.1f}pt,{text}")


class TableView(NamedTuple):
    """A table as in `TableLayout`, with its columns' `sides` as Typst names them."""

    widths: list[float]
    gutter: float
    sides: list[Typ]
    role: str
    header: Strip
    sections: list[list[Strip]]
    airy: bool
    folded: bool
    closely_ruled: bool
    has_pages_of_rows: bool
    label_names: Mapping[Text, Typ]  # if it has, these include each line of its cells
    between_folds: int = BETWEEN_FOLDS


def _enter(texts: Iterable[Text], names: dict[Text, Typ]) -> None:
    """Give a variable's name to each text that has none."""
    for text in texts:
        if text not in names:
            names[text] = Typ(f"label-{len(names)}")


def _table_view(table: TableLayout, names: dict[Text, Typ]) -> TableView:
    if table.has_pages_of_rows:
        strips = (table.header, *(strip for section in table.sections for strip in section))
        _enter((line for strip in strips for cell in strip.cells for line in cell), names)
    return TableView(
        widths=[round(width, 1) for width in table.widths],
        gutter=table.gutter,
        sides=[_SIDES[side] for side in table.align],
        role=table.role,
        header=table.header,
        sections=table.sections,
        airy=table.airy,
        folded=table.folded,
        closely_ruled=table.closely_ruled,
        has_pages_of_rows=table.has_pages_of_rows,
        label_names=names,
    )


def viewer(label_names: dict[Text, Typ]) -> Viewer:
    """Labels' texts are entered in `label_names`: Typst sets one only once if it has a name."""
    return Viewer(
        partial(DrawingView, names=label_names), partial(_table_view, names=label_names), string
    )
