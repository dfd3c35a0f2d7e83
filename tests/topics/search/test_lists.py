"""The lists of a search, and every ask under the algorithms that hold nodes back."""

import json
import random

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests import instances
from tests.helpers import answer, document, mistakes, read, source, words
from tests.topics.samples import GRID, grade
from tests.topics.search.pages import LOW, ROADS, tables

GUIDED = {**ROADS, "heuristic": LOW}
MAZE = {**GRID, "heuristic": "manhattan"}
IDA = {"algorithm": "ida-star"}
CLIMB = {"algorithm": "hill-climbing"}
BEAM = {"algorithm": "beam", "width": 2}
LAZY = {"algorithm": "dfs", "children": "one-by-one"}
UCS = {"algorithm": "ucs"}
METHODS = [
    IDA,
    {**IDA, "children": "one-by-one", "goal-test": "generation"},
    CLIMB,
    {**CLIMB, "backtrack": True},
    BEAM,
    LAZY,
    {**LAZY, "algorithm": "iterative-deepening"},
    {**UCS, "goal-test": "generation"},
]
ASKS = ["tree", "order", "expanded", "path", "cost", "next", "optimal"]
LISTS = ["frontier", "closed", "max-frontier", "generated"]
OWN_ASKS = {"ida-star": ["limits"], "beam": ["levels"]}
ODD = [
    (GUIDED, {"dropped": "struck"}),
    (GUIDED, {"expansions": 0}),
    (GUIDED, {"expansions": 2}),
    (GUIDED, {"depth": 1}),
    ({**GUIDED, "start": "G"}, {}),
    ({**GUIDED, "start": "A", "goal": "B", "heuristic": {**LOW, "G": 3}}, {}),
    ({**GUIDED, "heuristic": {**LOW, "A": "inf", "B": "inf"}}, {}),
    (instances.PUZZLE, {"expansions": 3}),
]
ENDLESS = {
    "kind": "rules",
    "start": {"k": 0},
    "goal": "k < 0",
    "actions": [{"name": "on", "set": {"k": "k + 1"}}],
    "heuristic": "0",
}


@pytest.mark.parametrize("method", METHODS, ids=json.dumps)
def test_every_ask_makes_its_pages_and_accepts_its_own_answer(method):
    asks = [*ASKS, *LISTS, *OWN_ASKS.get(method["algorithm"], [])]
    for given, limits in ODD:
        text = source(given, method | limits, asks)
        assert document(text).blocks
        assert document(text, WorksheetComposer).blocks
        sheet = read(text)
        for ask, value in answer(given, method | limits, asks).items():
            assert grade(sheet, "q", ask, json.dumps(value)).verdict == "right", (ask, limits)


@pytest.mark.parametrize("method", [*METHODS, UCS, {"algorithm": "dfs"}], ids=json.dumps)
def test_the_lists_agree_with_each_other(method):
    rng = random.Random(5)
    for _ in range(10):
        got = answer(instances.graph(rng), method, [*LISTS, "expanded", "order"])
        assert got["max-frontier"] == max(map(len, got["frontier"]))
        assert len(got["closed"]) == len(got["frontier"]) == len(got["order"])
        closed, expanded = got["closed"][-1], got["expanded"]
        has_rounds = method["algorithm"] in ("iterative-deepening", "ida-star")
        assert closed == (expanded[len(expanded) - len(closed) :] if has_rounds else expanded)
        assert {state for states in got["frontier"] for state in states} <= set(got["generated"])
        for waiting, taken in zip(got["frontier"], got["order"][1:], strict=False):
            assert waiting[:1] in ([], [taken]) or method["algorithm"] == "dfs"


def test_the_lists_of_one_part_share_one_table():
    sheet = source(GUIDED, UCS, LISTS)
    ((header, *rows),) = tables(sheet, "answer")
    assert header[2:4] == ["Frontier afterwards", "Closed afterwards"]
    assert [row[3] for row in rows[:3]] == ["S", "S, A", "S, A, B"]
    assert not tables(sheet, "plain")[1:]


def test_the_key_shows_the_f_that_sets_each_limit():
    (table,) = tables(source(GUIDED, IDA, ["limits", "expanded"]), "answer")
    assert table[1] == ["6", "S, A, C", "B [7], G [7], G [12]", "7"]


