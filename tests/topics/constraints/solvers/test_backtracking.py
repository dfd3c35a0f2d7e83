"""Backtracking, under every setting."""

import random
from itertools import product
from math import prod

import pytest

from tests import instances
from tests.helpers import answer, figures, source
from tests.instances import AUSTRALIA
from tests.topics.constraints.oracles import brute_force, domains

INFERENCES = ["none", "forward-checking", "arc-consistency"]


@pytest.mark.parametrize("seed", range(40))
def test_every_strategy_finds_just_the_true_solutions(seed):
    given = instances.csp(random.Random(seed))
    truth = brute_force(given)
    counts = answer(given, None, ["solutions", "solution-count", "space-size"])
    assert counts == {
        "solutions": truth,
        "solution-count": len(truth),
        "space-size": prod(map(len, domains(given).values())),
    }
    for inference, variables, values in product(
        INFERENCES, ["listed", "mrv", "degree", "mrv-degree"], ["listed", "lcv"]
    ):
        solve = {
            "algorithm": "backtracking",
            "inference": inference,
            "variable-order": variables,
            "value-order": values,
        }
        found = answer(given, solve, "solution")
        assert found in (truth or [None])
        if variables == values == "listed":
            assert found == next(iter(truth), None)
            tree = figures(source(given, {**solve, "find": "all"}, "tree"))[-1].picture
            assert sum(node.circled for node, _ in tree.walk()) == len(truth)
    steps = [
        answer(given, {"algorithm": "backtracking", "inference": i}, "steps") for i in INFERENCES
    ]
    assert steps == sorted(steps, reverse=True)


@pytest.mark.parametrize(
    ("settings", "steps"), [({}, 26), ({"count-root": True}, 27), ({"count": "consistent"}, 8)]
)
def test_the_three_textbook_counts_for_four_queens(settings, steps):
    solve = {"algorithm": "backtracking", **settings}
    assert answer({"kind": "queens", "n": 4}, solve, "steps") == steps


def test_orderings_follow_russell_and_norvig():
    def first(given, **solve):
        return answer(
            given, {"algorithm": "backtracking", "count": "consistent", **solve}, "assignments"
        )[0]

    started = {**AUSTRALIA, "assigned": {"WA": "red", "NT": "green"}}
    assert first(AUSTRALIA, variable_order="degree") == "SA=red"
    assert first(started, variable_order="mrv") == "SA=blue"
    blue_first = {**started, "colors": ["blue", "red", "green"]}
    assert (first(blue_first), first(blue_first, value_order="lcv")) == ("Q=blue", "Q=red")
