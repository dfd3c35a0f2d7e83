"""Instances that these tests share, and short ways to get at grades and variants."""

import json
from functools import cache
from itertools import product

import pytest

from generator.classroom.variants.renewing import Dealer
from generator.core.limits import Limits
from tests.helpers import SHIPPED, read, source
from tests.instances import AUSTRALIA, PUZZLE, ROW

ASTAR = {"algorithm": "astar"}
BACKTRACKING = {"algorithm": "backtracking"}
MINIMAX = {"algorithm": "minimax"}

QUEENS = {"kind": "queens", "n": 4}
GRAPH = {
    "kind": "graph",
    "start": "S",
    "goal": "G",
    "edges": [["S", "A", 2], ["S", "B", 6], ["A", "B", 3], ["A", "G", 9], ["B", "G", 4]],
    "heuristic": {"S": 8, "A": 6, "B": 4, "G": 0},
}
OVERESTIMATE = {**GRAPH["heuristic"], "A": 12}
GRID = {"kind": "grid", "picture": "S..#.\n.#.#.\n.#..G\n", "heuristic": "manhattan"}
MAP = {"kind": "map", "colors": ["black", "gray", "red"], "picture": "2 5 3 3\n2 4 1 4\n4 4 4 4\n"}
TREE = {
    "kind": "game-tree",
    "tree": [[[3, 5], [6, 9]], {"name": "NO", "children": [[1, 2], [0, -1]]}],
}

_SEARCH_ASKS = ["tree", "cost", "admissible"]
_MAP_ASKS = ["tree", "solution", "assignments"]
# The `given`, `solve` and `ask` of a part for each way in which an instance can vary.
VARYING = {
    "puzzle": (PUZZLE, ASTAR, _SEARCH_ASKS),
    "row": ({**ROW, "start": "BBBWWWE"}, {"algorithm": "greedy"}, _SEARCH_ASKS),
    "graph": (GRAPH, ASTAR, _SEARCH_ASKS),
    "inadmissible": ({**GRAPH, "heuristic": OVERESTIMATE}, ASTAR, _SEARCH_ASKS),
    "grid": (GRID, ASTAR, _SEARCH_ASKS),
    "picture": (MAP, BACKTRACKING, _MAP_ASKS),
    "borders": (AUSTRALIA, BACKTRACKING, _MAP_ASKS),
    "tree": (TREE, {"algorithm": "alpha-beta"}, ["tree", "pruned", "value"]),
}

each_shipped_sheet = pytest.mark.parametrize("sheet", SHIPPED, ids=lambda path: path.stem)
each_varying_sheet = pytest.mark.parametrize(("name", "seed"), list(product(VARYING, range(2))))


def grade(ran, part, ask):
    """What `check --json` printed of one question."""
    return json.loads(ran.out)["parts"][part][ask]


def verdicts(ran):
    """Those that `check --json` printed, each under "PART ASK"."""
    return {
        f"{part} {ask}": fields["verdict"]
        for part, grades in json.loads(ran.out)["parts"].items()
        for ask, fields in grades.items()
    }


def variants(text, number, seed=7):
    """The files of so many variants of a sheet."""
    dealer = Dealer(read(text), str(seed), Limits(), lambda status: None)
    return [dealer.text(*each) for each in enumerate(dealer.deal([None] * number), 1)]


@cache
def original_and_variants(name, seed):
    """One of `VARYING` as a sheet, then four variants of it."""
    original = source(*VARYING[name], vary=True)
    return original, *variants(original, 4, seed)


def answers_of(texts):
    """Each sheet's answers to its part q."""
    return [read(text).answers()["q"] for text in texts]


def distinct(values):
    """How many different JSON values these are."""
    return len({json.dumps(value, sort_keys=True) for value in values})
