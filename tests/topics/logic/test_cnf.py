"""Conversion to CNF, its working, and the marking of it."""

import json
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from generator.reading.sentences.tree import holds
from generator.topics.logic.solvers.cnf import clauses_of, steps_of
from tests.helpers import answer, mistakes, read, source, words
from tests.topics.logic.random_sentences import random_sentence
from tests.topics.samples import grade

NAMES = "ABCD"
ROWS = [dict(zip(NAMES, row, strict=True)) for row in product([True, False], repeat=len(NAMES))]
IFF = "A <=> (B | C)"


def sheet(kb, ask="cnf"):
    return source({"kind": "logic", "kb": kb}, ask=ask)


def marked(kb, typed):
    return grade(read(sheet(kb)), "q", "cnf", typed)


@pytest.mark.parametrize("keep", [False, True])
def test_the_clauses_and_every_step_keep_the_models(keep):
    random = Random(1)
    for _ in range(150):
        formula = random_sentence(random, NAMES, 3)
        clauses = clauses_of([formula], keep)
        steps = list(steps_of(formula, clauses))
        for row in ROWS:
            truth = holds(formula, row)
            assert all(any(row[name] == sign for name, sign in each) for each in clauses) == truth
            assert all(holds(step.result, row) == truth for step in steps)


def test_each_step_that_changes_something_names_its_rule():
    page = words(sheet("~(A <=> B)"))
    rules = [
        "Eliminate ⇔",
        "Eliminate ⇒",
        "De Morgan",
        "Double negation",
        "Distribute",
        "Drop taut",
    ]
    places = [page.replace("\xa0", " ").index(rule) for rule in rules]
    assert places == sorted(places)
    assert "constants" not in page


def test_a_clause_takes_no_working():
    assert "Step" not in words(sheet(["A | ~B", "(A | C) & D"]))


@pytest.mark.parametrize(
    "formula",
    [" | ".join(f"(a{i} & b{i})" for i in range(30)), " <=> ".join(f"a{i}" for i in range(40))],
)
def test_a_cnf_that_would_explode_is_refused(formula):
    assert "its CNF passes the limit" in mistakes(sheet(formula))[0].message


def test_long_working_is_cut_short_and_says_so():
    assert "too long to show" in words(sheet(" | ".join(f"(a{i} & b{i})" for i in range(5))))
    assert "are left out" in words(sheet([f"a{i} => b{i}" for i in range(60)]))


@pytest.mark.parametrize(
    "typed",
    [
        "(~A | B | C) & (~B | A) & (~C | A)",
        "{¬A, B, C}, {A, ¬B}, {A, ¬C}",
        "{{~A, B, C}, {A, ~B}, {A, ~C}}",
        "{~A, B, C} {A, ~B} {A, ~C}",
        "[{~A, B, C}, {A, ~B}, {A, ~C}]",
        "[~A | B | C, A | ~B, A | ~C]",
        "~a v b v c; a v ~b; a v ~c",
        "|\n    1. ~A | B | C\n    2. A | ~B\n    3. A | ~C",
        "|\n    (~A | B | C) &\n    (A | ~B)\n    & (A | ~C)",
        "\n    - ~A | B | C\n    - A | ~B\n    - A | ~C",
        "\n    - !A | B | C\n    - A | !B\n    - A | !C",
        "(~A | B | C) & (~B | A) & (~C | A | B) & (A | ~A)",
        json.dumps([["~A", "B", "C"], ["A", "~B"], ["A", "~C"]]),
    ],
)
def test_any_equivalent_cnf_is_right_in_the_usual_notations(typed):
    assert marked(IFF, typed).verdict == "right"


@pytest.mark.parametrize(
    ("kb", "typed"),
    [
        ("A => A", "True"),
        ("A => A", "[]"),
        ("A => A", "none"),
        ("A & ~A", "□"),
        ("false", "[[]]"),
        ("B_1_1 => P_1_2", "¬B₁,₁ ∨ P_{1,2}"),
    ],
)
def test_odd_answers_are_right(kb, typed):
    assert marked(kb, typed).verdict == "right"


@pytest.mark.parametrize(
    ("typed", "reason", "credit"),
    [
        (IFF, "not in CNF", 0),
        ("(~A | B | C) & (A | (~B & ~C))", "not in CNF", Fraction(1, 3)),
        ("(~A | B | C) & (A | ~B)", "true at A = F, B = F, C = T", Fraction(2, 3)),
        ("(~A | B | C) & (A | ~B) & (~A | C)", "`¬A ∨ C` does not follow", Fraction(1, 3)),
        ("A, ~A, B, ~B, C, ~C", "does not follow", 0),
        ("A|B, A|~B, ~A|B, ~A|~B, A|C, A|~C, ~A|C, ~A|~C", "does not follow", 0),
    ],
)
def test_a_wrong_cnf_is_told_why_and_earns_by_clause(typed, reason, credit):
    found = marked(IFF, typed)
    assert (found.verdict, found.credit) == ("wrong", credit)
    assert reason in found.reason


def test_copying_a_given_clause_earns_nothing():
    assert marked(["A | B", "B => C"], "A | B").credit == 0


def test_tautologies_can_be_kept():
    given = {"kind": "logic", "kb": "A => A"}
    assert answer(given, {"tautologies": "keep"}, "cnf") == [["~A", "A"]]


def test_literals_on_lines_of_their_own_are_separate_clauses():
    assert marked("A => B", "\n    - ~A\n    - B").verdict == "wrong"
