"""Drawings of graphs, with and without positions."""

from itertools import combinations
from math import dist

import pytest

from generator.backends.dot import place
from generator.backends.metrics import shared_metrics
from generator.core.errors import SheetError
from generator.core.words import plain
from generator.document.blocks import Figure
from generator.document.figures import Graph
from generator.layout.drawing import Drawing
from generator.layout.graphs.arranging import arranged
from generator.layout.graphs.frames import frame_of
from generator.layout.graphs.painting import draw_graph
from generator.layout.graphs.ranking import ranked
from generator.layout.pages import lay_out
from generator.layout.paper import PAPERS, TooLarge
from tests.backends.documents import document_of
from tests.layout.legibility import centers, crossings, faults, is_straight, lines
from tests.layout.sample_graphs import (
    AUSTRALIA,
    EXAM,
    complete,
    graph_of,
    random_graph,
    romania,
    square_grid,
)

PAPER = PAPERS["letter"]


def no_placer(skeletons):
    raise AssertionError("the drawing would depend on the version of Graphviz")


def drawn(graph: Graph) -> Drawing:
    """Its drawing, which must be legible and fit the page."""
    drawing = draw_graph(graph, PAPER, shared_metrics(), no_placer)
    assert faults(graph, drawing) == []
    assert drawing.width * drawing.scale <= PAPER.width
    assert drawing.height * drawing.scale <= PAPER.tallest_drawing
    return drawing


def scales(graph: Graph, drawing: Drawing, axis: int) -> list[float]:
    """Points for each unit, between every two vertices that differ on an axis."""
    given = [vertex.position[axis] for vertex in graph.vertices]
    found = [center[axis] for center in centers(drawing)]
    pairs = combinations(zip(given, found, strict=True), 2)
    return [(p - q) / (a - b) for (a, p), (b, q) in pairs if a != b]


@pytest.mark.parametrize("estimates", [False, True])
def test_romania_takes_a_third_of_a_page_with_no_crossing(estimates):
    drawing = drawn(romania(estimates))
    assert drawing.height * drawing.scale <= PAPER.height / 3
    assert drawing.width > 1.5 * drawing.height
    assert crossings(drawing) == 0


@pytest.mark.parametrize(
    "graph", [graph_of(AUSTRALIA), graph_of(EXAM, directed=True), complete(4), graph_of("A")]
)
def test_a_small_planar_graph_is_low_and_has_no_crossing(graph):
    drawing = drawn(graph)
    assert drawing.height * drawing.scale <= 110
    assert crossings(drawing) == 0


def test_the_start_is_on_the_left_and_the_goal_on_the_right():
    xs = [x for x, _ in centers(drawn(graph_of(EXAM, directed=True)))]
    assert (xs[0], xs[3]) == (min(xs), max(xs))


@pytest.mark.parametrize("seed", range(4))
def test_a_graph_of_romanias_size_is_always_drawn(seed):
    drawn(random_graph(seed, vertices=25, edges=45))


@pytest.mark.parametrize("seed", range(12))
def test_a_small_graph_is_legible(seed):
    drawn(random_graph(seed, vertices=5 + seed % 4, edges=7 + seed % 4 * 2, long_names=False))


def test_a_complete_graph_has_only_straight_lines():
    assert all(map(is_straight, lines(drawn(complete(8)))))


def test_loops_and_opposite_arrows_each_keep_their_cost():
    drawn(graph_of("A A 1, A B 2, B A 3, B B 4, B C 5, C C 6", directed=True))


def test_a_graph_is_drawn_the_same_every_time():
    first = drawn(romania(estimates=True))
    arranged.cache_clear()
    drawn(graph_of(AUSTRALIA))
    second = drawn(romania(estimates=True))
    assert (first.inks, first.labels) == (second.inks, second.labels)


def test_marking_a_path_moves_nothing():
    graph = romania(estimates=False)
    marked = graph._replace(edges=tuple(edge._replace(heavy=True) for edge in graph.edges))
    assert centers(draw_graph(marked, PAPER, shared_metrics(), no_placer)) == centers(drawn(graph))


