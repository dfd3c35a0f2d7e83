"""For which values of an unknown leaf a condition holds."""

import json
import random
from fractions import Fraction
from pathlib import Path

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests import instances
from tests.helpers import answer, figures, mistakes, read, refusal, source, words
from tests.topics.games.oracles import addresses, backed_up, visited_by_the_book

PRUNING = {"algorithm": "alpha-beta"}
SMALL = {"kind": "game-tree", "unknown": "x", "tree": {"A": {"B": [8, "x"], "C": [5, 11]}}}
LAYERS = [
    ["max", "min"],
    ["min", "chance", "max"],
    ["max", "median"],
    [{"max": "3/4", "chance": "1/4"}, {"min": "1/2", "chance": "1/2"}, "median"],
]


def with_leaf(tree, address, value):
    if not address:
        return value
    first, _, rest = address.partition(".")
    return [with_leaf(c, rest, value) if i == int(first) else c for i, c in enumerate(tree, 1)]


def drawn(seed):
    """A tree, and the addresses of one of its leaves and of any node but the root."""
    rng = random.Random(seed)
    tree = instances.game_tree(rng)
    below = list(addresses(tree))[1:]
    leaf = rng.choice([address for address, node in below if not isinstance(node, list)])
    return rng, tree, leaf, rng.choice(below)[0]


def range_of(tree, leaf, so_that, solve, layers=("max", "min")):
    """It builds the key too, which must manage any case."""
    given = {"kind": "game-tree", "unknown": "x", "layers": layers, "so-that": so_that}
    text = source({**given, "tree": with_leaf(tree, leaf, "x")}, solve, "range")
    assert "Case | " in words(text)
    return read(text).answers()["q"]["range"]


def end(value):
    return float(value) if "inf" in str(value) else Fraction(value)


def holds(intervals, x):
    return any(
        (end(each["from"]) < x < end(each["to"]))
        or (x == end(each["from"]) and each["from-included"])
        or (x == end(each["to"]) and each["to-included"])
        for each in intervals
    )


def probes(intervals, step):
    """A grid, and each endpoint with its near neighbours."""
    ends = [end(each[side]) for each in intervals for side in ("from", "to")]
    near = [e + Fraction(n, 1000) for e in ends if isinstance(e, Fraction) for n in (-1, 0, 1)]
    return [*near, *(n * step for n in range(int(-12 / step), int(12 / step) + 1))]


@pytest.mark.parametrize("seed", range(24))
def test_conditions_on_values_agree_with_trying_each_x(seed):
    rng, tree, leaf, _ = drawn(seed)
    layers, move = LAYERS[seed % 4], int(leaf.split(".")[0])
    target = backed_up(with_leaf(tree, leaf, rng.randint(-2, 4)), layers)
    found = [
        range_of(tree, leaf, so_that, {"algorithm": "expectiminimax"}, layers)
        for so_that in ({"best-move": move}, {"only-move": move}, {"value": target})
    ]
    for x in probes([each for intervals in found for each in intervals], Fraction(1, 2)):
        filled = with_leaf(tree, leaf, x)
        values = [backed_up(child, layers, 1) for child in filled]
        best = (min if layers[0] == "min" else max)(values)
        is_best = values[move - 1] == best
        true = [is_best, is_best and values.count(best) == 1, backed_up(filled, layers) == target]
        assert [holds(intervals, x) for intervals in found] == true


@pytest.mark.parametrize("seed", range(30))
def test_pruning_agrees_with_the_books_alpha_beta(seed):
    rng, tree, leaf, node = drawn(seed)
    direction = rng.choice(["left-to-right", "right-to-left"])
    window = rng.choice([(-99, 99), (-1, 3)])
    solve = {**PRUNING, "direction": direction, "window": window}
    found = [range_of(tree, leaf, each, solve) for each in ({"visited": node}, {"pruned": "none"})]
    for x in probes(found[0] + found[1], Fraction(1, 2)):
        visited = visited_by_the_book(with_leaf(tree, leaf, x), "max", window, direction)
        true = [node in visited, len(visited) == len(list(addresses(tree)))]
        assert [holds(intervals, x) for intervals in found] == true


@pytest.mark.parametrize("seed", range(24))
def test_pruning_agrees_with_a_run_on_each_number_under_any_settings(seed):
    rng, tree, leaf, node = drawn(seed)
    layers = rng.choice([["max", "min"], ["max", "chance", "min"], ["min", "chance"]])
    solve = {
        **PRUNING,
        "direction": rng.choice(["left-to-right", "right-to-left", "best-first"]),
        "prune-on-equal": rng.random() < 0.5,
        "bounds": rng.choice(["none", [-12, 12], [-12, "inf"]]),
        **rng.choice([{}, {"depth": node.count(".") + 1}]),
    }
    found = range_of(tree, leaf, {"pruned": node}, solve, layers)
    for x in probes(found, 2):
        if abs(x) <= 12:
            given = {"kind": "game-tree", "layers": layers, "tree": with_leaf(tree, leaf, x)}
            assert holds(found, x) == (node in answer(given, solve, "pruned"))


