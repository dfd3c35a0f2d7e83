"""Tic-tac-toe."""

from tests.helpers import answer
from tests.topics.games.solvers.test_minimax import MINIMAX


def test_every_opening_is_a_draw():
    assert answer({"kind": "tic-tac-toe"}, MINIMAX, "move-values") == [0] * 9


def test_symmetry_keeps_twelve_boards_after_two_moves():
    assert len(answer({"kind": "tic-tac-toe", "symmetry": True}, {"depth": 2}, "utilities")) == 12


def test_corner_edge_and_center_are_worth_what_russell_and_norvig_say():
    given = {"kind": "tic-tac-toe", "symmetry": True, "evaluation": "3 * X2 + X1 - 3 * O2 - O1"}
    assert answer(given, {**MINIMAX, "depth": 2}, "move-values") == [-1, -2, 1]


def test_a_win_beats_any_evaluation():
    given = {"kind": "tic-tac-toe", "board": "XX./OO./...", "evaluation": "10 * X2"}
    assert answer(given, {**MINIMAX, "depth": 1}, ["best-move", "value"]) == {
        "best-move": [1],
        "value": "inf",
    }
    assert answer({**given, "win": 100}, {**MINIMAX, "depth": 1}, "value") == 100
