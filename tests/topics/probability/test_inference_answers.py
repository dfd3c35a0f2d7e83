"""Probabilities, distributions and factors as students type them."""

from fractions import Fraction

import pytest

from generator.core.words import plain
from tests.helpers import document, read, source, words
from tests.topics.probability.test_inference import (
    BURGLARY,
    ELIMINATION,
    given_for,
    random_question,
)
from tests.topics.samples import each_sample, grade, samples

A_FIRST = {**ELIMINATION, "order": ["A", "E"]}
DIAMOND = {
    "kind": "bayes-net",
    "edges": [["T", "C"], ["T", "S"], ["C", "E"], ["S", "E"]],
    "query": "T | E",
}
NUMBERED = {
    "kind": "bayes-net",
    "variables": {
        "H": 0.5,
        "N": {"values": [0, 1], "parents": ["H"], "p": [[0.2, 0.8], [0.4, 0.6]]},
    },
    "query": "N",
}
F2 = "f2(B) = <0.592, 0.00149>"


def lines(*typed):
    return "|" + "".join(f"\n    {line}" for line in typed)


def ways(*typed):
    return "¦".join(typed)


SAMPLES = [
    *samples(
        (BURGLARY, None, "probability"),
        right="0.284 ¦ 28.4% ¦ .28 ¦ P(B | j, m) = 0.284 ¦ 0.000592 / 0.00208 ≈ 0.284 ¦ ~0.2842",
        wrong="0.716 ¦ 0.3 ¦ 0.001",
        unreadable="0.284 or 0.716 ¦ likely",
    ),
    *samples(
        (BURGLARY, None, "distribution"),
        right=ways(
            "<0.284, 0.716>",
            "[0.28, 0.72]",
            "P(B | j, m) ≈ ⟨0.284, 0.716⟩ for true and false.",
            "α<0.00059, 0.00149> = <0.284, 0.716>",
            "{F: 0.716, T: 0.284}",
            "P(¬b | j, m) = 0.716, P(b | j, m) = 0.284",
            "P(-b | +j, +m) = 0.716; P(+b | +j, +m) = 0.284",
            "P(~B|J,M) = 71.6%, P(B|J,M) = 28.4%",
            "B=false 0.716, B=true 0.284",
            lines("B  P(B | j, m)", "F  0.716", "T  0.284"),
        ),
        wrong="<0.716, 0.284> ¦ {T: 0.716, F: 0.284} ¦ -b 0.284, +b 0.716 ¦ P(~B) = 0.284",
    ),
    *samples(
        ({**BURGLARY, "query": "B, E | A"}, None, "distribution"),
        right=ways(
            "[0.000755, 0.373, 0.230, 0.396]",
            "TT 0.000755, TF 0.373, FT 0.23, FF 0.396",
            "{FT: 0.23, FF: 0.396, TT: 0.000755, TF: 0.373}",
            "P(b,e|a)=0.000755, P(e,¬b|a)=0.230, P(b,¬e|a)=0.373, P(¬b,¬e|a)=0.396",
        ),
        unreadable=lines("E B P", "T T 0.000755", "T F 0.373", "F T 0.230", "F F 0.396"),
    ),
    *samples(
        (DIAMOND, ELIMINATION, "factors"),
        right=ways(
            "f1(T, S), f2(T)",
            "f1(S,T); f2(T).",
            "[f1(T, S), f2(T)]",
            "[[T, S], [T]]",
            "T, S; T",
            "(T, S), (T)",
            "f(T,S) -> f(T)",
            "F1(t, s) then F2(t)",
            "f₁(T, S); f₂(T)",
            "g_1(TS), g_2(T)",
            "f1(+e | T, S), f2(+e | T)",
            "f1(T, S, E=true), f2(T, E=true)",
            "f1(C, +e | T, S), f2(+e | T, S), f3(+e, S | T), f4(+e | T), f5(+e, T)",
            "f1(T, S), f2(T), since C and S are hidden",
        ),
        wrong=ways(
            "f1(T, C), f2(T)",
            "f1(T, S)",
            "f1(T), f2(T, S)",
            "f1(T, S, C), f2(T, S)",
            "f1(T, S), f2(T), f3(S), f4(C)",
            "none",
        ),
        unreadable="f1(Q), f2(T) ¦ no idea",
    ),
    *samples(
        (BURGLARY, A_FIRST, "factors"),
        right=ways(
            f"f1(B, E) ≈ ⟨0.599, 0.592, 0.183, 0.00113⟩; {F2}.",
            f"f1(E, B) = [0.599, 0.183, 0.592, 1.13e-3], {F2}",
            f"f1(B, E) = 0.599 0.592 0.183 1.13 × 10⁻³ {F2}",
            lines("f1(B,E): TT 0.599, FT 0.183, TF 0.592, FF 0.00113", "f2(B): T 0.592, F 0.00149"),
            lines(
                "E | B | f1(B, E)",
                "T | T | 0.599",
                "T | F | 0.183",
                "F | T | 0.592",
                "F | F | 0.00113",
                "B f2(B)",
                "T 0.592",
                "F 0.00149",
            ),
            lines(
                "f1(+b, +e) = 0.95*0.63 + 0.05*0.0005 = 0.598525",
                "f1(+b, -e) = 0.59223",
                "f1(-b, +e) = 0.183055",
                "f1(-b, -e) = 0.0011295",
                "f2(b) = 0.592, f2(¬b) = 0.00149",
            ),
            lines(
                "B E f1(B,E)", "T T 0.599", "T F 0.592", "F T 0.183", "F F 0.00113",
                "B f2(B)", "T 0.592", "F 0.00149",
            ),
            "{f1(B E): [0.599, 0.592, 0.183, 0.00113], f2(B): {T: 0.592, F: 0.00149}}",
        ),
        wrong=ways(
            "f1(B, E), f2(B)",
            f"f1(E, B) = <0.599, 0.592, 0.183, 0.00113>; {F2}",
            f"f1(B, E) = TT 0.599, TF 0.592; {F2}",
        ),
        unreadable=f"f1(B, E) = <0.599, 0.592>; {F2}",
    ),
    *samples(
        (NUMBERED, ELIMINATION, "factors"),
        right=ways(
            "f1(N) = <0.3, 0.7>",
            "f1(N) = 3/10, 7/10",
            "f1(N=1) = 0.7, f1(N=0) = 0.3",
            lines("N | f1(N)", "1 | 0.7", "0 | 0.3"),
        ),
        wrong=lines("N | f1(N)", "0 | 0.7", "1 | 0.3"),
    ),
    *samples(
        ({**BURGLARY, "query": "B"}, {**ELIMINATION, "prune": True}, "factors"),
        right="none ¦ no factors ¦ []",
        wrong="f1(B, A)",
    ),
    *samples(
        (BURGLARY, A_FIRST, "largest-factor"),
        right="4 ¦ 4 rows ¦ 2^2 = 4 ¦ The largest factor has 4 rows.",
        wrong="8 ¦ 2 rows",
    ),
]  # fmt: skip


