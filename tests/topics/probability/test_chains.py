"""Markov chains, their stationary distributions, and runs that cover step 0."""

from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, mistakes, read, refusal, source, words
from tests.topics.probability.test_hmm import OVEN, fractions, marginal, random_hmm, random_row
from tests.topics.samples import grade

VAN = {"kind": "markov-chain", "states": ["out", "home"], "transition": [[0.7, 0.3], [0.1, 0.9]]}
CHAIN = "kind: hmm\nstates: [a, b]\ntransition: [[0.5, 0.5], [1, 0]]"
FROM_ZERO = {"step-zero": True}


def chain_of(rows):
    return {"kind": "hmm", "states": [f"s{at}" for at in range(len(rows))], "transition": rows}


def after(belief, rows):
    return [sum(map(prod, zip(belief, into, strict=True))) for into in zip(*rows, strict=True)]


@pytest.mark.parametrize("seed", range(60))
def test_a_stationary_distribution_is_the_limit_of_a_lazy_chain_from_every_start(seed):
    random = Random(seed)
    size = random.randint(1, 4)
    rows = [random_row(random, size) for _ in range(size)]
    if seed % 2:
        rows = [random.sample([1, *[0] * (size - 1)], size) for _ in range(size)]
    power = [[(chance + (a == b)) / 2.0 for b, chance in enumerate(rows[a])] for a in range(size)]
    for _ in range(12):
        power = [after(row, power) for row in power]
    sheet = source(chain_of(rows), None, "stationary")
    if any(row != pytest.approx(power[0], abs=1e-9) for row in power):
        assert "many stationary" in mistakes(sheet)[0].message
        return
    found = list(map(Fraction, answer(chain_of(rows), None, "stationary")))
    assert after(found, rows) == found
    assert list(map(float, found)) == pytest.approx(power[0], abs=1e-9)
    assert "add up to 1" in words(sheet)


def test_fifty_states_are_solved_exactly():
    random = Random(1)
    weights = [[random.randint(1, 99) for _ in range(50)] for _ in range(50)]
    rows = [[Fraction(weight, sum(row)) for weight in row] for row in weights]
    sheet = read(source(chain_of(rows), None, "stationary"))
    found = list(map(Fraction, sheet.answers()["q"]["stationary"]))
    assert (after(found, rows), sum(found)) == (found, 1)
    typed = ", ".join(f"{float(chance):.6f}" for chance in found)
    assert grade(sheet, "q", "stationary", typed).verdict == "right"


def test_two_closed_classes_are_named():
    given = "kind: hmm\ntransition: {a: {b: 1}, b: {a: 1}, c: {a: 0.5, d: 0.5}, d: {d: 1}}"
    line, message = refusal(given, ask="stationary")
    assert line == 2
    assert "`{a, b}`, nor `{d}`" in message


def test_a_chance_of_zero_may_be_left_out_but_not_changed():
    sheet = read(source(chain_of([[0, 1, 0], [0, 0, 1], [0, 1, 0]]), None, "stationary"))
    assert grade(sheet, "q", "stationary", "s1 = 0.5, s2 = 0.5").verdict == "right"
    assert grade(sheet, "q", "stationary", "s0 = 0.2, s1 = 0.5, s2 = 0.5").verdict == "wrong"
    assert grade(sheet, "q", "stationary", "s0 = 0, s1 = 0.5").verdict == "wrong"


def test_only_a_periodic_chain_is_called_so():
    assert "period 2" in words(source(chain_of([[0, 1], [1, 0]]), None, "stationary"))
    assert "period" not in words(source(VAN, None, "stationary"))


def test_a_chain_takes_powers_of_its_matrix():
    rows, beliefs = fractions([["7/10", "3/10"], ["1/10", "9/10"]]), [[1, 0]]
    for _ in range(4):
        beliefs.append(after(beliefs[-1], rows))
    assert fractions(answer({**VAN, "prior": "out", "steps": 4}, None, "filtered")) == beliefs[1:]


