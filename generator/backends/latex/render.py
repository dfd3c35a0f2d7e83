"""A document into LaTeX, through the Jinja templates."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from traceback import extract_tb
from typing import Any, NamedTuple

import jinja2

from generator.backends import dot
from generator.backends.latex.escape import Tex
from generator.backends.latex.tables import set_table
from generator.backends.latex.text import to_tex
from generator.core.errors import BuildError, mistake
from generator.core.resources import TEMPLATES
from generator.document.blocks import Block, Document, Figure, Heading, Paragraph, Room, Table
from generator.document.figures import Graph, TreeNode
from generator.document.one_line import one_line
from generator.document.prose import Prose
from generator.layout.boards import TooLarge
from generator.layout.figures import SetFigure, set_figure
from generator.layout.graphs import draw_graphs
from generator.layout.metrics import shorten
from generator.layout.pager import PAPERS, PARAGRAPH_GAP, TEXT_LINE, Pager, lines_of
from generator.layout.trees.painting import paint
from generator.layout.trees.placing import place

_HEADING_HEIGHTS = (33, 24, 24)


class Rendered(NamedTuple):
    tex: str
    foreign: str  # the first character that needs xelatex, if any does
    dots: dict[str, str]  # file name to DOT source


class Item(NamedTuple):
    """A block as its template gets it. `holds`: no page break may follow."""

    template: str
    block: Any
    holds: bool = False


def _environment(overrides: Path | None) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([overrides, TEMPLATES] if overrides else TEMPLATES),
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        comment_start_string="<#",
        comment_end_string="#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
        finalize=to_tex,
    )


@cache
def _own_environment() -> jinja2.Environment:
    """Only this one is kept: Jinja's cache would not notice an override that appears later."""
    return _environment(None)


def _paragraphs(text: Prose | str) -> list[str]:
    if isinstance(text, str):
        return [text] if text else []
    return [
        "".join(run if isinstance(run, str) else one_line(run) for run in p)
        for p in text.paragraphs
    ]


class _Setter:
    """Walks the blocks in order, keeping track of the room left on the page."""

    def __init__(self, document: Document) -> None:
        self.paper = PAPERS[document.paper]
        self.pager = Pager(self.paper, 26 + 22 * lines_of(document.title, self.paper.width, 17))
        self.pager.used += 15 * bool(
            document.course or document.date or document.variant or document.points
        )
        pictures = [block.picture for block in document.blocks if isinstance(block, Figure)]
        self.graphs = draw_graphs(
            [picture for picture in pictures if isinstance(picture, Graph)], self.paper
        )

    def text(self, text: Prose | str, lead: str, holds: bool, size: float = 11) -> None:
        for paragraph in _paragraphs(text):
            lines = lines_of(lead + paragraph, self.paper.width, size)
            self.pager.flow(
                lines, TEXT_LINE if size == 11 else 12, PARAGRAPH_GAP, holds and lines < 5
            )

    def items(self, block: Block, after: Block | None) -> Iterator[Item]:
        if isinstance(block, Heading):
            holds = after is not None and not (
                isinstance(after, Heading) and after.level <= block.level
            )
            titled = bool(block.title) or not block.level
            self.pager.put(_HEADING_HEIGHTS[min(block.level, 2)] if titled else 3, holds)
            self.text(
                block.question or " " * (not titled),
                "" if titled else f"(a)  {block.points}",
                holds,
            )
            yield Item("heading", block, holds)
        elif isinstance(block, Paragraph):
            # A tall tree or graph may go overleaf without its sentence, rather than leave a still larger gap.
            drawn = isinstance(after, Figure) and (
                block.role == "given" or not isinstance(after.picture, TreeNode | Graph)
            )
            holds = (
                drawn
                or isinstance(after, Table | Room)
                or (block.role == "question" and isinstance(after, Paragraph))
            )
            holds = holds or (block.role == "conventions" and isinstance(after, Paragraph | Figure))
            lead = f"{block.role}. " if block.role in ("answer", "conventions", "note") else ""
            self.text(block.text, lead, holds, 10 if block.role in ("conventions", "note") else 11)
            yield Item("paragraph", block, holds)
        elif isinstance(block, Table):
            table = set_table(block, self.paper.width)
            for height in table.heights:
                self.pager.put(height)
            yield Item("table", table)
        elif isinstance(block, Room):
            self.pager.put(block.height + PARAGRAPH_GAP)
            yield Item("room", block)
        else:
            yield from self.figure(block)

    def figure(self, block: Figure) -> Iterator[Item]:
        try:
            figure, self.pager = set_figure(block, self.pager, self.graphs)
        except TooLarge as error:
            remedy = "make it smaller, or get the answers from `answersheet solve`"
            raise mistake(
                block.place, f"{error} is past the limit of what fits a page at 8 pt; {remedy}"
            ) from None
        yield Item("figure", figure)
        if figure.table:
            yield from self.items(figure.table, None)


