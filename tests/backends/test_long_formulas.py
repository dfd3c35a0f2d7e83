"""The formulas of probability and decisions break inside the margins, and at sensible places."""

import pytest

from generator.document.blocks import Paragraph, Room, Table
from generator.document.formula import NOTHING, Array, Fence, MathSymbol, quotient, row
from generator.document.prose import sentence
from generator.pipeline.engines import Typesetter
from tests.backends.documents import RIGHT_OF_TEXT, document_of, pages_of, worksheet_of

NUMBERS = row(MathSymbol("max", "function"), "{", ", ".join(["−1234.5678"] * 40), "}")
PRODUCT = row("P(A, B)" * 10, "1234.5678", *[row("P(1234.5678)")] * 39)
TALL = Fence("{", row(*[row(quotient(1, 2), "× 1234.5678 +")] * 40, "1"), "}")
DERIVATION = Array(((row("V(s)"), row("=", NUMBERS)), (NOTHING, row("≈ 1"))), "aligned")


@pytest.mark.parametrize("formula", [NUMBERS, PRODUCT, TALL, DERIVATION])
def test_no_line_ends_inside_a_number_or_in_the_margin(engine, formula):
    blocks = [Paragraph(sentence(formula))]
    if formula is not DERIVATION:
        blocks.append(Table(("Sum",), ((sentence(formula),),), "l"))
    (page,) = pages_of(document_of(*blocks), engine=engine)
    assert max(char["x1"] for char in page.chars) < RIGHT_OF_TEXT + 1
    assert page.extract_text().replace(" ", "").count("1234.5678") == 40 * len(blocks)


def test_the_signs_of_probability_need_only_pdflatex():
    document = document_of(Paragraph("⟨α, γ⟩ ∝ 2×10⁻⁵ ≈ Vₖ₊₁ ← A ⊥ B ∣ π"))
    assert not Typesetter(document, "latex", None).latex_source.foreign


def test_room_that_goes_on_names_its_part(engine):
    (page,) = pages_of(worksheet_of(Room(50, continued=True, label="2#(b)")), engine=engine)
    assert "answerto2#(b):" in page.extract_text().replace(" ", "")
