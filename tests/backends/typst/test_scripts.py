"""Hebrew, Devanagari and Chinese, as Typst sets them."""

import json
from pathlib import Path

import pdfplumber
import pytest
import typst

from generator.backends.glyphs import MissingGlyph
from generator.backends.metrics import shared_metrics
from generator.backends.typst.pdf import embedded_fonts
from generator.core.words import strong
from tests.backends.documents import RIGHT_OF_TEXT
from tests.backends.test_pdf import build
from tests.backends.typst.test_text import page_with
from tools.measure_widths import measure


@pytest.mark.parametrize("word", ["दिल्ली", "ວຽງຈັນ"])
def test_an_embedded_font_that_cannot_shape_a_script_is_not_used(
    word: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    fonts = embedded_fonts()
    monkeypatch.setattr(typst, "Fonts", lambda **_: fonts)
    with pytest.raises(MissingGlyph):
        page_with(word)


@pytest.mark.parametrize("space", [" ", "\xa0"])
@pytest.mark.parametrize(
    ("name", "letters"), [("תל אביב", "תב"), ("上海", "上海"), ("哈尔滨", "哈滨")]
)
def test_no_line_ends_within_a_name_in_a_path(name: str, letters: str, space: str) -> None:
    glyphs = page_with(" → ".join([name] * 90).replace(" ", space)).chars
    assert max(glyph["x1"] for glyph in glyphs if glyph["text"].strip()) < RIGHT_OF_TEXT + 1
    for line in {round(glyph["top"]) for glyph in glyphs}:
        text = "".join(glyph["text"] for glyph in glyphs if round(glyph["top"]) == line)
        first, last = (text.count(letter) / name.count(letter) for letter in letters)
        assert first == last


def test_bold_chinese_is_heavier_than_regular() -> None:
    regular, bold = (page_with(text).to_image(150).original for text in ("上海", strong("上海")))
    assert sum(bold.convert("L").histogram()[:128]) > sum(regular.convert("L").histogram()[:128])


def test_full_width_text_takes_an_em_a_character_and_is_measured_so() -> None:
    text = "（见下），其中。"
    glyphs = [glyph for glyph in page_with(text).chars if glyph["text"] in text]
    true = glyphs[-1]["x1"] - glyphs[0]["x0"]
    assert true == pytest.approx(10 * len(text), abs=0.1)
    assert true <= shared_metrics().at_size(shared_metrics().width(text), 10)


def test_arabic_is_measured_amply_but_near() -> None:
    words = ["القاهرة", "بغداد", "دمشق"]
    for word, true in zip(words, measure(words, "typst", 8), strict=True):
        assert true <= shared_metrics().width(word) < 2 * true


def test_a_leftward_option_stays_beside_its_box(tmp_path: Path) -> None:
    problem = {"text": "Which?", "choices": ["חיפה", "תל אביב או אילת"], "correct": "A"}
    sheet = json.dumps({"title": "T", "problems": [problem]})
    with pdfplumber.open(build(tmp_path, sheet, "typst")) as pdf:
        glyphs = {glyph["text"]: glyph for glyph in pdf.pages[0].chars}
    assert 0 < glyphs["ה"]["x0"] - glyphs["A"]["x1"] < 15
    assert "Libertinus" in glyphs["ה"]["fontname"]
