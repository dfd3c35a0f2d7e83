"""A key says that it is one, and a student's pages say whose they are."""

import shutil

import pytest
from pypdfium2 import PdfDocument

from generator.core.resources import TEMPLATES
from generator.document.blocks import Paragraph
from generator.pipeline.engines import Typesetter
from tests.backends.documents import document_of, pages_of
from tests.backends.test_breaks import filler, tower

TURNED = document_of(Paragraph("Before."), tower(1, 4, "landscape"), *[Paragraph(filler(4))] * 20)
ENDINGS = {"latex": "tex", "typst": "typ"}
STYLES = {
    "latex": r"\usepackage{hyperref}\hypersetup{pdftitle=Mine}\pagestyle{empty}",
    "typst": '#set document(title: "Mine")\n#set page(margin: 1in, foreground: [Draft])',
}


def typeset(document, engine, templates=None):
    """The PDF's title, and the text of each page."""
    pdf = PdfDocument(Typesetter(document, engine, templates).pdf())
    pages = [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]
    return pdf.get_metadata_value("Title"), pages


@pytest.mark.parametrize("title", ["Week (3) \\ 50%", "Дмитрий"])
def test_a_key_says_so_on_every_page_and_in_its_title_block_and_title(engine, title):
    pdf_title, pages = typeset(TURNED._replace(is_key=True, title=title), engine)
    assert pdf_title == f"Answer key: {title}"
    assert [page.count("Answer key") for page in pages] == [2, 1, 1]


def test_overriding_the_title_and_the_style_keeps_the_stamp(engine, tmp_path):
    (tmp_path / f"title.{ENDINGS[engine]}.j2").write_text("Our course\n")
    (tmp_path / f"style.{ENDINGS[engine]}.j2").write_text(STYLES[engine] + "\n")
    title, pages = typeset(TURNED._replace(is_key=True), engine, tmp_path)
    assert title == "Answer key: Title"
    assert all(page.count("Answer key") == 1 for page in pages)
    assert engine == "latex" or all("Draft" in page for page in pages)


def test_templates_that_know_nothing_of_keys_get_the_stamp(engine, tmp_path):
    for template in TEMPLATES.glob(f"*.{ENDINGS[engine]}.j2"):
        if not template.name.startswith("stamp"):
            shutil.copy(template, tmp_path)
    whole = tmp_path / f"document.{ENDINGS[engine]}.j2"
    whole.write_text(whole.read_text().replace("document.is_key", "false"))
    _, pages = typeset(TURNED._replace(is_key=True), engine, tmp_path)
    assert all("Answer key" in page for page in pages)


def test_a_name_is_text_on_the_name_line_and_at_every_foot(engine):
    name = r"=2 $x$ **x** #let \input"
    worksheet = TURNED._replace(worksheet=True, variant=4, student=name, student_id="007")
    _, pages = typeset(worksheet, engine)
    assert f"Name: {name} (007)" in pages[0]
    assert all(f"{name} (007) Variant 4" in page for page in pages)


def test_a_long_name_gives_way_to_the_id_at_the_foot(engine):
    _, pages = typeset(TURNED._replace(student="Maria " * 30, student_id="007"), engine)
    assert "Maria… (007)" in pages[-1].replace("...", "…")


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_stamp_stands_clear_of_the_text_in_line_with_the_page_number(engine, paper):
    key = document_of(*[Paragraph(filler(4))] * 20)._replace(is_key=True, paper=paper)
    page = pages_of(key._replace(title="Long " * 30), engine=engine)[1]
    words = page.extract_words(x_tolerance=1.5)
    (stamp,) = (word for word in words if word["text"] == "Answer")
    foot = sorted((w for w in words if w["bottom"] > stamp["top"]), key=lambda word: word["x0"])
    assert [word["text"] for word in foot[-3:]] == ["Answer", "key", "2"]
    assert foot[-4]["x1"] + 10 < stamp["x0"]


@pytest.mark.parametrize("student", ["", "Ada"])
def test_the_title_block_of_a_key_says_so_in_large_type(engine, student):
    key = document_of(Paragraph("Text."))._replace(is_key=True, student=student, author="")
    (page,) = pages_of(key, engine=engine)
    top = page.crop((0, 0, page.width, 90))
    (mark,) = top.search("Answer ?key")
    assert mark["chars"][0]["size"] > 11
    assert ("Name:" in top.extract_text()) == ("Ada" in top.extract_text()) == bool(student)