def test_the_pages_of_a_chain_speak_of_no_observation():
    asks = ["filtered", "smoothed", "viterbi", "stationary"]
    sheet = source({**VAN, "prior": "out", "steps": 40}, FROM_ZERO, asks)
    pages = (words(sheet) + words(sheet, WorksheetComposer)).lower()
    assert "markov chain" in pages
    assert not [word for word in ("observ", "evidence", "hidden") if word in pages]


@pytest.mark.parametrize(
    ("more", "solve", "said"),
    [
        ("observations: [x]", "{}", "need a `sensor`"),
        ("sensor: {x: [1, 1]}\nobservations: [x]\nsteps: 1", "{}", "remove `steps`"),
        ("steps: 2", "{}", "needs a prior"),
        ("prior: a", "{}", "add `steps: 3`"),
        ("prior: a\nsteps: 1", "{step-zero: true, first-observation: at-start}", "no step 0"),
    ],
)
def test_what_a_run_lacks_is_named(more, solve, said):
    assert said in refusal(f"{CHAIN}\n{more}", solve, "filtered")[1]


@pytest.mark.parametrize("seed", range(60))
def test_a_run_from_step_zero_agrees_with_brute_force(seed):
    hmm = random_hmm(Random(seed))
    size, seen = len(hmm["states"]), hmm["observations"]
    chances = {
        path: hmm["prior"][path[0]]
        * prod(
            hmm["transition"][a][b] * hmm["sensor"].get(sign, [1] * size)[b]
            for a, b, sign in zip(path, path[1:], seen, strict=False)
        )
        for path in product(range(size), repeat=len(seen) + 1)
    }
    if not any(chances.values()):
        assert "impossible" in mistakes(source(hmm, FROM_ZERO, "viterbi"))[0].message
        return
    found = answer(hmm, FROM_ZERO, ["smoothed", "viterbi", "filtered"])
    smoothed = [marginal(chances, step, size) for step in range(len(seen) + 1)]
    assert fractions(found["smoothed"]) == smoothed
    assert chances[tuple(map(hmm["states"].index, found["viterbi"]))] == max(chances.values())
    assert found["filtered"] == answer(hmm, None, "filtered")


@pytest.mark.parametrize("ask", ["smoothed", "viterbi"])
@pytest.mark.parametrize("ours", [True, False])
def test_marking_explains_an_answer_that_starts_at_the_other_step(ask, ours):
    theirs = answer(OVEN, {"step-zero": not ours}, ask)
    found = grade(read(source(OVEN, {"step-zero": ours}, ask)), "q", ask, theirs)
    assert f"`step-zero: {str(not ours).lower()}`" in found.conventions


def test_a_wrong_step_is_counted_from_zero():
    sheet = read(source(OVEN, FROM_ZERO, "viterbi"))
    assert grade(sheet, "q", "viterbi", "hot, steady, hot, hot").reason.startswith("step 0:")


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        *((right, "right") for right in (
            "<0.25, 0.75>", "1/4, 3/4", "out: 25%, home: 75%", "home = 0.75, out = 0.25",
            "π = (1/4, 3/4)", "pi = [0.25 0.75]", "π(out) = 1/4, π(home) = 3/4", "P(home) = .75",
            "<1, 3>/4", "P(X = out) = 0.25", "0.25 out, 0.75 home",
            "P_inf(out) = 1/4",
        )),
        *((wrong, "wrong") for wrong in ("0.75, 0.25", "π(home) = 1/4", "1, 3", "0.3, 0.7")),
    ],
)  # fmt: skip
def test_a_stationary_distribution_as_students_type_it(typed, verdict):
    assert grade(read(source(VAN, None, "stationary")), "q", "stationary", typed).verdict == verdict


THREE_DAYS = {**OVEN, "observations": ["golden", "burnt", "burnt"]}
TOWNS = chain_of([[0.5, 0.25, 0.25], [0.25, 0.5, 0.25], [0.5, 0.5, 0]]) | {"states": list("ABC")}
THIRDS = chain_of([["1/3", "2/3", 0], ["1/4", "1/4", "1/2"], [0, 1, 0]])
THIRDS |= {"prior": "s0", "steps": 2}


