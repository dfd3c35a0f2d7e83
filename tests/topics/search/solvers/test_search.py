"""The search engine, under every setting."""

import random
from itertools import product

import pytest

from tests import instances
from tests.helpers import answer, figures, mistakes, source
from tests.topics.search.oracles import by_the_book

ALGORITHMS = ["astar", "greedy", "uniform-cost", "bfs", "dfs"]


DUPLICATES = ["keep", "path", "expanded", "discard", "cheaper"]


@pytest.mark.parametrize(("algorithm", "duplicates"), list(product(ALGORITHMS, DUPLICATES)))
def test_every_setting_agrees_with_a_naive_search(algorithm, duplicates):
    rng = random.Random(algorithm + duplicates)
    orders = ["listed", "reversed", "alphabetical", "reverse-alphabetical"]
    for ties, successors, test in product(
        ["oldest", "newest", "alphabetical"], orders, ["removal", "generation"]
    ):
        given = instances.graph(rng)
        solve = {
            "algorithm": algorithm,
            "duplicates": duplicates,
            "ties": ties,
            "successors": successors,
        }
        got = answer(
            given, {**solve, "goal-test": test, "expansions": 25}, ["order", "path", "frontier"]
        )
        expected = by_the_book(
            given, algorithm, duplicates, ties, successors, test == "generation", 25
        )
        assert (got["order"], got["path"]) == expected
        if duplicates != "expanded":  # where a node at the front may be dropped instead
            assert [waiting[0] for waiting in got["frontier"][:-1]] == got["order"][1:]


def test_depth_limits_and_rounds():
    actions = [
        {"name": "left", "set": {"k": "2 * k"}},
        {"name": "right", "set": {"k": "2 * k + 1"}},
    ]
    given = {"kind": "rules", "start": {"k": 1}, "goal": "k == 6", "actions": actions}
    got = answer(given, {"algorithm": "depth-limited", "depth": 1}, ["order", "expanded", "path"])
    assert got == {"order": ["1", "2", "3"], "expanded": ["1"], "path": None}
    order = answer(given, {"algorithm": "iterative-deepening"}, "order")
    assert "".join(order) == "1" + "123" + "124536"
    assert len(figures(source(given, {"algorithm": "iterative-deepening"}, "tree"))) == 3


def test_a_loop_is_named_when_the_limit_stops_it():
    given = {"kind": "graph", "start": "S", "goal": "G", "edges": [["S", "A"], ["A", "G"]]}
    (found,) = mistakes(
        source(given, {"algorithm": "dfs", "duplicates": "keep"}, "path"), search=1000
    )
    assert all(word in found.message for word in ("part q", "limit of 1,000", "loop", "duplicates"))
