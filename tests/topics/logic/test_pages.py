"""What the key and the worksheet of a logic problem print, and in what order."""

import json
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from generator.classroom.papers.blank import blank_answers
from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Figure, Table
from generator.topics.logic.sentences.clauses import clause_sentence
from generator.topics.logic.solvers.cnf import clauses_of
from generator.topics.logic.solvers.saturation import saturated
from tests.helpers import document, figures, read, source, words
from tests.topics.logic.random_sentences import all_models, random_clauses

UNICORN = [
    "Myth => ~Mortal",
    "~Myth => Mortal & Mammal",
    "~Mortal | Mammal => Horned",
    "Horned => Magic",
]
DPLL = {"algorithm": "dpll"}
BACKWARD = {"algorithm": "backward-chaining"}
SPLITTING = ["A | B", "~A | B", "A | ~B", "~A | ~B"]


def given(kb, query=None):
    return {"kind": "logic", "kb": kb} | ({"query": query} if query else {})


def displays(text, composer=KeyComposer):
    blocks = document(text, composer).blocks
    return [block for block in blocks if isinstance(block, Table | Figure)]


def outline(text, composer=KeyComposer):
    """The first title of each table, and "figure" for each figure."""
    found = displays(text, composer)
    return [str(each.header[0]) if isinstance(each, Table) else "figure" for each in found]


def after_translation(part, text="Wet if rain or spray.", ask="formula"):
    first = {"text": text, "given": {"formula": "R | S => W"}, "ask": ask}
    meanings = {"kind": "logic", "symbols": {"R": "rain", "S": "spray", "W": "wet"}}
    return json.dumps({"problems": [{"given": meanings, "parts": [first, part]}]})


def test_the_sentences_have_the_numbers_that_a_proof_cites():
    page = words(source(given(["A", "C", "A => B"], "B"), None, "proof"))
    assert "1. A; 2. C; 3. A ⇒ B." in page
    assert "¬A ∨ B | Sentence 3" in page
    assert "4 | Horned ⇒ Magic" in words(source(given(UNICORN * 2), None, "cnf"))


@pytest.mark.parametrize("asks", [["cnf", "proof"], ["proof", "cnf"], ["entails", "proof"]])
def test_one_conversion_comes_before_the_proof_and_its_figure(asks):
    problem, solve = given(UNICORN, "Magic | Horned"), {"algorithm": "resolution"}
    assert outline(source(problem, solve, asks)) == ["Step to CNF", "Line", "figure"]
    assert outline(source(problem, solve, asks, working="brief")) == ["Line"]


def test_a_later_part_converts_only_its_query():
    parts = [{"given": {"query": query}, "ask": "proof"} for query in ("B | C", "B | D")]
    page = words(json.dumps({"problems": [{"given": given(["A", "A => B"]), "parts": parts}]}))
    assert (page.count("Eliminate ⇒"), page.count("De Morgan")) == (1, 2)


def test_a_failed_refutation_shows_its_resolvents_and_then_the_model():
    page = words(source(given(["P => Q", "P"], "R"), None, "proof"))
    assert page.index("4 | Q | 1, 2 | P") < page.index("all the clauses hold when")


@pytest.mark.parametrize("seed", range(20))
def test_saturation_is_sound_and_leaves_nothing_new(seed):
    kb = random_clauses(Random(seed), 4, 6)
    lines = saturated(clauses_of(kb), most=80)
    names = sorted({literal.symbol for line in lines for literal in line.clause})
    derived = [clause_sentence(line.clause) for line in lines]
    assert all_models(derived, names) == all_models(kb, names)
    known = [set(line.clause) for line in lines]
    for first, second in combinations(known, 2):
        clashes = [literal for literal in first if literal.negated() in second]
        if len(clashes) == 1:
            resolvent = (first | second) - {clashes[0], clashes[0].negated()}
            assert any(clause <= resolvent for clause in known)


