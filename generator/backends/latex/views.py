"""What the LaTeX templates see of the paper, a drawing and a table.

Users copy the templates, so every name here is public and must keep its meaning.
"""

from __future__ import annotations

from generator.backends.latex.ink import operators
from generator.backends.latex.markup import Tex
from generator.backends.views import Viewer
from generator.core.records import NamedTuple
from generator.layout.drawing import Drawing, Label
from generator.layout.metrics import SIZE
from generator.layout.paper import Paper
from generator.layout.tables import TableLayout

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


class TableView(NamedTuple):
    """`tex` goes in a row, or if `long` between paragraphs, where it breaks across pages."""

    tex: Tex
    long: bool
    role: str


def paper_view(name: str, paper: Paper) -> PaperView:
    return PaperView(_PAPER_OPTIONS[name], paper.width, paper.height)


def _table_view(table: TableLayout) -> TableView:
    from generator.backends.latex.tables import tabular  # PyLaTeX is slow to import

    return TableView(tabular(table), table.long, table.role)


VIEWER = Viewer(DrawingView, _table_view, Tex)
