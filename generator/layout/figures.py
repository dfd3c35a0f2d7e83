"""A figure as it is printed: its rows of drawings, its caption and its key."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.records import NamedTuple
from generator.document.blocks import Figure
from generator.document.figures import Boards, RegionMap
from generator.layout.boards import draw_boards
from generator.layout.drawing import Drawing
from generator.layout.maps import draw_map
from generator.layout.metrics import Metrics
from generator.layout.pager import CAPTION_TEXT, PARAGRAPH_GAP
from generator.layout.paper import Paper
from generator.layout.patterns import patterns

_AS_WIDE_AS_A_SAMPLE = "MMM"


class KeyItem(NamedTuple):
    """One item of a printed key: a small drawing if there is one, and what it means."""

    sample: Drawing | None
    text: str


class Floating(NamedTuple):
    """A row that does not fit may wait for a later page. These heights should share its page."""

    above: int  # of the text that holds on to the figure
    below: int  # of the start of what the figure holds on to


class FigureLayout(NamedTuple):
    """Each drawing is a row of its own. The caption and the key stand between the two lists."""

    number: int
    caption: str
    key: list[KeyItem]
    above: Sequence[Drawing] = ()
    below: Sequence[Drawing] = ()
    landscape: bool = False  # it has turned pages to itself
    floating: Floating | None = None  # without it, each row stays in its place

    def caption_height(self, paper: Paper, metrics: Metrics) -> float:
        """The height of the caption and the key together."""
        text = f"Figure 00.  {self.caption}"
        if self.key:
            text += " Key: " + "".join(map(_stand_in, self.key))
        lines = CAPTION_TEXT.count_lines(metrics.width(text), paper, metrics)
        return PARAGRAPH_GAP + CAPTION_TEXT.line * lines


def _stand_in(item: KeyItem) -> str:
    """A text that is as wide as the item."""
    if item.sample:
        return f"{_AS_WIDE_AS_A_SAMPLE}{item.text};  "
    return f"{item.text};  "


def bare_figure(figure: Figure) -> FigureLayout:
    """The figure's own caption and the words of its key, with nothing drawn."""
    key = [KeyItem(None, entry.text) for entry in figure.key]
    return FigureLayout(figure.number, figure.caption, key)


def boards_figure(figure: Figure, boards: Boards, paper: Paper, metrics: Metrics) -> FigureLayout:
    return bare_figure(figure)._replace(above=draw_boards(boards, paper, metrics))


def map_figure(figure: Figure, regions: RegionMap, paper: Paper, metrics: Metrics) -> FigureLayout:
    """Its key goes on to any codes, and to the colours that a small region has no room to name."""
    bare = bare_figure(figure)
    drawing, codes = draw_map(regions, paper, metrics)
    decoded = [KeyItem(None, f"{code} is {name}") for name, code in codes.items()]
    texts = [label.text for label in drawing.labels]
    colors = [color for _, color in regions.coloring]
    all_named = all(texts.count(color) >= colors.count(color) for color in set(colors))
    swatches = [] if all_named else _swatches(regions.colors)
    return bare._replace(above=[drawing], key=bare.key + decoded + swatches)


def graph_figure(figure: Figure, drawing: Drawing) -> FigureLayout:
    return bare_figure(figure)._replace(above=[drawing])


def listed_figure(figure: Figure, on_edges: str) -> FigureLayout:
    """Only a caption, for the table that follows. `on_edges` names what the edges carry."""
    excuse = f"It is too large to draw legibly, so it is listed, with any {on_edges} in brackets."
    return FigureLayout(figure.number, f"{figure.listed_caption} {excuse}", key=[])


def diagram_figure(figure: Figure, drawing: Drawing, has_repeats: bool) -> FigureLayout:
    drawn = graph_figure(figure, drawing)
    if has_repeats:
        drawn.key.append(
            KeyItem(None, "a dashed box repeats one that is drawn elsewhere in the figure")
        )
    return drawn


def _swatches(colors: Sequence[str]) -> list[KeyItem]:
    return [KeyItem(pattern.swatch(), color) for color, pattern in patterns(colors).items()]
