"""Exact values, and the game tree."""

import random

import pytest

from tests import instances
from tests.helpers import answer, exact, mistakes, source
from tests.topics.games.oracles import backed_up

MINIMAX = {"algorithm": "minimax"}


@pytest.mark.parametrize("seed", range(15))
def test_chance_nodes_average(seed):
    tree, layers = instances.game_tree(random.Random(seed)), ["max", "chance", "min"]
    given = {"kind": "game-tree", "tree": tree, "layers": layers}
    assert exact(answer(given, {"algorithm": "expectiminimax"}, "value")) == backed_up(tree, layers)


def test_a_value_builds_no_tree_and_a_tree_has_a_limit():
    given = {"kind": "nim", "piles": [3, 4, 5]}
    assert answer(given, MINIMAX, ["value", "best-move"], tree=1, search=500) == {
        "value": 1,
        "best-move": [2],
    }
    (found,) = mistakes(source(given, MINIMAX, "values"))
    assert all(word in found.message for word in ("part q", "20,000", "depth", "--max-tree"))
