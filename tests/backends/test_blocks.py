"""Options, pictures, steps and tables in real PDFs, and the look as users change it."""

from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image as Pillow

from generator.backends.latex.pdf import UnreadableImage
from generator.core.resources import TEMPLATES
from generator.document.blocks import Choices, Heading, Image, Paragraph, Table
from generator.document.formula import quotient
from generator.document.prose import sentence
from tests.backends.documents import (
    LEFT_OF_TEXT,
    RIGHT_OF_TEXT,
    document_of,
    filler,
    pages_of,
    pdf_of,
    texts_on,
    tower,
    words_of,
    worksheet_of,
)

either_alphabet = pytest.mark.parametrize("title", ["Plain", "Ж"], ids=["latin", "cyrillic"])
EVERYTHING = document_of(
    Heading(0, "1", "Title", "", "Why?"),
    Choices(("A.", "B."), ("yes", "no"), frozenset({0})),
    Paragraph("Because.", "answer"),
    Table(("a", "b"), (("1", filler(1)),) * 9, "cl", "answer"),
    Paragraph("First.", "step", "1."),
    tower(1, 3),
)


def picture(kind: str, width: float, height: float) -> Image:
    file = BytesIO()
    Pillow.linear_gradient("L").save(file, kind)
    return Image(f"image-1.{'png' if kind == 'PNG' else 'jpg'}", file.getvalue(), width, height)


def test_short_options_stand_abreast_and_long_ones_are_stacked(engine: str) -> None:
    short = Choices(("A.", "B."), ("yes", "no"))
    long = Choices(("C.", "D."), (filler(1), "no"))
    (page,) = pages_of(document_of(short, long), engine=engine)
    words = {word["text"]: word for word in words_of(page)}
    assert words["A."]["top"] == words["B."]["top"]
    assert words["C."]["x0"] == words["D."]["x0"]


def test_only_the_ticked_box_is_filled(engine: str) -> None:
    (page,) = pages_of(
        document_of(Choices(("", "", ""), ("a", "b", "c"), frozenset({1}))), engine=engine
    )
    boxes = sorted((rect for rect in page.rects if rect["height"] > 5), key=lambda r: r["x0"])
    assert [box["fill"] for box in boxes] == [False, True, False]
    (tick,) = page.curves
    assert boxes[1]["x0"] < tick["x0"] < tick["x1"] < boxes[1]["x1"]


@either_alphabet
def test_a_picture_is_centered_and_only_ever_scaled_down_in_proportion(
    engine: str, title: str
) -> None:
    pictures = [picture("PNG", 100, 50), picture("JPEG", 980, 200), picture("PNG", 100, 2000)]
    pages = pages_of(document_of(*pictures)._replace(title=title), engine=engine)
    small, wide, tall = (image for page in pages for image in page.images)
    assert (small["width"], small["height"]) == pytest.approx((100, 50), abs=0.1)
    assert (wide["width"], wide["height"]) == pytest.approx((490, 100), abs=0.1)
    assert tall["height"] == pytest.approx(20 * tall["width"], abs=0.5)
    assert tall["height"] < 690
    assert small["x0"] + small["x1"] == pytest.approx(LEFT_OF_TEXT + RIGHT_OF_TEXT, abs=0.5)


@either_alphabet
def test_the_same_pictures_give_the_same_bytes(engine: str, title: str) -> None:
    document = document_of(picture("PNG", 90, 90), picture("JPEG", 90, 90))._replace(title=title)
    assert pdf_of(document, engine=engine) == pdf_of(document, engine=engine)


@either_alphabet
@pytest.mark.parametrize("length", [4, 60])
def test_a_damaged_picture_is_reported(title: str, length: int) -> None:
    whole = picture("PNG", 90, 90)
    with pytest.raises(UnreadableImage, match="save it again"):
        pdf_of(document_of(whole._replace(data=whole.data[:length]))._replace(title=title))


def test_a_step_hangs_from_its_label(engine: str) -> None:
    (page,) = pages_of(document_of(Paragraph(filler(2), "step", "1.")), engine=engine)
    label, *words = words_of(page)[2:]
    assert label["text"] == "1."
    assert min(word["x0"] for word in words) > label["x1"]


def test_a_blank_table_has_rows_to_write_in_across_the_text(engine: str) -> None:
    (page,) = pages_of(
        worksheet_of(Table(("a", "b"), (("1", ""),) * 12, "ll", "blank")), engine=engine
    )
    rules = [edge for edge in page.horizontal_edges if edge["width"] > 485]
    heights = [below - above for above, below in pairwise(sorted(r["top"] for r in rules))]
    assert sum(height > 20 for height in heights) == 13
    assert all(rule["x1"] < RIGHT_OF_TEXT + 1 for rule in rules)


def test_fractions_in_neighboring_rows_do_not_touch(engine: str) -> None:
    rows = ((sentence(quotient(7, 8)), filler(1)[:60]),) * 10
    (page,) = pages_of(document_of(Table(("p", "q"), rows, "ll")), engine=engine)
    tops = [char["top"] for char in page.chars if char["text"] == "7"]
    bottoms = [char["bottom"] for char in page.chars if char["text"] == "8"]
    assert all(bottom < top for bottom, top in zip(bottoms, tops[1:], strict=False))


def test_one_line_changes_the_accent(tmp_path: Path) -> None:
    (tmp_path / "style.tex.j2").write_text(r"\AccentColor{ff0000}")
    (page,) = pages_of(document_of(Paragraph("Yes.", "answer")), tmp_path)
    colors = {tuple(round(c, 2) for c in r["non_stroking_color"]) for r in page.rects if r["fill"]}
    assert colors == {(1, 0, 0), (1, 0.92, 0.92)}


def test_renewed_macros_are_used(tmp_path: Path) -> None:
    style = r"""\renewcommand\Answer{Solution: }
        \renewcommand\Problem[3]{\clearpage Exercise #1\par}
        \renewenvironment{Caption}[1]{\par Plate #1}{\par}"""
    (tmp_path / "style.tex.j2").write_text(style)
    blocks = [Paragraph(filler(40)), tower(2, 12), *EVERYTHING.blocks]
    texts = [text for page in pages_of(document_of(*blocks), tmp_path) for text in texts_on(page)]
    assert {"Solution:", "Plate"} <= set(texts)
    assert texts.index("caption2") < texts.index("Exercise")


@pytest.mark.parametrize("names", ["document", "preamble", "document preamble"])
def test_a_copied_template_need_not_include_the_further_macros(names: str, tmp_path: Path) -> None:
    for name in names.split():
        text = (TEMPLATES / f"{name}.tex.j2").read_text(encoding="utf-8")
        (tmp_path / f"{name}.tex.j2").write_text(text.replace('<% include "macros.tex.j2" %>', ""))
    assert pdf_of(EVERYTHING, tmp_path) == pdf_of(EVERYTHING)
