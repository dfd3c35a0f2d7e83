"""How conversions, refutations and countermodels stand on the page."""

import json
import subprocess
import sys

import pytest

from generator.backends.latex.maths import formula_tex
from generator.backends.metrics import shared_metrics
from generator.compose.worksheet import WorksheetComposer
from generator.core.words import strong
from generator.document.blocks import Room, Table
from generator.document.formula import Alphabet
from generator.document.one_line import one_line
from generator.document.prose import formulas_in
from generator.layout.tables import lay_out_table
from tests.helpers import document, figures, source, words

RULE = "∀x. Cook(x) => ∃y. Pan(y) & Has(x, y)"
COOKS = {"kind": "first-order", "kb": [RULE, "Cook(Ada)"], "query": "∃y. Has(Ada, y)"}


def tables(text):
    return [block for block in document(text).blocks if isinstance(block, Table)]


def in_parts(given, *asks):
    return json.dumps({"problems": [{"given": given, "parts": [{"ask": ask} for ask in asks]}]})


def room(kb, ask):
    blocks = document(
        source({"kind": "first-order", "kb": kb}, None, ask), WorksheetComposer
    ).blocks
    return sum(block[0] for block in blocks if isinstance(block, Room))


def test_new_literals_are_bold_and_so_are_their_words_in_latex():
    text = source(COOKS, None, "cnf")
    rows = tables(text)[-1].rows
    eliminated, skolemised = (formulas_in(cell)[0] for _, cell in rows[1:3])
    for formula, new in (eliminated, ["¬Cook(x)"]), (skolemised, ["Pan(F(x))", "Has(x, F(x))"]):
        assert [one_line(item) for item in formula.items if isinstance(item, Alphabet)] == new
    assert r"\textbf{\boldmath" in formula_tex(eliminated)
    assert "underline" not in words(text)


def test_answers_share_one_box_before_the_working():
    text = source(COOKS, None, ["entails", "proof", "cnf"])
    assert [(each.header[1], each.role) for each in tables(text)[-3:]] == [
        ("Clause of the refutation", "answer"),
        ("Clause of the CNF", "answer"),
        ("Result, with what is new in bold", "shared"),
    ]


def test_a_page_does_not_end_on_a_row_that_heads_others():
    rows = [(strong("Head") if number % 3 == 0 else "Step", "x " * 40) for number in range(12)]
    (layout,) = lay_out_table(Table(("A", "B"), tuple(rows), "ll"), 450, shared_metrics())
    assert layout.long
    assert all(section[-1].cells[0] == ["Step"] for section in layout.sections)


def test_a_verdict_points_to_a_siblings_proof_in_one_sentence():
    text = in_parts({**COOKS, "query": "∃y. Has(Ada, y) & Pan(y)"}, "cnf", "proof", "entails")
    assert words(text).count("variables are renamed") == 1
    last = document(text).blocks[-2:]
    assert last[0].role == "answer"
    assert last[1].text == "The refutation is in the answer to part\xa0(b)."
    assert "See the table" not in words(text)


def test_a_countermodel_is_printed_in_place_and_says_which_names_are_one():
    given = {"kind": "first-order", "kb": ["Cook(Ada)", "Cook(Bo)"], "query": "~Cook(Ada)"}
    said = words(in_parts(given, "satisfiable", "entails"))
    assert said.count("Cook | true of a") == 2
    assert "Ada and Bo name one object, called a here." in said


def test_where_there_is_no_proof_the_key_has_the_clauses():
    said = words(source({**COOKS, "query": "Pan(Ada)"}, None, "proof"))
    assert "4 | ¬Pan(Ada) | Negated query" in said
    assert "smallest countermodel" in said


def test_a_box_of_the_diagram_breaks_only_before_a_disjunction_sign():
    (figure,) = figures(source(COOKS, None, "proof"))
    later = [piece for box in figure.picture.boxes for piece in box.lines[0].split(" ")[1:]]
    assert later
    assert all(piece.startswith("∨\xa0") for piece in later)


def test_room_to_convert_follows_the_question():
    assert room(["∀x. ~Cook(x) | Busy(x)", "Cook(Ada)"], "proof") == 0 < room([RULE], "proof")
    assert room(["Cook(Ada)"], "cnf") < room([RULE], "cnf") < room([RULE, f"~({RULE})"], "cnf")


@pytest.mark.parametrize("kind", ["logic", "first-order"])
def test_two_verdicts_are_asked_as_for_propositions(kind):
    text = source({"kind": kind, "formula": "P => Q"}, None, ["valid", "satisfiable"])
    assert "Is the formula valid? Is it satisfiable?" in words(text, WorksheetComposer)


def test_a_verdict_with_a_short_proof_does_not_import_the_prover():
    text = source(COOKS, None, "entails")
    code = f"import sys, tests.helpers as h; h.words({text!r}); sys.exit('cvc5' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