def numbered(steps, first):
    lines = (
        f"    step {number}: {step if isinstance(step, str) else ', '.join(step)}\n"
        for number, step in enumerate(steps, first)
    )
    return "|\n" + "".join(lines)


def pointed(given, ask, of, solve=None):
    return source(given, solve, ask, of=of or "0")


@pytest.mark.parametrize(("zero", "verdict"), [("0.8, 0.2", "right"), ("0.1, 0.9", "unreadable")])
def test_a_step_zero_before_the_filtered_steps_must_be_the_prior(zero, verdict):
    typed = numbered([zero, *answer(THREE_DAYS, None, "filtered")], 0)
    sheet = read(source(THREE_DAYS, None, "filtered"))
    assert grade(sheet, "q", "filtered", typed).verdict == verdict


@pytest.mark.parametrize("ask", ["smoothed", "viterbi"])
def test_steps_from_zero_that_are_numbered_from_one_go_to_a_person(ask):
    sheet, steps = read(source(THREE_DAYS, FROM_ZERO, ask)), answer(THREE_DAYS, FROM_ZERO, ask)
    assert grade(sheet, "q", ask, numbered(steps, 0)).verdict == "right"
    assert grade(sheet, "q", ask, numbered(steps, 1)).verdict == "unreadable"


def test_a_smoothed_step_zero_that_is_missing_or_the_prior_is_told_so():
    sheet = read(source(THREE_DAYS, FROM_ZERO, "smoothed"))
    later = answer(THREE_DAYS, FROM_ZERO, "smoothed")[1:]
    missing = grade(sheet, "q", "smoothed", numbered(later, 1))
    assert (missing.reason, missing.credit) == ("step 0: it is missing", Fraction(3, 4))
    copied = grade(sheet, "q", "smoothed", numbered(["0.8, 0.2", *later], 0))
    assert "the prior" in copied.reason
    assert not copied.conventions


def test_one_state_from_step_zero_needs_that_step():
    sheet = read(pointed(THREE_DAYS, "smoothed", "steady", FROM_ZERO))
    steps = [belief[0] for belief in answer(THREE_DAYS, FROM_ZERO, "smoothed")]
    assert grade(sheet, "q", "smoothed", numbered(steps, 0)).verdict == "right"
    assert grade(sheet, "q", "smoothed", numbered(steps[1:], 1)).verdict == "wrong"


@pytest.mark.parametrize("given", [THREE_DAYS, THIRDS])
@pytest.mark.parametrize(("ask", "step"), [("filtered", 2), ("smoothed", 0), ("smoothed", 1)])
def test_of_asks_for_one_step(given, ask, step):
    solve = FROM_ZERO if ask == "smoothed" else None
    sheet, steps = pointed(given, ask, step, solve), answer(given, solve, ask)
    due = steps[step if solve else step - 1]
    assert read(sheet).answers()["q"][ask] == due
    due = list(map(str, due))
    for typed in (", ".join(due), numbered([due], step)):
        assert grade(read(sheet), "q", ask, typed).verdict == "right"
    assert grade(read(sheet), "q", ask, ", ".join(due[::-1])).verdict == "wrong"
    assert "at each step" not in words(sheet) + words(sheet, WorksheetComposer)


def test_a_number_under_of_is_a_state_if_one_is_called_so():
    given = {**THIRDS, "states": [0, 1, 2], "prior": "uniform"}
    assert list(read(pointed(given, "filtered", 2)).answers()["q"]["filtered"][0]) == ["2"]
    at_step = read(pointed(given, "filtered", "step 2")).answers()["q"]["filtered"]
    assert at_step == answer(given, None, "filtered")[1]


@pytest.mark.parametrize(("of", "said"), [(3, "no step 3"), ([1, 2], "only one step")])
def test_a_step_that_cannot_be_asked_for_is_refused(of, said):
    assert said in mistakes(pointed(THIRDS, "filtered", of))[0].message


def test_a_trap_is_told_to_have_a_row():
    _, message = refusal("kind: hmm\ntransition: {new: {new: 0.5, worn: 0.5}}", ask="stationary")
    assert "`worn: {worn: 1}`" in message


def test_some_states_of_a_stationary_distribution_have_the_working():
    assert "add up to 1" in words(pointed(TOWNS, "stationary", "A"))


