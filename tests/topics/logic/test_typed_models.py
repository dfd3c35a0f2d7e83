"""The ways in which students type tables, models and verdicts, and what each earns."""

from fractions import Fraction

import pytest

from tests.helpers import read, source
from tests.topics.samples import grade

PROBLEM = {"kind": "logic", "kb": "A => B_1", "query": "B_1"}
LINES = "\n    "


def graded(ask, typed, given=PROBLEM):
    return grade(read(source(given, None, ask)), "q", ask, typed.replace("\n", LINES))


def cases(ask, **by_verdict):
    return [(ask, typed, due) for due, text in by_verdict.items() for typed in text.split("¦")]


@pytest.mark.parametrize(
    ("ask", "typed", "verdict"),
    [
        *cases(
            "truth-table",
            right="TFTT¦T, F, T, T¦[1, 0, 1, 1]¦true false true true¦\n- T\n- F\n- T\n- T"
            "¦\nF F T\nF T T\nT F F\nT T T"
            "¦|\nA | B_1 | KB | B_1\n--|--\nT | T | T | T\nT | F | F | F\nF | T | T | T\nF|F|T|F",
            wrong="TTTT¦TTFT",
            unreadable="see above¦\nT T T\nT T T\nF T T\nF F T",
        ),
        *cases(
            "models",
            right="{A, B_1}, {B_1}, {}¦{A, B1}, {~A, B1}, {!A, !B1}¦TT, FT, FF¦[TT, FT, FF]"
            "¦A=T, B_1=T; A=F, B_1=T; A=0, B_1=0¦(T, T), (F, T), (F, F)"
            "¦(A & B_1) | (~A & B_1) | (~A & ~B_1)¦\n- A, B_1\n- B_1\n- {}"
            "¦\n- {A: true, B_1: true}\n- {A: false, B_1: true}\n- {A: F, B_1: F}"
            "¦\n- A & B_1\n- !A & B_1\n- not A and not B_1¦{a, b₁}, {b₁}, ∅"
            "¦\nA B_1\nT T\nF T\nF F¦\n| B_1 | A |\n|--|--|\n| 1 | 1 |\n| 1 | 0 |\n| 0 | 0 |",
            wrong="\nA B_1\nF T\nF F¦\nB_1, A\nT, T\nF, T\nF, F"
            "¦none¦{A, B_1}¦{A, B_1}, {B_1}, {}, {A}",
            unreadable="{A, B_1}, {~A}¦{A, ~A}",
        ),
        *cases(
            "valid",
            right="no¦not valid¦Invalid, since A can be true¦neither¦satisfiable but not valid",
            wrong="yes¦a tautology¦It is valid.",
            unreadable="satisfiable¦yes or no¦valid or not valid¦valid, not valid",
        ),
        *cases(
            "satisfiable",
            right="sat¦Satisfiable: it is true¦neither",
            wrong="UNSAT¦a contradiction¦not satisfiable",
            unreadable="satisfiable/unsatisfiable",
        ),
        *cases(
            "entails",
            right="no¦not entailed¦KB does not entail B_1¦KB ⊭ α¦it does not follow",
            wrong="entailed¦KB |= B_1¦the query follows",
        ),
    ],
)
def test_each_answer_gets_its_verdict(ask, typed, verdict):
    assert graded(ask, typed).verdict == verdict


@pytest.mark.parametrize(
    ("ask", "typed", "credit"),
    [
        ("truth-table", "TTTT", 0),
        ("truth-table", "FFFF", 0),
        ("truth-table", "TFTF", 0),
        ("truth-table", "TFFT", Fraction(2, 3)),
        ("models", "TT, TF, FT, FF", 0),
        ("models", "TT, FT", Fraction(2, 3)),
    ],
)
def test_only_what_tells_rows_apart_earns_credit(ask, typed, credit):
    assert graded(ask, typed).credit == credit


def test_the_first_wrong_row_is_named():
    assert graded("truth-table", "TFTF").reason == "look again at the row where A = F, B₁ = F"


def test_symbols_called_t_and_f_stay_symbols():
    given = {"kind": "logic", "kb": "T & F", "symbols": "T, F"}
    assert graded("models", "{T, F}", given).verdict == "unreadable"  # it could be a row
    assert graded("models", "T=T, F=T", given).is_right
