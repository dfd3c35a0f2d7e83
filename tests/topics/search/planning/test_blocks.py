"""A blocks world is drawn only where the picture is true."""

import pytest

from generator.topics.search.planning.blocks import blocks_board
from generator.topics.search.planning.task import ActionSchema, Fact, PlanningTask, SignedFact


def facts(text):
    return [Fact(name, tuple(rest)) for name, *rest in map(str.split, text.split(", "))]


def lines(state, changing="On x y, Clear x, OnTable x, Holding x, HandEmpty"):
    action = ActionSchema(Fact("Act"), {}, effect=tuple(map(SignedFact, facts(changing))))
    board = blocks_board(PlanningTask(("A", "B", "C", "Table"), (), (), (action,)), facts(state))
    return board and "/".join(board.lines())


def test_a_tower_stands_in_the_column_of_its_lowest_block():
    state = "On C A, On A Table, OnTable B, Clear B, Clear C, HandEmpty, Block A"
    assert lines(state) == "_ _ _/C _ _/A B _"


def test_a_held_block_hangs_above_its_column():
    assert lines("On B A, OnTable A, Clear B, Holding C") == "_ _ C/B _ _/A _ _"


@pytest.mark.parametrize(
    "state",
    [
        "On A A, OnTable B, OnTable C, Clear B, Clear C, HandEmpty",
        "On B A, On C A, OnTable A, Clear B, Clear C, HandEmpty",
        "On B A, OnTable A, OnTable B, OnTable C, Clear B, Clear C, HandEmpty",
        "On B A, OnTable A, Clear B, HandEmpty",
        "On B A, OnTable A, OnTable C, Clear A, Clear B, Clear C, HandEmpty",
        "On B A, OnTable A, OnTable C, Clear B, Clear C",
    ],
)
def test_no_picture_shows_what_real_blocks_cannot_do(state):
    assert lines(state) is None


def test_nor_one_that_would_leave_out_something_that_changes():
    state = "On B A, OnTable A, OnTable C"
    assert lines(state, "On x y") and not lines(state, "On x y, Painted x")
