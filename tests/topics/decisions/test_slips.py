"""Slips in MDPs, gridworlds and episodes, which must never pass for something else."""

import pytest

from tests.helpers import answer, instance, mistakes, refusal, source
from tests.topics.decisions.instances import CAR, LIMIT, WORLD, mdp, sweeps

LEARNING = {"algorithm": "q-learning", "rate": 0.5}


def complaint(given, solve):
    (only,) = mistakes(source(given, solve, "values"))
    return only.message


def episodes(*steps, **keys):
    return {"kind": "episodes", "episodes": list(steps), **keys}


@pytest.mark.parametrize(
    ("transitions", "key", "names"),
    [
        (("cool go wram 1 1", "warm go cool 1 1"), "states", "cool warm wram"),
        (("dry go damp 1 1", "dry run dame 1 1", "damp go dry 1 1"), "states", "dry damp dame"),
        (("low go Low 1 1", "Low go low 1 1"), "states", "low Low"),
        (("s_1 go s1 1 1", "s1 go s_1 1 1"), "states", "s1 s_1"),
        (("A wait B 1 1", "B Wait A 1 1"), "actions", "wait Wait"),
    ],
)
def test_twins_in_an_mdp_are_refused_unless_both_are_declared(transitions, key, names):
    given = mdp(*transitions, discount=0.5)
    message = complaint(given, LIMIT)
    assert all(f"`{name}`" in message for name in (*names.split()[-2:], key))
    assert answer({**given, key: names.split()}, LIMIT, "values")


@pytest.mark.parametrize(
    ("steps", "key", "names"),
    [
        (("A, esat, B, 1", "B, east, C, 1", "C, east, D, 1"), "actions", "east esat"),
        (("A, up, B, 1", "B, up, C, 1", "C, Up, D, 1", "D, Up, E, 1"), "actions", "up Up"),
        (("A, go, hall, 1", "Hall, go, A, 1") * 2, "states", "A hall Hall"),
    ],
)
def test_twins_in_episodes_are_refused_unless_both_are_declared(steps, key, names):
    message = complaint(episodes(*steps), LEARNING)
    assert all(f"`{name}`" in message for name in (*names.split()[-2:], key))
    assert answer(episodes(*steps, **{key: names.split()}), LEARNING, "values")


def test_names_that_are_merely_alike_are_no_slips():
    given = mdp("s1 east s2 1 1", "s1 west cold 1 0", "s2 east gold 1 1", "s2 west s12 1 0")
    assert answer(given, LIMIT, "values")["s1"] == 2


def test_spaces_in_a_cell_make_no_other_state():
    given = mdp(["(0,0)", "go", "(0, 1)", 1, 0], ["(0,1)", "go", "(0,2)", 1, 8], discount=0.5)
    solve = {"algorithm": "policy-evaluation", "policy": {"(0, 1)": "go"}}
    assert answer(given, solve, "values") == {"(0,0)": 4, "(0,1)": 8, "(0,2)": 0}


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"states": ["cool", "warm"]}, "`overheated` is not in `states`"),
        ({"states": ["cool", "warm", "overheated", "icy"]}, "`icy` is in no transition"),
        ({"actions": ["slow"]}, "`fast` is not in `actions`"),
    ],
)
def test_declared_names_must_be_those_of_the_transitions(keys, says):
    assert says in complaint({**CAR, **keys}, LIMIT)


def test_declared_names_give_the_order_of_sweeps_and_of_actions():
    given = mdp("A on B 1 0", "A off C 1 0", "B on C 1 4", states="B A C", actions="off on")
    assert answer(given, sweeps(1, updates="in-place"), "values")["A"] == 4
    assert answer(given, {"algorithm": "policy-iteration"}, "policies")[0]["A"] == "off"


@pytest.mark.parametrize(
    ("transitions", "says"),
    [
        (("A go B 1", "B go C 1"), "no reward anywhere"),
        (("A, go, B, 1,000",), "number with a comma"),
        (("A go B 10",), "the fourth entry is a chance"),
        (("A go B 5 0.5", "A go C -1 0.5"), "chance after the reward"),
        (("A go B 1 0.25", "A go C 0 0.75"), "chance after the reward"),
        (("A go 0.5 B 1", "A go 0.5 C 2"), "chance before the next state"),
        (("0 go 1.0 1 5", "1 go 0.5 0 2", "1 go 0.5 2 2"), "chance before the next state"),
        (("A B go 1 5", "B C go 1 2"), "action seems to come third"),
        (("A go B 1 5", "B C go 1 2", "C stop D 1 0"), "action seems to come third"),
        (("A go B 1 5", "go B C 1 2", "B stop A 1 0"), "action seems to come first"),
        (("go A B 1 5", "go B C 1 2"), "action seems to come first"),
    ],
)
def test_transitions_that_cannot_be_meant_are_refused(transitions, says):
    assert says in complaint(mdp(*transitions), LIMIT)


