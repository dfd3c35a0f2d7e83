"""The curve across the arcs of an AND node."""

from math import dist

import pytest

from generator.document.blocks import Figure
from generator.document.figures import TreeNode
from generator.layout.drawing import Polyline
from generator.pipeline.engines import Typesetter
from tests.backends.documents import document_of
from tests.layout.legibility import gap, outlines


def family(children, joined=True, arc=""):
    parent = TreeNode("parent", joined=joined)
    parent.children = [TreeNode(f"child number {n}", arc=arc) for n in range(children)]
    return parent


def drawings_of(root, layout):
    document = document_of(Figure(root, "Caption.", layout=layout))
    (item,) = Typesetter(document, "latex", None).pages.items
    return [*item.block.above, *item.block.below]


def polylines(drawing):
    shapes = (shape for ink in drawing.inks for shape in ink.shapes)
    return [shape.points for shape in shapes if isinstance(shape, Polyline)]


def curves(drawing):
    return [points for points in polylines(drawing) if len(points) > 10]


def lies_on(point, path):
    return dist(path[0], point) + dist(point, path[1]) == pytest.approx(dist(*path[:2]))


@pytest.mark.parametrize("layout", ["portrait", "sideways"])
@pytest.mark.parametrize("arc", ["", "rule"])
@pytest.mark.parametrize("children", [2, 5])
def test_it_runs_from_the_first_arc_to_the_last(layout, arc, children):
    (drawing,) = drawings_of(family(children, arc=arc), layout)
    (curve,) = curves(drawing)
    fork = polylines(drawing)[0][0]
    arcs = [path for path in polylines(drawing) if path[0] == fork]
    assert lies_on(curve[0], arcs[0]) and lies_on(curve[-1], arcs[-1])
    assert min(dist(fork, point) for point in curve) > 6
    assert all(gap(box, point) > 0 for box in outlines(drawing) for point in curve)


@pytest.mark.parametrize("root", [family(3, joined=False), family(1), family(0)])
def test_an_or_node_has_none_and_nor_has_an_only_child(root):
    assert not curves(*drawings_of(root, "portrait"))


def test_each_piece_of_a_split_family_has_one():
    drawings = drawings_of(family(70), "split")
    pieces = [label for each in drawings for label in each.labels if label.text == "parent"]
    assert sum(len(curves(each)) for each in drawings) == len(pieces) > 1
