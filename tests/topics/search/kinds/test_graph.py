"""A graph's figure, its table of heuristics and its positions."""

from itertools import pairwise

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import SheetError
from tests.classroom.helpers import variants as variant_texts
from tests.helpers import document, figures, instance, read, refusal, source
from tests.topics.search.pages import ASTAR, HIGH, LOW, ROADS, printed, problem, tables

LINE = "kind: graph\nstart: S\ngoal: G\nedges: S - A, A - G\n"
POSITIONS = {"S": [0, 1], "A": [1, 2], "B": [1, 0.5], "C": [2, 1], "G": [3, -1]}


def admissible(heuristic):
    return {"given": {"heuristic": heuristic}, "ask": "admissible"}


def questions(sheet):
    return [printed(b.question) for b in document(sheet).blocks if hasattr(b, "question")]


def variants(sheet, number=3):
    return [read(text) for text in variant_texts(sheet, number, seed=1)]


def test_parts_that_change_the_heuristic_start_and_goal_share_one_figure_and_table():
    other_task = {
        "given": {"start": "A", "goal": "C"},
        "solve": {"algorithm": "bfs"},
        "ask": "path",
    }
    sheet = problem(ROADS, admissible(LOW), admissible(HIGH), admissible(LOW), other_task)
    (figure,) = figures(sheet)
    assert not any(vertex.note or vertex.double for vertex in figure.picture.vertices)
    assert tables(sheet, "shared", WorksheetComposer) == [
        [
            ["Node", "S", "A", "B", "C", "G"],
            ["h₁", "6", "5", "2", "1", "0"],
            ["h₂", "20", "8", "6", "10", "0"],
        ]
    ]
    openings = [question.split(". ")[0] for question in questions(sheet)[2:]]
    assert openings == ["Let h = h₂", "Let h = h₁", "The start is A and the goal is C"]


def test_a_lone_heuristic_stands_in_the_nodes():
    sheet = problem(ROADS, {"solve": {"algorithm": "bfs"}, "ask": "path"}, admissible(LOW))
    (figure,) = figures(sheet)
    assert (figure.picture.vertices[0].note, tables(sheet, "shared")) == ("ℎ = 6", [])


def test_heuristics_that_differ_never_share_a_name():
    renamed = {"given": {"heuristics": {"h1": HIGH}}, "ask": "admissible"}
    unnamed = admissible({**LOW, "S": 0})
    (table,) = tables(problem({**ROADS, "heuristics": {"h1": LOW}}, unnamed, renamed), "shared")
    assert [row[:2] for row in table[1:]] == [["h₁", "6"], ["h1'", "20"], ["h₂", "0"]]


def test_many_long_names_run_in_several_columns():
    towns = [f"Town number {number}" for number in range(20)]
    edges = list(pairwise(towns))
    heuristics = {"zero": dict.fromkeys(towns, 0), "one": dict.fromkeys(towns, 1)}
    given = {"kind": "graph", "start": towns[0], "goal": towns[-1], "edges": edges}
    (table,) = tables(source({**given, "heuristics": heuristics}), "shared")
    assert len(table) <= 11
    assert sorted(cell for row in table for cell in row if "Town" in cell) == sorted(towns)


@pytest.mark.parametrize(
    "positions",
    [
        "{S: [0, 0], A: [1.5, -2], G: [3, 0]}",
        "{S: (0, 0), A: (1.5, -2), G: (3, 0)}",
        "\n  S: 0 0\n  A: 3/2, -2\n  G: (3,0)",
        "S = (0, 0), A = (1.5, -2), G = (3, 0)",
    ],
)
def test_positions_reach_the_figure(positions):
    _, figure = instance(f"{LINE}positions: {positions}").describe()
    assert [vertex.position for vertex in figure.picture.vertices] == [(0, 0), (1.5, -2), (3, 0)]


@pytest.mark.parametrize(
    ("lines", "line", "says"),
    [
        ("S: [0, 0]\n  G: [2, 0]", 5, "no position for `A`"),
        ("S: [0, 0]\n  A: [1, 0]\n  G: [2, 0]\n  Q: [3, 0]", 9, "no edge touches `Q`"),
        ("S: [0, 0]\n  A: [2, 0]\n  G: [2, 0]", 8, "`G` has the same position as `A`"),
        ("S: [0, 0]\n  A: [1, 0]\n  G: [2, 0]\n  A: [3, 0]", 9, "appears twice"),
        ("S: [0, 0]\n  A: [1]\n  G: [2, 0]", 7, "write it as `[x, y]`"),
    ],
)
def test_a_wrong_position_is_located(lines, line, says):
    found, message = refusal(f"{LINE}positions:\n  {lines}", "{algorithm: bfs}")
    assert (found, says in message) == (line, True), message


def test_variants_keep_the_shape_of_a_drawing_with_positions():
    def segments(graph):
        return {(graph.positions[arc.tail], graph.positions[arc.head]) for arc in graph.arcs}

    bfs = {"solve": {"algorithm": "bfs"}, "ask": "order"}
    fewer = {**bfs, "given": {"edges": ROADS["edges"][:2] + ROADS["edges"][3:]}}
    sheet = problem({**ROADS, "positions": POSITIONS}, bfs, fewer, vary=True)
    original = [segments(part.case.problem) for part in read(sheet).walk()]
    for variant in variants(sheet, 2):
        assert [segments(part.case.problem) for part in variant.walk()] == original


def test_variants_rescale_every_named_heuristic_and_keep_the_choice():
    path = {"given": {"heuristic": "low"}, "solve": ASTAR, "ask": ["path", "cost"]}
    given = {**ROADS, "heuristics": {"low": LOW, "high": HIGH}}
    made = variants(problem(given, path, admissible("low"), admissible("high"), vary=True))
    for variant in made:
        assert [part.case.problem.heuristic for part in variant.problems[0].parts][2] == "high"
        found = variant.answers()
        assert (found["1.2"]["admissible"], found["1.3"]["admissible"]) == (True, False)
    assert any(v.problems[0].case.problem.heuristics["high"].values != HIGH for v in made)


def test_a_text_may_not_quote_a_named_heuristic_that_varies():
    given = {**ROADS, "heuristics": {"low": LOW, "high": HIGH}}
    part = {"solve": {"algorithm": "ucs"}, "ask": "cost"}
    with pytest.raises(SheetError, match=r"write `\{heuristics\}`"):
        variants(problem(given, part, text="Note that high(A) = 8.", vary=True))
    assert "high(A) = 8" in questions(problem(given, part, text="Use {heuristics}."))[0]
