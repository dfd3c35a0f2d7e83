"""Hill climbing and beam search."""

import random
from itertools import product

import pytest

from tests import instances
from tests.helpers import answer
from tests.topics.search import oracles

ORDERS = ["listed", "reversed", "alphabetical"]


def graph_with_plateaus(rng):
    given = instances.graph(rng)
    heuristic = {name: rng.randint(0, 2) for name in given["heuristic"]}
    return {**given, "heuristic": {**heuristic, "S": 2}}


@pytest.mark.parametrize("sideways", [False, True])
def test_hill_climbing_agrees_with_a_plain_loop(sideways):
    rng = random.Random(1)
    for successors in ORDERS * 15:
        given = graph_with_plateaus(rng)
        solve = {"algorithm": "hill-climbing", "successors": successors, "sideways": sideways}
        visited = oracles.climb(given, successors, sideways)
        path = visited if visited[-1] == "G" else None
        assert answer(given, solve, ["order", "path"]) == {"order": visited, "path": path}


def test_backtracking_agrees_with_a_stack_of_sorted_children():
    rng = random.Random(2)
    for successors in ORDERS * 12:
        given = graph_with_plateaus(rng)
        solve = {"algorithm": "hill-climbing", "successors": successors, "backtrack": True}
        got = answer(given, solve, ["order", "path"])
        assert (got["order"], got["path"]) == oracles.climb_with_backtracking(given, successors)


@pytest.mark.parametrize("ties", ["oldest", "newest", "alphabetical"])
def test_a_beam_agrees_with_a_list_of_paths(ties):
    rng = random.Random(ties)
    for successors, width in [*product(ORDERS, [1, 2, 3])] * 4:
        given = graph_with_plateaus(rng)
        solve = {"algorithm": "beam", "successors": successors, "width": width, "ties": ties}
        got = answer(given, solve, ["levels", "path"])
        assert (got["levels"], got["path"]) == oracles.beam(given, successors, width, ties)
