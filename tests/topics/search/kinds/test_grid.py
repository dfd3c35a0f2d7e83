"""Mazes on a grid."""

from itertools import pairwise

from tests.helpers import answer, exact


def test_grid_paths_are_shortest_and_avoid_walls():
    given = {"kind": "grid", "picture": "S#G\n.#.\n...\n", "heuristic": "manhattan"}
    got = answer(given, {"algorithm": "astar"}, ["path", "cost"])
    cells = [tuple(map(int, cell.split(","))) for cell in got["path"]]
    assert exact(got["cost"]) == 6
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(cells))
