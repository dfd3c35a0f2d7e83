"""Nim."""

import random
from functools import reduce
from operator import xor

import pytest

from tests.helpers import answer, nodes
from tests.topics.games.solvers.test_minimax import MINIMAX


@pytest.mark.parametrize("seed", range(40))
def test_nim_follows_boutons_theory(seed):
    rng = random.Random(seed)
    piles, most = [rng.randint(1, 6) for _ in range(rng.randint(1, 4))], rng.choice([1, 2, 3, 6])
    heaps = [pile % (most + 1) for pile in piles]
    normal = reduce(xor, heaps) != 0
    for rule, wins in (("wins", normal), ("loses", normal if max(heaps) > 1 else not normal)):
        given = {"kind": "nim", "piles": piles, "max-take": most, "last-stick": rule}
        assert answer(given, MINIMAX, "value") == (1 if wins else -1)


@pytest.mark.parametrize(("piles", "size"), [([3, 2], 86), ([2, 2, 2], 550), ([3, 2, 1], 447)])
def test_tree_sizes(piles, size):
    assert len(list(nodes(answer({"kind": "nim", "piles": piles}, None, "tree")))) == size
