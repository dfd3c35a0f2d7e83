"""Alpha-beta, under every setting."""

import random
from fractions import Fraction
from itertools import product
from operator import eq, ge, le

import pytest

from generator.core.words import plain
from tests import instances
from tests.helpers import answer, figures, source
from tests.topics.games.oracles import addresses, backed_up, visited_by_the_book

INF = float("inf")


@pytest.mark.parametrize("seed", range(40))
def test_alpha_beta_agrees_with_minimax_and_the_textbook(seed):
    tree = instances.game_tree(random.Random(seed))
    for layers, equal, direction, window in product(
        (["max", "min"], ["min", "max"]),
        (True, False),
        ("left-to-right", "right-to-left"),
        ((-INF, INF), (-1, 1)),
    ):
        given = {"kind": "game-tree", "tree": tree, "layers": layers}
        solve = {
            "algorithm": "alpha-beta",
            "prune-on-equal": equal,
            "direction": direction,
            "window": list(map(str, window)),
        }
        got = answer(given, solve, ["value", "move-values", "pruned", "cutoffs", "first-cutoff"])
        assert got["value"] == backed_up(tree, layers)
        assert got["move-values"] == [backed_up(child, layers, depth=1) for child in tree]
        assert got["first-cutoff"] == next(iter(got["cutoffs"]), None)
        assert all(cutoff["arc"] in got["pruned"] for cutoff in got["cutoffs"])
        # Without pruning on equality, the fail-hard and fail-soft versions differ.
        if equal:
            visited = visited_by_the_book(tree, layers[0], window, direction)
            unvisited = [address for address, _ in addresses(tree) if address not in visited]
            assert got["pruned"] == unvisited


@pytest.mark.parametrize("seed", range(40))
def test_every_printed_value_or_bound_is_true(seed):
    rng = random.Random(seed)
    tree, layers = instances.game_tree(rng), rng.choice([["max", "min"], ["max", "chance", "min"]])
    solve = {
        "algorithm": "alpha-beta",
        "prune-on-equal": seed % 2 == 0,
        "window": rng.choice([["-inf", "inf"], [-1, 1]]),
    }
    (figure,) = figures(
        source({"kind": "game-tree", "tree": tree, "layers": layers}, solve, "values")
    )
    for (node, depth), (_, subtree) in zip(figure.picture.walk(), addresses(tree), strict=True):
        if node.lines:
            truth = backed_up(subtree, layers, depth)
            sign, _, number = plain(node.lines[0]).replace("−", "-").rpartition("\xa0")
            holds = {"": eq, "≥": ge, "≤": le}[sign]
            assert holds(truth, Fraction(number))


def test_equality_prunes_only_when_asked():
    given = {"kind": "game-tree", "tree": [[10], [10, 0]]}
    solve = {"algorithm": "alpha-beta"}
    assert answer(given, solve, "cutoffs") == [{"arc": "2.2", "kind": "alpha"}]
    assert answer(given, {**solve, "prune-on-equal": False}, "pruned-leaves") == []


def test_the_longest_game_is_not_too_deep_to_search():
    given = {"kind": "nim", "piles": [400], "max-take": 1}
    assert answer(given, {"algorithm": "alpha-beta"}, ["value", "cutoffs"]) == {
        "value": 1,
        "cutoffs": [],
    }
