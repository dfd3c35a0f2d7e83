"""Alpha-beta in the best order."""

import random
from math import ceil, floor

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Figure
from tests.helpers import answer, document, figures, source

BEST = {"algorithm": "alpha-beta", "direction": "best-first"}
TREE = {"kind": "game-tree", "tree": [[5, 1], [9, 4]]}


def uniform_tree(rng, branching, depth):
    if depth == 0:
        return rng.randint(-9, 9)
    return [uniform_tree(rng, branching, depth - 1) for _ in range(branching)]


def leaves_of(figure):
    return [node.lines[0] for node, _ in figure.picture.walk() if not node.children]


@pytest.mark.parametrize("seed", range(24))
def test_it_visits_knuth_and_moores_minimal_tree(seed):
    rng = random.Random(seed)
    branching, depth = rng.randint(2, 3), rng.randint(1, 5)
    layers = rng.choice([["max", "min"], ["min", "max"]])
    given = {"kind": "game-tree", "tree": uniform_tree(rng, branching, depth), "layers": layers}
    visited = branching**depth - len(answer(given, BEST, "pruned-leaves"))
    assert visited == branching ** ceil(depth / 2) + branching ** floor(depth / 2) - 1


def test_addresses_are_those_of_the_tree_as_given():
    assert answer(TREE, BEST, ["pruned", "pruned-leaves", "best-move"]) == {
        "pruned": ["1.1"],
        "pruned-leaves": [1],
        "best-move": [2],
    }


def test_the_key_has_the_tree_as_given_and_then_reordered():
    given, reordered = figures(source(TREE, BEST, ["utilities", "pruned-leaves"]))
    assert leaves_of(given) == ["5", "1", "9", "4"]
    assert leaves_of(reordered) == ["4", "9", "1", "5"]
    assert [child.arc for child in reordered.picture.children] == ["#2", "#1"]
    assert [node.rows for node, _ in reordered.picture.walk() if node.pruned] == [["no.\xa01"]]


def test_a_worksheet_does_not_give_the_order_away():
    blocks = document(source(TREE, BEST, "pruned"), WorksheetComposer).blocks
    orders = {tuple(leaves_of(block)) for block in blocks if isinstance(block, Figure)}
    assert orders == {("5", "1", "9", "4")}
