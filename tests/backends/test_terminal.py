"""Formulas at a terminal."""

from generator.backends.terminal import document_lines
from generator.document.blocks import Block
from tests.backends.documents import BAYES, UPDATES, document_of


def lines_of(block: Block) -> list[str]:
    _title, *lines = document_lines(document_of(block))
    return lines


def test_a_sentence_shows_its_formula() -> None:
    assert lines_of(BAYES) == ["Answer: By Bayes, P(rain ∣ e) = (0.9 × 0.2)/0.26."]


def test_a_table_is_as_wide_as_its_formulas() -> None:
    assert lines_of(UPDATES) == [
        "  State  Update V_(k+1)",
        "  ─────  ───────────────────",
        "  cool   max_a ∑_(s′) γV(s′)",
        "  warm   7/8 at most",
    ]
