"""Long tables are set cell by cell, and long documents in volumes. Neither shows on the page."""

from io import BytesIO

import pdfplumber
import pytest

from generator.backends.typst.pdf import typeset
from generator.backends.typst.render import render
from generator.backends.typst.volumes import typeset_volumes, volumes_of
from generator.document.blocks import Paragraph, Table
from generator.layout.tables import TableLayout
from generator.pipeline.engines import Typesetter
from tests.backends.documents import FOOT_OF_TEXT, document_of, texts_on, words_of

WIDE = "several words that leave no room for a second fold beside this one"


def long_table(role, remark):
    rows = tuple((f"r{number}", remark, "x" * (number % 3)) for number in range(130))
    return Table(("Row", "Remark", "Marks"), rows, "rlc", role, marked=frozenset({3}))


def laid_out(*blocks):
    document = document_of(*blocks)
    return document, Typesetter(document, "typst", None).pages


def pages_in(pdf):
    return pdfplumber.open(BytesIO(pdf)).pages


@pytest.mark.parametrize("role", ["plain", "answer", "blank"])
@pytest.mark.parametrize("remark", ["short", WIDE, WIDE * 2], ids=["folded", "wide", "wrapped"])
def test_each_cell_stands_where_a_grid_would_put_it(role, remark):
    document, pages = laid_out(long_table(role, remark))
    in_grids = [
        item._replace(block=item.block._replace(has_pages_of_rows=False))
        if isinstance(item.block, TableLayout)
        else item
        for item in pages.items
    ]
    assert in_grids != pages.items
    placed, gridded = (
        [word for page in pages_in(typeset(source, {}, False)) for word in words_of(page)]
        for source in (render(document, p, None) for p in (pages, pages._replace(items=in_grids)))
    )
    assert [word["text"] for word in placed] == [word["text"] for word in gridded]
    for side in ("x0", "top"):
        assert [w[side] for w in placed] == pytest.approx([w[side] for w in gridded], abs=0.1)


def test_a_short_document_is_one_volume():
    _, pages = laid_out(long_table("plain", WIDE))
    assert volumes_of(pages) == [pages]


def test_volumes_have_each_row_once_under_one_title_and_number_their_pages_through():
    document, pages = laid_out(long_table("plain", WIDE), Paragraph("End"))
    volumes = volumes_of(pages, most=2500)
    assert len(volumes) > 2
    joined = pages_in(typeset_volumes(document, volumes, None, {}))
    texts = [text for page in joined for text in texts_on(page)]
    assert [text for text in texts if text[1:].isdigit()] == [f"r{n}" for n in range(130)]
    assert texts.count("Title") == 1 and texts[-1] == "End"
    for number, page in enumerate(joined, 1):
        foot = [word["text"] for word in page.extract_words() if word["top"] > FOOT_OF_TEXT]
        assert str(number) in foot
