"""Printing blocks through the templates in templates/html."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

import jinja2
from markupsafe import Markup

from generator.backends.html import answering
from generator.backends.html.alternatives import Description, Outline
from generator.backends.html.figures import shown_figure
from generator.backends.html.pictures import InlinePictures, PictureFiles
from generator.backends.html.spans import unmarked
from generator.backends.html.text import cell_class, header_html, paragraphs, to_html
from generator.core.resources import TEMPLATES
from generator.document.blocks import (
    NAMED_ROLES,
    AnswerBox,
    Block,
    Choices,
    Figure,
    Heading,
    Image,
    Paragraph,
    Room,
    Table,
)

FOLDER = TEMPLATES / "html"


def fill(template: str, /, **values: object) -> Markup:
    return Markup(_environment().get_template(f"{template}.html.j2").render(values))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals.update(
        text=to_html,
        header=header_html,
        paragraphs=paragraphs,
        unmarked=unmarked,
        cell_class=cell_class,
    )
    environment.globals.update(answering.template_globals())
    return environment


class BlockPrinter:
    """Prints the blocks of one page or fragment, in their order."""

    def __init__(self, pictures: InlinePictures) -> None:
        self._pictures = pictures
        self._is_bare = isinstance(pictures, PictureFiles)  # it will have no style sheet
        self._rank = 1  # of the last heading, where the title's is 1

    def blocks(self, blocks: Iterable[Block | Description]) -> Markup:
        return Markup("\n").join(filter(None, map(self._block, _with_answers_opened(blocks))))

    def _block(self, block: Block | Description) -> Markup:
        if isinstance(block, Heading):
            self._rank = min(block.level + 2, self._rank + 1)
            return fill("heading", block=block, rank=self._rank)
        if isinstance(block, Paragraph):
            return fill("paragraph", block=block, is_named=block.role in NAMED_ROLES)
        if isinstance(block, Table):
            return fill("table", block=block, is_bare=self._is_bare)
        if isinstance(block, Choices):
            return fill("choices", block=block)
        if isinstance(block, Image):
            return fill("image", image=self._pictures.image(block))
        if isinstance(block, Outline):
            return fill("outline", block=block)
        if isinstance(block, Room):
            return Markup("\n").join(map(self._box, block.boxes))
        return self._figure(block)

    def _figure(self, figure: Figure) -> Markup:
        shown = shown_figure(figure, self._pictures)
        return fill("figure", figure=shown, description=self.blocks(shown.description))

    def _box(self, box: AnswerBox) -> Markup:
        """A figure that cannot be drawn is left out, since the input under it serves."""
        figure = Markup("")
        if box.figure:
            shown = shown_figure(box.figure, self._pictures, is_input=True)
            if shown.rows:
                figure = fill("figure", figure=shown, description="")
        return fill("answer-box", box=box, figure=figure)


def _with_answers_opened(blocks: Iterable[Block | Description]) -> Iterator[Block | Description]:
    """A table that is an answer goes on from the answer before it, or else opens one."""
    follows_answer = False
    for block in blocks:
        is_answer = isinstance(block, Paragraph | Table) and block.role == "answer"
        if is_answer and isinstance(block, Table) and not follows_answer:
            yield Paragraph("", "answer")
        yield block
        follows_answer = is_answer
