"""Rows of tiles."""

from tests.helpers import answer
from tests.instances import ROW


def test_the_assignments_own_estimate():
    tree = answer({**ROW, "start": "WBWEB"}, {"algorithm": "astar", "expansions": 1}, "tree")
    assert tree["h"] == 6


def test_row_costs_and_listed_goals():
    given = {
        "kind": "tile-row",
        "start": "BWE",
        "goal": ["EWB"],
        "costs": [1, 5],
        "heuristic": "inversions",
    }
    assert answer(given, {"algorithm": "astar"}, ["path", "cost"]) == {
        "path": ["BWE", "EWB"],
        "cost": 5,
    }
    assert answer({**given, "costs": [1]}, {"algorithm": "astar"}, "path") is None
