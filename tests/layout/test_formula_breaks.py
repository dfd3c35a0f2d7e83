"""A line ends at a formula's outermost and loosest signs, under either engine."""

from fractions import Fraction
from itertools import pairwise

import pytest

from generator.backends.metrics import shared_metrics
from generator.contract.terms import formula_of, greatest, vector
from generator.core.rounding import Printer
from generator.document.blocks import Paragraph
from generator.document.formula import Row, row
from generator.document.one_line import one_line
from generator.document.prose import sentence
from generator.layout.formula_breaks import unbroken_stretches
from tests.backends.documents import document_of, pages_of

SUM = "0.8 × 0.76 + 0.1 × (−0.04)"


@pytest.mark.parametrize(
    "stretches",
    [
        ["P(a ∣ b, c) =", "P(b ∣ a) · P(c ∣ a, b) ≈ 0.284"],
        ["V =", "0.5 × (2 + 0.9 × 2.4) +", "0.5 × (−10 + 0.9 × 0) ≈ 10.969"],
        [f"⟨{SUM},", f"{SUM},", f"{SUM}⟩ =", "⟨0.604, 0.604, 0.604⟩"],
    ],
)
def test_products_short_brackets_and_results_are_not_parted(stretches):
    found = unbroken_stretches(row(*stretches).items, shared_metrics())
    assert [one_line(Row(tuple(each))) for each in found] == stretches


def test_lines_hold_whole_brackets_and_no_wide_gaps(engine):
    formula = row(" + ".join(["0.25 × P(a ∣ b, c)"] * 8), "= ⟨0.322, 0.678⟩")
    blocks = [Paragraph(sentence("so " * count, formula, ".")) for count in range(1, 13)]
    (page,) = pages_of(document_of(*blocks), engine=engine)
    lines = [line for line in page.extract_text_lines() if "0." in line["text"]]
    assert len(lines) >= 2 * len(blocks)
    for line in lines:
        assert line["text"].endswith(("+", "=", "."))
        assert "0." in line["text"][:2] or line["text"].startswith("so") or "322" in line["text"]
        chars = line["chars"]
        assert all(b["x0"] - a["x1"] < 5 for a, b in pairwise(chars))


def test_a_list_of_numbers_reads_plainly_on_one_line():
    shares = vector(Fraction(7, 31), Fraction(24, 31))
    assert one_line(formula_of(shares, Printer(3))) == "⟨7/31, 24/31⟩"
    assert one_line(formula_of(greatest(1, -1), Printer(3))) == "max{1, −1}"
