"""Random trees: every node once, inside its frame, and clear of every other node, label and arc."""

import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from generator.document.figures import Board, RegionMap, TreeNode
from generator.layout.fills import fills
from generator.layout.maps import outlines, patches
from generator.layout.metrics import LINE, width, wrap
from generator.layout.pager import PAPERS, Pager
from generator.layout.trees.painting import paint, spots
from generator.layout.trees.placing import place
from generator.layout.trees.planning import plan

LAYOUTS = ["auto", "portrait", "sideways", "landscape", "split"]


def random_node(rng, rich):
    node = TreeNode(
        *("W" * rng.choice([1, 2, 3, 3, 25 if rich else 2]) for _ in range(rng.randint(0, 2))),
        shape=rng.choice(["plain", "box", "max", "min", "chance"]),
        arc=rng.choice(["", "1/3", "a long action" * rich]),
        circled=rng.random() < 0.1,
    )
    if rich and rng.random() < 0.2:
        node.shape, node.rows = "box", ["X: red, green, blue"] * rng.randint(1, 20)
    elif rich and rng.random() < 0.2:
        node.shape, node.board = "box", Board((("1", "2", ""),) * 3)
    node.bar, node.chosen, node.starred = (
        "alpha" * (rng.random() < 0.05),
        rng.random() < 0.05,
        rng.random() < 0.05,
    )
    return node


def random_tree(rng, style):
    made = [random_node(rng, False)]
    rich = rng.random() < 0.4
    for _ in range(rng.choice([0, 3, 20, 60, 150])):
        parent = {
            "bushy": rng.choice(made),
            "deep": rng.choice(made[-2:]),
            "wide": rng.choice(made[:2]),
        }[style]
        made.append(random_node(rng, rich))
        parent.children.append(made[-1])
    return made


def overlap(a, b):
    return min(a[2], b[2]) - max(a[0], b[0]) > 0.01 and min(a[3], b[3]) - max(a[1], b[1]) > 0.01


def crosses(start, end, rectangle):
    low, high = 0, 1
    for axis in (0, 1):
        near, far, step = (
            rectangle[axis] + 0.2 - start[axis],
            rectangle[axis + 2] - 0.2 - start[axis],
            end[axis] - start[axis],
        )
        if step:
            low, high = (
                max(low, min(near / step, far / step)),
                min(high, max(near / step, far / step)),
            )
        elif not near < 0 < far:
            return False
    return low < high


def label_box(label):
    wide = 7 if label.anchor == "Star" else width(label.text)
    left = label.x - {"Left": 0, "Right": wide}.get(label.anchor, wide / 2)
    return left, label.y - 6, left + wide, label.y + 1.5


@pytest.mark.parametrize("seed", range(75))
def test_any_tree_is_placed_whole_and_legibly(seed):
    rng = random.Random(seed)
    made, paper = (
        random_tree(rng, ["bushy", "deep", "wide"][seed % 3]),
        rng.choice(list(PAPERS.values())),
    )
    chosen = plan(made[0], LAYOUTS[seed % 5], Pager(paper, rng.randrange(600)), 40)
    placements, page = place([chosen]), paper.turned() if chosen.landscape else paper
    pieces = [piece for row in chosen.rows for piece in row]
    drawn, children, tags = Counter(), {}, []
    for piece in pieces:
        found = {spot.slot: spot for spot in spots(placements[piece.top], chosen.sideways, 0, 0)}
        boxes = {
            slot: (
                x - slot.look.face.width / 2,
                y - slot.look.face.height / 2,
                x + slot.look.face.width / 2,
                y + slot.look.face.height / 2,
            )
            for slot, (_, (x, y), _, _) in found.items()
        }
        assert not any(overlap(a, b) for a, b in combinations(boxes.values(), 2))
        for slot, spot in found.items():
            drawn[slot.look.node] += not slot.leads_to and (
                slot is not piece.top or piece is pieces[0]
            )
            tags += (
                [(slot.leads_to.number, slot.leads_to.origin, piece.rest.number)]
                if slot.leads_to
                else []
            )
            children.setdefault(slot.look.node, []).extend(
                c.look.node for c in slot.children if not c.leads_to
            )
            across = [found[child].center[chosen.sideways] for child in slot.children]
            assert across == sorted(across)
            assert not across or spot.center[chosen.sideways] == pytest.approx(
                (across[0] + across[-1]) / 2
            )
            for child in slot.children:
                others = [box for other, box in boxes.items() if other not in (slot, child)]
                assert not any(
                    crosses(a, b, box) for a, b in pairwise(found[child].arc) for box in others
                )
    assert all(drawn[node] == 1 and children[node] == node.children for node in made)
    assert sorted(number for number, _, _ in tags) == list(range(2, len(pieces) + 1))
    assert all(origin == holder for _, origin, holder in tags)

    drawings = paint(chosen, placements)
    for drawing in drawings:
        assert (
            drawing.width * drawing.scale <= page.width + 0.1
            and drawing.height * drawing.scale <= page.height
        )
        labels = [label_box(label) for label in drawing.labels]
        assert all(
            box[0] > -1
            and box[1] > -1
            and box[2] < drawing.width + 1
            and box[3] < drawing.height + 1
            for box in labels
        )
        assert not any(overlap(a, b) for a, b in combinations(labels, 2))
    if not chosen.split:
        arcs = [
            spot.arc[1:3]
            for spot in spots(placements[pieces[0].top], chosen.sideways, 0, 0)
            if spot.arc
        ]
        assert not any(
            crosses(*arc, label_box(label)) for arc in arcs for label in drawings[0].labels
        )
    assert sum(label.text == "alpha" for d in drawings for label in d.labels) == sum(
        bool(node.bar) for node in made[1:]
    )


def row_of(leaves):
    root = TreeNode("root")
    root.children = [TreeNode("000A") for _ in range(leaves)]
    return root


@pytest.mark.parametrize(
    ("leaves", "layout", "expected"),
    [
        (10, "auto", (False, False, False)),
        (30, "auto", (True, False, False)),
        (10, "sideways", (True, False, False)),
        (24, "landscape", (False, True, False)),
        (30, "portrait", (False, False, True)),
        (500, "auto", (False, False, True)),
    ],
)
def test_the_choice_of_layout(leaves, layout, expected):
    chosen = plan(row_of(leaves), layout, Pager(PAPERS["letter"]), 30)
    assert (chosen.sideways, chosen.landscape, chosen.split) == expected


def test_a_region_has_one_outline_and_one_more_for_each_hole():
    ring, middle = patches(RegionMap((tuple("aaa"), tuple("aba"), tuple("aaa"))))
    assert [sorted(loop) for loop in outlines(ring[1])] == [
        [(0, 0), (0, 3), (3, 0), (3, 3)],
        [(1, 1), (1, 2), (2, 1), (2, 2)],
    ]
    assert len(outlines(middle[1])) == 1


def test_colours_differ_without_colour():
    styles = fills(["black", "gray", "grey", "white", "red", *(f"c{i}" for i in range(95))])
    assert len({fill[1:] if fill.hatch else fill.color for fill in styles.values()}) == 100


def test_wrapping_keeps_the_text_and_the_width():
    text = "a \x02bold stretch of several words\x03 and " + "x" * 40
    lines = wrap(text, 60)
    assert all(
        width(line) <= 60 + LINE and line.count("\x02") == line.count("\x03") for line in lines
    )
    assert "".join(filter(str.isalpha, "".join(lines))) == "".join(filter(str.isalpha, text))
