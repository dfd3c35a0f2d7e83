"""Drawing a figure for a screen, which has no pages to fill."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.document.blocks import Figure
from generator.document.figures import TreeNode
from generator.layout.figures import FigureLayout
from generator.layout.flow import Flow
from generator.layout.illustrator import Illustrator
from generator.layout.metrics import Metrics
from generator.layout.paper import PAPERS, Paper
from generator.layout.placer import Placer

COLUMN = PAPERS["letter"]
# A tree that is taller than this reads better in pieces, where a parent stays near its children.
_FOR_TREES = Paper(COLUMN.width, 1500)


class ScreenFigure(NamedTuple):
    """Unless it `is_all_drawn`, some or all of its picture is too large, and must be listed."""

    layout: FigureLayout
    is_all_drawn: bool


def draw_for_screen(
    figure: Figure, metrics: Metrics, placer: Placer, has_targets: bool = False
) -> ScreenFigure:
    """It has a page to itself, so what comes before it makes no difference."""
    is_upright_tree = isinstance(figure.picture, TreeNode) and figure.layout != "landscape"
    flow = Flow(_FOR_TREES if is_upright_tree else COLUMN, title_height=0, worksheet=True)
    illustrator = Illustrator(flow, metrics, placer)
    illustrator.add_figure(figure, holds=False)
    illustrator.paint_trees(has_targets)
    drawn, *tables = (item.block for item in flow.items)
    assert isinstance(drawn, FigureLayout)
    return ScreenFigure(drawn, is_all_drawn=not tables)