def _dot_files(document: Document) -> dict[str, str]:
    files = {}
    for figure in (block for block in document.blocks if isinstance(block, Figure)):
        if isinstance(figure.picture, TreeNode):
            files[f"figure-{figure.number}.dot"] = dot.tree_source(figure.picture)
        elif isinstance(figure.picture, Graph):
            files[f"figure-{figure.number}.dot"] = dot.graph_source(figure.picture)
    return files


def render(document: Document, overrides: Path | None = None) -> Rendered:
    setter, blocks = _Setter(document), document.blocks
    items = [
        item
        for block, after in zip(blocks, [*blocks[1:], None], strict=False)
        for item in setter.items(block, after)
    ]
    trees = [
        (item.block, item.block.plan)
        for item in items
        if isinstance(item.block, SetFigure) and item.block.plan
    ]
    placements = place([plan for _, plan in trees])
    for figure, plan in trees:
        drawings = paint(plan, placements)
        figure.rows, figure.more = drawings[:1], drawings[1:]
    kinds = {item.template for item in items}
    with _template_faults(overrides):
        environment = _environment(overrides) if overrides else _own_environment()
        body = Tex(environment.get_template("body.tex.j2").render(items=items, document=document))
        title_block = (document.title, document.course, document.author, document.date)
        foreign = re.search(r"\\Foreign\{(.)", "".join(map(to_tex, title_block)) + body)
        tex = environment.get_template("document.tex.j2").render(
            document=document,
            paper=setter.paper,
            body=body,
            running_title=shorten(document.title, 200),
            running_author="" if document.worksheet else shorten(document.author, 110),
            tables="table" in kinds,
            landscape=any(figure.landscape for figure, _ in trees),
            maths=any(_has_maths(block) for block in blocks),
            unicode=bool(foreign),
        )
    return Rendered(tex, foreign[1] if foreign else "", _dot_files(document))


@contextmanager
def _template_faults(overrides: Path | None) -> Iterator[None]:
    """A template can raise anything that Python can. Jinja puts its lines into the traceback."""
    try:
        yield
    except jinja2.TemplateSyntaxError as error:
        raise BuildError(
            f"{error.filename}:{error.lineno}: the template is not valid: {error.message}"
        ) from None
    except Exception as error:
        frames = [
            frame for frame in extract_tb(error.__traceback__) if not frame.filename.endswith(".py")
        ]
        where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else overrides or TEMPLATES
        cause = str(error)
        if isinstance(error, jinja2.TemplateNotFound):
            cause = f"there is no template {error}"
        elif isinstance(error, UnicodeDecodeError):
            cause = "a template is in another encoding; save it as UTF-8"
        raise BuildError(f"{where}: the template failed: {cause}") from None


def _has_maths(block: Block) -> bool:
    text = (
        block.question
        if isinstance(block, Heading)
        else block.text
        if isinstance(block, Paragraph)
        else ""
    )
    return isinstance(text, Prose) and any(
        not isinstance(run, str) for p in text.paragraphs for run in p
    )
