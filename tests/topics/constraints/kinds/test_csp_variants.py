"""Variants of a constraint problem that a sheet writes out."""

import random

import pytest

from generator.core.dice import Dice
from tests import instances
from tests.classroom.helpers import variants
from tests.helpers import answer, instance, read, source
from tests.topics.constraints.oracles import brute_force

DAYS = """kind: csp
variables: {X: [Mon, Tue, Wed], Y: [Mon, Tue, Wed], Room: [big, small]}
constraints:
- X < Y
- {variables: [X, Room], allowed: [[Mon, big], [Tue, small], [Wed, big]]}"""


@pytest.mark.parametrize("seed", range(30))
def test_a_variant_is_a_problem_of_the_same_size(seed):
    given = instances.csp(random.Random(seed))
    original = read(source(given, None, "solutions")).problems[0].case.problem
    new = given | original.vary(Dice(str(seed)), {}, thorough=seed % 2 == 0)
    assert sorted(new["variables"].values()) == sorted(given["variables"].values())
    assert list(map(len, new["constraints"])) == list(map(len, given["constraints"]))
    assert answer(new, None, "solutions") == brute_force(new)


def test_names_stay_with_their_variables_and_keep_an_order_that_is_compared():
    original, dice = instance(DAYS), Dice("0")
    drawn = [original.vary(dice, {}, thorough=False) for _ in range(20)]
    listed = {name: list(values) for name, values in original.variables.items()}
    assert all(changes["variables"] == listed for changes in drawn)
    assert {changes["constraints"][0] for changes in drawn} == {"X < Y", "Y < X"}
    tables = [changes["constraints"][1]["allowed"] for changes in drawn]
    assert {len(rows) for rows in tables} == {3}
    assert len(set(map(str, tables))) > 3


def test_a_part_that_only_fixes_a_value_inherits_the_variant():
    given = {
        "kind": "csp",
        "variables": {"A": [1, 2, 3], "B": [1, 2, 3, 4], "C": [1, 2, 4]},
        "constraints": ["A < B", "B != C"],
    }
    parts = [{"ask": "solutions"}, {"given": {"assigned": {"A": 1}}, "ask": "solution"}]
    for text in variants(source(given, vary=True, parts=parts), 3):
        first, second = (part.case.problem for part in read(text).problems[0].parts)
        assert first.identity() == second.identity()


def test_what_stands_in_the_way_of_variants_is_found():
    assert "no constraints" in instance("kind: csp\nvariables: {A: [1, 2]}").why_fixed()
    assert instance(DAYS).quoted_in("Recall that X<Y.") == "constraints"
    assert instance(DAYS).quoted_in("Rooms are big, small.") == "domains"
    assert instance(DAYS).quoted_in("X and Y are talks.") is None
