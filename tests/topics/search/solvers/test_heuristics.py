"""Verdicts on a heuristic, from a check of every state."""

import random

import pytest

from tests import instances
from tests.helpers import answer, source, words
from tests.instances import PUZZLE
from tests.topics.search.oracles import INF, arcs, true_costs
from tests.topics.search.solvers.test_search import DUPLICATES


@pytest.mark.parametrize("seed", range(60))
def test_verdicts_and_costs_match_bellman_ford(seed):
    rng = random.Random(seed)
    given = instances.graph(rng)
    costs = true_costs(given)
    made_admissible = seed % 2 == 1
    if made_admissible:
        given["heuristic"].update(
            {name: rng.randint(0, min(cost, 20)) for name, cost in costs.items()}
        )
    h = given["heuristic"]
    cheapest = None if costs["S"] == INF else costs["S"]
    assert answer(given, None, "admissible") == all(h[name] <= cost for name, cost in costs.items())
    assert answer(given, None, "consistent") == all(
        h[a] <= c + h[b] for a, b, c in arcs(given) if a in costs
    )
    assert answer(given, {"algorithm": "ucs"}, "cost") == cheapest
    for duplicates in DUPLICATES[1:]:
        got = answer(given, {"algorithm": "astar", "duplicates": duplicates}, ["cost", "optimal"])
        assert got["cost"] == cheapest or not got["optimal"]
        if made_admissible and duplicates in ("path", "cheaper"):
            assert got["optimal"]
    shortest = answer(given, {"algorithm": "bfs"}, "path")
    assert len(answer(given, {"algorithm": "ids"}, "path") or ()) == len(shortest or ())


@pytest.mark.parametrize(
    ("heuristic", "verdict"),
    [("manhattan + misplaced", False), ("manhattan - misplaced", True), ("1", False)],
)
def test_other_forms_are_checked_state_by_state(heuristic, verdict):
    given = {
        "kind": "sliding-puzzle",
        "start": "_12/345",
        "goal": "12_/345",
        "heuristic": heuristic,
    }
    assert answer(given, None, "admissible") is verdict


def test_a_doubled_heuristic_gets_a_counterexample():
    text = words(
        source({**PUZZLE, "heuristic": "2 * misplaced"}, {"algorithm": "astar"}, "optimal")
    )
    assert "No, A* is not guaranteed" in text
    assert "= 2, but 1_3/824/765 → 123/8_4/765 reaches a goal at a cost of only 1" in text


def test_a_counterexample_is_found_in_an_endless_space():
    given = {
        "kind": "rules",
        "start": {"k": 0},
        "goal": "k == 3",
        "actions": [{"name": "up", "set": {"k": "k + 1"}}],
    }
    assert answer({**given, "heuristic": "2 * abs(3 - k)"}, None, "admissible") is False
