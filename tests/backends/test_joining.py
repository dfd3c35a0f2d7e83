"""Joined PDFs, as another reader sees them."""

from pypdf import PdfReader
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
