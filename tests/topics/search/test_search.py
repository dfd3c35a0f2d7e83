"""What the pages say about a search."""

import pytest

from generator.compose.key import KeyComposer
from generator.compose.worksheet import WorksheetComposer
from generator.core.errors import SheetError
from generator.core.words import plain
from generator.document.blocks import texts_of
from tests.helpers import answer, document, figures, nodes, read, source, words
from tests.instances import LOSSY, PUZZLE, ROW
from tests.topics.search.pages import ASTAR, ROADS, paragraphs, tables


def test_the_page_gives_both_costs_when_duplicates_lose_the_cheapest_path():
    solve = {"algorithm": "astar", "duplicates": "discard"}
    assert "it costs 6, and the cheapest costs 3" in words(source(LOSSY, solve, "path"))
    assert answer(LOSSY, solve, "optimal") is False
    assert "not the cheapest" not in words(source(LOSSY, {"algorithm": "astar"}, "path"))


def test_a_replaced_node_is_drawn_but_is_not_in_the_json_tree():
    in_json = nodes(answer(LOSSY, {"algorithm": "ucs"}, "tree"))
    assert [node["label"] for node in in_json] == ["S", "A", "B", "G"]
    tree = figures(source(LOSSY, {"algorithm": "ucs"}, "tree"))[-1].picture
    assert [node.lines[-1] for node, _ in tree.walk() if node.faded] == ["replaced"]


def test_a_part_gives_its_cost_once():
    sheet = source(ROADS, {"algorithm": "ucs"}, ["tree", "expanded", "path", "cost"])
    (said,) = paragraphs(sheet, "answer")
    assert (said.count("7"), said.count("uniform-cost")) == (1, 1)


@pytest.mark.parametrize(
    ("given", "drawn"),
    [(ROADS, 1), (ROW, 0), (PUZZLE, 2), ({"kind": "grid", "picture": "S./#G"}, 2)],
)
def test_a_path_is_drawn_only_on_a_maze_or_as_tall_boards(given, drawn):
    assert len(figures(source(given, {"algorithm": "bfs"}, "path"))) == drawn


def test_a_path_too_long_for_a_sentence_survives_brief_working():
    chain = {**ROADS, "start": "0", "goal": "40", "edges": [[n, n + 1] for n in range(40)]}
    (table,) = tables(source(chain, {"algorithm": "bfs"}, "path", working="brief"), "answer")
    assert [row[1] for row in table[1:]] == [str(n) for n in range(41)]
    corridor = {"kind": "grid", "picture": ["S" + "." * 18 + ".", "#" * 19 + ".", "G" + "." * 19]}
    shown = figures(source(corridor, {"algorithm": "bfs"}, "path", working="brief"))[-1]
    assert len(shown.picture.boards[0].path) == 41


def test_a_guarantee_is_argued_in_steps_after_its_verdict():
    given = {**PUZZLE, "heuristic": "0.5 * misplaced"}
    sheet = source(given, {**ASTAR, "duplicates": "discard"}, "optimal")
    assert paragraphs(sheet, "answer") == ["Yes, A* is guaranteed a cheapest path."]
    steps = paragraphs(sheet, "step")
    assert "at most 0.5" in steps[1]
    assert max(map(len, steps)) < 100


def test_a_name_with_a_space_stays_on_one_line():
    given = {**ROADS, "edges": [["S", "Rimnicu Vilcea"], ["Rimnicu Vilcea", "G"]]}
    blocks = document(source(given, {"algorithm": "bfs"}, ["path", "order", "frontier"])).blocks
    texts = [str(text) for block in blocks for text in texts_of(block)]
    assert not any("Rimnicu Vilcea" in text for text in texts)


@pytest.mark.parametrize("goal_test", ["removal", "generation"])
def test_struck_repeats_complete_each_family_and_change_no_json(goal_test):
    given = {**ROADS, "directed": False, "edges": "S-A, S-B, A-B, B-G, B-C"}
    solve = {"algorithm": "bfs", "goal-test": goal_test}
    struck = {**solve, "dropped": "struck"}
    assert answer(given, struck, "tree") == answer(given, solve, "tree")
    a, b = figures(source(given, struck, "tree"))[-1].picture.children
    families = [[(plain(c.lines[0]), c.struck) for c in node.children] for node in (a, b)]
    after_goal = [("C", False)] if goal_test == "removal" else []
    assert families == [
        [("S", True), ("B", True)],
        [("S", True), ("A", True), ("G", False), *after_goal],
    ]


def test_the_tree_limit_counts_struck_repeats_only_in_a_figure():
    given = {**ROADS, "directed": False, "edges": "S-A, S-B, A-B, B-G"}
    sheet = read(source(given, {"algorithm": "bfs", "dropped": "struck"}, "tree"), tree=5)
    assert sheet.answers()
    with pytest.raises(SheetError, match="remove `dropped: struck`"):
        KeyComposer(sheet).document()
    assert "dropped" not in sheet.problems[0].case.method.alternatives()


def test_a_worksheet_has_a_blank_frontier_table_that_is_longer_than_the_answer():
    sheet = source(ROADS, {"algorithm": "ucs"}, "frontier")
    (blank,) = tables(sheet, "blank", WorksheetComposer)
    (filled,) = tables(sheet, "answer")
    assert len(blank) > len(filled)
    assert {cell for row in blank[1:] for cell in row[1:]} == {""}
