"""Formulas, as each engine sets them."""

import json
import random
import re
import unicodedata
from pathlib import Path

import pdfplumber
import pytest

from generator.backends.latex.markup import Tex
from generator.backends.latex.maths import formula_tex
from generator.backends.metrics import shared_metrics
from generator.core.errors import Place, SheetError
from generator.document.blocks import Block, Paragraph, Table
from generator.document.formula import NOTHING, Formula, MathSymbol, Words, quotient, row, scripts
from generator.document.prose import sentence
from generator.layout.formulas import formula_width
from generator.layout.metrics import SIZE
from generator.layout.pager import SMALL_TEXT
from generator.reading.nodes import Scalar
from generator.spec.maths import ARGUMENTS, SYMBOLS, WORDS, parse_formula
from generator.spec.prose import PROSE
from tests.backends import documents
from tests.backends.documents import BAYES, BELLMAN, POSTERIOR, UPDATES, document_of
from tests.backends.test_pdf import assert_fit_to_print, build, text_of
from tools.measure_widths import measure

EVERY_COMMAND = [
    *(f"a {symbol} b" for symbol in SYMBOLS),
    *(command + r"{a\&b}" for command in WORDS),
    *(command + "{A}" * count for command, count in ARGUMENTS.items()),
    r"\sqrt[3]{x} \not\in \left( \frac12 \right. \bigl[ x'_1 \Bigr\}^2 \big| a~b\ c",
]
TOKENS = [
    *"x^_'{}[]%#&~é≤",
    *(r"\frac ", r"\sqrt ", r"\left(", r"\right)", r"\not ", r"\hat ", r"\sum ", r"\big|", r"\,"),
]


def random_formulas() -> list[str]:
    """Those of many random strings that the parser accepts."""
    rng = random.Random(0)
    accepted = []
    for _ in range(6000):
        typed = "".join(rng.choices(TOKENS, k=rng.randint(1, 7))).strip()
        try:
            PROSE.read(Scalar(Place(), f"${typed}$"))
        except SheetError:
            continue
        accepted.append(typed)
    return accepted


def pdf_of(folder: Path, engine: str, *blocks: Block) -> Path:
    pdf = folder / "blocks.pdf"
    pdf.write_bytes(documents.pdf_of(document_of(*blocks), engine=engine))
    return pdf


def letters_of(pdf: Path) -> str:
    """Typst's variables copy as Unicode's mathematical letters, which stand for the plain ones."""
    return unicodedata.normalize("NFKC", text_of(pdf)).replace("∣", "|")


def test_all_allowed_maths_compiles(engine: str, tmp_path: Path) -> None:
    typed = [*EVERY_COMMAND, *(command + "{a&b}" for command in WORDS), *random_formulas()]
    formulas = [f"${formula}$" for formula in typed]
    parts = [{"text": " and ".join(formulas[i : i + 100])} for i in range(0, len(formulas), 100)]
    assert "\\\\" not in text_of(build(tmp_path, json.dumps({"problems": parts}), engine))


def test_every_command_sets_as_wide_as_if_tex_had_read_it() -> None:
    known = [re.sub(r"\\(argm..)", r"\\operatorname*{\1}", typed) for typed in EVERY_COMMAND]
    direct = measure([Tex(rf"$\relax {typed}$") for typed in known], "pdflatex")
    parsed = [sentence(parse_formula(typed, Place())) for typed in EVERY_COMMAND]
    pairs = zip(EVERY_COMMAND, direct, measure(parsed, "pdflatex"), strict=True)
    assert [typed for typed, theirs, ours in pairs if abs(theirs - ours) > 0.01] == []


@pytest.mark.parametrize("program", ["pdflatex", "typst"])
def test_the_estimate_of_a_width_is_ample_but_near(program: str) -> None:
    formulas: list[Formula] = [parse_formula(typed, Place()) for typed in EVERY_COMMAND]
    formulas += [POSTERIOR, BELLMAN]
    widths = measure([sentence(formula) for formula in formulas], program, SMALL_TEXT.size)
    for formula, true in zip(formulas, widths, strict=True):
        estimate = formula_width(formula, shared_metrics()) * SMALL_TEXT.size / SIZE
        assert true - 1 <= estimate <= 1.25 * true + 8, formula_tex(formula)


def test_a_computed_sentence_prints_its_formula(engine: str, tmp_path: Path) -> None:
    pdf = pdf_of(tmp_path, engine, BAYES)
    assert "ByBayes,P(rain|e)=0.9×0.20.26." in letters_of(pdf)
    assert_fit_to_print(pdf)


def test_a_fraction_stands_over_its_denominator(engine: str, tmp_path: Path) -> None:
    with pdfplumber.open(pdf_of(tmp_path, engine, UPDATES)) as pdf:
        glyphs = {glyph["text"]: glyph for glyph in pdf.pages[0].chars}
    assert glyphs["7"]["x0"] == pytest.approx(glyphs["8"]["x0"], abs=0.05)
    assert glyphs["7"]["top"] < glyphs["8"]["top"]


def test_a_table_prints_the_formulas_in_its_header_and_cells(engine: str, tmp_path: Path) -> None:
    pdf = pdf_of(tmp_path, engine, UPDATES)
    text = letters_of(pdf)
    assert "UpdateVk+1coolmaxa" in text and "warm78atmost" in text
    assert_fit_to_print(pdf)


def test_a_cell_of_working_longer_than_a_page_prints_whole(engine: str, tmp_path: Path) -> None:
    working = row(
        "V =", *(row("+", quotient(1, 7), "×", scripts("γ", None, 9)) for _ in range(900))
    )
    pdf = pdf_of(
        tmp_path, engine, Table(("State", "Working"), (("cool", sentence(working)),), "ll")
    )
    assert letters_of(pdf).count("7") == 900
    assert_fit_to_print(pdf)


def test_what_a_topic_puts_in_a_formula_prints_as_typed(engine: str, tmp_path: Path) -> None:
    name = r"\input{x}%$#&_"
    formulas = [Words(name), row(name), MathSymbol(name), MathSymbol(name, "function")]
    pdf = pdf_of(tmp_path, engine, *(Paragraph(sentence(formula)) for formula in formulas))
    assert letters_of(pdf).count(name.rstrip("_")) == len(formulas)


def test_empty_formulas_and_scripts_on_scripts_compile(engine: str, tmp_path: Path) -> None:
    twice = scripts(scripts("x", 1, 2), 3, 4)
    text = sentence("a", NOTHING, "b ", row(twice, "'"))
    assert "abx" in letters_of(pdf_of(tmp_path, engine, Paragraph(text)))


@pytest.mark.parametrize(
    ("block", "loaded"),
    [(BAYES, True), (UPDATES, True), (Paragraph(sentence("No maths.")), False)],
)
def test_amsmath_is_loaded_only_for_formulas(block: Block, loaded: bool) -> None:
    assert ("amsmath" in documents.tex_of(document_of(block))) == loaded
