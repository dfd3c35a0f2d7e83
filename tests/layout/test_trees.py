"""Random trees: every node once, inside its frame, and clear of every other node, label and arc."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise
from math import hypot
from typing import NamedTuple

import pytest

from generator.backends.dot import place
from generator.backends.metrics import shared_metrics
from generator.core.words import strong
from generator.document.blocks import LAYOUTS
from generator.document.figures import Board, Shape, TreeNode
from generator.layout.drawing import Box, Drawing, Label, Point, Polyline
from generator.layout.metrics import LINE
from generator.layout.pager import Pager
from generator.layout.paper import PAPERS, Paper
from generator.layout.trees.faces import BOLD_RING, LIGHT_RING, RECEDING
from generator.layout.trees.painting import paint_tree
from generator.layout.trees.placed import PlacedPiece
from generator.layout.trees.placing import place_pieces
from generator.layout.trees.planning import plan_tree
from generator.layout.trees.plans import DOWNWARD, LANDSCAPE, SIDEWAYS, Orientation, Plan
from generator.layout.trees.samples import sample_node
from generator.layout.trees.subtrees import Continuation, Subtree

METRICS = shared_metrics()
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
        pruned=rng.random() < 0.15,
        crossed=rng.random() < 0.05,
    )
    if rich and rng.random() < 0.2:
        node.shape, node.rows = "box", ["X: red, green, blue"] * rng.randint(1, 20)
    elif rich and rng.random() < 0.2:
        node.shape, node.board = "box", Board((("1", "2", ""),) * 3)
    if rng.random() < 0.05:
        node.bar = BAR
    node.level = rng.choice(["", "", "", "MAX", "MAX", "chance"])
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


class PlacedNode(NamedTuple):
    """A node's middle, and the arc down to it with the middles of its signs, on the page."""

    subtree: Subtree
    center: Point
    arc: list[Point]
    signs: list[Point]


def placed_nodes(piece: PlacedPiece) -> dict[Subtree, PlacedNode]:
    """Level by level, with the top first."""
    rows = piece.rows()
    routes = dict(piece.arcs(rows))
    nodes = {}
    for row in rows:
        for subtree, spot in row.items():
            center = piece.on_page((spot.across, spot.start + spot.footprint.along / 2))
            path, postings = routes.get(subtree, ((), []))
            arc = [piece.on_page(point) for point in path]
            signs = [piece.on_page(posting.point) for posting in postings]
            nodes[subtree] = PlacedNode(subtree, center, arc, signs)
    return nodes


class Tree(NamedTuple):
    """A tree at each stage of its layout."""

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


def laid_out(root: TreeNode, layout: str = "auto", pager: Pager | None = None) -> Tree:
    pager = pager or Pager(PAPERS["letter"])
    plan = plan_tree(root, layout, pager, 40, METRICS)
    placed = place_pieces([plan], place)
    pieces = [placed_nodes(placed[piece.top]) for piece in plan.pieces]
    paper = pager.paper.turned() if plan.orientation.landscape else pager.paper
    return Tree([node for node, _ in root.walk()], paper, plan, pieces, paint_tree(plan, placed))


@pytest.fixture(scope="module", params=range(75))
def tree(request: pytest.FixtureRequest) -> Tree:
    """Laid out once, for all the tests of its properties."""
    seed = request.param
    rng = random.Random(seed)
    nodes = random_tree(rng, STYLES[seed % len(STYLES)])
    pager = Pager(rng.choice(list(PAPERS.values())), used=rng.randrange(600))
    return laid_out(nodes[0], LAYOUTS[seed % len(LAYOUTS)], pager)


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
    if label.large:  # an asterisk, which stands above its baseline
        return Rectangle(label.x - 3.5, label.y - 7, label.x + 3.5, label.y)
    width = METRICS.width(label.text)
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


def open_lines(drawing: Drawing) -> Iterator[tuple[Point, Point]]:
    """Every straight stretch of arcs, bars, crosses and boards' rules."""
    for ink in drawing.inks:
        for shape in ink.shapes:
            if isinstance(shape, Polyline) and not shape.closed:
                yield from pairwise(shape.points)


def test_no_line_crosses_a_label(tree: Tree) -> None:
    for drawing in tree.drawings:
        labels = [label_bounds(label) for label in drawing.labels]
        for start, end in open_lines(drawing):
            assert not any(crosses(start, end, label) for label in labels)


