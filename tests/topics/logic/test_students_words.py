"""Right answers in students' own notations, and false claims beside a right verdict."""

import pytest

from generator.classroom.grading.marking import grade_paper
from generator.classroom.papers.answers_file import parse_paper
from generator.spec.points import shares
from tests.helpers import read, refusal, source, typed
from tests.topics.samples import grade


def logic(*kb, **more):
    return {"kind": "logic", "kb": list(kb), **more}


def terms(*pair):
    return {"kind": "terms", "pair": list(pair)}


def graded(given, ask, text):
    if "\n" in text:
        text = f"|\n{text}".replace("\n", "\n    ")
    return grade(read(source(given, None, ask)), "q", ask, text)


def cases(given, ask, **by_verdict):
    return [(given, ask, text, due) for due, all_ in by_verdict.items() for text in all_.split("¦")]


OPEN = "1. P | Q\n2. ~P | ~Q\n3. ~P\n4. Q (1, 3)\n"
CHAIN = "1. P => Q (given)\n2. ~P | Q (CNF of 1)\n3. P\n4. ~Q\n5. Q (2, 3)\n"
WUMPUS = logic("B_1_1 <=> P_1_2", "~B_1_1", query="~P_1_2")


@pytest.mark.parametrize(
    ("given", "ask", "text", "verdict"),
    [
        *cases(
            logic("P | Q", "~P | ~Q", query="P"),
            "proof",
            right=f"{OPEN}No new clauses, so not entailed¦{OPEN}none",
            wrong=f"{OPEN}5. ~Q (1, 2)\nnone",
            unreadable=f"{OPEN}So that is that",
        ),
        *cases(
            logic("P => Q", "P", query="Q"),
            "proof",
            right=f"{CHAIN}6. {{}} (4, 5)¦{{~P,Q}} + {{P}} => {{Q}}\n{{Q}} + {{~Q}} => {{}}"
            "¦Resolve ~P | Q with P to get Q\nResolve Q with ~Q to get the empty clause"
            "¦{~P,Q} + {P} => {Q}; {Q} + {~Q} => {}"
            f"¦Query: Q\n{CHAIN}□"
            "¦1. (~P | Q) & P\n2. ~Q\n3. ~P (1, 2)\n4. □ (1, 3)",
            wrong=f"{CHAIN}none¦{{~P,Q}} + {{P}} => {{}}¦1. Q & P\n2. ~Q\n3. □ (1, 2)",
        ),
        *cases(
            terms("Knows(John, x)", "Knows(y, Mother(y))"),
            "unifier",
            right="y=john, x=mother(john)¦{Y/John, X/Mother(John)}",
            unreadable="{y/Jon, x/Mother(Jon)}",
        ),
        *cases(
            {**terms("P(x, X)", "P(A, X)"), "variables": "lower-case"},
            "unifier",
            right="x/a",
            wrong="X/A",
        ),
        *cases(terms("P(x, y)", "P(y, z)"), "unifier", right="x = y = z", wrong="x = y = z = A"),
        *cases(terms("P(x)", "P(F(x))"), "unifier", right="fails occurs check", wrong="clash"),
        *cases(terms("P(A)", "P(B)"), "unifier", right="doesn't exist", wrong="occurs check"),
        *cases(terms("P(x, A)", "P(F(x), B)"), "unifier", right="clash¦occurs check"),
        *cases(logic("A | B"), "models", right="11 10 01¦A=T B=T, A=T B=F, A=F B=T¦AB, A~B, B"),
        *cases(logic("A | B & ~C"), "models", right="ABC, AB, AC, A, B", wrong="ABC, AB"),
        *cases(logic("A | B & ~C"), "model-count", right="5 of 8¦5/8¦5 models", wrong="4 of 8"),
        *cases(
            logic("P => Q", "Q", query="P"),
            "entails",
            right="P is not entailed¦KB |/= P¦P does not follow from the KB",
            wrong="P is entailed",
            unreadable="~P is entailed¦KB entails Q",
        ),
        *cases(logic("A <=> B | E"), "cnf", right="(-A + B + E)(A + -B)(A + -E)"),
        *cases(logic("~(A => B & E)"), "cnf", right="A(-B + -E)¦(-B + -E)A¦(~B) v (~E), A"),
        *cases(
            logic("P & ~P"),
            "valid",
            right="no¦unsatisfiable¦not valid, a contradiction",
            wrong="neither¦contingent¦satisfiable but not valid¦no, but it is satisfiable",
        ),
        *cases(logic("P"), "valid", right="neither", wrong="unsatisfiable"),
        *cases(logic("P"), "satisfiable", right="neither", wrong="tautology¦yes, valid"),
        *cases(WUMPUS, "cnf", right="{~B1,1, P1,2}, {B1,1, ~P1,2}, {~B1,1}"),
        *cases(WUMPUS, "models", right="{~B1,1, ~P1,2}¦B1,1 = F, P1,2 = F¦{~B₁,₁, ~P₁,₂}"),
        *cases(WUMPUS, "entails", right="¬P1,2 is entailed"),
        *cases(WUMPUS, "proof", right="~P1,2 | B1,1\n~B1,1\nP1,2\nB1,1 1,3\n□ 2,4"),
    ],
)
def test_each_answer_gets_its_verdict(given, ask, text, verdict):
    assert graded(given, ask, text).verdict == verdict