def test_a_long_name_breaks_only_between_words():
    drawing = drawn(graph_of("Llanfairpwllgwyngyllgogery_Station B"))
    texts = [plain(label.text) for label in drawing.labels]
    assert texts == ["Llanfairpwllgwyngyllgogery", "Station", "B"]


def test_ranks_give_every_edge_a_line_and_a_label():
    sketch = ranked(frame_of(graph_of(EXAM, directed=True), PAPER, shared_metrics()), place)
    assert (len(sketch.curves), sorted(sketch.tags)) == (6, list(range(6)))
    assert all(sketch.bounds.contains(tag.rect) for tag in sketch.tags.values())


def test_positions_are_scaled_alike_with_y_upward():
    graph = romania(estimates=False, positions=True)
    drawing = drawn(graph)
    found = scales(graph, drawing, 0) + [-scale for scale in scales(graph, drawing, 1)]
    assert 0 < min(found) == pytest.approx(max(found))
    assert all(map(is_straight, lines(drawing)))


def test_one_axis_is_stretched_if_nothing_else_fits():
    graph = graph_of("A B 1, B C 2", positions={"A": (0, 0), "B": (1000, 0), "C": (1000, 1)})
    drawing = drawn(graph)
    assert -scales(graph, drawing, 1)[0] > 10 * scales(graph, drawing, 0)[0] > 0
    assert drawing.height < 70


@pytest.mark.parametrize("unit", [1e-300, 0.001, 1e9, 8e307])
def test_the_unit_of_positions_makes_no_difference(unit):
    usual, other = drawn(square_grid(3)), drawn(square_grid(3, unit))
    assert usual.height < 110
    assert max(map(dist, centers(usual), centers(other))) < 0.01


@pytest.mark.parametrize("step", [(1, 0), (0, 1), (1, 1)])
def test_an_edge_bends_only_round_a_vertex_or_another_edge(step):
    positions = {name: (i * step[0], i * step[1]) for i, name in enumerate("ABCD")}
    edges = "B C 1, C D 2, A B 3, B A 4, A C 5, A D 6, B D 7, D D 8"
    drawing = drawn(graph_of(edges, directed=True, positions=positions))
    assert list(map(is_straight, lines(drawing))) == [True] * 2 + [False] * 6


def test_a_lone_vertex_may_have_a_position():
    assert drawn(graph_of("A", positions={"A": (0, 0)})).height < 30


@pytest.mark.parametrize("apart", [0, 1e-9, 0.5])
def test_vertices_that_no_page_can_part_are_named(apart):
    positions = {"A": (0, 0), "B": (100, 100), "C": (100 + apart, 100)}
    with pytest.raises(TooLarge, match="positions put B and C so close"):
        drawn(graph_of("A B 1, A C 2", positions=positions))


def test_positions_are_never_dropped_for_a_table():
    with pytest.raises(TooLarge, match="positions, and over 80 nodes"):
        drawn(square_grid(9))


def test_only_the_figure_with_bad_positions_is_a_mistake():
    graph = graph_of("A B", positions={"A": (0, 0), "B": (0, 0)})
    with pytest.raises(SheetError, match="positions put A and B"):
        lay_out(document_of(Figure(graph, "The graph.")), shared_metrics(), no_placer)


def test_names_too_long_for_a_crowded_graph_are_shortened_over_a_legend():
    graph = random_graph(0, vertices=25, edges=45)
    names = [f"Kaiserslautern-Hohenecken {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
    names.append("Kai2")
    vertices = (each._replace(name=name) for each, name in zip(graph.vertices, names, strict=True))
    graph = graph._replace(vertices=tuple(vertices))
    drawing = draw_graph(graph, PAPER, shared_metrics(), place)
    assert faults(graph, drawing) == []
    assert drawing.height <= PAPER.tallest_drawing
    assert [target.name for target in drawing.targets] == names
    texts = [plain(label.text).replace("\xa0", " ") for label in drawing.labels[45:]]
    codes, legend = texts[:50:2], " ".join(texts[50:])
    assert (len(set(codes)), codes[-1]) == (25, "Kai2")
    assert all(f"{code} is {name}" in legend for code, name in zip(codes, names[:-1], strict=False))
