"""A document into LaTeX: laid out for Latin Modern, and printed through the templates."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.backends import dot
from generator.backends.dot_files import dot_files
from generator.backends.latex.escape import first_foreign
from generator.backends.latex.templates import Templates
from generator.backends.latex.text import to_tex
from generator.backends.latex.views import item_view, paper_view
from generator.backends.metrics import shared_metrics
from generator.document.blocks import Document, Image, texts_of
from generator.document.prose import formulas_in
from generator.layout.figures import FigureLayout
from generator.layout.pages import Laid, Pages, lay_out
from generator.layout.tables import TableLayout


class Rendered(NamedTuple):
    """The sources of a document's files."""

    tex: str
    foreign: str  # the first character that needs xelatex, if any does
    dots: dict[str, str]  # DOT sources, by file name


def render(document: Document, overrides: Path | None = None) -> Rendered:
    """`overrides` is a folder of templates that take the place of ours."""
    tex, foreign = _print(document, lay_out(document, shared_metrics(), dot.place), overrides)
    return Rendered(tex, foreign, dot_files(document))


def image_files(document: Document) -> dict[str, bytes]:
    """The pictures that its LaTeX loads from its own folder, by file name."""
    return {block.name: block.data for block in document.blocks if isinstance(block, Image)}


def _print(document: Document, pages: Pages, overrides: Path | None) -> tuple[str, str]:
    """The LaTeX and its first foreign character. The body comes first: it decides the fonts."""
    templates = Templates(overrides)
    items = [item_view(item) for item in pages.items]
    body = templates.fill("body.tex.j2", items=items, document=document)
    title_block = (document.title, document.course, document.author, document.date)
    foreign = first_foreign("".join(map(to_tex, title_block))) or first_foreign(body)
    tex = templates.fill(
        "document.tex.j2",
        document=document,
        paper=paper_view(document.paper, pages.paper),
        body=body,
        running_title=pages.running_title,
        running_author=pages.running_author,
        tables=_has_tables(pages),
        landscape=_has_landscape(pages),
        maths=_has_maths(document),
        unicode=bool(foreign),
        first_time=_first_time(),
    )
    return tex, foreign


def _first_time() -> Callable[[str], bool]:
    """A test that each name passes once, for a template that several others include."""
    seen = set()

    def first_time(name: str) -> bool:
        is_new = name not in seen
        seen.add(name)
        return is_new

    return first_time


def _blocks(pages: Pages) -> list[Laid]:
    return [item.block for item in pages.items]


def _has_tables(pages: Pages) -> bool:
    return any(isinstance(block, TableLayout) for block in _blocks(pages))


def _has_landscape(pages: Pages) -> bool:
    return any(isinstance(block, FigureLayout) and block.landscape for block in _blocks(pages))


def _has_maths(document: Document) -> bool:
    return any(formulas_in(text) for block in document.blocks for text in texts_of(block))