def test_the_key_shows_every_neighbor_and_why_a_climb_sticks():
    given = {**GUIDED, "heuristic": {**LOW, "C": 4}}
    sheet = source(given, CLIMB, "order")
    assert tables(sheet, "plain")[-1][1:] == [
        ["1", "S [6]", "A [5], B [2], G [0]", "to G"],
        ["2", "G [0]", "", "none: goal"],
    ]
    stuck = source({**given, "start": "B"}, CLIMB, "path")
    assert "so this is a local minimum" in words(stuck)


@pytest.mark.parametrize(
    ("method", "ask", "typed"),
    [
        (IDA, "limits", "6, 7"),
        (IDA, "expanded", "'limit 6: S, A, C; limit 7: S, A, C'"),
        (BEAM, "levels", "S [6]; G [0 via S], B [2 via S]"),
        (BEAM, "levels", "'Level 0: S, level 1: G, B'"),
        (BEAM, "levels", "[[G, B]]"),
        (UCS, "closed", "[[], [S], [S, A], [S, A, B], [S, A, B, C]]"),
        (UCS, "closed", "'{S}, {S, A}, {A, B, S}, {A, B, C, S}'"),
        (UCS, "max-frontier", "3 nodes"),
        (LAZY, "generated", "S -> A -> C -> G"),
    ],
)
def test_answers_are_read_as_people_write_them(method, ask, typed):
    assert grade(read(source(GUIDED, method, ask)), "q", ask, typed).verdict == "right"


@pytest.mark.parametrize(
    ("method", "ask", "typed", "fault"),
    [
        (IDA, "limits", "6, 12", "step 2: 12 is not the least"),
        (IDA, "order", "S, B", "step 2: you took B, but it is cut off"),
        (CLIMB, "order", "S, B", "not the best neighbor"),
        (BEAM, "order", "S, A", "pruned from the beam"),
        (BEAM, "levels", "S; G, A", "not among the best"),
        (UCS, "closed", "S; S, B", "step 2: you have closed B"),
        (LAZY, "generated", "S, A, B", "never generates B"),
    ],
)
def test_a_wrong_step_is_explained(method, ask, typed, fault):
    assert fault in str(grade(read(source(GUIDED, method, ask)), "q", ask, typed))


@pytest.mark.parametrize(
    ("method", "ask", "remedy"),
    [
        ({"algorithm": "beam"}, "path", "add `width`"),
        ({**BEAM, "duplicates": "cheaper"}, "path", "set it to `path`"),
        ({**CLIMB, "sideways": True, "backtrack": True}, "path", "remove `sideways`"),
        ({**UCS, "children": "one-by-one"}, "path", "does not use `children`"),
        (UCS, "limits", "algorithm: ida-star"),
        (UCS, "levels", "algorithm: beam"),
    ],
)
def test_settings_that_do_not_go_together_get_a_remedy(method, ask, remedy):
    assert remedy in str(mistakes(source(GUIDED, method, ask)))


@pytest.mark.parametrize("method", [IDA, {**CLIMB, "sideways": True}, BEAM, LAZY], ids=json.dumps)
def test_a_search_that_never_ends_is_refused(method):
    assert "set `expansions` or `depth`" in str(
        mistakes(source(ENDLESS, method, "path"), search=200)
    )


@pytest.mark.parametrize("given", [GUIDED, instances.PUZZLE, instances.ROW, MAZE])
@pytest.mark.parametrize(
    ("method", "ask", "column"),
    [
        (BEAM, "levels", 1),
        (BEAM, "frontier", 2),
        (UCS, "closed", 3),
        (IDA, "order", 1),
        (IDA, "expanded", 1),
    ],
)
def test_a_column_is_accepted_as_the_key_prints_it(given, method, ask, column):
    sheet = source(given, {**method, "expansions": 4}, ask)
    ((_, *rows),) = tables(sheet, "answer")
    # A row whose first cell is empty goes on with the level above it.
    cells = (("; " if row[0] else ", ") + row[column] for row in rows if row[column])
    typed = "".join(cells).removeprefix("; ")
    assert grade(read(sheet), "q", ask, json.dumps(typed)).verdict == "right"
