"""Drawing a document's figures, each for the room that it gets in the flow."""

from __future__ import annotations

from generator.core.errors import mistake
from generator.core.records import NamedTuple
from generator.document.blocks import Figure, Table
from generator.document.figures import Boards, Diagram, Graph, ModelPicture, RegionMap, TreeNode
from generator.layout import figures
from generator.layout.drawing import Drawing
from generator.layout.figures import FigureLayout
from generator.layout.flow import START_OF_ANSWER, Flow
from generator.layout.graphs.listing import as_table
from generator.layout.items import Item
from generator.layout.metrics import Metrics
from generator.layout.pager import FIGURE_GAP
from generator.layout.paper import TooLarge
from generator.layout.placer import Placer
from generator.layout.tables import lay_out_table
from generator.layout.trees.captions import tree_figure
from generator.layout.trees.painting import paint_tree
from generator.layout.trees.placing import place_pieces
from generator.layout.trees.planning import plan_tree
from generator.layout.trees.plans import Plan


class _PlannedTree(NamedTuple):
    """The plan of a tree that still lacks its drawings, and its position among the items."""

    position: int
    plan: Plan


class Illustrator:
    """Adds figures to a flow. Trees are only planned, until `paint_trees` draws them all."""

    def __init__(self, flow: Flow, metrics: Metrics, placer: Placer) -> None:
        self.flow = flow
        self.paper = flow.paper
        self.metrics = metrics
        self.placer = placer
        self.graphs: dict[Graph, Drawing | None] = {}
        self.trees: list[_PlannedTree] = []

    def add_figure(self, figure: Figure, holds: bool) -> None:
        """One that fits no page is a mistake at its place in the sheet."""
        try:
            self.add_picture(figure, holds)
        except TooLarge as error:
            fault = f"{error} is past the limit of what fits a page at 8 pt"
            remedy = f"{error.remedy}, or get the answers from `answersheet solve`"
            raise mistake(figure.place, f"{fault}; {remedy}") from None

    def add_picture(self, figure: Figure, holds: bool) -> None:
        picture = figure.picture
        if isinstance(picture, TreeNode):
            self.add_tree(figure, picture, holds)
        elif isinstance(picture, Boards):
            self.add_drawn(figures.boards_figure(figure, picture, self.paper, self.metrics), holds)
        elif isinstance(picture, RegionMap):
            self.add_drawn(figures.map_figure(figure, picture, self.paper, self.metrics), holds)
        elif isinstance(picture, Diagram):
            self.add_diagram(figure, picture, holds)
        elif isinstance(picture, Graph):
            self.add_graph(figure, picture, holds)
        else:
            self.add_model(figure, picture, holds)

    def add_graph(self, figure: Figure, graph: Graph, holds: bool) -> None:
        from generator.layout.graphs.painting import draw_graph  # slow, and most sheets have none

        if graph not in self.graphs:
            self.graphs[graph] = draw_graph(graph, self.paper, self.metrics, self.placer)
        if drawing := self.graphs[graph]:
            self.add_drawn(figures.graph_figure(figure, drawing), holds)
        else:
            self.add_listed(figures.listed_figure(figure, "costs"), graph, holds)

    def add_diagram(self, figure: Figure, diagram: Diagram, holds: bool) -> None:
        from generator.layout.graphs.diagrams import draw_diagram  # slow, and most sheets have none

        if drawn := draw_diagram(diagram, self.paper, self.metrics, self.placer):
            self.add_drawn(figures.diagram_figure(figure, *drawn), holds)
        else:
            self.add_listed(figures.listed_figure(figure, "labels"), diagram.as_graph(), holds)

    def add_model(self, figure: Figure, picture: ModelPicture, holds: bool) -> None:
        from generator.layout.graphs.frames import room_on  # slow, and most sheets have none
        from generator.layout.models.figures import ModelPrinter

        printer = ModelPrinter(figure, room_on(self.paper), self.metrics, self.placer)
        printed, tables = printer.printed(picture)
        if printed.above:
            self.add_drawn(printed, holds and not tables)
        else:
            self.add_caption(printed)
        for table in tables:
            self.add_table(table, holds and table is tables[-1])

    def add_listed(self, listed: FigureLayout, graph: Graph, holds: bool) -> None:
        """A graph that fits no page becomes a caption and a table."""
        self.add_caption(listed)
        self.add_table(as_table(graph), holds)

    def add_caption(self, listed: FigureLayout) -> None:
        self.flow.put(Item(listed, holds=True), [listed.caption_height(self.paper, self.metrics)])

    def add_table(self, table: Table, holds: bool) -> None:
        self.flow.put_table(lay_out_table(table, self.paper.width, self.metrics), holds)

    def add_drawn(self, figure: FigureLayout, holds: bool) -> None:
        """The caption stays with the last row."""
        heights = [row.height * row.scale + FIGURE_GAP for row in figure.above]
        heights[-1] += figure.caption_height(self.paper, self.metrics)
        self.flow.put_figure(figure, heights, holds)

    def add_tree(self, figure: Figure, root: TreeNode, holds: bool) -> None:
        """Plan a tree for the room that it will get. `paint_trees` draws it."""
        caption = figures.bare_figure(figure).caption_height(self.paper, self.metrics)
        pager, worksheet = self.flow.pager, self.flow.worksheet
        start = pager.branch() if worksheet else pager.for_floating()
        if holds and not worksheet:
            caption += START_OF_ANSWER
        plan = plan_tree(root, figure.layout, start, caption, self.metrics)
        unpainted = tree_figure(figure, plan, self.metrics)
        heights = [max(p.height for p in row) + FIGURE_GAP for row in plan.rows]
        heights[0] += unpainted.caption_height(self.paper, self.metrics)
        self.trees.append(_PlannedTree(len(self.flow.items), plan))
        self.flow.put_figure(unpainted, heights, holds)

    def paint_trees(self, has_targets: bool = False) -> None:
        """Give each tree's figure its drawings. The caption goes under the first row."""
        placed = place_pieces([tree.plan for tree in self.trees], self.placer)
        for position, plan in self.trees:
            item = self.flow.items[position]
            assert isinstance(item.block, FigureLayout)
            rows = paint_tree(plan, placed, has_targets)
            painted = item.block._replace(above=rows[:1], below=rows[1:])
            self.flow.items[position] = item._replace(block=painted)
