"""Games that are given by their rules."""

import random

import pytest

from tests.helpers import answer, exact, mistakes, nodes, read, source, words
from tests.topics.games.solvers.test_minimax import MINIMAX
from tests.topics.samples import grade

ALPHA_BETA = {"algorithm": "alpha-beta"}


def game(*effects, **keys):
    """One variable, n, and an action for each of its new values."""
    actions = [{"name": f"a{i}", "set": {"n": effect}} for i, effect in enumerate(effects)]
    return {"kind": "game-rules", "start": {"n": 0}, "actions": actions, "utility": "-turn", **keys}


def random_game(rng):
    """Moves on a graph with several circles, and the `given` that has the same rules."""
    size = rng.randint(4, 8)
    arcs = [(a, rng.randint(max(0, a - 2), size)) for a in range(size) for _ in range(2)]
    arcs += [(0, rng.randint(1, size))]
    worths = [rng.randint(-9, 9) for _ in range(size + 1)]
    worth = " else ".join(f"{each} if n == {n}" for n, each in enumerate(worths)) + " else 0"
    given = game(
        actions=[{"name": f"{a} to {b}", "if": f"n == {a}", "set": {"n": b}} for a, b in arcs],
        terminal="n == 3 and turn == -1",
        utility=f"({worth}) + turn",
        evaluation="n * turn",
        repeat=rng.randint(-9, 9),
    )
    return arcs, worths, given


def brute_force(arcs, worths, repeat, depth, branch=((0, 1),)):
    """The value of every node, depth-first."""
    n, turn = branch[-1]
    following = [b for a, b in arcs if a == n]
    if (n, turn) == (3, -1) or not following:
        return [worths[n] + turn]
    if (n, turn) in branch[:-1]:
        return [repeat]
    if len(branch) - 1 == depth:
        return [n * turn]
    below = [brute_force(arcs, worths, repeat, depth, (*branch, (b, -turn))) for b in following]
    best = (max if turn == 1 else min)(values[0] for values in below)
    return [best, *(value for values in below for value in values)]


@pytest.mark.parametrize("seed", range(60))
def test_every_value_is_that_of_its_own_branch(seed):
    rng = random.Random(seed)
    arcs, worths, given = random_game(rng)
    depth = rng.choice([None, None, 3, 6])
    limit = {"depth": depth} if depth else {}
    expected = brute_force(arcs, worths, given["repeat"], depth)
    tree = answer(given, {**rng.choice([MINIMAX, ALPHA_BETA]), **limit}, "values")
    assert [exact(node["value"]) for node in nodes(tree)] == expected


def test_a_repeat_needs_the_same_player_and_has_a_question_mark():
    tree = answer(game("n"), None, "tree")
    assert [node["label"] for node in nodes(tree)] == ["n=0", "n=0", "n=0?"]


def test_a_repeat_at_the_depth_limit_is_not_evaluated():
    assert answer(game("n", repeat=5, evaluation=7), {**MINIMAX, "depth": 2}, "value") == 5


def test_without_an_evaluation_the_depth_limit_takes_minimax_values():
    given = game("n + 1", "n + 2", legal="n <= 7")
    assert answer(given, {**MINIMAX, "depth": 1}, "move-values") == [1, -1]


def test_legal_reads_the_turn_of_the_new_state():
    given = game("n + 1", "n + 2", legal="n != 2 or turn == 1", terminal="n >= 2")
    assert [node["label"] for node in nodes(answer(given, None, "tree"))] == [
        *("n=0", "n=1", "n=2", "n=3")
    ]


@pytest.mark.parametrize("goal", [299, 300, 301])
def test_a_game_without_circles_is_solved_without_its_tree(goal):
    given = game("n + 1", "n + 2", "n + 3", legal=f"n <= {goal}")
    assert answer(given, MINIMAX, "value") == (1 if goal % 4 else -1)


@pytest.mark.parametrize("solve", [MINIMAX, ALPHA_BETA])
def test_the_longest_game_is_solved_and_a_longer_one_refused(solve):
    assert answer(game("n + 1", terminal="n == 400"), solve, "value") == -1
    (found,) = mistakes(source(game("n + 1", terminal="n == 401"), solve, "value"))
    assert "limit of 400 moves" in str(found)


def test_an_endless_game_can_be_searched_to_a_depth():
    given = game("n + 1", "n + 2", evaluation="n")
    assert answer(given, {**MINIMAX, "depth": 4}, "value") == 6


def test_a_rule_that_fails_beyond_the_depth_limit_is_no_mistake():
    given = game("n + 1 + 0 / (9 - n)", "n + 1", evaluation="n")
    assert answer(given, {**MINIMAX, "depth": 6}, "value") == 6


def test_a_game_with_too_many_branches_is_refused():
    given = game("(n + 1) % 31", "(n + 5) % 31", "n * 3 % 31")
    (found,) = mistakes(source(given, MINIMAX, "value"), search=5000)
    assert "--max-search" in str(found)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"start": {"n": 0, "turn": 1}}, "`turn` is built in"),
        ({"actions": [{"name": "a", "set": {"turn": "-turn"}}]}, "changes by itself"),
        ({"actions": [{"name": "a", "set": {"m": 1}}]}, "has no variable"),
        ({"actions": [{"name": "a", "if": "turn", "set": {"n": 1}}]}, "not a condition"),
        ({"utility": "score"}, "means nothing here"),
        ({"legal": "n > 0"}, "the start itself is not legal"),
    ],
)
def test_wrong_rules_are_refused(keys, message):
    (found,) = mistakes(source(game("n", **keys), MINIMAX, "value"))
    assert message in str(found)


def test_the_page_says_what_a_repeat_is_worth():
    assert "marked “?” and worth −2" in words(source(game("n", repeat=-2), MINIMAX, "value"))


@pytest.mark.parametrize(
    ("start", "typed", "is_right"),
    [
        ({"n": 0}, "a1", True),
        ({"n": 0}, "n=2", True),
        ({"n": 0}, "n = 2", True),
        ({"n": 0}, "n = 1", False),
        ({"n": 0, "m": 1}, "(2,1)", True),
        ({"n": 0, "m": 1}, "(2, 1)", True),
        ({"n": 0, "m": 1}, "(1, 1)", False),
        ({"n": 0, "m": -1}, "(2, -1)", True),
    ],
)
def test_a_move_goes_by_its_action_or_the_state_after_it(start, typed, is_right):
    given = game("n + 1", "n + 2", legal="n <= 5", start=start)
    sheet = read(source(given, MINIMAX, "best-move"))
    assert grade(sheet, "q", "best-move", typed).is_right == is_right


@pytest.mark.parametrize("typed", ["n=0?", "n = 0?", "'1.2'"])
def test_a_pruned_repeat_can_be_named(typed):
    given = game("n + 1", "0", legal="n <= 2 and (n == 1 or turn == 1)", utility=-1)
    sheet = read(source(given, {**ALPHA_BETA, "window": [0, 1]}, "pruned"))
    assert grade(sheet, "q", "pruned", typed).is_right
