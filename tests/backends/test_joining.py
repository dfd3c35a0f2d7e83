"""Joined PDFs, as another reader sees them."""

import random
import tracemalloc

from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link
from pypdf.generic import StreamObject
from pypdfium2 import PdfDocument

from generator.backends.joining import join_pdfs
from generator.document.blocks import Paragraph
from generator.pipeline.engines import Typesetter
from tests.backends.documents import document_of
from tests.backends.test_stamp import TURNED


def looks(path):
    return [(page.get_size(), page.render().to_pil().tobytes()) for page in PdfDocument(path)]


def test_pages_look_as_they_did_and_each_source_starts_a_leaf(engine, tmp_path):
    short = document_of(Paragraph("Дмитрий"))._replace(paper="a4")
    sources = [tmp_path / "three.pdf", tmp_path / "one.pdf"]
    for source, document in zip(sources, (TURNED, short), strict=True):
        source.write_bytes(Typesetter(document, engine, None).pdf())
    join_pdfs(sources, tmp_path / "all.pdf", "All")
    pages = looks(tmp_path / "all.pdf")
    assert len(pages) == 6
    assert (pages[:3], pages[4:5]) == (looks(sources[0]), looks(sources[1]))
    for blank in (3, 5):
        assert pages[blank][0] == pages[blank - 1][0]
        assert set(pages[blank][1]) == {255}
    assert PdfReader(tmp_path / "all.pdf", strict=True).metadata.title == "All"


def test_a_link_leads_to_the_page_of_its_own_source(tmp_path):
    source = PdfWriter()
    source.add_blank_page(100, 100)
    last = source.add_blank_page(100, 100)
    link = source.add_annotation(0, Link(rect=(0, 0, 9, 9), target_page_index=1))
    link["/Dest"][0] = last.indirect_reference
    source.write(tmp_path / "one.pdf")
    join_pdfs([tmp_path / "one.pdf"] * 2, tmp_path / "all.pdf", "All")
    pages = PdfReader(tmp_path / "all.pdf", strict=True).pages
    targets = [pages[first]["/Annots"][0]["/Dest"][0] for first in (0, 2)]
    assert targets == [pages[1].indirect_reference, pages[3].indirect_reference]


def test_what_only_looks_like_a_reference_or_an_end_is_left_alone(tmp_path):
    source = PdfWriter()
    page = source.add_blank_page(100, 100)
    contents = StreamObject()
    contents.set_data(b"% 1 0 R\n% endobj\n")
    page.replace_contents(contents)
    source.add_annotation(0, Link(rect=(0, 0, 9, 9), url="x" * 30))
    source.write(tmp_path / "one.pdf")
    address = b"a (b) 1 0 R c".ljust(30)  # pypdf would escape the brackets; Typst does not
    data = (tmp_path / "one.pdf").read_bytes()
    (tmp_path / "one.pdf").write_bytes(data.replace(b"x" * 30, address))
    join_pdfs([tmp_path / "one.pdf"] * 2, tmp_path / "all.pdf", "All")
    copy = PdfReader(tmp_path / "all.pdf", strict=True).pages[2]
    assert copy["/Contents"].get_data() == contents.get_data()
    assert copy["/Annots"][0]["/A"]["/URI"] == address.decode()


def test_the_joined_pdf_is_never_held_in_memory(tmp_path):
    noise = Image.frombytes("L", (600, 600), random.Random(1).randbytes(600 * 600))
    noise.save(tmp_path / "one.pdf")
    tracemalloc.start()
    try:
        join_pdfs([tmp_path / "one.pdf"] * 100, tmp_path / "all.pdf", "All")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < (tmp_path / "all.pdf").stat().st_size / 4
