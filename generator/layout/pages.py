"""Laying out a whole document: a walk over its blocks that keeps track of the page."""

from __future__ import annotations

from collections import deque
from functools import cache
from math import ceil
from typing import NamedTuple

from generator.core.errors import mistake
from generator.core.words import strong
from generator.document.blocks import (
    NAMED_ROLES,
    Block,
    Choices,
    Document,
    Figure,
    Heading,
    Image,
    Paragraph,
    Room,
    Table,
)
from generator.document.figures import Boards, RegionMap, TreeNode
from generator.document.prose import Text
from generator.layout import figures
from generator.layout.choices import ChoicesLayout, lay_out_choices
from generator.layout.figures import FigureLayout, Floating
from generator.layout.graphs.listing import as_table
from generator.layout.graphs.painting import draw_graph
from generator.layout.holds import holds_of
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
_TITLE_PADDING = 2
_DETAILS_LINE = 13  # under the title: the course, the date and so on
_PROBLEM_HEADING = 28
_PART_HEADING = 21
_ABOVE_UNTITLED_PART = 4.5
_ROUND_AN_ANSWER = 6
_BESIDE_AN_ANSWER = 14
_STEP_INDENT = 24
_STEP_GAP = 1.5
_START_OF_ANSWER = 45  # a guess, for a figure that stands between a question and its answer
_RUNNING_TITLE = 200
_RUNNING_AUTHOR = 110
_TITLE_SHARE = 0.6  # of the width; the name has the rest

# A longer paragraph may break, even though its end stays with what follows.
_MOST_HELD_LINES = 4
_MOST_HELD_LINES_ON_WORKSHEET = 15
_LINES_AT_A_BREAK = 2
# The most of a page that holds keep together. In a key, more could leave a hole.
_MOST_HELD = 0.3
_MOST_HELD_ON_WORKSHEET = 0.985
_HOLE = 1 / 3  # of a page

_SMALL_ROLES = ("conventions", "note")

Laid = Heading | Paragraph | Room | Image | ChoicesLayout | TableLayout | FigureLayout


class Item(NamedTuple):
    """A block that is ready to print. If it `holds`, no page break may follow it.

    No page breaks inside the paragraphs of one that is `whole`. Figures that wait for a page go
    ahead of one that `makes_way`, unless that would leave a large gap.
    """

    block: Laid
    holds: bool = False
    whole: bool = False
    makes_way: bool = False


class Pages(NamedTuple):
    """All that layout settles. The engine breaks the paragraphs and the pages itself."""

    paper: Paper
    running_title: str
    running_author: str
    items: list[Item]


def lay_out(document: Document, metrics: Metrics, placer: Placer) -> Pages:
    """The placer is called once for all the trees, and for any graph that needs it."""
    walk = _Walk(document, metrics, placer)
    for block, holds in zip(document.blocks, holds_of(document), strict=True):
        walk.add(block, holds)
    walk.paint_trees()
    title = shorten(document.title, _RUNNING_TITLE, metrics)
    author = ""
    if not document.worksheet:
        author = shorten(document.author, _RUNNING_AUTHOR, metrics)
    return Pages(walk.paper, title, author, walk.items)


class _PlannedTree(NamedTuple):
    """The plan of a tree that still lacks its drawings, and its position among the items."""

    position: int
    plan: Plan


class _Held(NamedTuple):
    """An item that stays with the next: its position, and the height that it would take along."""

    position: int
    height: float