def test_a_chain_works_its_last_step_in_the_notation_of_its_table():
    page = words(source(THIRDS, None, ["filtered", "stationary"]))
    assert "0.25" not in page
    assert "Predict step 9" in words(source({**THIRDS, "steps": 9}, None, "filtered"))


def test_an_even_prior_leaves_decimals_as_they_are():
    given = {**TOWNS, "prior": "uniform", "steps": 1}
    assert "0.25" in words(source(given, None, "filtered"), WorksheetComposer)


@pytest.mark.parametrize(
    "typed",
    [
        "π_A = {0}, π_B = {0}, π_C = {1}",
        "P∞(A) = {0}, P∞(B) = {0}, P∞(C) = {1}",
        "A = B = {0}, C = {1}",
        "π = [{0} {0} {1}]^T",
        "1/5 * [5*{0}, 5*{0}, 5*{1}]",
    ],
)
def test_ways_to_type_a_stationary_distribution(typed):
    sheet = read(source(TOWNS, None, "stationary"))
    for numbers, verdict in ((("2/5", "1/5"), "right"), (("1/5", "3/5"), "wrong")):
        assert grade(sheet, "q", "stationary", f'"{typed.format(*numbers)}"').verdict == verdict


def test_variants_keep_a_stationary_distribution_that_needs_no_rounding():
    ((ask, case),) = read(source(TOWNS, None, "stationary")).problems[0].questions()
    assert ask.difficulty(case).kept == (True,)


TEA = {
    "kind": "hmm",
    "states": ["hot", "cold"],
    "prior": [0.8, 0.2],
    "transition": [[0.7, 0.3], [0.4, 0.6]],
    "sensor": {"ice": [0.8, 0.3], "tea": [0.2, 0.7]},
    "observations": ["tea", "tea", "ice"],
}


@pytest.mark.parametrize(
    ("ask", "of", "ours", "others"),
    [
        ("filtered", 2, "P(X2); B2; P(X2 | e1:2); P(X2 | tea, tea)", "P(X3); B1; P(X2 | e1:3)"),
        ("smoothed", 1, "P(X1 | e1:3); P(X1 | tea, tea, ice)", "P(X1 | e1); P(X1 | tea); P(X2)"),
        ("smoothed", 2, "P(X2 | e1, ..., e3); P(X2 | e1, e2, e3)", "P(X2 | e3); P(X2 | e2:3)"),
        ("filtered", 2, "P(X2 | E1=tea, E2=tea)", "P(e2 | X2); P(X2 | X1); P(X2 | E1=tea, E2=ice)"),
        ("smoothed", 2, "P(X2 | ~i1, ~i2, i3)", "P(X2 | i1, i2, i3); P(X2 | ~i1, ~i2, ~i3)"),
        ("stationary", None, "π; P(X∞); P(X_inf)", "P(X4); p3; P(X | hot)"),
    ],
)
def test_a_label_for_another_step_or_other_observations_goes_to_a_person(ask, of, ours, others):
    sheet = read(source(TEA, ask=ask, id="q", **({"of": of} if of else {})))
    vector = ", ".join(sheet.answers()["q"][ask])
    for labels, verdict in ((ours, "right"), (others, "unreadable")):
        for label in labels.split("; "):
            assert grade(sheet, "q", ask, f"{label} = <{vector}>").verdict == verdict, label


def test_the_smoothed_step_that_is_asked_for_is_the_one_worked_out():
    page = words(source(TEA, ask="smoothed", of=1))
    assert "The message at step 1" in page and "The message at step 2" not in page


@pytest.mark.parametrize(("ask", "of"), [("stationary", {}), ("filtered", {"of": 1})])
def test_one_less_a_chance_is_not_that_chance(ask, of):
    sheet = read(source(TEA, ask=ask, id="q", **of))
    hot, _ = sheet.answers()["q"][ask]
    assert grade(sheet, "q", ask, f"P(hot) = {hot}").verdict == "right"
    assert grade(sheet, "q", ask, f"1 - P(hot) = {hot}").verdict == "unreadable"
