import random
from fractions import Fraction
from functools import reduce
from itertools import product
from operator import xor

import pytest

from generator.core.words import plain
from tests import instances
from tests.helpers import answer, exact, figures, mistakes, nodes, source, words

INF = float("inf")
MINIMAX = {"algorithm": "minimax"}


def backed_up(tree, layers):
    if not isinstance(tree, list):
        return tree
    values = [backed_up(child, layers[1:] + layers[:1]) for child in tree]
    return {"max": max, "min": min, "chance": lambda v: Fraction(sum(v), len(v))}[layers[0]](values)


def textbook(tree, is_max, alpha, beta, equal, step, address, seen):
    """Fail-hard alpha-beta that only notes where it goes."""
    seen.add(address)
    if not isinstance(tree, list):
        return tree
    for i, child in list(enumerate(tree, 1))[::step]:
        value = textbook(
            child, not is_max, alpha, beta, equal, step, f"{address}.{i}".lstrip("."), seen
        )
        alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
        if alpha > beta or (equal and alpha == beta):
            break
    return alpha if is_max else beta


def addresses(tree, address=""):
    yield address, tree
    for i, child in enumerate(tree if isinstance(tree, list) else (), 1):
        yield from addresses(child, f"{address}.{i}".lstrip("."))


@pytest.mark.parametrize("seed", range(40))
def test_alpha_beta_agrees_with_minimax_and_the_textbook(seed):
    tree = instances.game_tree(random.Random(seed))
    for layers, equal, step, window in product(
        (["max", "min"], ["min", "max"]), (True, False), (1, -1), ((-INF, INF), (-1, 1))
    ):
        given = {"kind": "game-tree", "tree": tree, "layers": layers}
        direction = "left-to-right" if step == 1 else "right-to-left"
        solve = {
            "algorithm": "alpha-beta",
            "prune-on-equal": equal,
            "direction": direction,
            "window": list(map(str, window)),
        }
        got = answer(given, solve, ["value", "move-values", "pruned", "cutoffs", "first-cutoff"])
        assert got["value"] == backed_up(tree, layers)
        assert got["move-values"] == [backed_up(child, layers[::-1]) for child in tree]
        assert got["first-cutoff"] == next(iter(got["cutoffs"]), None)
        assert all(cutoff["arc"] in got["pruned"] for cutoff in got["cutoffs"])
        if equal:  # without it, fail-hard and fail-soft versions differ
            textbook(tree, layers[0] == "max", *window, equal, step, "", seen := set())
            assert got["pruned"] == [
                address for address, _ in addresses(tree) if address not in seen
            ]


@pytest.mark.parametrize("seed", range(40))
def test_every_printed_value_or_bound_is_true(seed):
    rng = random.Random(seed)
    tree, layers = instances.game_tree(rng), rng.choice([["max", "min"], ["max", "chance", "min"]])
    solve = {
        "algorithm": "alpha-beta",
        "prune-on-equal": seed % 2 == 0,
        "window": rng.choice([["-inf", "inf"], [-1, 1]]),
    }
    (figure,) = figures(
        source({"kind": "game-tree", "tree": tree, "layers": layers}, solve, "values")
    )
    for (node, depth), (_, subtree) in zip(figure.picture.walk(), addresses(tree), strict=True):
        if node.lines:
            truth = backed_up(subtree, (layers * 5)[depth:][: len(layers)])
            sign, _, number = plain(node.lines[0]).replace("−", "-").rpartition("\xa0")
            assert {
                "": truth == Fraction(number),
                "≥": truth >= Fraction(number),
                "≤": truth <= Fraction(number),
            }[sign]


def test_equality_prunes_only_when_asked():
    given = {"kind": "game-tree", "tree": [[10], [10, 0]]}
    assert answer(given, {"algorithm": "alpha-beta"}, "cutoffs") == [
        {"arc": "2.2", "kind": "alpha"}
    ]
    assert (
        answer(given, {"algorithm": "alpha-beta", "prune-on-equal": False}, "pruned-leaves") == []
    )


