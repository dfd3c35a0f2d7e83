"""Typesetting a very long document in volumes, since Typst keeps all of one run in memory."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from pathlib import Path

from generator.backends.typst.pdf import forget, typeset
from generator.backends.typst.render import render
from generator.document.blocks import Document, Heading, Paragraph, texts_of
from generator.document.prose import Text
from generator.layout.choices import ChoicesLayout
from generator.layout.figures import FigureLayout
from generator.layout.items import Item, Laid, Pages
from generator.layout.tables import Strip, TableLayout

# What Typst needs, in kilobytes, as measured.
VOLUME = 450_000
_PER_ITEM = 60
_PER_LABEL = 8
_PER_PLACED_CELL, _PER_GRID_CELL = 4, 35
_PER_CHARACTER = 0.5
_PER_SPECIAL_CHARACTER = 4  # in a formula, or one that may need a font or style of its own


def volumes_of(pages: Pages, most: float = VOLUME) -> list[Pages]:
    """Nearly every document is one. A volume ends where a page may, unless it is far too full."""
    volumes: list[list[Item]] = [[]]
    used = 0.0
    for item in (piece for whole in pages.items for piece in _pieces(whole, most)):
        needed = _memory(item.block)
        if volumes[-1] and used + needed > (1.25 * most if volumes[-1][-1].holds else most):
            volumes.append([])
            used = 0
        volumes[-1].append(item)
        used += needed
    return [pages._replace(items=items) for items in volumes]


def typeset_volumes(
    document: Document, volumes: Sequence[Pages], overrides: Path | None, files: Mapping[str, bytes]
) -> bytes:
    """One PDF, whose pages are numbered through."""
    from pypdf import PdfReader, PdfWriter  # slow to import

    def typeset_from(first_page: int, volume: Pages) -> PdfReader:
        source = render(document, volume, overrides, first_page)
        pdf = typeset(source, files, own_fonts=overrides is not None)
        forget()
        return PdfReader(BytesIO(pdf))

    joined = PdfWriter(clone_from=typeset_from(1, volumes[0]))
    for volume in volumes[1:]:
        for page in typeset_from(len(joined.pages) + 1, volume).pages:
            joined.add_page(page)
    data = BytesIO()
    joined.write(data)
    return data.getvalue()


def _pieces(item: Item, most: float) -> Iterator[Item]:
    """The item, or a table that is too much for a volume as several that each fill one."""
    table = item.block
    if not (isinstance(table, TableLayout) and table.long and _memory(table) > most):
        yield item
        return
    sections: list[list[Strip]] = []
    used = 0.0
    for section in table.sections:
        needed = _of_strips(table, section)
        if sections and used + needed > most:
            yield Item(table._replace(sections=sections))
            sections, used = [], 0
        sections.append(section)
        used += needed
    yield item._replace(block=table._replace(sections=sections))


def _memory(block: Laid) -> float:
    if isinstance(block, TableLayout):
        return sum(_of_strips(block, section) for section in block.sections)
    if isinstance(block, FigureLayout):
        labels = sum(len(drawing.labels) for drawing in (*block.above, *block.below))
        return _PER_ITEM + _PER_LABEL * labels
    if isinstance(block, Heading | Paragraph):
        return _PER_ITEM + sum(map(_of_text, texts_of(block)))
    return _PER_ITEM * (sum(map(len, block.rows)) if isinstance(block, ChoicesLayout) else 1)


def _of_strips(table: TableLayout, strips: Sequence[Strip]) -> float:
    cells = [cell for strip in strips for cell in strip.cells]
    per_cell = _PER_PLACED_CELL if table.has_pages_of_rows else _PER_GRID_CELL
    return _PER_ITEM + per_cell * len(cells) + sum(_of_text(line) for c in cells for line in c)


def _of_text(text: Text) -> float:
    if not isinstance(text, str):
        return _PER_SPECIAL_CHARACTER * len(text.source)
    special = len(text) - len(text.encode("latin-1", "ignore"))
    return _PER_CHARACTER * len(text) + _PER_SPECIAL_CHARACTER * special
