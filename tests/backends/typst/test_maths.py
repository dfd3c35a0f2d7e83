"""Formulas, as Typst sets them."""

from pathlib import Path

import pytest

from generator.core.errors import BuildError, Place
from generator.document.blocks import Paragraph
from generator.document.prose import sentence
from generator.spec.maths import ENVIRONMENTS, parse_formula
from tests.backends.documents import FOOT_OF_TEXT
from tests.backends.test_maths import EVERY_COMMAND, pdf_of
from tests.backends.test_pdf import assert_fit_to_print, text_of
from tests.backends.test_prose import assert_within_the_text_block
from tests.backends.typst.test_text import page_with
from tests.spec.test_prose import read
from tools.measure_widths import measure

ARRAYS = [rf"\begin{{{name}}} \frac12 \\ x^2 \end{{{name}}}" for name in ENVIRONMENTS]


def test_every_command_is_about_as_wide_as_in_tex() -> None:
    formulas = [sentence(parse_formula(typed, Place())) for typed in EVERY_COMMAND]
    widths = zip(measure(formulas, "pdflatex", 10), measure(formulas, "typst", 10), strict=True)
    pairs = zip(EVERY_COMMAND, widths, strict=True)
    assert [
        (typed, tex, ours) for typed, (tex, ours) in pairs if abs(tex - ours) > 3 + tex / 10
    ] == []


@pytest.mark.parametrize("place", ["$@$", "**$@$**", "$$@$$", "$x^{y_{@}}$", r"$\frac{@}{2}$"])
def test_no_command_is_below_the_smallest_type_anywhere(place: str, tmp_path: Path) -> None:
    texts = [read(place.replace("@", typed)) for typed in [*EVERY_COMMAND, *ARRAYS]]
    assert_fit_to_print(pdf_of(tmp_path, "typst", *(Paragraph(text, "note") for text in texts)))


def test_fractions_on_neighbouring_lines_do_not_touch() -> None:
    page = page_with(read(r"$\frac{7}{8}$ word " * 60))
    glyphs = [glyph for glyph in page.chars if glyph["top"] < FOOT_OF_TEXT]
    numerators, denominators = (
        sorted({round(-glyph["matrix"][5], 1) for glyph in glyphs if glyph["text"] == digit})
        for digit in "78"
    )
    height_of_a_digit = 0.68 * 8
    gaps = [below - above for above, below in zip(denominators, numerators[1:], strict=False)]
    assert gaps and min(gaps) > height_of_a_digit + 1


@pytest.mark.parametrize(
    "typed", ["7," * 200, "7" * 400, "7+)" * 150, r"\boldsymbol{" + "7+" * 200 + "1}"]
)
def test_a_long_formula_breaks(typed: str, tmp_path: Path) -> None:
    pdf = pdf_of(tmp_path, "typst", Paragraph(read(f"So ${typed}$.")))
    assert sum(map(text_of(pdf).count, "7𝟕")) == typed.count("7")
    assert_within_the_text_block(pdf)


def test_a_formula_that_is_set_in_parts_keeps_its_spacing() -> None:
    formula = sentence(parse_formula("v := " + r"2 \times (-x + 1) = -" * 8 + "y", Place()))
    in_tex = measure([formula], "pdflatex", 10)
    assert measure([formula], "typst", 10) == pytest.approx(in_tex, rel=0.01)


@pytest.mark.parametrize("place", ["$@$", "$$@$$", "- a\n  - $@$"])
@pytest.mark.parametrize("command", [r"\sqrt{@}", r"\text{@}", r"\overline{@}", "y^{@}"])
def test_a_formula_that_fits_no_line_is_quoted(place: str, command: str, tmp_path: Path) -> None:
    typed = place.replace("@", command.replace("@", "x + " * 70 + "x"))
    with pytest.raises(BuildError, match=r"a line would run into the margin; .*x ?\+ ?x"):
        pdf_of(tmp_path, "typst", Paragraph(read(typed)))