@each_sample(SAMPLES)
def test_an_answer_gets_the_verdict_that_it_deserves(sample):
    found = sample.grade()
    assert found.verdict == sample.deserved, found.reason


@pytest.mark.parametrize("seed", range(25))
def test_what_the_key_prints_is_right_when_copied(seed):
    dice, variables, asked, evidence, _ = random_question(seed)
    given = given_for(variables, dict.fromkeys(asked, "lo"), evidence)
    solve = {**ELIMINATION, "order": dice.sample(list(variables), len(variables))}
    for ask in ("probability", "distribution", "factors", "largest-factor"):
        sheet = source(given, solve, ask)
        blocks = document(sheet).blocks
        (box, *tables) = (block for block in blocks if getattr(block, "role", "") == "answer")
        rows = [" | ".join(map(str, row)) for each in tables for row in (each.header, *each.rows)]
        copy = rows or [plain(str(box.text))]
        if "Sum out" in words(sheet) or "factor" not in ask:
            found = grade(read(sheet), "q", ask, lines(*copy))
            assert found.verdict == "right", (copy, found.reason)


def marked(ask, typed, solve=A_FIRST, query="B | J, M"):
    return grade(read(source({**BURGLARY, "query": query}, solve, ask)), "q", ask, typed)


@pytest.mark.parametrize(
    ("ask", "typed", "slip"),
    [
        ("probability", "0.000592", "not normalised"),
        ("probability", "0.716", "opposite"),
        ("probability", "0.001", "prior"),
        ("probability", "0.592", "reversed"),
        ("distribution", "<0.000592, 0.00149>", "not normalised"),
        ("distribution", "<0.001, 0.999>", "prior"),
    ],
)
def test_a_classic_slip_is_named_without_the_answer(ask, typed, slip):
    reason = marked(ask, typed).reason
    assert slip in reason
    assert "28" not in reason


def test_scopes_alone_earn_half_where_numbers_are_asked_for():
    found = marked("factors", "f1(B, E), f2(B)")
    assert found.credit == Fraction(1, 2)
    assert "numbers of f1 and f2 are missing" in found.reason


def test_the_first_wrong_factor_and_its_row_are_named():
    found = marked("factors", f"f1(B, E) = <0.599, 0.592, 0.5, 0.7>; {F2}")
    assert (found.step, found.credit) == (1, Fraction(3, 4))
    assert "right variables, but your number for B=false, E=true is wrong" in found.reason


def test_a_factor_of_another_order_is_recognised():
    assert "summing out E makes" in marked("factors", "f1(B, A), f2(B)").reason


def test_other_conventions_are_found():
    assert "`size: before`" in marked("largest-factor", "8").conventions
    pruned = marked("factors", "f1(B) = <0.94, 0.00158>", ELIMINATION, "B | A")
    assert "`prune: true`" in pruned.conventions


def test_another_order_of_elimination_is_found():
    other = "f1(B, A) = <0.940, 0.05998, 0.001578, 0.998>; " + F2
    assert "`order: [E, A]`" in marked("factors", other).conventions
