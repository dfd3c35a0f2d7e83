"""A key states every convention that an answer turns on, and few others."""

import random
from itertools import product

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests import instances
from tests.helpers import answer, read, source
from tests.topics.search.pages import ASTAR, LOW, ROADS, paragraphs, problem

CHOICES = {
    "ties": ["oldest", "newest", "alphabetical"],
    "successors": ["listed", "reversed", "alphabetical"],
    "duplicates": ["path", "expanded", "discard", "cheaper"],
}
FORK = {
    "kind": "graph",
    "start": "S",
    "goal": "G",
    "edges": "S -> B, S -> A, B -> G, A -> Y, A -> X, B -> H",
}


def stated(given, solve, ask, *composer):
    return " ".join(paragraphs(source(given, solve, ask), "conventions", *composer))


def as_marked(given, solve, ask):
    """The answer, less the order of what has none."""
    found = answer(given, solve, ask)
    return sorted(found) if ask == "next" else found


@pytest.mark.parametrize("seed", range(40))
def test_no_choices_among_the_omitted_conventions_change_the_answer(seed):
    rng = random.Random(seed)
    given = instances.graph(rng)
    solve = {name: rng.choice(values) for name, values in CHOICES.items()}
    solve["algorithm"] = rng.choice(["astar", "greedy", "ucs", "bfs", "dfs", "ids"])
    solve["goal-test"] = rng.choice(["removal", "generation"])
    for name in ("path", "order", "expanded", "frontier", "next"):
        ((ask, case),) = read(source(given, solve, name)).problems[0].questions()
        idle = [c.about for c in ask.conventions(case) if not c.matters and c.about in CHOICES]
        right = as_marked(given, solve, name)
        for values in product(*(CHOICES[about] for about in idle)):
            assert (
                as_marked(given, {**solve, **dict(zip(idle, values, strict=True))}, name) == right
            )


def test_a_search_that_meets_no_tie_and_no_repeat_states_only_its_goal_test():
    given = {**FORK, "edges": "S -> A 1, S -> B 2, A -> G 3"}
    said = stated(given, {"algorithm": "ucs"}, "tree")
    assert said == "The search runs until a goal is taken from the frontier."


def test_a_key_gives_the_order_of_successors_only_where_it_counts():
    assert "here: S has B then A; B has G then H. " in stated(FORK, {"algorithm": "dfs"}, "order")


def test_a_worksheet_gives_the_whole_order_of_successors():
    said = stated(FORK, {"algorithm": "dfs"}, "order", WorksheetComposer)
    assert "here: S has B then A; A has Y then X; any other node has them in alphabetical" in said


def test_a_part_without_the_limit_of_the_others_says_so():
    limited = {"solve": {"expansions": 2}, "ask": "order"}
    sheet = problem({**ROADS, "heuristic": LOW}, limited, limited, {"ask": "path"}, solve=ASTAR)
    top, *_, last = paragraphs(sheet, "conventions")
    assert "for at most 2 expansions" in top
    assert last.endswith("the search runs until a goal is taken from the frontier.")


def test_an_unsolvable_puzzle_needs_no_convention_but_its_worksheet_does_not_tell():
    given = {"kind": "sliding-puzzle", "start": "213/456/78_", "goal": "123/456/78_"}
    solvable = {**given, "start": "123/456/7_8"}
    bfs = {"algorithm": "bfs"}
    assert stated(given, bfs, "path") == ""
    assert stated(given, bfs, "path", WorksheetComposer) == stated(
        solvable, bfs, "path", WorksheetComposer
    )
