"""`of`: questions about some states."""

import random
import re
from fractions import Fraction
from pathlib import Path

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.words import BOLD, END_BOLD
from generator.document.blocks import Paragraph, Table
from tests.answers.questions import judge_text
from tests.helpers import document, read, source, words
from tests.topics.decisions.instances import CAR, LIMIT, WORLD, mdp, sweeps
from tests.topics.samples import grade

CORRIDOR = mdp(
    "s0 stay end 1 3", *(f"s{n} on s{n + 1} 1 1" for n in range(80)), "s80 on end 1 0", discount=0.5
)
WALKS = {
    "kind": "episodes",
    "discount": 0.5,
    "episodes": [["A, go, B, 1", "B, go, End, 4"], ["B, back, A, 0", "A, stop, End, 2"]],
}
PLANS = [
    LIMIT,
    sweeps(1),
    sweeps(3),
    sweeps(3, updates="in-place"),
    {"algorithm": "policy-evaluation", "policy": "random"},
    {"algorithm": "policy-evaluation", "policy": "a", "iterations": 2},
    {"algorithm": "policy-iteration"},
]


def random_mdp(dice):
    lines = []
    for state in "PQR":
        for action in "ab":
            chance = dice.choice([Fraction(1, 2), Fraction(1, 3), Fraction(4, 5)])
            for to, share in zip(dice.sample("PQRT", 2), (chance, 1 - chance), strict=True):
                lines.append(f"{state} {action} {to} {share} {dice.randint(-3, 6)}")
    return mdp(*lines, discount=dice.choice([0.5, 0.9]))


def random_questions():
    for seed in range(6):
        dice = random.Random(seed)
        given = random_mdp(dice)
        for solve in PLANS:
            digits = dice.choice([None, 1, 2])
            for ask in ["values", "q-values", "policy", *["sweeps"] * ("iterations" in solve)]:
                yield source(given, solve, ask, of=dice.sample("PQR", 1 + seed % 2), digits=digits)


def arithmetic(side):
    """The value of a side that has only numbers, as a reader would work it out."""
    text = side.translate(str.maketrans({"−": "-", "×": "*", "{": "(", "}": ")"}))
    if re.fullmatch(r"[-+*/()., \d]+", text.replace("max", "")):
        return eval(text.strip())
    return None


def test_each_printed_backup_comes_to_its_printed_result():
    checked = 0
    for sheet in random_questions():
        page = re.sub(r"\n+ +(?=[=≈])", " ", words(sheet))
        for line in re.findall(r"(?m)^ {4}.*", page):
            *sides, result = map(arithmetic, re.split("[=≈]", line)[1:])
            for side in sides:
                assert side == pytest.approx(result, abs=0.051 if "≈" in line else 1e-9), line
                checked += 1
    assert checked > 300


def test_the_bold_answer_is_right_when_typed_back():
    checked = 0
    for sheet in random_questions():
        blocks = document(sheet).blocks
        answer = next(b.text for b in blocks if isinstance(b, Paragraph) and b.role == "answer")
        if bold := re.findall(f"{BOLD}(.*?){END_BOLD}", str(answer)):
            ((ask, case),) = read(sheet).problems[0].questions()
            names = re.findall(r"Q\(.*?\)", str(answer))
            labelled = map(" = ".join, zip(names, bold, strict=True)) if names else bold
            assert judge_text(ask, case, "; ".join(labelled)).is_right, answer
            checked += 1
    assert checked > 100


@pytest.mark.parametrize("solve", [LIMIT, sweeps(2)])
@pytest.mark.parametrize("ask", ["values", "q-values", "policy"])
def test_one_state_of_many_takes_a_few_lines(solve, ask):
    sheet = source(CORRIDOR, solve, ask, of="s0")
    page = words(sheet)
    assert "(s1)" in page
    assert "s2" not in page
    assert len(page.splitlines()) < 16
    blanks = [b for b in document(sheet, WorksheetComposer).blocks if isinstance(b, Table)]
    assert sum(len(blank.rows) for blank in blanks) <= 2


def test_the_question_names_the_run_and_the_state():
    page = words(source(CAR, sweeps(2), ["values", "policy"], of="cool"), WorksheetComposer)
    assert "After 2 sweeps of value iteration, what is V₂(cool)?" in page
    assert "What is the best action in cool?" in page


def test_a_backup_in_place_says_which_sweep_each_value_is_from():
    page = words(source(CAR, sweeps(2, updates="in-place"), "values", of="warm"))
    assert re.search(r"From V₂\(cool\) = .*, V₁\(warm\) = .*, V₁\(overheated\) = 0:", page)


def test_a_value_that_rests_on_itself_has_its_equation():
    page = words(source(mdp("A wait A 0.5 1", "A wait T 0.5 0"), LIMIT, "values", of="A"))
    assert "V(A)=0.5+0.5V(A)+0.5V(T)" in re.sub(r"\s", "", page)


def test_asks_of_one_part_share_their_look_ahead():
    page = words(source(CAR, LIMIT, ["policy", "q-values", "values"], of="cool"))
    assert page.count("From V(") == 1
    assert "max{" in page


def test_a_terminal_has_no_backup():
    page = words(source(WORLD, LIMIT, "values", of="1,4"))
    assert "is terminal" in page
    assert "From" not in page


@pytest.mark.parametrize("algorithm", ["td", "q-learning", "sarsa", "direct"])
def test_learning_shows_only_the_estimates_of_the_state(algorithm):
    solve = {"algorithm": algorithm} | ({} if algorithm == "direct" else {"rate": 0.5})
    page = words(source(WALKS, solve, "values", of="B"))
    assert re.search(r"[VQ]\(B.* \| = ", page)
    assert not re.search(r"[VQ]\(A", page)


@pytest.mark.parametrize("ask", ["values", "q-values", "policy", "sweeps"])
def test_in_variants_the_state_can_still_be_asked_about(ask, cli):
    Path("a.yaml").write_text(source(WORLD, sweeps(3), ask, of="1,3", vary=True), encoding="utf-8")
    assert cli("variants", "a.yaml", "-n", 3).status == 0
    variants = [read(path) for path in Path("variants").glob("a-0?.yaml")]
    assert len(variants) == 3
    for variant in variants:
        found = variant.answers()["q"][ask]
        assert list(found[-1] if ask == "sweeps" else found) == ["1,3"]
        assert "1,3" in variant.problems[0].case.q_values


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [("stay 3, on 1", "right"), ("on = 1, stay = 3", "right"), ("on 3, stay 1", "wrong")],
)
def test_the_q_values_of_one_state_need_only_their_actions(typed, verdict):
    given = mdp("s stay end 1 3", "s on t 1 1", "t on end 1 0", discount=0.5)
    sheet = read(source(given, LIMIT, "q-values", of="s"))
    assert grade(sheet, "q", "q-values", typed).verdict == verdict


def test_the_q_values_of_one_state_are_read_under_the_headings_of_their_blank():
    sheet = source(mdp("A stay T 1 2", "A go T 1 5"), LIMIT, "q-values", of="A")
    ((ask, case),) = read(sheet).problems[0].questions()
    assert judge_text(ask, case, "Q(stay) = 2, Q(go) = 5").is_right
    assert not judge_text(ask, case, "Q(stay) = 5, Q(go) = 2").is_right
