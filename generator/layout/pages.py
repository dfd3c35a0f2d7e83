"""Laying out a whole document: a walk over its blocks that keeps track of the page."""

from __future__ import annotations

from generator.core.words import strong
from generator.document.blocks import (
    NAMED_ROLES,
    Block,
    Choices,
    Document,
    Heading,
    Image,
    Paragraph,
    Room,
    Table,
)
from generator.document.formula import Array, unwrapped
from generator.document.prose import Text, formulas_in
from generator.layout.choices import lay_out_choices
from generator.layout.flow import HOLE, START_OF_ANSWER, Flow
from generator.layout.holds import holds_of
from generator.layout.illustrator import Illustrator
from generator.layout.items import Item, Laid, Pages
from generator.layout.metrics import Metrics
from generator.layout.pager import (
    BODY_TEXT,
    FIGURE_GAP,
    PARAGRAPH_GAP,
    SMALL_TEXT,
    TITLE_TEXT,
    TextStyle,
)
from generator.layout.paper import PAPERS, Paper
from generator.layout.placer import Placer
from generator.layout.tables import TableLayout, lay_out_table
from generator.layout.text import stretches
from generator.layout.wrapping import shorten

__all__ = ["Item", "Laid", "Pages", "lay_out"]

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
_RUNNING_TITLE = 200
_RUNNING_TITLE_BESIDE_STAMP = 150
_RUNNING_AUTHOR = 110
_RUNNING_STUDENT = 160
_TITLE_SHARE, _NAME_SHARE = 0.6, 0.38  # of the width

_SMALL_ROLES = ("conventions", "note")


def lay_out(document: Document, metrics: Metrics, placer: Placer) -> Pages:
    """The placer is called once for all the trees, and for any graph that needs it."""
    walk = _Walk(document, metrics, placer)
    for block, holds in zip(document.blocks, holds_of(document), strict=True):
        walk.add(block, holds)
    walk.illustrator.paint_trees()
    room = _RUNNING_TITLE_BESIDE_STAMP if document.is_key else _RUNNING_TITLE
    title = shorten(document.title, room, metrics)
    return Pages(walk.paper, title, _running_author(document, metrics), walk.flow.items)


def _running_author(document: Document, metrics: Metrics) -> str:
    """Whose the pages are. A long name gives way to the id, which tells students apart."""
    if document.student_label:
        student_id = shorten(document.student_id, _RUNNING_AUTHOR, metrics)
        room = _RUNNING_STUDENT - metrics.width(student_id)
        name = shorten(document.student, room, metrics)
        return document._replace(student=name, student_id=student_id).student_label
    if document.worksheet:
        return ""
    return shorten(document.author, _RUNNING_AUTHOR, metrics)