def test_the_key_gives_the_nodes_above_the_unknown_and_each_case():
    text = words(source({**SMALL, "so-that": {"pruned": "2.2"}}, PRUNING, "range"))
    assert "Alpha-beta prunes the leaf 11 under C for x ≥ 5." in text
    assert "B | min(8, x) | x if x ≤ 8; 8 if x > 8" in text
    assert "x < 5 | reached with α = x and β = 5 | no" in text
    assert "5 ≤ x ≤ 8 | cut-off below C: 5 ≤ α = x | yes" in text


def test_a_worksheet_on_values_says_nothing_of_how_the_search_goes():
    text = words(
        source({**SMALL, "so-that": {"only-move": 2}}, PRUNING, "range"), WorksheetComposer
    )
    assert "For which values of x is move 2 (to C) MAX’s only best move?" in text
    assert "left to right" not in text


def test_parts_that_differ_in_their_condition_share_one_figure():
    parts = [{"given": {"so-that": {"best-move": move}}, "ask": "range"} for move in (1, 2)]
    assert len(figures(source(SMALL, PRUNING, parts=parts))) == 1


@pytest.mark.parametrize("ask", ["value", "values", "utilities", "best-move", "pruned", "cutoffs"])
def test_an_ask_that_needs_the_value_is_refused(ask):
    assert "leaf `x`; ask for `range`" in mistakes(source(SMALL, PRUNING, ask))[0].message


def test_a_node_that_is_not_above_the_unknown_has_a_value():
    text = source(SMALL, {**PRUNING, "bounds": [0, 20]}, "value", of="C")
    assert "The exact value of C is min(5, 11) = 5." in words(text)
    assert "leaf `x`" in mistakes(source(SMALL, PRUNING, "value", of="B"))[0].message


@pytest.mark.parametrize(
    ("keys", "solve", "says"),
    [
        ("tree: [x, 2]", "", "add `unknown: x`"),
        ("unknown: x\ntree: [x, y]", "", "`y` is not a number"),
        ("unknown: x\ntree: [x, [x, 2]]", "", "only one leaf"),
        ("unknown: any\ntree: [1, 2]", "", "write one letter"),
        ("unknown: x\ntree: [1, 2]\nso-that: {value: 1}", "", "type one leaf as `x`"),
        ("unknown: x\ntree: [x, 2]", "", "a condition"),
        ("unknown: x\ntree: [x, 2]\nso-that: {value: 1, best-move: 1}", "", "one condition"),
        ("unknown: x\ntree: [x, 2]\nso-that: {best-move: 3}", "", "only 2 moves"),
        ("unknown: x\ntree: [x, 2]\nso-that: {pruned: 1.1}", "", "there is no node 1.1"),
        ("unknown: x\ntree: [x, [2, 3]]\nso-that: {pruned: 2.1}", "depth: 1", "depth limit"),
        ("unknown: x\ntree: [x, 2, 9]\nso-that: {value: 1}", "bounds: [0, 5]", "from 2 to 9"),
        ("unknown: x\ntree: [x, 2]\nlayers: [chance]\nso-that: {best-move: 1}", "", "nobody"),
        ("unknown: x\ntree: [x, (1, 2)]\nlayers: [1, 2]", "", "numbered players"),
    ],
)
def test_a_slip_is_named(keys, solve, says):
    solve = f"{{algorithm: alpha-beta, {solve}}}"
    assert says in refusal(f"kind: game-tree\n{keys}", solve, "range")[1]


def test_a_condition_on_pruning_needs_alpha_beta():
    text = source({**SMALL, "so-that": {"pruned": "none"}}, {"algorithm": "minimax"}, "range")
    assert "alpha-beta" in mistakes(text)[0].message


def test_too_many_cases_are_refused():
    given = {**SMALL, "tree": [["x", *range(40)], 5], "layers": ["max", "median"]}
    text = source({**given, "so-that": {"value": 20}}, {"algorithm": "expectiminimax"}, "range")
    assert "give a smaller tree" in mistakes(text, search=100)[0].message


def test_variants_keep_the_unknown_in_place_and_the_answer_bounded_below(cli):
    given = {**SMALL, "so-that": {"pruned": "2.2"}}
    Path("a.yaml").write_text(source(given, PRUNING, "range", vary=True), encoding="utf-8")
    assert cli("variants", "a.yaml", "-n", 3).status == 0
    found = set()
    for number in (1, 2, 3):
        sheet = read(Path(f"variants/a-0{number}.yaml"))
        assert sheet.problems[0].case.problem.leaves()[1] == "x"
        (only,) = sheet.answers()["q"]["range"]
        assert only["from"] != "-inf"
        assert only["to"] == "inf"
        found.add(json.dumps(only))
    assert len(found) > 1
