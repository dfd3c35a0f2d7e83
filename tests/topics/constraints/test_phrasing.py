"""Answers in the words that students use, and pages that say each thing once."""

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.words import plain
from tests.helpers import figures, read, source, words
from tests.topics.samples import grade

CHAIN = {"kind": "csp", "variables": {"A, B, C": "1..3"}, "constraints": ["A < B"]}
PATH = {"kind": "map", "colors": ["red", "green", "blue"], "borders": ["WA-NT", "NT-Q", "Q-V"]}
SUDOKU = {"kind": "sudoku", "board": ["1...", "..3.", ".4..", "...2"]}
QUEENS = {"kind": "queens", "n": 5}
SEARCH = {"algorithm": "backtracking"}
MRV = {**SEARCH, "inference": "forward-checking", "variable-order": "mrv"}
CLIMB = {"algorithm": "hill-climbing", "start": [1, 1, 2, 4, 4]}
REPAIR = {**CLIMB, "algorithm": "min-conflicts", "picks": ["Q2", "Q4", "Q1"]}
RECOLOR = {"algorithm": "hill-climbing", "start": ["red"] * 4}

TIED = source(CHAIN, MRV, "next-variables")
CELLS = source(SUDOKU, MRV, "next-variables")
MOVES = source(QUEENS, REPAIR, "assignments")
NEIGHBORS = "WA: green 2, blue 2; NT: green 1, blue 1; Q: green 1, blue 1; V: green 2, blue {}"


@pytest.mark.parametrize(
    ("sheet", "right", "wrong"),
    [
        (TIED, "any of A, B, C (each has 3 values)", "any of A, B"),
        (TIED, "A, B or C", "either A or C"),
        (CELLS, "(1,4), (2,2), (3,3), (4,1)", "(1,4), (2,2), (3,3), (4,2)"),
        (MOVES, "Q2 to row 5, Q4 to row 2, Q1 stays", "Q2 stays, Q4 to row 2, Q1 stays"),
        (MOVES, "Q2: 1->5, Q4: 4->2, Q1: 1->1", "Q2: 5->1, Q4: 4->2, Q1: 1->1"),
        (source(CHAIN, SEARCH, "solution"), "A1 B2 C1", "A1 B3 C1"),
        (
            source(PATH, SEARCH, "solution"),
            "red: WA, Q; green: NT and V",
            "red: WA; blue: NT, Q, V",
        ),
        (source(PATH, RECOLOR, "neighbors"), NEIGHBORS.format(2), NEIGHBORS.format(1)),
        (
            source(CHAIN, {"algorithm": "ac3"}, "domains"),
            "A: 1, 2; B: 2, 3; C: unchanged",
            "A: 1, 2; B: unchanged; C: unchanged",
        ),
        (
            source(
                {**CHAIN, "constraints": ["A < C"]}, {**MRV, "variable-order": "listed"}, "domains"
            ),
            "B = same, C = {2, 3}; C = unchanged",
            "B = same, C = same; C = unchanged",
        ),
    ],
)
def test_a_phrasing_is_read_and_can_still_be_wrong(sheet, right, wrong):
    sheet = read(sheet)
    ask = sheet.problems[0].asks[0].name
    assert [grade(sheet, "q", ask, typed).verdict for typed in (right, wrong)] == ["right", "wrong"]


def test_a_cell_may_be_given_its_digit_by_its_coordinates():
    given = {"kind": "sudoku", "board": ["1.24", "4231", "2413", "31.2"]}
    sheet = read(source(given, None, "solution"))
    assert grade(sheet, "q", "solution", "(1,2) = 3, (4,3) = 4").verdict == "right"


def test_no_tie_is_broken_over_a_question_that_asks_for_all():
    text = words(TIED, WorksheetComposer)
    assert "break no tie" in text and "that tie go" not in text


@pytest.mark.parametrize(("rules", "matters"), [(["A < B"], False), (["A > B + 5"], True)])
def test_the_first_queue_is_stated_only_where_it_matters(rules, matters):
    solve = {**SEARCH, "preprocess": "arc-consistency"}
    sheet = source({**CHAIN, "constraints": rules}, solve, "initial-domains")
    assert ("queue" in words(sheet, WorksheetComposer)) == matters


def queens_on(board):
    columns = zip(*board.rows, strict=True)
    return [[plain(square) for square in column].index("Q") + 1 for column in columns]


def test_the_neighbors_of_queens_are_filled_in_round_the_start():
    ask, case = read(source(QUEENS, CLIMB, "neighbors")).problems[0].questions()[0]
    (board,) = ask.room(case).blank.picture.boards
    assert queens_on(board) == CLIMB["start"]
    assert {plain(square) for row in board.rows for square in row} == {"Q", ""}


@pytest.mark.parametrize("name", ["steps", "assignments", "conflicts", "solution"])
def test_the_room_for_a_run_has_its_start(name):
    ask, case = read(source(QUEENS, REPAIR, name)).problems[0].questions()[0]
    assert queens_on(ask.room(case).given.picture.boards[0]) == REPAIR["start"]


def test_a_climb_and_its_neighbors_share_a_figure():
    (both,) = figures(source(QUEENS, CLIMB, ["neighbors", "assignments"]))
    (alone,) = figures(source(QUEENS, CLIMB, "neighbors"))
    assert both.picture.boards[0].rows == alone.picture.boards[0].rows
    assert len(both.picture.boards) > 1 and not alone.picture.boards[0].shaded


def test_the_table_of_a_climb_does_not_repeat_the_neighbors():
    assert "\n1 | red" in words(source(PATH, RECOLOR, "steps"))
    text = words(source(PATH, RECOLOR, ["neighbors", "steps"]))
    assert "\n1 | red" not in text and "\n2 | red" in text and "Step 1 takes NT=green" in text


def test_a_worksheet_prints_the_start_once_with_the_part():
    sheet = source(PATH, RECOLOR, ["steps", "conflicts"], text="Climb.")
    assert words(sheet, WorksheetComposer).count("Start | red | red | red | red") == 1