@pytest.mark.parametrize("seed", range(15))
def test_chance_nodes_average(seed):
    tree, layers = instances.game_tree(random.Random(seed)), ["max", "chance", "min"]
    given = {"kind": "game-tree", "tree": tree, "layers": layers}
    assert exact(answer(given, {"algorithm": "expectiminimax"}, "value")) == backed_up(tree, layers)


def test_given_probabilities_are_exact():
    tree = [{"p": "0.1", "value": 3}, {"p": "9/10", "name": "B", "children": [1, 2]}]
    assert (
        answer(
            {"kind": "game-tree", "layers": ["chance", "max"], "tree": tree},
            {"algorithm": "expectiminimax"},
            "value",
        )
        == "21/10"
    )


@pytest.mark.parametrize("seed", range(40))
def test_nim_follows_boutons_theory(seed):
    rng = random.Random(seed)
    piles, most = [rng.randint(1, 6) for _ in range(rng.randint(1, 4))], rng.choice([1, 2, 3, 6])
    heaps = [pile % (most + 1) for pile in piles]
    normal = reduce(xor, heaps) != 0
    for rule, wins in (("wins", normal), ("loses", normal if max(heaps) > 1 else not normal)):
        given = {"kind": "nim", "piles": piles, "max-take": most, "last-stick": rule}
        assert answer(given, MINIMAX, "value") == (1 if wins else -1)


def test_a_value_builds_no_tree_and_a_tree_has_a_limit():
    given = {"kind": "nim", "piles": [3, 4, 5]}
    assert answer(given, MINIMAX, ["value", "best-move"], tree=1, search=500) == {
        "value": 1,
        "best-move": [2],
    }
    (found,) = mistakes(source(given, MINIMAX, "values"))
    assert all(word in found.message for word in ("part q", "20,000", "depth", "--max-tree"))


@pytest.mark.parametrize(("piles", "size"), [([3, 2], 86), ([2, 2, 2], 550), ([3, 2, 1], 447)])
def test_tree_sizes(piles, size):
    assert len(list(nodes(answer({"kind": "nim", "piles": piles}, None, "tree")))) == size


def test_tic_tac_toe():
    assert answer({"kind": "tic-tac-toe"}, MINIMAX, "move-values") == [0] * 9
    assert len(answer({"kind": "tic-tac-toe", "symmetry": True}, {"depth": 2}, "utilities")) == 12
    # The exercise in Russell and Norvig: corner, edge and centre.
    given = {"kind": "tic-tac-toe", "symmetry": True, "evaluation": "3 * X2 + X1 - 3 * O2 - O1"}
    assert answer(given, {**MINIMAX, "depth": 2}, "move-values") == [-1, -2, 1]


def test_a_win_beats_any_evaluation():
    given = {"kind": "tic-tac-toe", "board": "XX./OO./...", "evaluation": "10 * X2"}
    assert answer(given, {**MINIMAX, "depth": 1}, ["best-move", "value"]) == {
        "best-move": [1],
        "value": "inf",
    }
    assert answer({**given, "win": 100}, {**MINIMAX, "depth": 1}, "value") == 100


def test_two_runs_of_alpha_beta_get_a_figure_each():
    parts = [
        {"solve": {"algorithm": "alpha-beta", "direction": d}, "ask": "pruned"}
        for d in ("left-to-right", "right-to-left")
    ]
    text = source({"kind": "game-tree", "tree": [[3, 5], [1, 9], [0, 2]]}, parts=parts)
    assert [[n.lines[0] for n, _ in f.picture.walk() if n.circled] for f in figures(text)] == [
        ["9", "2"],
        [],
    ]
    assert "1 ≤ α = 3" in words(text)


def test_a_forced_layout_stays_with_its_own_figure():
    parts = [
        {"solve": {"algorithm": "alpha-beta"}, "ask": "pruned"},
        {
            "solve": {"algorithm": "alpha-beta", "direction": "right-to-left"},
            "ask": "pruned",
            "layout": "sideways",
        },
    ]
    text = source({"kind": "game-tree", "tree": [[3, 5], [1, 9]]}, parts=parts)
    assert [figure.layout for figure in figures(text)] == ["auto", "sideways"]
