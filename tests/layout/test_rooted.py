"""A graph that is a tree is drawn from its root."""

from itertools import pairwise
from random import Random

import pytest

from generator.document.figures import Edge, Graph, Vertex
from generator.layout.graphs.frames import frame_of
from generator.layout.graphs.rooted import rooted
from generator.layout.paper import PAPERS
from tests.layout.test_pages import monospace


def centers(arcs, directed=False):
    vertices = tuple(Vertex(f"N{number}") for number in range(max(map(max, arcs)) + 1))
    graph = Graph(vertices, tuple(Edge(*arc, "12") for arc in arcs), directed)
    sketch = rooted(frame_of(graph, PAPERS["a4"], monospace(500)))
    return sketch and [outline.center for outline in sketch.outlines]


@pytest.mark.parametrize("seed", range(12))
def test_children_stand_under_their_parent_in_the_order_of_the_edges(seed):
    dice = Random(seed)
    arcs = [(0, 1), (0, 2), *((dice.randrange(min(n, 5)), n) for n in range(3, 13))]
    dice.shuffle(arcs)
    spots = centers(arcs, directed=bool(seed % 2))
    for parent, spot in enumerate(spots):
        children = [spots[head] for tail, head in arcs if tail == parent]
        assert all(child.imag > spot.imag for child in children)
        assert all(one.real < other.real for one, other in pairwise(children))


def test_a_chain_is_one_row_from_its_start():
    first, last, middle = centers([(2, 0), (1, 2)])
    assert first.imag == middle.imag == last.imag and first.real < middle.real < last.real


@pytest.mark.parametrize(
    "arcs", [[(0, 1), (1, 2), (0, 2)], [(0, 1), (2, 1)], [(0, 1), (1, 0), (2, 3)]]
)
def test_a_graph_with_a_cycle_or_a_vertex_out_of_reach_is_no_tree(arcs):
    assert centers(arcs, directed=True) is None