def test_a_constant_taken_for_a_variable_leads_to_the_setting():
    given = terms("P(x, a)", "P(x, b)") | {"variables": "lower-case"}
    assert "`variables: [x]`" in graded(given, "unifier", "fail").reason


@pytest.mark.parametrize(
    ("word", "verdicts"),
    [("neither", ["right"] * 2), ("valid", ["wrong"] * 2), ("no", ["unreadable"] * 2)],
)
def test_one_word_classifies_a_formula(word, verdicts):
    sheet = read(source(logic("P"), None, ["valid", "satisfiable"]))
    grades = grade_paper(sheet, parse_paper(f"q: {word}".encode(), "a.yaml", sheet)).grades
    assert [each.verdict for each in grades] == verdicts


@pytest.mark.parametrize(
    ("given", "ask", "keys", "left"),
    [
        (logic("P", query="P"), "proof", {}, 0),
        (logic("P", query="P"), "proof", {"text": "Prove that P."}, 0),
        (logic("P", query="P"), "proof", {"text": "Prove that P, and explain."}, 1),
        (logic("P", query="P"), "entails", {"text": "Prove that P."}, 1),
        (terms("x", "A"), "unifier", {}, 0),
    ],
)
def test_a_proof_is_its_own_explanation(given, ask, keys, left):
    (share,) = shares(read(source(given, None, ask, points=2, **keys)))
    assert share.for_explanation == left


@pytest.mark.parametrize("symbols", ["[B1,1, P1,2]", "B1,1 P1,2", "B1,1, P1,2"])
def test_a_sheet_may_have_commas_between_indices(symbols):
    given = f"kind: logic\nkb: [B1,1 <=> (P1,2 | P1,2) & B1,1, B1,1]\nsymbols: {symbols}"
    assert read(typed(given, ask="models")).answers()["q"]["models"] == [["B1_1", "P1_2"]]


@pytest.mark.parametrize("keys", ["kb:\n- &A B", "kb:\n- &A | B", "kb: B\nquery: &A => B"])
def test_a_formula_never_loses_its_start_as_an_anchor(keys):
    assert "`&A` is a YAML anchor" in refusal(f"kind: logic\n{keys}", ask="valid")[1]


@pytest.mark.parametrize("keys", ["kb: &f A\nquery: *f", "kb: &spare [A]\nquery: &q 'A'"])
def test_real_anchors_still_work(keys):
    assert read(typed(f"kind: logic\n{keys}", ask="entails")).answers()["q"]["entails"]
