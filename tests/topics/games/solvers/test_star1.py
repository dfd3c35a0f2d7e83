"""Alpha-beta with bounds on the leaves."""

import random
from fractions import Fraction
from itertools import product

import pytest

from tests.helpers import answer, figures, mistakes, read, source, words

INF = float("inf")
LOW, HIGH = -3, 4
LAYERS = ["max chance min", "min chance", "chance max", "max chance chance min", "max min"]
BOOK = {
    "kind": "game-tree",
    "layers": ["max", "chance", "min"],
    "tree": [[[2, 2], [1, 2]], [[0, 2], [-1, 0]]],
}
BOUNDED = {"algorithm": "alpha-beta", "bounds": [-2, 2]}


def random_node(rng, layers, depth=0):
    """A tree with uneven chances, some of them 0 or 1."""
    if depth == 4 or (depth and rng.random() < 0.15):
        return {"value": rng.randint(LOW, HIGH)}
    children = [random_node(rng, layers, depth + 1) for _ in range(rng.randint(1, 3))]
    if layers[depth % len(layers)] == "chance":
        weights = [rng.randint(0, 3) for _ in children]
        weights[rng.randrange(len(weights))] += 1
        for child, weight in zip(children, weights, strict=True):
            child["p"] = Fraction(weight, sum(weights))
    return {"children": children}


def true_value(node, layers, leaves, address="", depth=0):
    """Expectiminimax, with other values for the `leaves` at some addresses."""
    if "value" in node:
        return leaves.get(address, node["value"])
    values = [
        true_value(child, layers, leaves, f"{address}.{index}".lstrip("."), depth + 1)
        for index, child in enumerate(node["children"], 1)
    ]
    player = layers[depth % len(layers)]
    if player == "chance":
        return sum(c["p"] * v for c, v in zip(node["children"], values, strict=True))
    return max(values) if player == "max" else min(values)


@pytest.mark.parametrize("seed", range(30))
def test_the_search_finds_the_true_value_whatever_the_pruned_leaves_are(seed):
    rng = random.Random(seed)
    layers = LAYERS[seed % len(LAYERS)].split()
    tree = random_node(rng, layers)
    given = {"kind": "game-tree", "tree": tree, "layers": layers}
    truth = true_value(tree, layers, {})
    for bounds, equal, direction in product(
        ((LOW, HIGH), (LOW, INF), (-INF, INF)), (True, False), ("left-to-right", "best-first")
    ):
        solve = {
            "algorithm": "alpha-beta",
            "bounds": list(map(str, bounds)),
            "prune-on-equal": equal,
            "direction": direction,
        }
        sheet = read(source(given, solve, "pruned"))
        case = sheet.problems[0].case
        root = case.pruning.visits[0]
        assert root.low == root.value == root.high == truth
        for visit in case.pruning.visits:
            for low, high in [(visit.low, visit.high), *visit.intervals]:
                assert low <= case.exact(visit) <= high
        # The root's value never falls as a leaf rises, so the extremes stand for all between.
        for extreme in (max(bounds[0], -999), min(bounds[1], 999)):
            changed = dict.fromkeys(sheet.answers()["q"]["pruned"], extreme)
            assert true_value(tree, layers, changed) == truth


@pytest.mark.parametrize(("bounds", "pruned"), [([-2, 2], [6, 7, 8]), (["-inf", "inf"], [8])])
def test_the_textbooks_tree_is_pruned_as_published(bounds, pruned):
    assert answer(BOOK, {**BOUNDED, "bounds": bounds}, "pruned-leaves") == pruned


def test_the_page_has_the_ranges_and_the_arithmetic():
    text = source(BOOK, BOUNDED, "cutoffs")
    (figure,) = figures(text)
    assert [child.rows for child in figure.picture.children] == [["[0,\xa02]"], ["[−2,\xa01]"]]
    assert "0 ≤ α = 1, which solves 1/2 × α + 1/2 × 2 = 3/2" in words(text)
    assert "1/2 × 0 + 1/2 × 2 = 1 ≤ α = 3/2" in words(text)


def test_a_move_that_reaches_a_bound_ends_the_search():
    text = source({"kind": "game-tree", "tree": [2, 1]}, BOUNDED, "cutoffs")
    assert "2 ≥ β = 2 | the leaves’ range" in words(text)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"bounds": [0, 2]}, "the leaves run from −1 to 2"),
        ({"bounds": [2, -2]}, "the lower one first"),
        ({"window": [3, 4]}, "outside `bounds`"),
        ({"algorithm": "expectiminimax"}, "does not use `bounds`"),
    ],
)
@pytest.mark.parametrize("ask", ["value", "first-cutoff"])
def test_bounds_that_cannot_hold_are_refused(change, says, ask):
    assert says in mistakes(source(BOOK, {**BOUNDED, **change}, ask))[0].message