class _Walk:
    """Turns blocks into items, and follows them down the pages."""

    def __init__(self, document: Document, metrics: Metrics, placer: Placer) -> None:
        self.metrics = metrics
        self.placer = placer
        self.worksheet = document.worksheet
        self.paper = PAPERS[document.paper]
        self.pager = Pager(self.paper, _title_height(document, self.paper, metrics))
        self.draw_graph = cache(lambda graph: draw_graph(graph, self.paper, metrics, placer))
        self.items: list[Item] = []
        self.trees: list[_PlannedTree] = []
        self.chain: deque[_Held] = deque()  # the last items, if they hold
        self.holding_figure: int | None = None  # the position of one that holds on to the next item

    def add(self, block: Block, holds: bool) -> None:
        if isinstance(block, Heading):
            self.add_heading(block, holds)
        elif isinstance(block, Paragraph):
            self.add_paragraph(block, holds)
        elif isinstance(block, Table):
            self.add_table(block, holds)
        elif isinstance(block, Choices):
            self.add_choices(block, holds)
        elif isinstance(block, Image):
            self.add_image(block, holds)
        elif isinstance(block, Room):
            self.add_room(block, holds)
        else:
            self.add_figure(block, holds)

    def put(self, item: Item, heights: list[float]) -> None:
        """Add an item, by the heights of the stretches between which a page may break."""
        share = _MOST_HELD_ON_WORKSHEET if self.worksheet else _MOST_HELD
        self.shorten_chain(share * self.paper.height - heights[0], spared=1)
        self.shorten_chain(self.paper.height - heights[0])
        for height in heights[:-1]:
            self.pager.put(height)
        self.pager.put(heights[-1], item.holds)
        self.reserve_under_figure(heights[0])
        if len(heights) > 1 or not item.holds:
            self.chain.clear()
            self.holding_figure = None
        if item.holds:
            self.chain.append(_Held(len(self.items), heights[-1]))
        self.items.append(item)

    def reserve_under_figure(self, height: float) -> None:
        """Have a floating figure ask for room for all that it holds on to."""
        if self.holding_figure is None:
            return
        item = self.items[self.holding_figure]
        assert isinstance(item.block, FigureLayout) and item.block.floating
        above, below = item.block.floating
        figure = item.block._replace(floating=Floating(above, below + ceil(height)))
        self.items[self.holding_figure] = item._replace(block=figure)

    def shorten_chain(self, room: float, spared: int = 0) -> None:
        """Let go of the earliest holds, until the rest fit the room or only `spared` are left.

        While any are spared, so is a title that has nothing under it yet.
        """
        while len(self.chain) > spared and sum(held.height for held in self.chain) > room:
            titles = [held for held in self.chain if _is_bare_title(self.items[held.position])]
            loose = [held for held in list(self.chain)[: -spared or None] if held not in titles]
            if spared and not loose:
                return
            released = (loose or titles)[0]
            self.items[released.position] = self.items[released.position]._replace(holds=False)
            while self.chain and self.chain[0].position <= released.position:
                self.chain.popleft()
            self.pager.held = sum(held.height for held in self.chain)

    def add_heading(self, heading: Heading, holds: bool) -> None:
        """A part with no title has no line to itself: its label runs in with its question."""
        if heading.level and not heading.title:
            above = _ABOVE_UNTITLED_PART
            lead = f"(a)  {heading.points}"
            lines = self.lines(lead, heading.question or " ", BODY_TEXT)
        else:
            above = _PART_HEADING if heading.level else _PROBLEM_HEADING
            lines = self.lines("", heading.question, BODY_TEXT)
        if heading.level == 0:
            self.pager.make_way()
        self.put_text(Item(heading, holds, makes_way=heading.level == 0), above, lines)

    def add_paragraph(self, paragraph: Paragraph, holds: bool) -> None:
        lead = f"{paragraph.role}. " if paragraph.role in NAMED_ROLES else ""
        style = SMALL_TEXT if paragraph.role in _SMALL_ROLES else BODY_TEXT
        above, inset = 0.0, 0
        if paragraph.role == "answer":
            above, inset = _ROUND_AN_ANSWER, _BESIDE_AN_ANSWER
        elif paragraph.role == "step":
            above, inset = _STEP_GAP - PARAGRAPH_GAP, _STEP_INDENT
        lines = self.lines(lead, paragraph.text or " ", style, inset)
        self.put_text(Item(paragraph, holds), above, lines)

    def lines(self, lead: str, text: Text, style: TextStyle, inset: int = 0) -> list[float]:
        """The heights of a text's lines. `lead` stands for what a template prints before it."""
        column = self.paper._replace(width=self.paper.width - inset)
        heights = []
        for stretch in stretches(lead, text, style, column, self.metrics):
            heights.append(style.line + PARAGRAPH_GAP + stretch.extra)
            heights += [style.line] * (stretch.lines - 1)
        return heights

    def put_text(self, item: Item, above: float, lines: list[float]) -> None:
        """A short text stays whole. No other leaves one line behind, or sends one overleaf."""
        most = _MOST_HELD_LINES_ON_WORKSHEET if self.worksheet else _MOST_HELD_LINES
        if len(lines) <= most:
            self.put(item._replace(whole=True), [above + sum(lines)])
        else:
            first, last = lines[:_LINES_AT_A_BREAK], lines[-_LINES_AT_A_BREAK:]
            middle = lines[_LINES_AT_A_BREAK:-_LINES_AT_A_BREAK]
            self.put(item, [above + sum(first), *middle, sum(last)])

    def add_room(self, room: Room, holds: bool) -> None:
        """Unless exact, it gives up as much as half its height rather than leave a hole."""
        free = int(self.pager.room)
        leaves_hole = free + self.pager.held > _HOLE * self.paper.height
        if not room.exact and leaves_hole and room.height / 2 <= free < room.height:
            room = room._replace(height=free)
        self.put(Item(room, holds), [room.height + PARAGRAPH_GAP])

    def add_image(self, image: Image, holds: bool) -> None:
        """It gives up as much as half its height rather than leave a hole."""
        image = _fitted(image, self.paper)
        free = self.pager.room - FIGURE_GAP - _START_OF_ANSWER
        leaves_hole = self.pager.room + self.pager.held > _HOLE * self.paper.height
        if leaves_hole and image.height / 2 <= free < image.height:
            image = image._replace(width=image.width * free / image.height, height=free)
        self.put(Item(image, holds), [image.height + FIGURE_GAP])

    def add_choices(self, choices: Choices, holds: bool) -> None:
        """They stay together, unless they are so long that this could leave a hole."""
        layout = lay_out_choices(choices, self.paper, self.metrics)
        height = sum(layout.heights) + PARAGRAPH_GAP
        if height <= _MOST_HELD * self.paper.height:
            self.put(Item(layout, holds, whole=True), [height])
        else:
            self.put(Item(layout, holds), layout.heights)

    def add_table(self, table: Table, holds: bool) -> None:
        """One that is an answer goes on from the answer before it, or opens one."""
        room = self.paper.width
        if table.role == "answer":
            room -= _BESIDE_AN_ANSWER
            if not (self.items and _is_in_answer(self.items[-1])):
                self.add_paragraph(Paragraph("", "answer"), holds=True)
        *others, last = lay_out_table(table, room, self.metrics)
        for layout in others:
            self.put(Item(layout), layout.heights())
        self.put(Item(last, holds), last.heights())

    def add_figure(self, figure: Figure, holds: bool) -> None:
        """One that fits no page is a mistake at its place in the sheet."""
        try:
            self.add_picture(figure, holds)
        except TooLarge as error:
            fault = f"{error} is past the limit of what fits a page at 8 pt"
            remedy = f"{error.remedy}, or get the answers from `answersheet solve`"
            raise mistake(figure.place, f"{fault}; {remedy}") from None

    def add_picture(self, figure: Figure, holds: bool) -> None:
        """A graph that fits no page becomes a caption and a table."""
        picture = figure.picture
        if isinstance(picture, TreeNode):
            self.add_tree(figure, picture, holds)
        elif isinstance(picture, Boards):
            self.add_drawn(figures.boards_figure(figure, picture, self.paper, self.metrics), holds)
        elif isinstance(picture, RegionMap):
            self.add_drawn(figures.map_figure(figure, picture, self.paper, self.metrics), holds)
        elif drawing := self.draw_graph(picture):
            self.add_drawn(figures.graph_figure(figure, drawing), holds)
        else:
            listed = figures.listed_graph_figure(figure)
            self.put(Item(listed, holds=True), [listed.caption_height(self.paper, self.metrics)])
            self.add_table(as_table(picture), holds)

    def add_drawn(self, figure: FigureLayout, holds: bool) -> None:
        """The caption stays with the last row."""
        heights = [row.height * row.scale + FIGURE_GAP for row in figure.above]
        heights[-1] += figure.caption_height(self.paper, self.metrics)
        self.put_figure(figure, heights, holds)

    def add_tree(self, figure: Figure, root: TreeNode, holds: bool) -> None:
        """Plan a tree for the room that it will get. `paint_trees` draws it."""
        caption = figures.bare_figure(figure).caption_height(self.paper, self.metrics)
        start = self.pager.branch() if self.worksheet else self.pager.for_floating()
        if holds and not self.worksheet:
            caption += _START_OF_ANSWER
        plan = plan_tree(root, figure.layout, start, caption, self.metrics)
        unpainted = tree_figure(figure, plan, self.metrics)
        heights = [max(p.height for p in row) + FIGURE_GAP for row in plan.rows]
        heights[0] += unpainted.caption_height(self.paper, self.metrics)
        self.trees.append(_PlannedTree(len(self.items), plan))
        self.put_figure(unpainted, heights, holds)

    def put_figure(self, figure: FigureLayout, heights: list[float], holds: bool) -> None:
        """Add a figure by the heights of its rows. It floats in a key, and not on a worksheet."""
        if not self.worksheet:
            self.put_floating(figure, heights, holds)
        elif figure.landscape:
            self.items.append(Item(figure))
            self.pager = Pager(self.paper)
            self.chain.clear()
        else:
            self.put(Item(figure, holds), heights)

    def put_floating(self, figure: FigureLayout, heights: list[float], holds: bool) -> None:
        """If the figure waits, what was held stays with the text that takes its place."""
        floating = Floating(above=ceil(self.pager.held), below=0)
        if figure.landscape:
            self.pager.put_waiting(self.paper.height)
        else:
            for height in heights:
                self.pager.put_floating(height, _START_OF_ANSWER if holds else 0)
        if not self.pager.held:
            self.chain.clear()
        self.holding_figure = len(self.items) if holds else None
        self.items.append(Item(figure._replace(floating=floating), holds))

    def paint_trees(self) -> None:
        """Give each tree's figure its drawings. The caption goes under the first row."""
        placed = place_pieces([tree.plan for tree in self.trees], self.placer)
        for position, plan in self.trees:
            item = self.items[position]
            assert isinstance(item.block, FigureLayout)
            rows = paint_tree(plan, placed)
            painted = item.block._replace(above=rows[:1], below=rows[1:])
            self.items[position] = item._replace(block=painted)


def _is_bare_title(item: Item) -> bool:
    return isinstance(item.block, Heading) and not item.block.question


def _is_in_answer(item: Item) -> bool:
    return isinstance(item.block, Paragraph | TableLayout) and item.block.role == "answer"


def _fitted(image: Image, paper: Paper) -> Image:
    """At its own size, or as much smaller as a page needs."""
    scale = min(1, paper.width / image.width, paper.tallest_drawing / image.height)
    return image._replace(width=image.width * scale, height=image.height * scale)


def _title_height(document: Document, paper: Paper, metrics: Metrics) -> float:
    column = paper._replace(width=int(paper.width * _TITLE_SHARE))
    lines = TITLE_TEXT.count_lines(metrics.width(strong(document.title)), column, metrics)
    height = _TITLE_PADDING + TITLE_TEXT.line * lines
    if document.course or document.date or document.variant or document.points:
        height += _DETAILS_LINE
    return height
