"""Sentences that hold formulas, and placeholders."""

from generator.core.errors import Place
from generator.core.words import plain
from generator.document.formula import quotient, row
from generator.document.prose import filled, formulas_in, sentence
from generator.reading.nodes import Scalar
from generator.spec.prose import PROSE

HALF = quotient(1, 2)


def test_a_sentence_reads_as_plain_text() -> None:
    text = sentence("So ", row("p =", HALF), ".")
    assert str(text) == text.source == "So p = 1/2."


def test_neighbouring_strings_join_and_so_do_neighbouring_formulas() -> None:
    text = sentence("a", "b", row("x ="), "", HALF)
    assert text.paragraphs == (("ab", row("x =", HALF)),)


def test_a_sentence_can_be_part_of_another() -> None:
    assert sentence("So ", sentence("it is ", HALF), ".") == sentence("So it is ", HALF, ".")


def test_a_dollar_in_a_computed_sentence_is_not_maths() -> None:
    assert formulas_in(sentence("from $a$ to $b$")) == []


def test_doubled_and_unknown_placeholders_are_not_filled() -> None:
    assert filled("{start} {{start}} {other}", {"start": "S"}) == "S {start} {other}"


def test_placeholders_are_filled_only_outside_maths() -> None:
    prose = PROSE.read(Scalar(Place(), "From {start}, ${start}$.")).filled({"start": "S"})
    assert (prose.source, str(prose)) == ("From S, ${start}$.", "From S, start.")


def test_a_sentence_keeps_the_elements_of_its_parts() -> None:
    prose = PROSE.read(Scalar(Place(), "Do:\n- a\n- b", "|"))
    assert sentence("So. ", prose, "End").elements == (("So. Do:",), prose.elements[1], ("End",))


def test_lists_and_tables_read_as_plain_lines() -> None:
    typed = "1. *a*\n   - `b`\n   - c\n\n| n | h |\n|---|--:|\n| **S** | 10 |"
    lines = plain(str(PROSE.read(Scalar(Place(), typed, "|")))).split("\n\n")
    assert lines == ["1. a", "   – `b`", "   – c", "n   h", "─  ──", "S  10"]
