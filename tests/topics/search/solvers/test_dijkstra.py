"""Dijkstra's algorithm."""

from generator.topics.search.solvers.dijkstra import dijkstra

NEIGHBORS = {"S": [("B", 5), ("A", 1)], "A": [("B", 1)], "T": [("B", 1)]}


def test_a_later_and_cheaper_path_wins():
    assert dijkstra(NEIGHBORS, ["S"]) == ({"S": 0, "A": 1, "B": 2}, {"A": "S", "B": "A"})


def test_each_node_is_reached_from_its_nearest_source():
    costs, previous = dijkstra(NEIGHBORS, ["S", "T"])
    assert (costs["B"], previous["B"]) == (1, "T")
