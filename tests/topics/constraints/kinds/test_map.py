"""Map coloring."""

import random
from itertools import product

import pytest

from tests import instances
from tests.helpers import answer


@pytest.mark.parametrize("seed", range(30))
def test_colourings_match_brute_force_on_the_cells(seed):
    given = instances.region_map(random.Random(seed))
    cells = {
        (r, c): name
        for r, row in enumerate(given["picture"])
        for c, name in enumerate(row)
        if name != "."
    }
    touching = [
        (a, b)
        for p, a in cells.items()
        for q, b in cells.items()
        if a != b and abs(p[0] - q[0]) + abs(p[1] - q[1]) == 1
    ]
    names = sorted(set(cells.values()))
    colourings = (
        dict(zip(names, colours, strict=True))
        for colours in product(given["colors"], repeat=len(names))
    )
    truth = [
        colouring
        for colouring in colourings
        if all(colouring[a] != colouring[b] for a, b in touching)
    ]
    got = answer(
        given, {"algorithm": "backtracking"}, ["solution", "solution-count", "constraint-graph"]
    )
    assert (got["solution"], got["solution-count"]) == (next(iter(truth), None), len(truth))
    assert {tuple(edge) for edge in got["constraint-graph"]} == {
        (a, b) for a, b in touching if a < b
    }
