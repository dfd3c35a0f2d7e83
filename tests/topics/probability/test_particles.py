"""The particle filter: by hand, against the exact belief, and as students answer it."""

from fractions import Fraction
from random import Random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.topics.probability.solvers.particles import numbers_needed, particle_filter
from tests.helpers import answer, mistakes, read, source, words
from tests.topics.probability.test_hmm import OVEN
from tests.topics.samples import grade

TWO_DAYS = {**OVEN, "observations": ["golden", "burnt"]}
NUMBERS = [0.81, 0.27, 0.93, 0.62, 0.56, 0.58, 0.09, 0.74]
SOLVE = {"algorithm": "particle-filter", "particles": ["steady", "hot"], "random": NUMBERS}
FIRST = "moved: hot, steady; weights: 0.3, 0.9; resampled: hot, steady"
SECOND = "moved: hot, steady; weights: 0.7, 0.1; resampled: steady, hot"


def graded(*lines, given=TWO_DAYS, solve=SOLVE, ask="particles"):
    typed = "|\n" + "".join(f"    {line}\n" for line in lines)
    return grade(read(source(given, solve, ask)), "q", ask, typed)


def test_a_run_that_was_worked_by_hand():
    first, second = answer(TWO_DAYS, SOLVE, "particles")
    assert list(first.values()) == [["hot", "steady"], ["3/10", "9/10"], ["hot", "steady"]]
    assert list(second.values()) == [["hot", "steady"], ["7/10", "1/10"], ["steady", "hot"]]
    assert answer(TWO_DAYS, SOLVE, "estimate") == ["1/2", "1/2"]


@pytest.mark.parametrize("start", ["after-transition", "at-start"])
@pytest.mark.parametrize("seen", [["golden", "_", "burnt"], ["_", "burnt", "golden", "_"]])
def test_thousands_of_particles_come_near_the_exact_belief(start, seen):
    given, random, moves_first = {**OVEN, "observations": seen}, Random(3), start != "at-start"
    problem = read(source(given, None, "filtered")).problems[0].case.problem
    needed = numbers_needed(3000, problem.seen, moves_first)
    numbers = (Fraction(random.randrange(10**6), 10**6) for _ in range(needed))
    particles = (0,) * 2400 + (1,) * 600
    steps = particle_filter(
        problem.model, problem.seen, particles, numbers, moves_first=moves_first, takes_end=False
    )
    exact = answer(given, {"first-observation": start}, "filtered")
    shares = [step.resampled.count(0) / 3000 for step in steps]
    assert shares == pytest.approx([float(Fraction(belief[0])) for belief in exact], abs=0.03)
    assert next(numbers, None) is None


def test_filtering_stays_exact():
    assert answer(TWO_DAYS, SOLVE, "filtered") == answer(TWO_DAYS, None, "filtered")


def test_particles_need_no_prior():
    given = {key: value for key, value in TWO_DAYS.items() if key != "prior"}
    assert "Exact" not in words(source(given, SOLVE, "estimate"))
    assert "Exact" in words(source(TWO_DAYS, SOLVE, "estimate"))


def test_the_worksheet_has_the_numbers_and_no_interval():
    page = words(source(TWO_DAYS, SOLVE, ["particles", "estimate"]), WorksheetComposer)
    assert page.count("0.81, 0.27, 0.93") == 1
    assert "[0," not in page


@pytest.mark.parametrize(
    ("given", "solve", "said"),
    [
        ({}, {"random": NUMBERS[:5]}, "needs 8 random numbers"),
        ({}, {"particles": ["steady", "hott"]}, "`hott` is not a state"),
        ({}, {"particles": 2}, "a count or a state"),
        ({}, {"particles": ["hot"] * 101}, "100"),
        (
            {"sensor": {"golden": [1, 0], "burnt": [0, 1]}},
            {"random": [0.1] * 8},
            "weight 0 at step 2",
        ),
    ],
)
def test_a_run_that_cannot_be_made_is_a_mistake(given, solve, said):
    sheet = source({**TWO_DAYS, **given}, {**SOLVE, **solve}, "particles")
    assert said in mistakes(sheet)[0].message


