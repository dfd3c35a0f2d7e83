"""Trees with a utility for each player."""

import json
import random
from fractions import Fraction

import pytest

from generator.core.dice import Dice
from tests import instances
from tests.answers.questions import judge_text
from tests.helpers import answer, instance, read, refusal, source, typed
from tests.topics.games.oracles import backed_up

TIED = "kind: game-tree\nlayers: [1, 2]\ntree: [[(1, 4), (9, 4)], [(2, 0), (0, -1)], (2, 7)]"
MINIMAX = "{algorithm: minimax}"


def zero_sum(tree):
    if isinstance(tree, list):
        return [zero_sum(child) for child in tree]
    return {"value": [tree, -tree]}


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("between", [[], ["chance"]])
def test_opposite_utilities_give_the_minimax_value(seed, between):
    tree = instances.game_tree(random.Random(seed))
    given = {"kind": "game-tree", "tree": zero_sum(tree), "layers": [1, *between, 2]}
    value = backed_up(tree, ["max", *between, "min"])
    found = answer(given, {"algorithm": "expectiminimax"}, "value")
    assert list(map(Fraction, found)) == [value, -value]


@pytest.mark.parametrize(
    ("ties", "value", "best"), [("first", [2, 0], [2, 3]), ("last", [9, 4], [1])]
)
def test_a_tie_below_decides_what_the_others_get(ties, value, best):
    sheet = read(typed(f"{TIED}\nties: {ties}", MINIMAX, "[value, best-move]"))
    assert sheet.answers()["q"] == {"value": value, "best-move": best}


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("layers: [1, 2]\ntree: [[[1, 2], [3, 4]], [[5, 6]]]", "one leaf's utilities, or several"),
        ("layers: [1, 2]\ntree: [(1, 2), 3]", "a utility for each"),
        ("layers: [1, 2]\ntree: [(1, 2), (1, 2, 3)]", "the first leaf has 2"),
        ("layers: [1, 3]\ntree: [(1, 2), (3, 4)]", "no utility for player 3"),
        ("layers: [1, min]\ntree: [(1, 2), (3, 4)]", "named in two ways"),
        ("tree: [{value: [1, 2]}, {value: [3, 4]}]", "`layers: [1, 2]`"),
        ("tree: [1, 2]\nties: last", "is for numbered players"),
    ],
)
def test_a_slip_about_tuples_is_named(keys, says):
    assert says in refusal(f"kind: game-tree\n{keys}")[1]


def test_alpha_beta_is_refused():
    assert "use `minimax`" in refusal(TIED, "{algorithm: alpha-beta}", "value")[1]


@pytest.mark.parametrize(
    ("ask", "theirs", "verdict"),
    [
        ("value", "(2, 0)", True),
        ("value", "2,0", True),
        ("value", "The root’s value is (2,\xa00).", True),
        ("value", "(0, 2)", False),
        ("move-values", "1,4; 2,0; 2,7", True),
        ("move-values", "(9, 4), (2, 0), (2, 7)", False),
        ("utilities", "(1, 4), (9, 4), (2, 0), (0, −1), (2, 7)", True),
        ("best-move", "1", False),
    ],
)
def test_answers_as_students_write_them(ask, theirs, verdict):
    ((question, case),) = read(typed(TIED, MINIMAX, ask)).problems[0].questions()
    assert judge_text(question, case, theirs).is_right is verdict


def test_a_tree_of_values_is_checked_at_every_node():
    ((question, case),) = read(typed(TIED, MINIMAX, "values")).problems[0].questions()
    tree = question.value(case)
    assert judge_text(question, case, json.dumps(tree)).is_right
    tree["children"][0]["value"] = "(9, 4)"
    assert not judge_text(question, case, json.dumps(tree)).is_right


@pytest.mark.parametrize("seed", range(10))
def test_a_variant_has_tuples_within_the_old_range(seed):
    game = instance("kind: game-tree\nlayers: [1, 2]\ntree: [(1/2, 2/3), (1, 5/3)]")
    given = {"kind": "game-tree", "layers": [1, 2], **game.vary(Dice(str(seed)), {}, False)}
    leaves = read(source(given, None, "utilities")).answers()["q"]["utilities"]
    assert [len(leaf) for leaf in leaves] == [2, 2]
    assert all(
        Fraction(1, 2) <= Fraction(each) <= Fraction(5, 3) for leaf in leaves for each in leaf
    )
