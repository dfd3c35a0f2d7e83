"""Sweeps, limits and policy iteration, against plain versions of each."""

import random
from fractions import Fraction

import pytest

from generator.core.errors import SheetError
from tests.helpers import answer, mistakes, source
from tests.topics.decisions.instances import CAR, CORNER, LIMIT, WORLD, mdp, sweeps
from tests.topics.decisions.oracles import evaluated, random_mdp, states_of, swept

IMPROVING = {"algorithm": "policy-iteration"}


def exact(values):
    return {state: Fraction(value) for state, value in values.items()}


def distance(values, others):
    return max(abs(float(Fraction(values[state])) - others[state]) for state in others)


@pytest.mark.parametrize("seed", range(40))
def test_sweeps_agree_with_plain_fractions(seed):
    rng = random.Random(seed)
    given = random_mdp(rng, rng.choice([0, "1/2", "9/10", 1]))
    start = {state: rng.randint(-2, 2) for state in states_of(given)}
    solve = sweeps(6, initial=start, updates="in-place" if seed % 2 else "synchronous")
    found = answer(given, solve, "sweeps")
    assert [exact(each) for each in found] == swept(given, 6, Fraction, start, seed % 2)[1:]


@pytest.mark.parametrize("seed", range(40))
def test_policy_iteration_agrees_with_long_value_iteration(seed):
    given = random_mdp(random.Random(seed), "4/5", most_states=8)
    found = answer(given, IMPROVING, ["values", "policy", "policies"])
    assert found["values"] == answer(given, LIMIT, "values")
    assert distance(found["values"], swept(given, 150, float)[-1]) < 1e-9
    assert all(action in found["policy"][state] for state, action in found["policies"][-1].items())


@pytest.mark.parametrize("seed", range(40))
def test_evaluation_agrees_with_a_dense_solve(seed):
    rng = random.Random(seed)
    given = random_mdp(rng, "9/10", most_states=9)
    policy = {state: action for state, action, *_ in given["transitions"] if rng.random() < 0.5}
    policy = {state: policy.get(state, "a") for state, *_ in given["transitions"]}
    found = answer(given, {"algorithm": "policy-evaluation", "policy": policy}, "values")
    assert exact(found) == evaluated(given, policy)


@pytest.mark.parametrize("seed", range(200))
def test_an_undiscounted_limit_is_that_of_many_sweeps_or_is_rightly_refused(seed):
    rng = random.Random(seed)
    given = random_mdp(rng, 1, rewards=rng.choice([(-1, 0, 0, 0, 1), (0,), (-1, 0), (-1, 1)]))
    in_place = rng.random() < 0.4
    start = {state: rng.randint(-3, 3) * (seed % 2) for state in states_of(given)}
    solve = {**LIMIT, "initial": start, "updates": "in-place" if in_place else "synchronous"}
    policy = None
    if seed % 3 == 0:
        policy = {state: "a" for state, *_ in given["transitions"]}
        solve |= {"algorithm": "policy-evaluation", "policy": policy}
    *_, before, last = swept(given, 800, float, start, in_place, policy)
    try:
        assert distance(answer(given, solve, "values"), last) < 1e-5
    except SheetError as error:
        is_undecided = "no exact limit can be found" in str(error) and not policy
        assert is_undecided or distance(before, last) > 1e-5


def test_a_free_loop_keeps_what_a_short_horizon_offers():
    """The best policy earns 0, but a sweep can always take the +1 and never meet the −2."""
    given = mdp("A wait A 1", "A go B 1 1", "B go end 1 -2")
    assert answer(given, LIMIT, "values") == {"A": 1, "B": -2, "end": 0}


def test_the_limit_in_a_free_loop_depends_on_the_start():
    given = mdp("A wait A 1", "A go end 1 3")
    assert answer(given, LIMIT, "values")["A"] == 3
    assert answer(given, {**LIMIT, "initial": {"A": 7}}, "values")["A"] == 7


def test_sweeps_in_place_settle_where_synchronous_ones_swing():
    given = mdp("A go B 1 1", "B go A 1 -1")
    assert "swings for ever" in mistakes(source(given, LIMIT, "values"))[0].message
    assert answer(given, {**LIMIT, "updates": "in-place"}, "values") == {"A": 1, "B": 0}


@pytest.mark.parametrize(
    ("given", "solve", "says"),
    [
        ({**CAR, "discount": 1}, LIMIT, "`cool` rises without end"),
        ({**CORNER, "picture": "0 . # ."}, LIMIT, "`1,4` falls without end, since no way leads"),
        (CORNER, IMPROVING, "start from a `policy` that ends"),
        (mdp("A go end 1", "A stay A 1 1"), IMPROVING, "after round 1, the value of `A` rises"),
    ],
)
def test_values_with_no_limit_are_refused(given, solve, says):
    assert says in mistakes(source(given, solve, "values"))[0].message


def test_policy_iteration_may_start_from_a_free_loop():
    given = mdp("A wait A 1", "A go end 1 3")
    assert answer(given, IMPROVING, "policies") == [{"A": "wait"}, {"A": "go"}]


def test_ties_are_exact_after_a_thousand_sweeps():
    """B and C are alike in other terms. D has the same limit, but lags by 2 to the −999."""
    loops = ["B x B 1 1", "C x C 1/3 3", "C x B 2/3", "D x D 1 1"]
    given = mdp("A b B 1", "A c C 1", "A d D 1", *loops, discount=0.5)
    found = answer(given, sweeps(1000, initial={"D": -2}), ["values", "policy"])
    assert found["policy"]["A"] == ["b", "c"]
    assert found["values"]["B"] == "2." + "0" * 29


def test_a_large_gridworld_has_an_exact_limit():
    picture = " / ".join([". " * 9 + "1", ". " * 9 + "-1", *[". " * 10] * 8])
    found = answer({**WORLD, "picture": picture}, LIMIT, ["values", "q-values"])
    for cell, own in found["q-values"].items():
        assert max(exact(own).values()) == Fraction(found["values"][cell])


@pytest.mark.parametrize("solve", [LIMIT, IMPROVING, sweeps(500)])
def test_the_work_is_bounded(solve):
    assert "--max-search" in mistakes(source(WORLD, solve, "values"), search=10)[0].message
