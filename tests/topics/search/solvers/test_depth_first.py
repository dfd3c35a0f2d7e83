"""IDA*, and children that come one by one."""

import random
from itertools import product

import pytest

from tests import instances
from tests.helpers import answer
from tests.topics.search import oracles

ORDERS = ["listed", "reversed", "alphabetical"]


@pytest.mark.parametrize("children", ["together", "one-by-one"])
def test_ida_star_agrees_with_the_recursive_one(children):
    rng = random.Random(children)
    for successors in ORDERS * 12:
        given = instances.graph(rng)
        solve = {"algorithm": "ida-star", "successors": successors, "children": children}
        got = answer(given, solve, ["limits", "order", "path"])
        assert (got["limits"], got["order"], got["path"]) == oracles.ida_star(given, successors)


@pytest.mark.parametrize("goal_test", ["removal", "generation"])
def test_ida_star_costs_what_astar_does_with_an_admissible_heuristic(goal_test):
    rng = random.Random(goal_test)
    for _ in range(30):
        given = instances.graph(rng)
        true = oracles.true_costs(given)
        given["heuristic"] = {n: min(h, true.get(n, h)) for n, h in given["heuristic"].items()}
        got = answer(given, {"algorithm": "ida*", "goal-test": goal_test}, ["cost", "optimal"])
        assert got == answer(given, {"algorithm": "astar"}, ["cost", "optimal"])


def test_children_one_by_one_are_those_of_a_recursive_search():
    rng = random.Random(3)
    for successors, duplicates, depth in [*product(ORDERS, ["path", "discard"], [2, 99])] * 3:
        given = instances.graph(rng)
        solve = {"successors": successors, "duplicates": duplicates, "depth": depth}
        solve |= {"algorithm": "dfs", "children": "one-by-one"}
        got = answer(given, solve, ["order", "generated", "frontier"])
        order = oracles.recursive_dfs(given, successors, duplicates == "discard", depth)
        assert got["order"] == order
        assert got["generated"] == list(dict.fromkeys(order))
        assert got["frontier"] == [*([state] for state in order[1:]), []]


@pytest.mark.parametrize("ties", ["oldest", "newest", "alphabetical"])
@pytest.mark.parametrize("duplicates", ["path", "expanded"])
def test_when_children_come_changes_no_order_unless_generating_marks_them(ties, duplicates):
    rng = random.Random(ties)
    solve = {"algorithm": "dfs", "ties": ties, "duplicates": duplicates}
    for _ in range(10):
        given = instances.graph(rng)
        lazy = answer(given, {**solve, "children": "one-by-one"}, ["order", "path"])
        assert lazy == answer(given, solve, ["order", "path"])
