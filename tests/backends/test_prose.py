"""Marked-up prose, as each engine sets it."""

import json
from pathlib import Path

import pdfplumber
import pytest

from generator.backends.latex.text import to_tex
from generator.backends.metrics import shared_metrics
from generator.core.words import code, marked, strong, struck
from generator.document.blocks import Paragraph
from generator.layout.pager import BODY_TEXT, PARAGRAPH_GAP
from generator.layout.paper import PAPERS
from generator.layout.text import stretches
from tests.backends.documents import document_of, tex_of
from tests.backends.test_maths import letters_of, pdf_of
from tests.backends.test_pdf import NAMES, assert_fit_to_print, build, text_of
from tests.spec.test_prose import read
from tools.fuzz.prose import fuzz
from tools.measure_widths import measure

WORDS = "the frontier holds every node that waits "
ELEMENTS = {
    "list": f"1. {WORDS * 4}\n   - b\n   - c\n2. d",
    "code": f"```\ndef f():\n    {WORDS * 4}\n\nend\n```",
    "table": f"| a | b |\n|---|---|\n| 1 | {WORDS * 5} |\n| 2 | $x$ |",
    "sum": r"$$\sum_{i=1}^n \frac{a}{b}$$",
    "lines": r"$$a &= b \\ &= c \\ &= d$$",
}


def sheet_with(text: str) -> str:
    """The text as a part's question, its answer and its note."""
    part = {"text": text, "answer": text, "note": text, "points": 2}
    return json.dumps({"problems": [{"parts": [part]}]}, ensure_ascii=False)


def assert_within_the_text_block(pdf: Path) -> None:
    with pdfplumber.open(pdf) as document:
        for page in document.pages:
            right = (page.width + PAPERS["letter"].width) / 2
            assert max(glyph["x1"] for glyph in page.chars) < right + 1
    assert_fit_to_print(pdf)


@pytest.mark.parametrize("program", NAMES)
def test_every_element_and_style_copies_as_typed(program: str, engine: str, tmp_path: Path) -> None:
    names = [name for name in NAMES[program] if "`" not in name]
    line = " ".join(names) + " z"
    cell = line.replace("|", "\\|")
    text = f"**{line}** *{line}* `{line}`\n\n- {line}\n- a\n\n```\n{line}\n```\n|a|\n|--|\n|{cell}|"
    copied = text_of(build(tmp_path, sheet_with(text), engine))
    assert [name for name in names if copied.count(name) != 3 * 6] == []


def test_each_style_has_its_font_in_foreign_scripts_too(engine: str, tmp_path: Path) -> None:
    with pdfplumber.open(build(tmp_path, sheet_with("**qЖ** *jЮ* `zЯ`"), engine)) as pdf:
        fonts = {glyph["text"]: glyph["fontname"] for glyph in pdf.pages[0].chars}
    for letters, shape in [("qЖ", "Bold"), ("j", "Italic"), ("zЯ", "Mono")]:
        assert all(shape in fonts[letter] for letter in letters)


def test_points_follow_the_last_item_of_a_list(engine: str, tmp_path: Path) -> None:
    with pdfplumber.open(build(tmp_path, sheet_with("1. one\n2. two"), engine)) as pdf:
        assert "2. two [2 points]" in pdf.pages[0].extract_text()


@pytest.mark.parametrize(
    "text",
    [
        "| a | b |\n|---|---|\n" + "| Q | row |\n" * 150,
        "| a | b |\n|---|---|\n| 1 | " + f"*Q {WORDS}now* " * 150 + "|",
        "|" + "a|" * 15 + "\n|" + "--|" * 15 + ("\n|" + "`Qiiiiiiiiiiii`|" * 15) * 10,
        "`" + "Q_x(" * 150 + "`",
        "a" + "-**Q**-*b*-`c`" * 150,
        "```\n" + "Q(1)" * 100 + "\n" + (" " * 150 + "Q\n") * 50 + "```",
        "".join(f"{'  ' * (line % 6)}- Q {WORDS * 2}\n" for line in range(150)),
        "$$" + "Q + " * 149 + "Q$$",
    ],
    ids=["rows", "cell", "columns", "code span", "word", "code block", "list", "display"],
)
def test_what_is_long_prints_whole_within_the_margins(
    text: str, engine: str, tmp_path: Path
) -> None:
    pdf = build(tmp_path, sheet_with(text + "\n\nEnd."), engine)
    assert letters_of(pdf).count("Q") == 3 * 150
    assert_within_the_text_block(pdf)


def test_a_long_struck_word_breaks_and_is_struck_throughout(engine: str, tmp_path: Path) -> None:
    pdf = pdf_of(tmp_path, engine, Paragraph(strong(struck("Q" * 200))))
    assert_within_the_text_block(pdf)
    with pdfplumber.open(pdf) as document:
        page = document.pages[0]
        for glyph in (glyph for glyph in page.chars if glyph["text"] == "Q"):
            assert any(
                line["x0"] < glyph["x0"] < line["x1"]
                and glyph["top"] < line["bottom"] < glyph["bottom"]
                for line in page.lines + page.curves
            )


def test_only_the_words_of_a_leftward_script_are_reversed(engine: str, tmp_path: Path) -> None:
    with pdfplumber.open(pdf_of(tmp_path, engine, Paragraph("Ж Я אב גד"))) as pdf:
        across = {glyph["text"]: glyph["x0"] for glyph in pdf.pages[0].chars}
    assert sorted("ЖЯאבגד", key=across.get) == list("ЖЯדגבא")


def test_random_markup_keeps_its_words_and_compiles(engine: str, tmp_path: Path) -> None:
    texts = [prose for prose in map(fuzz, range(400)) if prose and "\u2028" not in str(prose)]
    pdf = pdf_of(tmp_path, engine, *map(Paragraph, texts))
    assert text_of(pdf).count("ß") == sum(prose.source.count("ß") for prose in texts)


@pytest.mark.parametrize("name", ELEMENTS)
def test_the_estimate_of_a_height_is_near(name: str, engine: str, tmp_path: Path) -> None:
    prose = read(f"Above\n\n{ELEMENTS[name]}\n\nBelow")
    with pdfplumber.open(pdf_of(tmp_path, engine, Paragraph(prose))) as pdf:
        tops = {word["text"]: word["top"] for word in pdf.pages[0].extract_words()}
    _, *found = stretches("", prose, BODY_TEXT, PAPERS["letter"], shared_metrics())
    estimate = sum(lines * BODY_TEXT.line + extra + PARAGRAPH_GAP for lines, extra in found)
    assert estimate == pytest.approx(tops["Below"] - tops["Above"], abs=5)


@pytest.mark.parametrize("program", ["pdflatex", "typst"])
def test_the_widths_of_italics_and_code_are_ample_but_near(program: str) -> None:
    texts = [marked(WORDS.strip(), ["italic"]), code("if  x_1[i] < W:"), strong(code("ill"))]
    for text, true in zip(texts, measure(texts, program), strict=True):
        assert true - 0.1 <= shared_metrics().width(text) <= true * 1.18, to_tex(text)


def test_plain_prose_loads_no_macros_for_tables() -> None:
    assert "ProseTable" not in tex_of(document_of(Paragraph(read("Only words."))))
