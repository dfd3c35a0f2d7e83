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
