"""The saved .dot files, as Graphviz reads them."""

import pytest
from pygraphviz import AGraph

from generator.backends.dot_files import dot_files
from generator.document.blocks import Figure
from generator.document.figures import Picture, TreeNode
from tests.backends.documents import document_of
from tests.backends.dot_reading import drawn_nodes
from tests.layout.sample_graphs import graph_of


def nodes_of(picture: Picture) -> list[dict[str, str]]:
    (source,) = dot_files(document_of(Figure(picture, "A figure."))).values()
    return drawn_nodes(source)


@pytest.mark.parametrize("unit", [1e-9, 1, 1e12])
def test_graphviz_keeps_the_positions(unit):
    positions = {"A": (-unit, 0), "B": (unit, 0), "C": (unit, 3 * unit)}
    nodes = nodes_of(graph_of("A B 1, B C 2", positions=positions))
    a, b, c = (complex(*map(float, node["pos"].split(","))) for node in nodes)
    assert (b - a, c - b) == pytest.approx((108, 162j), abs=0.1)


def test_pruned_crossed_and_struck_nodes_differ_from_plain_ones():
    root = TreeNode("n")
    root.children = [TreeNode("n", **{mark: True}) for mark in ("pruned", "crossed", "struck")]
    plain, pruned, crossed, struck = nodes_of(root)
    assert (pruned["shape"], pruned["peripheries"]) == (plain["shape"], "2")
    assert (plain["label"], crossed["label"], struck["label"]) == ("n", "n\\n×", "~n~")


def test_nodes_that_look_alike_keep_their_own_children():
    root = TreeNode("n")
    root.children = [TreeNode("n", arc="a"), TreeNode("n", arc="a"), TreeNode("n", arc="b")]
    root.children[1].children = [TreeNode("n", arc="a")]
    (source,) = dot_files(document_of(Figure(root, "A figure."))).values()
    graph = AGraph(string=source)
    arcs = [(*edge, edge.attr["label"]) for edge in graph.edges()]
    assert sorted(arcs) == [("0", "1", "a"), ("0", "2", "a"), ("0", "4", "b"), ("2", "3", "a")]
