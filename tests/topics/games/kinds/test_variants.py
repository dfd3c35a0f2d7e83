"""Variants of the games whose tree is an answer."""

import pytest

from generator.core.errors import SheetError
from tests.classroom.helpers import answers_of, distinct, variants
from tests.helpers import read, source, words
from tests.topics.games.kinds.test_game_rules import ALPHA_BETA, game
from tests.topics.games.solvers.test_minimax import MINIMAX

NIM = {"kind": "nim", "piles": [3, 4], "max-take": 3, "last-stick": "wins"}
BOARD = {"kind": "tic-tac-toe", "board": "XO./.X./..O"}
RULES = game(
    start={"a": 3, "b": 4},
    actions=[
        {"name": "left", "set": {"a": "a - 1"}},
        {"name": "right", "set": {"b": "b - 2"}},
        {"name": "both", "set": {"a": "a - 1", "b": "b - 1"}},
    ],
    legal="a >= 0 and b >= 0",
    utility="-turn * (1 + a + b)",
)


def instances(given, solve=MINIMAX):
    texts = variants(source(given, solve, "values", vary=True), 3)
    return [read(text).problems[0].case.problem for text in texts]


@pytest.mark.parametrize("given", [NIM, BOARD, RULES], ids=lambda given: given["kind"])
@pytest.mark.parametrize("solve", [MINIMAX, ALPHA_BETA], ids=lambda solve: solve["algorithm"])
def test_variants_have_answers_of_their_own(given, solve):
    original = source(given, solve, ["values", "best-move"], vary=True)
    assert distinct(answers_of([original, *variants(original, 2)])) == 3


def test_nim_keeps_its_rule_for_the_last_stick_and_has_no_empty_pile():
    assert all(nim.last_stick == "wins" and min(nim.piles) > 0 for nim in instances(NIM))


def test_a_board_keeps_its_marks_and_has_a_move():
    for variant in instances(BOARD):
        assert sorted(variant.board_) == sorted("XXOO.....")
        assert variant.moves(variant.initial())


@pytest.mark.parametrize(
    ("given", "text", "filled"),
    [
        (NIM, "Piles of {piles}, or {start}; take {take}.", "Piles of 3 and 4, or 34A; take 3."),
        (BOARD, "Play from {board}.", "Play from XO./.X./..O."),
        (RULES, "Play from {start}.", "Play from (3,4)."),
    ],
)
def test_placeholders_are_filled(given, text, filled):
    assert filled in words(source(given, MINIMAX, "value", text=text))


@pytest.mark.parametrize(
    ("given", "text", "message"),
    [
        (NIM, "The piles have 3 and 4 sticks.", "{piles}"),
        (NIM, "Start from 34A.", "{start}"),
        (NIM, "Take 1, 2 or 3.", "{take}"),
        ({**NIM, "piles": [7]}, "There are 7 stones.", "{piles}"),
        (BOARD, "Play from X O _ / _ X _ / _ _ O.", "{board}"),
        (RULES, "Play from (3, 4).", "{start}"),
        (RULES, "At first b = 4 and a = 3.", "{start}"),
        ({"kind": "tic-tac-toe"}, "Play.", "only one empty board"),
        ({**BOARD, "board": "XXX/OO./..."}, "Play.", "over already"),
        ({**RULES, "terminal": "a == 3"}, "Play.", "over at its `start`"),
    ],
)
def test_what_cannot_vary_is_refused(given, text, message):
    with pytest.raises(SheetError) as caught:
        variants(source(given, MINIMAX, "value", text=text, vary=True), 2)
    assert message in str(caught.value.mistakes)