@pytest.mark.parametrize(
    "given",
    [
        mdp("A go B 1 0"),
        mdp("A go B 1", rewards={"B": 1}),
        mdp("A go B 0.25 0.75", "A go C 0.75 0.25"),
        mdp("A left left 0.8 1", "A left right 0.2 0", "A right right 1 2"),
        mdp("0 go 1 1 3"),
    ],
)
def test_transitions_that_only_look_odd_are_read(given):
    assert answer(given, LIMIT, "values")


def test_steps_with_the_action_third_are_refused():
    assert "come third" in complaint(episodes("A, B, go, 1", "B, C, go, 2"), LEARNING)


@pytest.mark.parametrize(
    ("picture", "says"),
    [
        ("|\n  . . 1,5\n  . . -1,5", "write `1.5`"),
        ("|\n  . . 2,000\n  . . -2,000", "write `2000`"),
        ("|\n  .,.,2,000", "write `2000`"),
        ("[[., ., 0,5]]", "write `0.5`"),
        ("|\n  -1 -1 10\n  S -1 -1", "`living-reward: -1`"),
        ("|\n  -0.1 -0.1 5\n  S . .", "`living-reward: -0.1`"),
        ("|\n  0 0 1\n  S 0 -1\nliving-reward: -2", "write `.` for a free cell"),
    ],
)
def test_cells_that_cannot_be_meant_are_refused(picture, says):
    assert says in refusal(f"kind: gridworld\npicture: {picture}", ask="values")[1]


@pytest.mark.parametrize(
    "picture",
    [
        "|\n  -9 -9 -9 -9\n  1 S . 10\n  -9 -9 -9 -9",
        "|\n  . . . .\n  S -100 -100 0",
        "10 S 10",
        "|\n  S,.,1,5\n  .,.,.,.",
        "|\n  0.1 . 0.1\n  S . 5\nliving-reward: 0",
    ],
)
def test_cliffs_and_repeated_terminals_are_read(picture):
    assert instance(f"kind: gridworld\npicture: {picture}").numbers


@pytest.mark.parametrize("rate", ["25%", "25 %", "25%/episode"])
def test_a_rate_may_be_a_percentage(rate):
    assert answer(episodes("A, go, B, 8"), {**LEARNING, "rate": rate}, "updates") == [2]


def test_noise_may_be_a_percentage():
    assert answer({**WORLD, "noise": "20%"}, LIMIT, "values") == answer(WORLD, LIMIT, "values")


def test_a_policy_to_evaluate_must_be_named_if_there_is_a_choice():
    evaluation = {"algorithm": "policy-evaluation"}
    assert "add `policy`" in complaint(CAR, evaluation)
    assert answer(mdp("A go B 1 3"), evaluation, "values")["A"] == 3


@pytest.mark.parametrize("policy", ["random", "stay"])
@pytest.mark.parametrize("algorithm", ["policy-iteration", "policy-evaluation"])
def test_no_other_policy_is_advised_if_none_ends(algorithm, policy):
    given = mdp("A stay A 1 -1", "A spin A 1 -2")
    assert "`policy`" not in complaint(given, {"algorithm": algorithm, "policy": policy})


def test_the_random_policy_is_advised_if_it_ends():
    given = mdp("A stay A 1 -1", "A quit B 1 -2")
    assert "such as `random`" in complaint(given, {"algorithm": "policy-iteration"})


@pytest.mark.parametrize(
    ("given", "solve", "says"),
    [
        (CAR, {**LIMIT, "gamma": 0.5}, "move it under `given`"),
        ({**CAR, "terminals": ["overheated"]}, LIMIT, "no transition leaves is terminal"),
        (CAR, {"algorithm": "policy-iteration", "iterations": 1}, "`algorithm: policy-evaluation`"),
    ],
)
def test_a_misplaced_key_is_told_where_it_belongs(given, solve, says):
    assert says in complaint(given, solve)


def test_a_discount_may_be_a_percentage():
    assert answer({**CAR, "discount": "50%"}, LIMIT, "values") == answer(CAR, LIMIT, "values")
