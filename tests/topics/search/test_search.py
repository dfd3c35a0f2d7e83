"""What the pages say about a search."""

from tests.helpers import answer, figures, nodes, source, words
from tests.instances import LOSSY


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