class _Walk:
    """Measures each block, and adds it to the flow."""

    def __init__(self, document: Document, metrics: Metrics, placer: Placer) -> None:
        self.metrics = metrics
        self.paper = PAPERS[document.paper]
        title_height = _title_height(document, self.paper, metrics)
        self.flow = Flow(self.paper, title_height, document.worksheet)
        self.illustrator = Illustrator(self.flow, metrics, placer)

    def add(self, block: Block, holds: bool) -> None:
        if isinstance(block, Heading):
            self.add_heading(block, holds)
        elif isinstance(block, Paragraph):
            self.add_paragraph(block, holds)
        elif isinstance(block, Table):
            self.add_table(block, holds)
        elif isinstance(block, Choices):
            self.flow.put_choices(lay_out_choices(block, self.paper, self.metrics), holds)
        elif isinstance(block, Image):
            self.add_image(block, holds)
        elif isinstance(block, Room):
            self.add_room(block, holds)
        else:
            self.illustrator.add_figure(block, holds)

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
            self.flow.pager.make_way()
        self.flow.put_text(Item(heading, holds, makes_way=heading.level == 0), above, lines)

    def add_paragraph(self, paragraph: Paragraph, holds: bool) -> None:
        lead = f"{paragraph.role}. " if paragraph.role in NAMED_ROLES else ""
        style = SMALL_TEXT if paragraph.role in _SMALL_ROLES else BODY_TEXT
        above, inset = 0.0, 0
        if paragraph.role == "answer":
            above, inset = _ROUND_AN_ANSWER, _BESIDE_AN_ANSWER
        elif paragraph.role == "step":
            above, inset = _STEP_GAP - PARAGRAPH_GAP, _STEP_INDENT
        if any(isinstance(unwrapped(formula), Array) for formula in formulas_in(paragraph.text)):
            from generator.layout.derivations import with_derivations_cut  # few sheets need it

            room = (self.paper.width - inset) / self.metrics.at_size(1, style.size)
            text = with_derivations_cut(paragraph.text, room, self.metrics)
            paragraph = paragraph._replace(text=text)
        lines = self.lines(lead, paragraph.text or " ", style, inset)
        self.flow.put_text(Item(paragraph, holds), above, lines)

    def lines(self, lead: str, text: Text, style: TextStyle, inset: int = 0) -> list[float]:
        """The heights of a text's lines. `lead` stands for what a template prints before it."""
        column = self.paper._replace(width=self.paper.width - inset)
        heights = []
        for stretch in stretches(lead, text, style, column, self.metrics):
            heights.append(style.line + PARAGRAPH_GAP + stretch.extra)
            heights += [style.line] * (stretch.lines - 1)
        return heights

    def add_room(self, room: Room, holds: bool) -> None:
        """Unless exact, it gives up as much as half its height rather than leave a hole.

        If it would part a question from its instance, it gives up a third, or else leaves the
        blank table above it.
        """
        free = int(self.flow.pager.room)
        leaves_hole = room.continued or free + self.flow.pager.held > HOLE * self.paper.height
        most = int(self.flow.room_with_held - PARAGRAPH_GAP)
        if not room.exact and leaves_hole and room.height / 2 <= free < room.height:
            room = room._replace(height=free)
        elif not room.exact and room.height * 2 / 3 <= most < room.height:
            room = room._replace(height=most)
        elif most < room.height and self.flow.items and _is_blank_table(self.flow.items[-1]):
            self.flow.let_go()
            room = room._replace(continued=True)
        self.flow.put(Item(room, holds), [room.height + PARAGRAPH_GAP])

    def add_image(self, image: Image, holds: bool) -> None:
        """It gives up as much as half its height rather than leave a hole."""
        image = _fitted(image, self.paper)
        free = self.flow.pager.room - FIGURE_GAP - START_OF_ANSWER
        leaves_hole = self.flow.pager.room + self.flow.pager.held > HOLE * self.paper.height
        if leaves_hole and image.height / 2 <= free < image.height:
            image = image._replace(width=image.width * free / image.height, height=free)
        self.flow.put(Item(image, holds), [image.height + FIGURE_GAP])

    def add_table(self, table: Table, holds: bool) -> None:
        """One that is an answer goes on from the answer before it, or opens one."""
        room = self.paper.width
        if table.role == "answer":
            room -= _BESIDE_AN_ANSWER
            if not (self.flow.items and _is_in_answer(self.flow.items[-1])):
                self.add_paragraph(Paragraph("", "answer"), holds=True)
        self.flow.put_table(lay_out_table(table, room, self.metrics), holds)


def _is_in_answer(item: Item) -> bool:
    return isinstance(item.block, Paragraph | TableLayout) and item.block.role == "answer"


def _is_blank_table(item: Item) -> bool:
    return isinstance(item.block, TableLayout) and item.block.role == "blank"


def _fitted(image: Image, paper: Paper) -> Image:
    """At its own size, or as much smaller as a page needs."""
    scale = min(1, paper.width / image.width, paper.tallest_drawing / image.height)
    return image._replace(width=image.width * scale, height=image.height * scale)


def _title_height(document: Document, paper: Paper, metrics: Metrics) -> float:
    column = paper._replace(width=int(paper.width * _TITLE_SHARE))
    lines = TITLE_TEXT.count_lines(metrics.width(strong(document.title)), column, metrics)
    column = paper._replace(width=int(paper.width * _NAME_SHARE))
    name_width = metrics.width(f"Name: {document.student_label}")
    name_lines = BODY_TEXT.count_lines(name_width, column, metrics)
    name_height = BODY_TEXT.line * name_lines
    if document.is_key:  # it says so over the name, or in place of the empty line for one
        has_name = document.student_label or document.author
        name_height = TITLE_TEXT.line + (name_height if has_name else 0)
    height = _TITLE_PADDING + max(TITLE_TEXT.line * lines, name_height)
    if document.course or document.date or document.variant or document.points:
        height += _DETAILS_LINE
    return height
