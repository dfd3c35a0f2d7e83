"""A laid-out document as Typst source, printed through the templates."""

from __future__ import annotations

from pathlib import Path

from generator.backends.templates import Templates
from generator.backends.typst.escape import Typ, string
from generator.backends.typst.text import to_typst
from generator.backends.typst.views import viewer
from generator.backends.views import key_title
from generator.document.blocks import Document, Heading, Paragraph, texts_of
from generator.document.elements import CodeBlock, ProseTable
from generator.document.prose import Prose, Text
from generator.layout.pages import Item, Pages

# In points: the most that a page can be left short, where it ends inside a text.
_TWO_LINES = 30
_A_SHORT_TABLE = 160


def render(document: Document, pages: Pages, overrides: Path | None, first_page: int = 1) -> str:
    """`overrides` is a folder of templates that take the place of ours.

    Only the `first_page` 1 has the title. Any other starts a later volume.
    """
    label_names: dict[Text, Typ] = {}
    view = viewer(label_names).item
    templates = Templates(overrides, to_typst)
    source = templates.fill(
        "document.typ.j2",
        document=document,
        paper=pages.paper,
        items=[(view(item), _slack(item)) for item in pages.items],
        first_page=first_page,
        label_names=label_names,
        running_title=pages.running_title,
        running_author=pages.running_author,
        foot_is_ours=overrides is None,
        string=string,
    )
    if document.is_key:
        title = string(key_title(document))
        return templates.fill(
            "stamp.typ.j2",
            source=Typ(source),
            paper=pages.paper,
            pdf_title=title,
            foot_is_ours=overrides is None,
        )
    return source


def _slack(item: Item) -> int:
    """The tallest stretch of an item's text that no page break may cut."""
    if not isinstance(item.block, Heading | Paragraph):
        return _TWO_LINES
    texts = texts_of(item.block)
    elements = [element for text in texts if isinstance(text, Prose) for element in text.elements]
    if any(isinstance(element, CodeBlock | ProseTable) for element in elements):
        return _A_SHORT_TABLE
    return _TWO_LINES
