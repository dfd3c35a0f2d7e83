"""Laying out a whole document: a walk over its blocks that keeps track of the page."""

from __future__ import annotations

from itertools import zip_longest
from typing import NamedTuple

from generator.core.errors import mistake
from generator.document.blocks import (
    NAMED_ROLES,
    Block,
    Document,
    Figure,
    Heading,
    Paragraph,
    Room,
    Table,
)
from generator.document.figures import Boards, Graph, RegionMap, TreeNode
from generator.document.prose import Text
from generator.layout import figures
from generator.layout.figures import FigureLayout
from generator.layout.graphs.listing import as_table
from generator.layout.graphs.painting import draw_graphs
from generator.layout.metrics import Metrics
from generator.layout.pager import (
    BODY_TEXT,
    FIGURE_GAP,
    PARAGRAPH_GAP,
    SMALL_TEXT,
    TITLE_TEXT,
    Pager,
    TextStyle,
)
from generator.layout.paper import PAPERS, Paper, TooLarge
from generator.layout.placer import Placer
from generator.layout.tables import TableLayout, lay_out_table
from generator.layout.text import stretches
from generator.layout.trees.captions import tree_figure
from generator.layout.trees.painting import paint_tree
from generator.layout.trees.placing import place_pieces
from generator.layout.trees.planning import plan_tree
from generator.layout.trees.plans import Plan
from generator.layout.wrapping import shorten

# In points.
_NAME_LINE = 26
_DETAILS_LINE = 15  # under the title: the course, the date and so on
_PROBLEM_HEADING = 33
_PART_HEADING = 24
_ABOVE_UNTITLED_PART = 3
_RUNNING_TITLE = 200
_RUNNING_AUTHOR = 110

_MOST_HELD_LINES = 4  # a longer paragraph may break, even though its end stays with what follows
_SMALL_ROLES = ("conventions", "note")


class Item(NamedTuple):
    """A block that is ready to print. If it `holds`, no page break may follow it."""

    block: Heading | Paragraph | Room | TableLayout | FigureLayout
    holds: bool = False


class Pages(NamedTuple):
    """All that layout settles. The engine breaks the paragraphs and the pages itself."""

    paper: Paper
    running_title: str
    running_author: str
    items: list[Item]


def lay_out(document: Document, metrics: Metrics, placer: Placer) -> Pages:
    """The placer is called twice: for all the graphs, and for all the trees."""
    walk = _Walk(document, metrics, placer)
    for block, following in zip_longest(document.blocks, document.blocks[1:]):
        walk.add(block, following)
    walk.paint_trees()
    title = shorten(document.title, _RUNNING_TITLE, metrics)
    author = ""
    if not document.worksheet:
        author = shorten(document.author, _RUNNING_AUTHOR, metrics)
    return Pages(walk.paper, title, author, walk.items)


class _PlannedTree(NamedTuple):
    """A tree's figure that still lacks its drawings, and its position among the items."""

    position: int
    figure: FigureLayout
    plan: Plan