@pytest.mark.parametrize(
    "lines",
    [
        [f"step 1: {FIRST}", f"step 2: {SECOND}"],
        [f"1. {FIRST}", f"2. {SECOND}"],
        [FIRST, SECOND],
        ["t=1: h, s; .3, .9; h, s", "t=2: h, s; .7, .1; s, h"],
        ["1: [h, s] [0.3, 0.9] [h, s]", "2: [h, s] [0.7, 0.1] [s, h]"],
        ["1: (h, s), (0.3, 0.9), (h, s)", "2: (h, s), (0.7, 0.1), (s, h)"],
        ["1: h, s | 0.3, 0.9 | h, s", "2: h, s | 0.7, 0.1 | s, h"],
        ["1: h s -> 0.3 0.9 -> h s", "2: h s -> 0.7 0.1 -> s h"],
        ["Step 1", *FIRST.split("; "), "Step 2", *SECOND.split("; ")],
        ["day 1: move h s, w = 3/10 9/10, resample h s", f"day 2: {SECOND}"],
    ],
)
def test_particles_as_students_type_them(lines):
    assert graded(*lines).verdict == "right"


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        (SECOND.replace("hot, steady", "hot, hot"), "the move of particle 2 is wrong"),
        (SECOND.replace("0.7", "0.3"), "the weight of particle 1 is wrong"),
        (SECOND.replace("steady, hot", "hot, steady"), "the draw of particle 1 is wrong"),
        ("moved: hot, steady", "you give 0 weights for 2 particles"),
    ],
)
def test_a_student_is_told_the_first_wrong_step_and_stage(second, reason):
    found = graded(f"1: {FIRST}", f"2: {second}")
    assert found.reason == f"step 2: {reason}"
    assert Fraction(1, 2) <= found.credit < 1


def test_a_stage_that_is_skipped_may_be_left_out():
    given = {**OVEN, "observations": ["golden", "_"]}
    solve = {**SOLVE, "first-observation": "at-start"}
    lines = ["1: weights 0.9, 0.3; resampled hot, steady", "2: moved hot, steady"]
    assert graded(*lines, given=given, solve=solve).verdict == "right"


def test_the_steps_of_a_chain_need_no_labels():
    given = {key: OVEN[key] for key in ("kind", "states", "transition")} | {"steps": 2}
    assert graded("1: hot, steady", "2: hot, steady", given=given).verdict == "right"
    assert graded("1: hot, steady", "2: steady, hot", given=given).verdict == "wrong"


def test_marking_explains_the_other_boundary():
    solve = {**SOLVE, "random": [0.7, 0.27, *NUMBERS[2:]]}
    theirs = answer(TWO_DAYS, {**solve, "boundary": "at-most"}, "particles")
    found = grade(read(source(TWO_DAYS, solve, "particles")), "q", "particles", theirs)
    assert "`boundary: at-most`" in found.conventions


@pytest.mark.parametrize(
    ("rest", "verdict"),
    [
        ("; weights -; resampled -", "right"),
        ("; weights none; resampled hot, steady", "right"),
        ("; weights 1/2, 1/2", "right"),
        ("; no observation", "right"),
        (" (no observation)", "right"),
        ("; weights 0.3, 0.9", "wrong"),
        ("; weights -; resampled hot, hot", "wrong"),
    ],
)
def test_a_step_with_no_observation(rest, verdict):
    given = {**OVEN, "observations": ["_"]}
    assert graded(f"1: moved hot, steady{rest}", given=given).verdict == verdict


@pytest.mark.parametrize(
    ("weights", "verdict"), [("1/4, 3/4", "right"), ("3/4, 1/4", "wrong"), ("-", "wrong")]
)
def test_weights_may_be_normalized(weights, verdict):
    assert graded(f"1: {FIRST.replace('0.3, 0.9', weights)}", f"2: {SECOND}").verdict == verdict


def test_the_exact_belief_is_named_as_a_slip():
    exact = ", ".join(answer(TWO_DAYS, None, "filtered")[-1])
    assert "exact belief" in graded(exact, ask="estimate").reason


def test_variants_keep_particles_mixed():
    ((ask, case),) = read(source(TWO_DAYS, SOLVE, "particles")).problems[0].questions()
    assert ask.difficulty(case).kept == (True, True)
