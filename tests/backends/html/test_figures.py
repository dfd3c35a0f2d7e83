from itertools import pairwise

import pytest

from generator.backends import dot
from generator.backends.html import alternatives
from generator.backends.html.figures import shown_figure
from generator.backends.html.pictures import InlinePictures
from generator.backends.metrics import shared_metrics
from generator.document.blocks import Figure
from generator.document.figures import Board, Boards, Edge, Graph, RegionMap, TreeNode, Vertex
from generator.document.plots import Plot
from generator.layout.screen import draw_for_screen
from tests.backends.html.markup import body_of, parsed, rows_of, text_of, texts
from tests.helpers import SHIPPED, figures

GRAPH = Graph((Vertex('S "1"'), Vertex("G", "h=0", double=True)), (Edge(0, 1, "4", heavy=True),))
MAP = RegionMap((("A", "B", "A"), ("C", "C", "")), ("red",), (("A", "red"),))
BOARD = Board((("S", ""), ("", "G")), dark=frozenset({(0, 1)}), path=((0, 0), (1, 0), (1, 1)))


def tree_of(branching, depth):
    node = TreeNode(f"d{depth}")
    node.children = [tree_of(branching, depth - 1) for _ in range(branching if depth else 0)]
    return node


def description_of(picture):
    return body_of(Figure(picture, "A caption.", number=1)).find(".//details")


def as_input(picture):
    shown = shown_figure(Figure(picture, ""), InlinePictures(), is_input=True)
    return parsed("".join(shown.rows + shown.more))


def targets(root, kind="node"):
    return [path.get(f"data-{kind}") for path in root.iterfind(f".//path[@data-{kind}]")]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_description_has_every_word_and_number_of_its_drawing(path):
    for figure in figures(path):
        body = body_of(figure._replace(key=()))
        description = text_of(body.find(".//details")).casefold()
        labels = texts(body, ".//div/svg//text")
        own = [label for label in labels if not label.startswith(("Piece ", "to "))]
        words = " ".join(own).casefold().replace("∗", "*").replace(",", " ").split()
        if isinstance(figure.picture, Plot):  # its scale says nothing that the points do not
            words = [word for word in words if not word.isdigit()]
        assert [word for word in words if word not in description] == []


def test_a_figure_has_a_name_a_caption_and_no_targets():
    body = body_of(Figure(GRAPH, "Roads.", number=2))
    assert body.find(".//svg").get("aria-label") == "Figure 2: a graph"
    assert texts(body, ".//figcaption") == ["Figure 2. Roads."]
    assert not targets(body)


def test_a_graph_is_described_with_its_goals_and_thick_edges():
    description = description_of(GRAPH)
    assert rows_of(description)[1:] == [['S "1"', "", "G (4)"], ["G", "goal, h=0", 'S "1" (4)']]
    assert 'Thick edges: S "1" to G.' in texts(description, ".//p")


def test_a_map_is_described_by_its_squares_and_colors_and_not_by_its_borders():
    squares, colors = map(rows_of, description_of(MAP).iter("table"))
    assert [tuple(row[1:]) for row in squares[1:]] == list(MAP.rows)
    assert colors[1:] == [["A", "red"]]


def test_a_board_is_described_with_its_walls_and_its_path():
    description = description_of(Boards((BOARD,)))
    assert rows_of(description)[1:] == [["Row 1", "S", "dark"], ["Row 2", "", "G"]]
    assert "row 1, column 1; row 2, column 1; row 2, column 2" in text_of(description)


def test_a_tree_is_described_whole_in_nested_lists():
    description = description_of(tree_of(3, 5))
    assert len(description.findall(".//li")) == 364
    assert len(description.findall("div/ul/li/ul/li/ul/li")) == 9


def test_a_deep_tree_is_described_by_parents():
    nodes = [TreeNode(f"n{number}") for number in range(600)]
    for parent, child in pairwise(nodes):
        parent.children = [child]
    assert rows_of(description_of(nodes[0]))[-1] == ["600", "599", "n599"]


def test_a_description_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(alternatives, "MOST_LISTED_NODES", 5)
    description = description_of(tree_of(2, 3))
    assert len(description.findall(".//li")) == 5
    assert "15 nodes. Only the first 5 are listed" in text_of(description)


def test_a_graph_that_is_too_large_to_draw_is_listed_in_view_and_has_no_targets():
    graph = Graph(tuple(Vertex(f"v{number}") for number in range(100)), ())
    description = description_of(graph)
    assert "open" in description.attrib and len(rows_of(description)) == 101
    assert not targets(as_input(graph))


@pytest.mark.parametrize(
    ("picture", "names"),
    [
        (GRAPH, ['S "1"', "G"]),
        (MAP, ["A", "B", "C"]),
        (Boards((BOARD,)), ["1,1", "2,1", "2,2"]),
        (Boards((BOARD, BOARD)), []),
        (tree_of(2, 2), ["root", "1", "2", "1.1", "1.2", "2.1", "2.2"]),
    ],
)
def test_an_input_has_one_closed_target_for_each_name(picture, names):
    root = as_input(picture)
    assert sorted(targets(root)) == sorted(names)
    assert all(path.get("d").endswith("Z") for path in root.iterfind(".//path[@data-node]"))


def test_a_target_lies_over_its_own_label():
    tree = TreeNode("root")
    tree.children = [TreeNode("1"), TreeNode("2")]
    tree.children[1].children = [TreeNode("2.1"), TreeNode("2.2")]
    (drawing,) = draw_for_screen(Figure(tree, ""), shared_metrics(), dot.place, True).layout.above
    faces = {name: shapes[0] for kind, name, shapes in drawing.targets if kind == "node"}
    for label in drawing.labels:
        x, y, width, height, _ = faces.pop(label.text)
        assert x < label.x < x + width and y < label.y < y + height
    assert not faces


def test_a_tree_in_pieces_has_each_target_once():
    root = as_input(tree_of(4, 4))
    nodes, arcs = targets(root), targets(root, "arc")
    assert len(root.findall("svg")) > 1
    assert len(nodes) == len(set(nodes)) == 341
    assert sorted([*arcs, "root"]) == sorted(nodes)