class _Walk:
    """Turns blocks into items, and follows them down the pages."""

    def __init__(self, document: Document, metrics: Metrics, placer: Placer) -> None:
        self.metrics = metrics
        self.placer = placer
        self.paper = PAPERS[document.paper]
        self.pager = Pager(self.paper, _title_height(document, self.paper, metrics))
        self.graph_drawings = draw_graphs(_graphs(document), self.paper, metrics, placer)
        self.items: list[Item] = []
        self.trees: list[_PlannedTree] = []

    def add(self, block: Block, following: Block | None) -> None:
        """The block that follows decides whether a page may break after this one."""
        if isinstance(block, Heading):
            self.add_heading(block, _heading_holds(block, following))
        elif isinstance(block, Paragraph):
            self.add_paragraph(block, _paragraph_holds(block, following))
        elif isinstance(block, Table):
            self.add_table(block)
        elif isinstance(block, Room):
            self.pager.put(block.height + PARAGRAPH_GAP)
            self.items.append(Item(block))
        elif isinstance(block, Figure):
            self.add_figure(block)

    def add_heading(self, heading: Heading, holds: bool) -> None:
        """A part with no title has no line to itself: its label runs in with its question."""
        if heading.level and not heading.title:
            self.pager.put(_ABOVE_UNTITLED_PART, holds)
            self.put_text(f"(a)  {heading.points}", heading.question or " ", BODY_TEXT, holds)
        else:
            self.pager.put(_PART_HEADING if heading.level else _PROBLEM_HEADING, holds)
            self.put_text("", heading.question, BODY_TEXT, holds)
        self.items.append(Item(heading, holds))

    def add_paragraph(self, paragraph: Paragraph, holds: bool) -> None:
        lead = f"{paragraph.role}. " if paragraph.role in NAMED_ROLES else ""
        style = SMALL_TEXT if paragraph.role in _SMALL_ROLES else BODY_TEXT
        self.put_text(lead, paragraph.text, style, holds)
        self.items.append(Item(paragraph, holds))

    def put_text(self, lead: str, text: Text, style: TextStyle, holds: bool) -> None:
        """Move the pager past a text. `lead` stands for what a template prints before it."""
        for lines, extra in stretches(lead, text, style, self.paper, self.metrics):
            held = holds and lines <= _MOST_HELD_LINES
            self.pager.put_lines(lines, style.line, PARAGRAPH_GAP + extra, held)

    def add_table(self, table: Table) -> None:
        layout = lay_out_table(table, self.paper.width, self.metrics)
        for height in layout.heights():
            self.pager.put(height)
        self.items.append(Item(layout))

    def add_figure(self, figure: Figure) -> None:
        """One that fits no page is a mistake at its place in the sheet."""
        try:
            self.add_picture(figure)
        except TooLarge as error:
            fault = f"{error} is past the limit of what fits a page at 8 pt"
            remedy = "make it smaller, or get the answers from `answersheet solve`"
            raise mistake(figure.place, f"{fault}; {remedy}") from None

    def add_picture(self, figure: Figure) -> None:
        """A graph that fits no page becomes a caption and a table."""
        picture = figure.picture
        if isinstance(picture, TreeNode):
            self.add_tree(figure, picture)
        elif isinstance(picture, Boards):
            self.add_drawn(figures.boards_figure(figure, picture, self.paper, self.metrics))
        elif isinstance(picture, RegionMap):
            self.add_drawn(figures.map_figure(figure, picture, self.paper, self.metrics))
        elif picture in self.graph_drawings:
            self.add_drawn(figures.graph_figure(figure, picture, self.graph_drawings[picture]))
        else:
            self.items.append(Item(figures.listed_graph_figure(figure)))
            self.add_table(as_table(picture))

    def add_drawn(self, figure: FigureLayout) -> None:
        """The caption stays with the last row."""
        heights = [row.height * row.scale + FIGURE_GAP for row in figure.above]
        heights[-1] += figure.caption_height(self.paper, self.metrics)
        for height in heights:
            self.pager.put(height)
        self.items.append(Item(figure))

    def add_tree(self, figure: Figure, root: TreeNode) -> None:
        """Plan a tree for the room that is free here. `paint_trees` draws it."""
        caption = figures.bare_figure(figure).caption_height(self.paper, self.metrics)
        plan = plan_tree(root, figure.layout, self.pager, caption, self.metrics)
        self.pager = plan.pager.branch()
        unpainted = tree_figure(figure, plan, self.metrics)
        self.trees.append(_PlannedTree(len(self.items), unpainted, plan))
        self.items.append(Item(unpainted))

    def paint_trees(self) -> None:
        """Give each tree's figure its drawings. The caption goes under the first row."""
        placed = place_pieces([tree.plan for tree in self.trees], self.placer)
        for position, figure, plan in self.trees:
            rows = paint_tree(plan, placed)
            self.items[position] = Item(figure._replace(above=rows[:1], below=rows[1:]))


def _title_height(document: Document, paper: Paper, metrics: Metrics) -> float:
    lines = TITLE_TEXT.count_lines(metrics.width(document.title), paper, metrics)
    height = _NAME_LINE + TITLE_TEXT.line * lines
    if document.course or document.date or document.variant or document.points:
        height += _DETAILS_LINE
    return height


def _graphs(document: Document) -> list[Graph]:
    pictures = (block.picture for block in document.blocks if isinstance(block, Figure))
    return [picture for picture in pictures if isinstance(picture, Graph)]


def _heading_holds(heading: Heading, following: Block | None) -> bool:
    """A heading stays with whatever belongs under it."""
    if isinstance(following, Heading):
        return following.level > heading.level
    return following is not None


def _paragraph_holds(paragraph: Paragraph, following: Block | None) -> bool:
    """A paragraph stays with what it introduces.

    A tree or a graph may be tall, so it can go overleaf without its answer, rather than leave
    a still larger gap.
    """
    if isinstance(following, Table | Room):
        return True
    if isinstance(following, Paragraph):
        return paragraph.role in ("question", "conventions")
    if isinstance(following, Figure):
        may_be_tall = isinstance(following.picture, TreeNode | Graph)
        return paragraph.role in ("given", "conventions") or not may_be_tall
    return False
