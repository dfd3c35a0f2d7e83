"""Misspelt names, and keys in the wrong place."""

import pytest

from generator.topics.decisions.kinds.slips import Twins
from tests.helpers import answer, mistakes, source
from tests.topics.decisions.instances import CAR, LIMIT, mdp

LEARNING = {"algorithm": "q-learning", "rate": 0.5}


def complaint(given, solve):
    (only,) = mistakes(source(given, solve, "values"))
    return only.message


@pytest.mark.parametrize(
    "pair", ["warm wram", "east East", "cool col", "tired tird", "rested rasted", "go_east go_esat"]
)
def test_a_slip_is_found_either_way_round(pair):
    first, second = pair.split()
    twins = Twins([first, second])
    assert (twins.of(first), twins.of(second)) == ([second], [first])


def test_names_that_are_merely_alike_are_no_slips():
    names = "s1 s2 s12 s21 east west cold gold play pay stateA stateB HHTT HTHT start smart"
    twins = Twins(names.split())
    assert not any(map(twins.of, names.split()))


@pytest.mark.parametrize(
    "transitions",
    [("cool go wram 1 1", "warm go cool 1 1"), ("warm go warm 1 1", "wram stop end 1 1")],
)
def test_a_misspelt_state_is_refused_unless_rewards_lists_it(transitions):
    assert "`wram` is nearly `warm`" in complaint(mdp(*transitions, discount=0.5), LIMIT)
    assert "wram" in answer(mdp(*transitions, discount=0.5, rewards={"wram": 0}), LIMIT, "values")


def test_a_misspelt_action_is_refused_unless_actions_lists_it():
    given = {"kind": "episodes", "episodes": ["A, esat, B, 1", "B, east, C, 1", "C, east, D, 1"]}
    assert "`esat` occurs only here" in complaint(given, LEARNING)
    assert answer({**given, "actions": ["east", "esat"]}, LEARNING, "values")["A"] == "1/2"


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
