"""A translation is marked by equivalence, and no worksheet shows it."""

from fractions import Fraction
from pathlib import Path

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import mistakes, read, source, words
from tests.topics.samples import grade


def translation(kb, **keys):
    return source({"kind": "logic", "kb": kb}, None, "formula", text="Translate it.", **keys)


def graded(typed, kb="~Rain | Wet"):
    return grade(read(translation(kb)), "q", "formula", typed)


@pytest.mark.parametrize(
    "typed",
    [
        "Rain => Wet",
        "!Rain | Wet",
        "!Wet -> !Rain",
        "[~rain] v wet",
        "! (Rain & ! Wet)",
        "-Rain+Wet",
    ],
)
def test_any_equivalent_formula_is_right(typed):
    assert graded(typed).is_right


@pytest.mark.parametrize(
    "typed", ["!Rain Wet", "&Rain", "[Wet, &Rain]", "\n  - - Rain", "Rain, Wet", "~"]
)
def test_nothing_is_dropped_from_an_answer(typed):
    assert graded(typed).verdict == "unreadable"


def test_a_wrong_formula_is_told_a_row_where_it_differs():
    reason = graded("Rain & Wet | ~Rain & ~Wet").reason
    assert "where Rain = F, Wet = T, yours is false" in reason
    assert "`Snow` is not a symbol" in graded("Snow => Wet").reason


@pytest.mark.parametrize(
    ("typed", "credit"),
    [("!A | B; C", Fraction(1, 2)), ("A => B", Fraction(1, 2)), ("A => B; B => A; C", 0)],
)
def test_each_of_several_sentences_earns_its_share(typed, credit):
    assert graded(typed, ["A => B", "B => C"]).credit == credit


FAMILY = """problems:
- given: {kind: logic, kb: [Wet => Rain, Rain => Cold], query: Wet => Cold}
  parts:
  - {ask: [truth-table, entails, cnf, proof]}
  - {text: Wet only if rain., given: {kb: Wet => Rain}, ask: [formula, truth-table, cnf]}
  - {given: {kb: (Wet => Rain) & Wet}, ask: models}
  - {given: {kb: Cold, query: Wet => Rain}, solve: {algorithm: dpll}, ask: [assignments, tree]}
"""


def test_no_part_of_the_worksheet_shows_the_model_answer():
    text = words(FAMILY, WorksheetComposer)
    assert "Wet ⇒ Rain" not in text
    assert "1. (b); 2. Rain ⇒ Cold" in text
    assert "The symbols are Cold, Rain and Wet." in text


def test_the_key_prints_the_model_answer_once():
    assert words(translation("A => B")).count("A ⇒ B") == 1


def test_the_worksheet_tells_what_the_symbols_mean():
    given = {"kind": "logic", "kb": "R => W", "symbols": {"R": "it rains", "W": "it is wet"}}
    text = words(source(given, None, "translate", text="Rain wets."), WorksheetComposer)
    assert "R | it rains" in text
    assert "⇒" not in text


def test_a_translation_needs_its_sentence():
    text = source({"kind": "logic", "kb": "A"}, None, "formula")
    assert "add `text`" in mistakes(text)[0].message


def test_a_translation_says_why_it_cannot_vary(cli):
    Path("a.yaml").write_text(translation("A => B", vary=True), encoding="utf-8")
    assert "not the sentence that it translates" in cli("variants", "a.yaml", "-n", 1).err
