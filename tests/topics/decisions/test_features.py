"""Approximate Q-learning: against a plain loop and the table, and as sheets and typed answers."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, mistakes, read, refusal, source, words
from tests.topics.decisions.test_episodes import random_episodes
from tests.topics.samples import grade

LINE = {
    "kind": "episodes",
    "discount": 0.5,
    "episodes": [[1, 1, 2, 4], [2, -1, 1, -3], [1, -1, "end", 2]],
    "features": {"bias": 1, "push": "s * a"},
}
LINEAR = {"algorithm": "approximate-q", "rate": 0.5}


@pytest.mark.parametrize("seed", range(20))
def test_weights_agree_with_a_plain_loop(seed):
    random = Random(seed)
    steps = [
        [random.randint(*ends) for ends in ((1, 3), (0, 1), (0, 3), (-5, -1))] for _ in "12345"
    ]
    features = {"x": "s - 2*a", "y": "(s > 1)/3", "z": {steps[0][0]: {1: 0.5}}}
    given = {**LINE, "actions": [0, 1], "episodes": [steps[:2], steps[2:]], "features": features}
    given["states"] = [0, 1, 2, 3]
    acting, w, expected = {step[0] for step in steps}, [0, 2, 0], []

    def f(s, a):
        return s - 2 * a, Fraction(s > 1, 3), Fraction((s, a) == (steps[0][0], 1), 2)

    def q(s, a):
        return sum(x * y for x, y in zip(w, f(s, a), strict=True)) if s in acting else Fraction(0)

    for (s, a, to, reward), episode in zip(steps, (1, 1, 2, 2, 2), strict=True):
        change = (reward + max(q(to, 0), q(to, 1)) / 2 - q(s, a)) / episode
        w = [x + change * y for x, y in zip(w, f(s, a), strict=True)]
        expected.append(w)
    solve, asks = {**LINEAR, "rate": "1/episode", "weights": {"y": 2}}, ["weights", "q-values"]
    found = answer(given, solve, asks)
    assert [list(map(Fraction, step.values())) for step in found["weights"]] == expected
    for s in acting:
        assert list(map(Fraction, found["q-values"][str(s)].values())) == [q(s, 0), q(s, 1)]
    assert words(source(given, solve, asks)).count("Best next Q") == 1


@pytest.mark.parametrize("seed", range(15))
def test_one_feature_for_each_state_and_action_gives_the_table(seed):
    given, asks = random_episodes(Random(seed)), ["q-values", "policy", "values"]
    tabular = answer(given, {**LINEAR, "algorithm": "q-learning"}, asks)
    features = {s + a: {s: {a: 1}} for s in tabular["q-values"] for a in "lr"}
    assert answer({**given, "features": features}, LINEAR, asks) == tabular


def test_a_worksheet_has_the_premises_and_no_result():
    given = {**LINE, "features": {"bias": 1, "t": {2: {1: 0.25}}}}
    page = words(source(given, {**LINEAR, "weights": {"t": 7}}, "weights"), WorksheetComposer)
    assert "2 | 1 | 0.25" in page
    assert "α = 0.5" in page
    assert "0 for bias and 7 for t" in page
    assert "Difference" not in page


@pytest.mark.parametrize("ask", ["values", "q-values", "policy"])
def test_one_state_is_worked_from_every_step(ask):
    page = words(source(LINE, LINEAR, ask, of=2))
    assert "end, 2" in page
    assert "With the last weights" in page


def test_a_long_run_keeps_its_ends():
    given = {**LINE, "episodes": [[1, 1, 2, 4], [2, -1, 1, -3]] * 200}
    solve = {**LINEAR, "rate": 0.1}
    assert len(answer(given, solve, "weights")[-1]["bias"]) < 40
    assert "Steps 16 to 385 are worked out" in words(source(given, solve, "weights"))
    assert "fewer steps" in mistakes(source(given, solve, "weights"), search=100)[0].message


def test_weights_that_blow_up_are_refused():
    given = {**LINE, "episodes": [[30, 1, "end", 4]] * 50}
    (found,) = mistakes(source(given, LINEAR, "policy"))
    assert "blow up: that of `push` passes the limit of 10^15 in step 6" in found.message


@pytest.mark.parametrize(
    ("feature", "message"),
    [
        ("s + 1", "the state `A` is no number"),
        ("2 * a", "the action `go` is no number"),
        ("x", "`x` means nothing here"),
        ("1/0", "divides by zero"),
        ("{Z: {go: 1}}", "`Z` is in no episode"),
        ("{A: {og: 1}}", "`og` is not an action of `A`"),
    ],
)
def test_a_faulty_feature_is_located(feature, message):
    given = f"kind: episodes\nepisodes: [[A, go, B, 1]]\nfeatures:\n  one: 1\n  two: {feature}"
    line, found = refusal(given, json.dumps(LINEAR), "weights")
    assert line == 5
    assert message in found


@pytest.mark.parametrize(
    ("given", "solve", "ask", "message"),
    [
        (LINE, {**LINEAR, "weights": {"bais": 1}}, "weights", "`bais` is not in `features`"),
        (LINE, {**LINEAR, "algorithm": "q-learning"}, "policy", "uses `features`"),
        (LINE, {**LINEAR, "weights": [1]}, "weights", "one for each of `bias` and `push`"),
        (LINE, {"algorithm": "approximate-q"}, "weights", "a learning rate"),
        (LINE, LINEAR, "updates", "ask for `weights`"),
        ({**LINE, "features": {"f": "1/(s - 2)"}}, LINEAR, "weights", "when s = 2, "),
        ({"kind": "episodes", "episodes": ["A go B 1"]}, LINEAR, "policy", "needs `features`"),
    ],
)
def test_a_method_that_does_not_suit_is_refused(given, solve, ask, message):
    assert message in mistakes(source(given, solve, ask))[0].message


def graded(text):
    return grade(read(source(LINE, LINEAR, "weights")), "q", "weights", json.dumps(text))


@pytest.mark.parametrize(
    "text",
    [
        "(2, 2), (2.5, 1), (2.75, 0.75)",
        "(0, 0) -> (2, 2) -> (5/2, 1) -> (11/4, 3/4)",
        "[[2, 2], [2.5, 1], [2.75, 0.75]]",
        "⟨2, 2⟩; ⟨2.5, 1⟩; ⟨2.75, .75⟩",
        "2 2\n2.5 1\n2.75 0.75",
        "1. bias = 2, push = 2\n2. push = 1, bias = 2.5\n3. bias = 2.75, push = 0.75",
        "step 1: w = (2, 2)\nstep 2: w = (2.5, 1)\nstep 3: w = (2.75, 0.75)",
        "w1 = (2, 2), w2 = (2.5, 1), w3 = (2.75, 0.75)",
        "w1 = 2, w2 = 2\nw1 = 2.5, w2 = 1\nw1 = 2.75, w2 = 0.75",
        "1: w_bias=2, w_push=2\n2: w_bias=2.5, w_push=1\n3: w_bias=2.75, w_push=0.75",
        "w(bias) = 2, w(push) = 2; w(bias) = 2.5, w(push) = 1; w(bias) = 2.75, w(push) = 0.75",
        "step 1: w1 = 2, w2 = 2\nstep 2: w1 = 2.5, w2 = 1\nstep 3: w1 = 2.75, w2 = 0.75",
        "w1: 2, 2.5, 2.75\nw2: 2, 1, 0.75",
        "w0 = (0, 0)\nw1 = (2, 2)\nw2 = (2.5, 1)\nw3 = (2.75, 0.75)",
        "2, 2, 2.5, 1, 2.75, 0.75",
        "The weights are (2, 2), (2.5, 1) and (2.75, 0.75).",
        "1) w = [2, 2] 2) w = [2 + 0.5, 1] 3) w = [2.75, 0.75]",
        "bias: 2, 2.5, 2.75\npush: 2, 1, 0.75",
        "Step | bias | push\n1 | 2 | 2\n2 | 2.5 | 1\n3 | 2.75 | 0.75",
        "after sample 1: (2, 2)\nafter sample 2: (2.5, 1)\nafter sample 3: (2.75, 0.75)",
    ],
)
def test_right_weights_are_read_as_students_type_them(text):
    assert graded(text).verdict == "right"


@pytest.mark.parametrize(
    "text",
    [
        "(2, 2), (2.5, 3), (1, 1)",
        "w1 = 2, w2 = 2\nw1 = 2.5, w2 = -1\nw1 = 2.75, w2 = 0.75",
        "bias: 2, 2.5, 2.75\npush: 2, 4, 0.75",
    ],
)
def test_a_student_is_told_the_first_wrong_step_and_weight(text):
    found = graded(text)
    assert found.verdict != "right"
    assert "step 2" in found.reason
    assert "push" in found.reason


def test_numbers_that_could_be_of_steps_or_of_weights_go_to_a_person():
    sheet = read(source({**LINE, "episodes": LINE["episodes"][:2]}, LINEAR, "weights"))
    assert grade(sheet, "q", "weights", '"w1 = (2, 2.5), w2 = (2, 1)"').verdict == "unreadable"


def test_states_that_are_numbers_can_name_their_values():
    sheet = read(source(LINE, LINEAR, "values"))
    assert grade(sheet, "q", "values", "2 = 4.25, 1 = 3.5").is_right
    assert not grade(sheet, "q", "values", "1 = 4.25, 2 = 3.5").is_right


def test_variants_keep_the_features_and_have_other_weights(cli):
    Path("a.yaml").write_text(source(LINE, LINEAR, ["weights", "policy"], vary=True), "utf-8")
    assert cli("variants", "a.yaml", "-n", 4).status == 0
    found = [read(path).answers()["q"] for path in Path("variants").glob("a-0?.yaml")]
    assert len({str(each["weights"]) for each in found}) == 4
    assert all(list(each["weights"][0]) == ["bias", "push"] for each in found)
    assert all(len(best) == 1 for each in found for best in each["policy"].values())


def test_weights_may_be_listed():
    by_name = answer(LINE, {**LINEAR, "weights": {"push": -1, "bias": 4}}, "weights")
    assert answer(LINE, {**LINEAR, "weights": [4, -1]}, "weights") == by_name


def test_a_state_with_features_is_not_terminal():
    features = {"f": {"A": {"go": 1}, "B": {"go": 3}}}
    given = {"kind": "episodes", "episodes": ["A go B 1"], "features": features}
    solve = {**LINEAR, "weights": [2]}
    assert Fraction(answer(given, solve, "weights")[0]["f"]) == 2 + Fraction(1 + 6 - 2, 2)
    assert "not terminal, including B" in words(source(given, solve, "weights"), WorksheetComposer)


def test_parts_share_features_and_working():
    solves = LINEAR, LINEAR, {**LINEAR, "algorithm": "q-learning"}
    asks = "weights", "policy", "policy"
    parts = [{"solve": solve, "ask": ask} for solve, ask in zip(solves, asks, strict=True)]
    page = words(source(LINE, parts=parts))
    assert page.count("The features of") == page.count("Features and weights are") == 1


def test_the_last_weights_alone_are_told_apart():
    last = ", ".join(map(str, answer(LINE, LINEAR, "weights")[-1].values()))
    marked = grade(read(source(LINE, LINEAR, "weights")), "q", "weights", json.dumps(f"({last})"))
    assert "after each step" in marked.reason
