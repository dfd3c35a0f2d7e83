"""What the pages say about a search, and the instances that other tests share."""

from tests.helpers import answer, figures, nodes, source, words

PUZZLE = {
    "kind": "sliding-puzzle",
    "start": "283/164/7_5",
    "goal": "123/8_4/765",
    "heuristic": "misplaced",
}


ROW = {
    "kind": "tile-row",
    "start": "BBWWE",
    "goal": "W before B",
    "heuristic": "positions(W) + positions(E) / 2",
}


LOSSY = {
    "kind": "graph",
    "directed": True,
    "start": "S",
    "goal": "G",
    "edges": [["S", "B", 5], ["S", "A", 1], ["A", "B", 1], ["B", "G", 1]],
    "heuristic": {"S": 0, "A": 0, "B": 0, "G": 0},
}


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
