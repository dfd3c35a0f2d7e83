"""Typst is given a source in two parts, so that it can reuse its work on other variants."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from generator.backends.programs import EngineFailed
from generator.backends.typst.pdf import _SHEET_BEGINS, _in_two_parts, typeset
from generator.backends.typst.render import render
from generator.document.blocks import Paragraph
from generator.pipeline.engines import Typesetter
from tests.backends.documents import document_of


def source_of(number):
    blocks = [Paragraph(f"Line {line * number}.") for line in range(60)]
    document = document_of(*blocks)._replace(student=f"Student {number}", variant=number)
    return render(document, Typesetter(document, "typst", None).pages, None)


def whole(source):
    return typeset(source.replace(_SHEET_BEGINS, "\n"), {}, own_fonts=False)


def test_variants_have_the_same_definitions():
    assert source_of(1).partition(_SHEET_BEGINS)[0] == source_of(2).partition(_SHEET_BEGINS)[0]


def test_the_pdf_is_that_of_the_whole_source_whatever_was_typeset_before():
    for source in map(source_of, (1, 2, 1)):
        assert _in_two_parts(source, {}, {}) == whole(source)


def test_threads_may_typeset_at_once():
    sources = [source_of(number) for number in range(1, 5)]
    with ThreadPoolExecutor(len(sources)) as threads:
        pdfs = list(threads.map(lambda source: typeset(source, {}, own_fonts=False), sources))
    assert pdfs == list(map(whole, sources))


def test_a_fault_is_shown_in_its_own_line():
    with pytest.raises(EngineFailed, match="Here is #no-such-name"):
        typeset(source_of(1) + "Here is #no-such-name", {}, own_fonts=False)
