"""Setting a figure: its rows of drawings, its caption and its key."""

from __future__ import annotations

from generator.document.blocks import Figure, Table
from generator.document.figures import Boards, Graph, RegionMap, TreeNode
from generator.layout.boards import draw_boards
from generator.layout.drawing import Drawing
from generator.layout.fills import fills
from generator.layout.graphs import as_table
from generator.layout.maps import draw_map
from generator.layout.pager import FIGURE_GAP, SMALL_LINE, Pager, lines_of
from generator.layout.trees.faces import sample
from generator.layout.trees.painting import tag
from generator.layout.trees.planning import Plan, plan


class SetFigure:
    """`rows` go above the caption and `more` below it. A tree's are painted later, from its `plan`."""

    def __init__(self, figure: Figure) -> None:
        self.number = figure.number
        self.caption = figure.caption
        self.key: list[tuple[Drawing | None, str]] = [(None, entry.text) for entry in figure.key]
        self.rows: list[Drawing] = []
        self.more: list[Drawing] = []
        self.landscape = False
        self.plan: Plan | None = None
        self.table: Table | None = None

    def caption_height(self, room: float) -> float:
        key = "".join(f"{'MMM' * bool(drawing)}{text};  " for drawing, text in self.key)
        return 5 + SMALL_LINE * (
            lines_of(f"Figure 00. {self.caption}", room, 9) + lines_of(key, room, 9) * bool(key)
        )


def set_figure(
    figure: Figure, pager: Pager, graphs: dict[Graph, Drawing | None]
) -> tuple[SetFigure, Pager]:
    """The figure, and where the page stands after it."""
    done, picture, paper = SetFigure(figure), figure.picture, pager.paper
    if isinstance(picture, TreeNode):
        done.plan = chosen = plan(picture, figure.layout, pager, done.caption_height(paper.width))
        done.landscape = chosen.landscape
        done.key = [
            (sample(node, chosen.triangles) if node else None, text) for text, node in figure.key
        ]
        done.key += [(None, "the leftmost child is drawn at the top")] * chosen.sideways
        if chosen.split:
            tag(example := Drawing(20, 11), 10, 5.5, 20, 2)
            done.caption += f" It is drawn in {sum(map(len, chosen.rows)):,} pieces."
            done.key.append((example, "continues in piece 2, which repeats the node"))
        return done, chosen.pager.copy()
    if isinstance(picture, Boards):
        done.rows = draw_boards(picture, paper)
    elif isinstance(picture, RegionMap):
        drawing, codes = draw_map(picture, paper)
        done.rows = [drawing]
        done.key += [(None, f"{code} is {name}") for name, code in codes.items()]
    elif graph := graphs[picture]:
        done.rows = [graph]
    else:
        done.table, done.key = as_table(picture), []
        done.caption += (
            " It is too large to draw legibly, so it is listed, with any costs in brackets."
        )
    if done.rows and not isinstance(picture, Boards):
        done.key += [(fill.swatch(), color) for color, fill in fills(picture.colors).items()]
    for row in done.rows:
        pager.put(
            row.height * row.scale
            + FIGURE_GAP
            + done.caption_height(paper.width) * (row is done.rows[-1])
        )
    return done, pager