def side(start: Point, end: Point, point: Point) -> float:
    """Positive on one side of a line, negative on the other, and 0 on it."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return round(dx * (point[1] - start[1]) - dy * (point[0] - start[0]), 6)


def test_no_two_arcs_cross(tree: Tree) -> None:
    for piece in tree.pieces:
        stretches = [stretch for placed in piece.values() for stretch in pairwise(placed.arc)]
        for (a, b), (c, d) in combinations(stretches, 2):
            assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


def test_every_sign_stands_on_its_own_arc(tree: Tree) -> None:
    for piece in tree.pieces:
        for placed in piece.values():
            for x, y in placed.signs:
                spot = Rectangle(x - 1, y - 1, x + 1, y + 1)
                assert any(crosses(start, end, spot) for start, end in pairwise(placed.arc))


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


def over(parent: TreeNode, *children: TreeNode) -> TreeNode:
    parent.children = list(children)
    return parent


def labels_of(drawing: Drawing) -> dict[str, Label]:
    return {label.text: label for label in drawing.labels}


def chain(length: int) -> TreeNode:
    nodes = [TreeNode("(3,2,0)", "g=1 h=5", "f=6", "fifth", arc="(0,1)") for _ in range(length)]
    for parent, child in pairwise(nodes):
        parent.children = [child]
    return nodes[0]


def test_a_tree_grows_downward_even_if_only_a_sideways_one_fits_the_room_left() -> None:
    paper = PAPERS["letter"]
    plan = laid_out(chain(6), pager=Pager(paper, used=paper.height - 130)).plan
    assert (plan.orientation, plan.split) == (DOWNWARD, False)


def test_a_deep_narrow_tree_sets_its_lines_side_by_side_to_stay_whole() -> None:
    tree = laid_out(chain(20))
    assert (tree.plan.orientation, tree.plan.split) == (DOWNWARD, False)
    assert tree.drawings[0].height < 20 * 4 * LINE


def test_a_low_tree_keeps_its_lines_and_its_size() -> None:
    (drawing,) = laid_out(chain(2)).drawings
    assert "f=6" in labels_of(drawing)
    assert drawing.scale == 1


def test_lines_are_broken_if_only_that_lets_a_tree_grow_downward() -> None:
    root = over(TreeNode("root"), *(TreeNode("clashes with five") for _ in range(12)))
    tree = laid_out(root)
    assert (tree.plan.orientation, tree.plan.split) == (DOWNWARD, False)
    assert "clashes" in labels_of(tree.drawings[0])


@pytest.mark.parametrize("layout", ["portrait", "sideways"])
@pytest.mark.parametrize("arc", ["", "U"])
def test_arcs_are_straight_if_their_labels_are_clear(layout: str, arc: str) -> None:
    root = over(TreeNode("root"), *(TreeNode("g=1", "h=2", "f=3", arc=arc) for _ in range(3)))
    _root, *children = laid_out(root, layout).pieces[0].values()
    assert [len(child.arc) for child in children] == [2, 2, 2]


def test_an_arc_leaves_a_short_parent_straight_past_a_tall_neighbour() -> None:
    short = over(TreeNode("a"), TreeNode("1"), TreeNode("2"))
    root = over(TreeNode("root"), short, TreeNode("two", "lines"))
    assert all(len(placed.arc) <= 2 for placed in laid_out(root).pieces[0].values())


def test_arcs_bend_if_their_labels_would_meet() -> None:
    root = over(TreeNode("root"), *(TreeNode("0", arc="a long action") for _ in range(8)))
    _root, *children = laid_out(root).pieces[0].values()
    assert all(child.signs[0][0] == child.center[0] for child in children)


def test_a_pruned_leaf_keeps_its_box_inside_a_light_ring() -> None:
    (drawing,) = laid_out(TreeNode("000A", strong("+1"), pruned=True)).drawings
    shapes = {ink.stroke: ink.shapes[0] for ink in drawing.inks}
    ring, box = shapes[LIGHT_RING], shapes[RECEDING]
    assert isinstance(ring, Box) and isinstance(box, Box)
    assert box.radius == 0
    corner_from_ring_center = (ring.x + ring.radius - box.x, ring.y + ring.radius - box.y)
    assert hypot(*corner_from_ring_center) < ring.radius
    assert "+1" in labels_of(drawing)  # and so not in bold


def test_a_goal_has_only_a_bold_ring_little_larger_than_its_box() -> None:
    (boxed,) = laid_out(TreeNode("G", "g=4 h=0", "goal")).drawings
    (ringed,) = laid_out(TreeNode("G", "g=4 h=0", "goal", circled=True)).drawings
    assert [ink.stroke for ink in ringed.inks] == [BOLD_RING]
    assert ringed.width - boxed.width <= 6 and ringed.height - boxed.height <= 6


def test_a_cross_is_ink_beyond_its_node() -> None:
    tree = laid_out(TreeNode("3=black", crossed=True))
    (face,) = map(face_bounds, tree.pieces[0].values())
    arms = list(open_lines(tree.drawings[0]))
    assert len(arms) == 2
    assert all(face.bottom < y < tree.drawings[0].height for arm in arms for _, y in arm)
    assert list(labels_of(tree.drawings[0])) == ["3=black"]


def test_a_struck_node_has_one_stroke_through_its_text() -> None:
    (drawing,) = laid_out(TreeNode("Arad", struck=True)).drawings
    (stroke,) = open_lines(drawing)
    assert crosses(*stroke, label_bounds(labels_of(drawing)["Arad"]))


def levelled(*names: list[str]) -> TreeNode:
    """A node for each name, with those of each list under the first of the list before."""
    levels = [[TreeNode(f"n{depth}") for _ in level] for depth, level in enumerate(names)]
    for nodes, level in zip(levels, names, strict=True):
        for node, name in zip(nodes, level, strict=True):
            node.level = name
    for parents, children in pairwise(levels):
        parents[0].children = children
    return levels[0][0]


def test_a_level_is_named_in_the_margin_if_its_named_nodes_agree() -> None:
    root = levelled(["MAX"], ["MIN", ""], ["chance", "MAX"])
    (drawing,) = laid_out(root).drawings
    labels = labels_of(drawing)
    assert [label.text for label in drawing.labels if label.x == 0] == ["MAX", "MIN"]
    assert "chance" not in labels
    assert labels["MIN"].y == pytest.approx(labels["n1"].y, abs=0.5)


def test_a_sideways_tree_names_its_levels_above_their_columns() -> None:
    labels = labels_of(laid_out(levelled(["MAX"], ["MIN", ""]), "sideways").drawings[0])
    assert labels["MAX"].y == labels["MIN"].y < LINE
    assert labels["MIN"].x == pytest.approx(labels["n1"].x, abs=4)


def test_every_piece_names_its_levels() -> None:
    tree = laid_out(levelled(["MAX"], ["MIN", "MIN"], ["chance"]), "split")
    names = [{"MAX", "MIN", "chance"} & set(labels_of(drawing)) for drawing in tree.drawings]
    assert names == [{"MAX", "MIN"}, {"MIN", "chance"}]


def test_each_kind_of_node_has_a_sample_of_its_own() -> None:
    nodes = [
        TreeNode(),
        TreeNode(pruned=True),
        TreeNode(pruned=True, shape="plain"),
        TreeNode(circled=True),
        TreeNode(crossed=True),
        TreeNode(struck=True),
        TreeNode(faded=True),
    ]
    samples = {tuple(sample_node(node, False, METRICS).inks) for node in nodes}
    assert len(samples) == len(nodes)


def test_a_sample_shows_its_level() -> None:
    assert "MIN" in labels_of(sample_node(levelled(["MIN"]), False, METRICS))


def test_a_root_over_leaves_stays_whole_when_pieces_are_asked_for() -> None:
    assert not laid_out(over(TreeNode("root"), TreeNode("1"), TreeNode("2")), "split").plan.split


@pytest.mark.parametrize("field", sorted(set(TreeNode.__slots__) - {"children"}))
def test_nodes_that_differ_in_any_field_do_not_share_a_look(field: str) -> None:
    node = TreeNode()
    setattr(node, field, "changed")
    assert node.look() != TreeNode().look()


def nim(piles: tuple[int, ...], depth: int = 0, move: str = "", pruned: bool = False) -> TreeNode:
    """Alpha-beta visits only the first move of MAX, in the game of the homework."""
    state = "".join(map(str, piles)) + "AB"[depth % 2]
    shape: Shape = "plain" if any(piles) else "box"
    node = TreeNode(state, strong("+1"), shape=shape, arc=move, pruned=pruned)
    node.level = ("MAX", "MIN")[depth % 2]
    for pile, sticks in enumerate(piles):
        for taken in range(1, sticks + 1):
            after = (*piles[:pile], sticks - taken, *piles[pile + 1 :])
            is_cut = pruned or (depth % 2 == 0 and bool(node.children))
            node.children.append(nim(after, depth + 1, f"p{pile + 1}−{taken}", is_cut))
    return node


@pytest.mark.parametrize("paper", PAPERS)
def test_the_pruned_nim_tree_grows_downward_on_an_upright_page(paper: str) -> None:
    tree = laid_out(nim((2, 1, 1)), pager=Pager(PAPERS[paper]))
    assert (len(tree.nodes), sum(node.pruned for node in tree.nodes)) == (46, 35)
    assert (tree.plan.orientation, tree.plan.split) == (DOWNWARD, False)
