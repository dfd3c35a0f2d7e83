"""`of` on a game, and the players whom only expectiminimax can value."""

import random
from fractions import Fraction

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests import instances
from tests.answers.questions import judge_text
from tests.helpers import figures, mistakes, read, refusal, source, words
from tests.topics.games.oracles import addresses, backed_up

PRUNING, AVERAGING = {"algorithm": "alpha-beta"}, {"algorithm": "expectiminimax"}
ASKS = ["value", "move-values", "best-move"]
NAMED = {"kind": "game-tree", "tree": {"A": {"B": [8, 9], "C": {"D": [1, 2], "E": [7, 3]}}}}
CARELESS = {"min": "0.8", "chance": "0.2"}


def question(text):
    ((ask, case),) = read(text).problems[0].questions()
    return ask, case


@pytest.mark.parametrize("seed", range(20))
def test_any_node_has_the_values_of_its_own_subtree(seed):
    rng = random.Random(seed)
    tree = instances.game_tree(rng)
    layers = rng.sample(["max", "min", "chance", "median", CARELESS], 3)
    address, below = rng.choice([each for each in addresses(tree) if isinstance(each[1], list)])
    depth = len(address.split(".")) if address else 0
    given = {"kind": "game-tree", "tree": tree, "layers": layers}
    found = read(source(given, AVERAGING, ASKS, of=address or "root")).answers()["q"]
    values = [backed_up(child, layers, depth + 1) for child in below]
    player = layers[depth % 3]
    best = None if player in ("chance", "median") else (max if player == "max" else min)(values)
    assert Fraction(found["value"]) == backed_up(below, layers, depth)
    assert list(map(Fraction, found["move-values"])) == values
    assert found["best-move"] == [n for n, value in enumerate(values, 1) if value == best]


def test_a_pruned_node_has_its_exact_value_and_only_its_own_working():
    text = source(NAMED, PRUNING, "value", of="E")
    assert "The exact value of E is max(7, 3) = 7." in words(text)
    assert "min(" not in words(text)
    assert "left to right" not in words(text, WorksheetComposer)


def test_a_name_is_tried_before_an_address():
    given = {"kind": "game-tree", "tree": {"R": {"2": [4, 6], "1": [7, 9]}}}
    assert read(source(given, PRUNING, "value", of="2")).answers()["q"] == {"value": 4}


def test_a_game_past_the_limit_on_trees_takes_an_address():
    text = source({"kind": "nim", "piles": [3, 3]}, PRUNING, "value", of="1")
    assert read(text, tree=5).answers() == read(text.replace('"of": "1"', '"of": "23B"')).answers()


@pytest.mark.parametrize(
    ("ask", "typed", "is_right"),
    [
        ("value", "V(C) = 2", True),
        ("value", "8", False),
        ("best-move", "D", True),
        ("best-move", "2.1", True),
        ("best-move", "E", False),
        ("move-values", "D = 2, E = 7", True),
    ],
)
def test_an_answer_is_about_that_node(ask, typed, is_right):
    assert judge_text(*question(source(NAMED, PRUNING, ask, of="C")), typed).is_right == is_right


@pytest.mark.parametrize(
    ("ask", "of", "says"),
    [
        ("value", "Z", "there is no node `Z`"),
        ("value", "3", "the root has 2 children"),
        ("value", ["B", "C"], "takes one node"),
        ("best-move", "1.1", "is a leaf"),
        ("values", "C", "cannot narrow"),
    ],
)
def test_a_slip_in_of_is_named(ask, of, says):
    assert says in mistakes(source(NAMED, PRUNING, ask, of=of))[0].message


def test_a_name_that_two_nodes_have_is_refused():
    given = {"kind": "game-tree", "tree": [{"N": [1, 2]}, {"N": [3, 4]}]}
    assert "address of one: 1 and 2" in mistakes(source(given, PRUNING, "value", of="N"))[0].message


def test_the_key_has_the_arithmetic_of_each_unusual_node_and_tells_them_apart():
    tree = [[[2, 12], [9, 4]], 3]
    given = {"kind": "game-tree", "layers": ["max", "median", CARELESS], "tree": tree}
    text = source(given, AVERAGING, "values")
    assert "1.1 | 0.8 × min(2, 12) + 0.2 × (2 + 12)/2 | 3" in words(text)
    assert "1 | median(3, 4.5) = (3 + 4.5)/2 | 3.75" in words(text)
    samples = [entry.sample for entry in figures(text)[0].key]
    assert [(each.shape, each.dashed) for each in samples] == [("median", False), ("min", True)]


def test_nobody_chooses_at_a_median_node():
    given = {"kind": "game-tree", "layers": ["median", "max"], "tree": [[1, 2], 5, 7]}
    ask, case = question(source(given, AVERAGING, "best-move"))
    assert ask.shape(case).input().none
    assert judge_text(ask, case, "none").is_right


@pytest.mark.parametrize("algorithm", ["minimax", "alpha-beta", "expectimax"])
@pytest.mark.parametrize("layer", ["median", CARELESS])
def test_other_algorithms_are_refused(algorithm, layer):
    text = source({**NAMED, "layers": ["max", layer]}, {"algorithm": algorithm}, "value")
    assert "use `expectiminimax`" in mistakes(text)[0].message


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("layers: [max, {min: 0.8, chance: 0.3}]\ntree: [[1, 2]]", "add up to 1.1"),
        ("layers: [max, {min: 0.8}]\ntree: [[1, 2]]", "needs `chance`"),
        ("layers: [{max: 0.4, min: 0.4, chance: 0.2}]\ntree: [1, 2]", "either `max` or `min`"),
        ("layers: [max, median]\ntree: [[1, .inf]]", "cannot be averaged"),
        ("layers: [1, median]\ntree: [[(1, 2), (3, 4)]]", "named in two ways"),
    ],
)
def test_a_slip_in_a_layer_is_named(keys, says):
    assert says in refusal(f"kind: game-tree\n{keys}")[1]