@pytest.mark.parametrize(
    ("problem", "solve", "ask"),
    [(given(SPLITTING), DPLL, "assignments"), (given(["A & B => C", "A"], "C"), BACKWARD, "order")],
)
def test_a_small_tree_is_drawn_once_in_place_of_the_table(problem, solve, ask):
    for asks in ([ask], [ask, "tree"], ["tree", ask]):
        assert outline(source(problem, solve, asks)) == ["figure"]
    assert outline(source(problem, solve, ask), WorksheetComposer) == []


def test_a_run_that_is_deep_or_never_splits_keeps_its_table():
    chain = ["A0", *(f"A{number} => A{number + 1}" for number in range(12))]
    for composer in (KeyComposer, WorksheetComposer):
        assert outline(source(given(chain, "A12"), BACKWARD, "order"), composer) == ["Step"]
    assert outline(source(given(["A", "A => B"]), DPLL, "assignments")) == ["Step"]


def test_a_figure_keeps_two_indices_apart():
    (figure,) = figures(source(given(["P_{1,2}", "P_{1,2} => Q1"], "Q1"), None, "proof"))
    assert ("2. ¬P[1,2] ∨ Q₁",) in [box.lines for box in figure.picture.boxes]


def test_working_is_abridged_and_a_table_that_is_asked_for_is_not():
    (working,) = displays(source(given(UNICORN), None, "models"))
    assert (len(working.rows), len(working.header)) == (3, 5 + len(UNICORN) + 1)
    for composer in (KeyComposer, WorksheetComposer):
        (asked,) = displays(source(given(UNICORN), None, ["models", "truth-table"]), composer)
        assert (len(asked.rows), len(asked.header)) == (32, 14)


@pytest.mark.parametrize("composer", [KeyComposer, WorksheetComposer])
def test_no_symbols_need_no_table(composer):
    assert not displays(source(given("false", "true"), None, ["entails", "valid"]), composer)


@pytest.mark.parametrize("ask", ["proof", "entails"])
def test_a_reordered_translation_is_hidden_and_its_part_keeps_a_blank(ask):
    part = {"text": "Use {kb}.", "given": {"kb": ["S | R => W", "R"], "query": "W"}, "ask": ask}
    text = after_translation(part)
    assert "⇒" not in words(text, WorksheetComposer)
    assert "Use (a); R." in words(text, WorksheetComposer)
    assert "Use (S ∨ R) ⇒ W; R." in words(text)
    assert "Use (a); R." in blank_answers(read(text))
    assert displays(text, WorksheetComposer)[-1].role == "blank"


@pytest.mark.parametrize(
    ("text", "translate", "convert"),
    [
        ("Students write essays.", True, True),
        ("Translate: it rains.", False, True),
        ("Write this in logic, and then in CNF: it rains.", False, False),
    ],
)
def test_the_page_states_each_task_that_the_text_does_not(text, translate, convert):
    sheet = after_translation({"given": {"kb": "R"}, "ask": "valid"}, text, ["formula", "cnf"])
    page = words(sheet, WorksheetComposer)
    assert ("Translate this" in page, "Convert the formula" in page) == (translate, convert)
    assert page.count("R | rain") == 1
    assert page.index("R | rain") < page.index(text)


def test_a_formula_that_cannot_vary_is_named(cli):
    Path("a.yaml").write_text(source(given("false"), None, "cnf", vary=True), encoding="utf-8")
    assert "in `False`, on line 1" in cli("variants", "a.yaml", "-n", 1).err


def test_a_wide_formula_keeps_a_column_for_each_part_by_naming_it():
    kb = "((Cloudy & Windy) => Stormy) <=> ((Cloudy => Stormy) | (Windy => Stormy))"
    blocks = document(source({"kind": "logic", "kb": kb}, ask="valid")).blocks
    (table,) = (block for block in blocks if isinstance(block, Table))
    assert len(table.header) == 3 + 6
    assert "φ" in str(table.header[-1])
