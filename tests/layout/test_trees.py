"""Random trees: every node once, inside its frame, and clear of every other node, label and arc."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

import pytest

from generator.backends.dot import place
from generator.backends.latex.metrics import latin_modern
from generator.document.blocks import LAYOUTS
from generator.document.figures import Board, TreeNode
from generator.layout.drawing import Drawing, Label, Point
from generator.layout.pager import Pager
from generator.layout.paper import PAPERS, Paper
from generator.layout.trees.painting import paint_tree
from generator.layout.trees.placing import PlacedNode, place_pieces
from generator.layout.trees.planning import plan_tree
from generator.layout.trees.plans import DOWNWARD, LANDSCAPE, SIDEWAYS, Orientation, Plan
from generator.layout.trees.subtrees import Continuation, Subtree

METRICS = latin_modern()
STYLES = ("bushy", "deep", "wide")
BAR = "alpha"
GRAZE = 0.2  # an arc may come so far into a rectangle


def random_node(rng: random.Random, rich: bool) -> TreeNode:
    """A rich one may have long texts, a table or a board."""
    lengths, arcs = [1, 2, 3, 3, 2], ["", "1/3", ""]
    if rich:
        lengths[-1], arcs[-1] = 25, "a long action"
    node = TreeNode(
        *("W" * rng.choice(lengths) for _ in range(rng.randint(0, 2))),
        shape=rng.choice(["plain", "box", "max", "min", "chance"]),
        arc=rng.choice(arcs),
        circled=rng.random() < 0.1,
    )
    if rich and rng.random() < 0.2:
        node.shape, node.rows = "box", ["X: red, green, blue"] * rng.randint(1, 20)
    elif rich and rng.random() < 0.2:
        node.shape, node.board = "box", Board((("1", "2", ""),) * 3)
    if rng.random() < 0.05:
        node.bar = BAR
    node.chosen = rng.random() < 0.05
    node.starred = rng.random() < 0.05
    return node


def random_tree(rng: random.Random, style: str) -> list[TreeNode]:
    """All its nodes, with the root first."""
    nodes = [random_node(rng, rich=False)]
    rich = rng.random() < 0.4
    for _ in range(rng.choice([0, 3, 20, 60, 150])):
        parents = {
            "bushy": rng.choice(nodes),
            "deep": rng.choice(nodes[-2:]),
            "wide": rng.choice(nodes[:2]),
        }
        nodes.append(random_node(rng, rich))
        parents[style].children.append(nodes[-1])
    return nodes


class Tree(NamedTuple):
    """A tree at each stage of its layout. Each of `pieces` has its nodes in reading order."""

    nodes: list[TreeNode]
    page: Paper
    plan: Plan
    pieces: list[dict[Subtree, PlacedNode]]
    drawings: list[Drawing]

    def families(self) -> Iterator[tuple[float, list[float]]]:
        """Where each parent lies across the tree, and where its children do."""
        axis = 1 if self.plan.orientation.sideways else 0
        for piece in self.pieces:
            for subtree, placed in piece.items():
                children = [piece[child].center[axis] for child in subtree.children]
                if children:
                    yield placed.center[axis], children

    def tags(self) -> Iterator[tuple[Continuation, int]]:
        """What each tag leads to, and the number of the piece that holds it."""
        for piece in self.plan.pieces:
            for visit in piece.top.walk():
                if visit.subtree.leads_to:
                    yield visit.subtree.leads_to, piece.start.number


@pytest.fixture(scope="module", params=range(75))
def tree(request: pytest.FixtureRequest) -> Tree:
    """Laid out once, for all the tests of its properties."""
    seed = request.param
    rng = random.Random(seed)
    nodes = random_tree(rng, STYLES[seed % len(STYLES)])
    paper = rng.choice(list(PAPERS.values()))
    pager = Pager(paper, used=rng.randrange(600))
    plan = plan_tree(nodes[0], LAYOUTS[seed % len(LAYOUTS)], pager, 40, METRICS)
    placed = place_pieces([plan], place)
    pieces = [
        {node.subtree: node for node in placed[piece.top].nodes(0, 0)} for piece in plan.pieces
    ]
    if plan.orientation.landscape:
        paper = paper.turned()
    return Tree(nodes, paper, plan, pieces, paint_tree(plan, placed))


class Rectangle(NamedTuple):
    """By its four sides."""

    left: float
    top: float
    right: float
    bottom: float


def face_bounds(placed: PlacedNode) -> Rectangle:
    (x, y), (width, height) = placed.center, placed.subtree.footprint.face.size
    return Rectangle(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def label_bounds(label: Label) -> Rectangle:
    width = 7 if label.large else METRICS.width(label.text)
    left = label.x - {"left": 0, "center": width / 2, "right": width}[label.anchor]
    return Rectangle(left, label.y - 6, left + width, label.y + 1.5)


def overlap(a: Rectangle, b: Rectangle) -> bool:
    across = min(a.right, b.right) - max(a.left, b.left)
    return across > 0.01 and min(a.bottom, b.bottom) - max(a.top, b.top) > 0.01


def crosses(start: Point, end: Point, rectangle: Rectangle) -> bool:
    """Whether some stretch of a segment is within the rectangle on both axes at once."""
    enters, leaves = 0.0, 1.0
    for axis in (0, 1):
        near = rectangle[axis] + GRAZE - start[axis]
        far = rectangle[axis + 2] - GRAZE - start[axis]
        step = end[axis] - start[axis]
        if step:
            enters = max(enters, min(near / step, far / step))
            leaves = min(leaves, max(near / step, far / step))
        elif not near < 0 < far:
            return False
    return enters < leaves


def test_every_node_is_drawn_once_but_for_the_top_of_a_later_piece(tree: Tree) -> None:
    drawn = Counter([tree.plan.pieces[0].top.node])
    for piece in tree.pieces:
        _top, *below = piece
        drawn.update(subtree.node for subtree in below if not subtree.leads_to)
    assert drawn == Counter(tree.nodes)


def test_every_node_has_its_own_children_in_order(tree: Tree) -> None:
    children = defaultdict(list)
    for piece in tree.pieces:
        for subtree in piece:
            children[subtree.node] += [c.node for c in subtree.children if not c.leads_to]
    assert all(children[node] == node.children for node in tree.nodes)


def test_siblings_lie_in_order(tree: Tree) -> None:
    for _, children in tree.families():
        assert children == sorted(children)


def test_a_parent_is_centred_over_its_children(tree: Tree) -> None:
    for parent, children in tree.families():
        assert parent == pytest.approx((children[0] + children[-1]) / 2)


def test_no_two_nodes_overlap(tree: Tree) -> None:
    for piece in tree.pieces:
        faces = map(face_bounds, piece.values())
        assert not any(overlap(a, b) for a, b in combinations(faces, 2))


def test_no_arc_crosses_a_node_but_its_own_two(tree: Tree) -> None:
    for piece in tree.pieces:
        faces = {subtree: face_bounds(placed) for subtree, placed in piece.items()}
        for parent in piece:
            for child in parent.children:
                others = [face for owner, face in faces.items() if owner not in (parent, child)]
                for start, end in pairwise(piece[child].arc):
                    assert not any(crosses(start, end, face) for face in others)


def test_one_tag_leads_to_each_piece_but_the_first(tree: Tree) -> None:
    numbers = sorted(continuation.number for continuation, _ in tree.tags())
    assert numbers == list(range(2, len(tree.pieces) + 1))


def test_a_piece_names_the_one_that_holds_its_tag(tree: Tree) -> None:
    assert all(continuation.origin == holder for continuation, holder in tree.tags())


def test_every_drawing_fits_the_page(tree: Tree) -> None:
    for drawing in tree.drawings:
        assert drawing.width * drawing.scale <= tree.page.width + 0.1
        assert drawing.height * drawing.scale <= tree.page.height


def test_every_label_is_inside_its_drawing(tree: Tree) -> None:
    for drawing in tree.drawings:
        for left, top, right, bottom in map(label_bounds, drawing.labels):
            assert left > -1 and right < drawing.width + 1
            assert top > -1 and bottom < drawing.height + 1


def test_no_two_labels_overlap(tree: Tree) -> None:
    for drawing in tree.drawings:
        labels = map(label_bounds, drawing.labels)
        assert not any(overlap(a, b) for a, b in combinations(labels, 2))


def test_no_slanting_arc_of_a_whole_tree_crosses_a_label(tree: Tree) -> None:
    if tree.plan.split:  # its pieces are not drawn at the origin, where these arcs are
        return
    labels = [label_bounds(label) for label in tree.drawings[0].labels]
    _root, *below = tree.pieces[0].values()
    for placed in below:
        _, start, end, _ = placed.arc
        assert not any(crosses(start, end, label) for label in labels)


def test_every_bar_is_labelled_once(tree: Tree) -> None:
    labels = [label.text for drawing in tree.drawings for label in drawing.labels]
    assert labels.count(BAR) == [node.bar for node in tree.nodes[1:]].count(BAR)


@pytest.mark.parametrize(
    ("leaves", "layout", "orientation", "split"),
    [
        (10, "auto", DOWNWARD, False),
        (30, "auto", SIDEWAYS, False),
        (10, "sideways", SIDEWAYS, False),
        (24, "landscape", LANDSCAPE, False),
        (30, "portrait", DOWNWARD, True),
        (500, "auto", DOWNWARD, True),
    ],
)
def test_the_choice_of_layout(
    leaves: int, layout: str, orientation: Orientation, split: bool
) -> None:
    root = TreeNode("root")
    root.children = [TreeNode("000A") for _ in range(leaves)]
    plan = plan_tree(root, layout, Pager(PAPERS["letter"]), 30, METRICS)
    assert (plan.orientation, plan.split) == (orientation, split)
