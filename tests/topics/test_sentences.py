"""Sentences on the instances at the edge of what they were written for."""

import random

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.document.blocks import Figure
from tests import instances
from tests.backends.documents import tex_of
from tests.helpers import answer, document, source, words

BACKTRACKING = {"algorithm": "backtracking"}
CHECKING = {**BACKTRACKING, "inference": "fc"}
EMPTY = {"kind": "csp", "variables": {"A": [1]}, "constraints": ["A > 1"]}
CLASH = {"kind": "map", "colors": ["r", "g"], "picture": "A B", "assigned": {"A": "r", "B": "r"}}
NARROW = {"algorithm": "alpha-beta", "window": [-1, 1]}
HIGH = {"kind": "game-tree", "tree": [[3, 5], [6, 9], [12, 20]]}
DETOUR = {
    "kind": "graph",
    "start": "S",
    "goal": "G",
    "edges": [["S", "A", 1], ["A", "G", 1], ["S", "G", 6]],
    "heuristic": {"S": 2, "A": 1},
}


@pytest.mark.parametrize(
    ("given", "solve", "ask", "says", "never"),
    [
        (EMPTY, CHECKING, "tree", "no value is left for A", "No domain runs empty"),
        (EMPTY, CHECKING, "domains", "no value is left for A", "no domain changes"),
        (EMPTY, {"algorithm": "ac3"}, "revisions", "Before any arc is revised", "runs empty,"),
        (EMPTY, None, "solution-count", "No value of A satisfies", "None of them"),
        (CLASH, BACKTRACKING, "tree", "already breaks a constraint: A ≠ B", "No value clashes"),
        (CLASH, BACKTRACKING, "steps", "already breaks", "Each is one step"),
        (CLASH, None, "solution", "already breaks", "A complete search"),
        (
            {**CLASH, "assigned": {"A": "r", "B": "g"}},
            BACKTRACKING,
            "assignments",
            "no constraint is broken",
            "table",
        ),
        (
            {**EMPTY, "constraints": []},
            CHECKING,
            ["assignments", "domains"],
            "reaches a solution",
            "last column",
        ),
        (
            {"kind": "tic-tac-toe", "board": "XXX/OO./..."},
            {"algorithm": "minimax"},
            "value",
            "X has won",
            "to move",
        ),
        (
            {"kind": "tic-tac-toe", "board": "XOX/XOO/OXX"},
            {"algorithm": "minimax"},
            "value",
            "a draw.",
            "to move",
        ),
        (
            HIGH,
            NARROW,
            "first-cutoff",
            "lies outside the starting window",
            "cannot change the result",
        ),
        (HIGH, {**NARROW, "window": [0, 20]}, "best-move", "move 3", "outside"),
        (
            {"kind": "csp", "variables": {"diff": [1], "B": [2]}, "constraints": ["diff < B"]},
            None,
            "solution",
            "diff <",
            "alldiff",
        ),
    ],
)
def test_edge_instances_get_true_sentences(given, solve, ask, says, never):
    text = words(source(given, solve, ask))
    assert (says in text, never in text) == (True, False), text


@pytest.mark.parametrize(
    ("algorithm", "sure", "says"),
    [
        (None, True, "A* is guaranteed"),
        ("greedy", False, "Here its path costs 6, and the cheapest costs 2"),
        ("bfs", False, "a move can cost 1 or 6"),
        ("dfs", False, "happens to find a cheapest path"),
        ("ucs", True, "uniform-cost search is guaranteed"),
    ],
)
def test_optimal_answers_for_the_parts_own_algorithm(algorithm, sure, says):
    solve = algorithm and {"algorithm": algorithm}
    assert answer(DETOUR, solve, "optimal") is sure
    assert says in words(source(DETOUR, solve, "optimal"))


@pytest.mark.parametrize("seed", range(25))
def test_a_guaranteed_search_finds_a_cheapest_path(seed):
    rng = random.Random(seed)
    given = instances.graph(rng)
    if seed % 2:
        given["edges"] = [[a, b, 2] for a, b, _ in given["edges"]]
    cheapest = answer(given, {"algorithm": "ucs"}, "cost")
    for algorithm in ("ucs", "bfs", "ids", "astar"):
        for duplicates in ("path", "expanded", "discard", "cheaper"):
            solve = {
                "algorithm": algorithm,
                "duplicates": duplicates,
                "goal-test": rng.choice(["early", "late"]),
            }
            found = answer(given, solve, ["cost", "optimal"])
            assert found["cost"] == cheapest or not found["optimal"]
    assert answer(given, {"algorithm": "bfs"}, "optimal") or not seed % 2


def test_next_leaves_out_nodes_at_the_depth_limit():
    given = {"kind": "graph", "start": "S", "goal": "G", "edges": "S -> A, S -> B, A -> C, B -> G"}
    assert answer(given, {"algorithm": "depth-limited", "depth": 1, "expansions": 1}, "next") == []
    assert answer(given, {"algorithm": "depth-limited", "depth": 2, "expansions": 2}, "next") == [
        "B"
    ]


def test_a_variable_may_have_any_name_on_a_worksheet():
    given = {"kind": "csp", "variables": {"children": [1], "rounds": [2]}}
    assert "Give a solution" in words(source(given, None, "solution"), WorksheetComposer)


def test_one_problems_question_leaves_anothers_map_on_the_worksheet():
    text = """problems:
- {given: {kind: map, colors: 2, borders: X-Y}, ask: constraint-graph}
- {given: {kind: map, colors: 2, borders: X-Y}, ask: solution-count}
"""
    kinds = [type(block).__name__ for block in document(text, WorksheetComposer).blocks]
    assert (kinds.count(Figure.__name__), kinds.index("Figure") > kinds.index("Heading", 1)) == (
        1,
        True,
    )


def test_a_worksheet_never_names_the_keys_author():
    text = "author: Instructor\nproblems: [{text: a}]"
    assert "Instructor" in tex_of(document(text))
    assert "Instructor" not in tex_of(document(text, WorksheetComposer))
