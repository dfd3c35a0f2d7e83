"""Text, as Typst sets it."""

import json
import re
from pathlib import Path

import pdfplumber
import pytest

from generator.backends.latex.characters import PDFLATEX
from generator.backends.metrics import shared_metrics
from generator.backends.typst.escape import Typ
from generator.backends.typst.text import to_typst
from generator.core.words import code, marked, strong, struck
from generator.document.blocks import Paragraph
from generator.document.formula import MathSymbol, Words
from generator.document.prose import Text, sentence
from tests.backends.documents import LEFT_OF_TEXT, RIGHT_OF_TEXT, document_of, pages_of, words_of
from tests.backends.test_maths import pdf_of
from tests.backends.test_pdf import AWKWARD, assert_fit_to_print, build, text_of
from tests.backends.test_prose import assert_within_the_text_block
from tests.helpers import source
from tests.spec.test_prose import read
from tools.measure_widths import measure

LIKE_TYPST = [
    '#read("x")',
    '";#panic();"',
    '\\";#panic()//',
    "]#panic()[",
    "\\u{41}",
    "/*a*/",
    "<b>@b",
    "a---b...",
    "'a'\"b\"",
    "-?",
    "=_x_",
]
STRING = r'"(?:[^"\\]|\\.)*"'


def page_with(*texts: Text) -> pdfplumber.page.Page:
    return pages_of(document_of(*map(Paragraph, texts)), engine="typst")[0]


def from_the_left(text: Text, characters: str) -> str:
    glyphs = sorted(page_with(text).chars, key=lambda glyph: glyph["x0"])
    return "".join(glyph["text"] for glyph in glyphs if glyph["text"] in characters)


def test_numbers_are_bare_and_trusted_source_passes() -> None:
    assert [to_typst(value) for value in (3, -0.5, Typ("#h(1em)"))] == ["3", "-0.5", "#h(1em)"]


def test_a_plain_label_is_one_string() -> None:
    assert to_typst("Arad (366)") == '#"Arad (366)";'


@pytest.mark.parametrize("typed", LIKE_TYPST)
def test_users_text_stands_only_in_strings(typed: str) -> None:
    word = f"Q{typed}Q"
    formulas = sentence(Words(word), " ", MathSymbol(word), " ", MathSymbol(word, "function"))
    for text in (word, struck(word), code(word), word * 9, formulas):
        assert not re.search("Q|read|panic", re.sub(STRING, "", to_typst(text)))


def test_names_print_and_copy_as_typed_wherever_they_stand(tmp_path: Path) -> None:
    names = [*AWKWARD, *LIKE_TYPST, "Nguyễn", "Дмитрий", "李明"]
    edges = [[names[0], name] for name in names[1:]]
    given = {"kind": "graph", "start": names[0], "goal": names[1], "edges": edges}
    text = " ".join(names)
    part = source(given, {"algorithm": "bfs"}, ["tree", "frontier"], title=text)
    sheet = {**json.loads(part), "title": text}
    pdf = build(tmp_path, json.dumps(sheet, ensure_ascii=False), "typst")
    copied = text_of(pdf)
    assert [name for name in names if copied.count(name) < 4] == []
    assert_fit_to_print(pdf)


@pytest.mark.parametrize("style", ["", "bold", "italic", "code"])
def test_every_character_that_pdflatex_has_copies(style: str, tmp_path: Path) -> None:
    characters = [c for c in PDFLATEX if c.isprintable() and c not in " \ufe0f"]
    text = marked(" ".join(characters), [style] if style else [])
    pdf = pdf_of(tmp_path, "typst", Paragraph(text))
    assert "".join(characters) in text_of(pdf)
    assert_fit_to_print(pdf)


def test_two_spaces_are_a_quad_except_in_code() -> None:
    parted, joined, two, one = measure(["x  x", "xx", code("x  x"), code("x")], "typst", 10)
    assert parted - joined == pytest.approx(10)
    assert two == pytest.approx(4 * one)


def test_the_width_table_is_never_short_of_what_typst_sets() -> None:
    texts = [
        "Northumberland",
        "𝑔=140 ℎ=253",
        "α=−∞  β≥1/3",
        "{} ∅",
        "Łódź → 3⁵",
        "Юрий",
        code("x_1"),
    ]
    texts += [strong(text) for text in texts]
    for size in (8, 9):
        for text, true in zip(texts, measure(texts, "typst", size), strict=True):
            assert true - 0.1 <= shared_metrics().at_size(shared_metrics().width(text), size), text


@pytest.mark.parametrize("letter", ["x", "Ж", "ש", "q\u0301", "李"])
def test_a_long_word_of_any_script_stays_within_the_margins(letter: str, tmp_path: Path) -> None:
    pdf = pdf_of(tmp_path, "typst", Paragraph("a" + letter * 200))
    assert text_of(pdf).count(letter) >= 200
    assert_within_the_text_block(pdf)


def test_no_break_parts_an_accent_from_its_letter() -> None:
    assert '"\u0301' not in to_typst("a" + "q\u0301" * 40)


def test_a_long_table_repeats_its_header() -> None:
    table = read("| Head | b |\n|---|---|\n" + "| cell | row |\n" * 150)
    pages = pages_of(document_of(Paragraph(table)), engine="typst")
    assert len(pages) > 2
    assert all(page.extract_text().count("Head") == 1 for page in pages)


def test_the_last_item_of_a_list_takes_in_only_the_rest_of_its_paragraph() -> None:
    page = page_with(Typ(to_typst(read("1. one\n2. two")) + " tail\n\nafter"))
    words = {word["text"]: word for word in words_of(page)}
    assert words["tail"]["top"] == words["two"]["top"]
    assert words["after"]["x0"] == pytest.approx(LEFT_OF_TEXT)


def test_a_leftward_paragraph_starts_at_the_right_and_ends_with_its_stop() -> None:
    text = read("אב גד, הו 27 זח!")
    assert from_the_left(text, "אגהז,27!") == "!ז27ה,גא"
    first = next(glyph for glyph in page_with(text).chars if glyph["text"] == "א")
    assert first["x1"] == pytest.approx(RIGHT_OF_TEXT, abs=0.5)


def test_a_leftward_item_has_its_label_at_the_right() -> None:
    assert from_the_left(read("7. אב גד"), "7.אג") == "גא.7"


def test_a_path_of_leftward_names_keeps_its_order() -> None:
    assert from_the_left("The path is אב → גד, הו.", "אבגדהו") == "באדגוה"


def test_a_long_formula_reads_rightward_in_a_leftward_paragraph() -> None:
    text = read("אב גד $" + "2" * 20 + "3" * 20 + "$ הו זח")
    assert from_the_left(text, "אז23") == "ז" + "2" * 20 + "3" * 20 + "א"


def test_the_marks_of_direction_are_not_copied(tmp_path: Path) -> None:
    pdf = pdf_of(tmp_path, "typst", Paragraph("From אב to גד."), Paragraph(read("אב גד.")))
    assert not re.search("[\u200e\u200f\u2066-\u2069]", text_of(pdf))
