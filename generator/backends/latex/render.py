"""A laid-out document as LaTeX, printed through the templates."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

from generator.backends.latex.characters import first_foreign
from generator.backends.latex.markup import Tex
from generator.backends.latex.text import to_tex
from generator.backends.latex.views import VIEWER, paper_view
from generator.backends.templates import Templates
from generator.backends.views import key_title
from generator.core.records import NamedTuple
from generator.document.blocks import Document, texts_of
from generator.document.prose import formulas_in
from generator.layout.figures import FigureLayout
from generator.layout.pages import Laid, Pages
from generator.layout.tables import TableLayout

_OPENING_COMMENTS = r"(?:%.*\n)*"  # editors look for the engine's name among them
_BEGIN = r"\begin{document}"
_HEADER = r"\\(?:fancyhead|[lcr]head|markboth|markright)\b"


class Rendered(NamedTuple):
    """A LaTeX source, and its first character that needs xelatex, if any does."""

    tex: str
    foreign: str


def render(document: Document, pages: Pages, overrides: Path | None) -> Rendered:
    """`overrides` is a folder of templates that take the place of ours.

    The body comes first, since it decides the fonts.
    """
    templates = Templates(overrides, to_tex)
    items = [VIEWER.item(item) for item in pages.items]
    body = Tex(templates.fill("body.tex.j2", items=items, document=document))
    names = (document.author, document.student_label)
    title_block = (document.title, document.course, *names, document.date)
    foreign = first_foreign("".join(map(to_tex, title_block))) or first_foreign(body)
    values = {
        "document": document,
        "paper": paper_view(document.paper, pages.paper),
        "body": body,
        "running_title": pages.running_title,
        "running_author": pages.running_author,
        "tables": _has_tables(pages),
        "landscape": _has_landscape(pages),
        "maths": _has_maths(document),
        "unicode": bool(foreign),
        "first_time": _first_time(),
    }
    tex = templates.fill("document.tex.j2", **values)
    # The body needs these, whatever the user's templates include. They print only once.
    macros = templates.fill("macros.tex.j2", **values)
    tex = tex.replace(_BEGIN, macros + _BEGIN, 1)
    if document.is_key:
        title = _pdf_string(key_title(document))
        has_header = bool(re.search(_HEADER, tex))
        stamp = templates.fill(
            "stamp.tex.j2",
            pdf_title=title,
            has_header=has_header,
            foot_is_ours=overrides is None,
            text_height=pages.paper.height,
        )
        tex = re.sub(_OPENING_COMMENTS, lambda comments: comments[0] + stamp, tex, count=1)
    return Rendered(tex, foreign)


def _pdf_string(text: str) -> Tex:
    """The inside of a PDF's string, with each byte in octal, so that TeX can misread none."""
    return Tex("".join(f"\\{byte:03o}" for byte in f"\ufeff{text}".encode("utf-16-be")))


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
