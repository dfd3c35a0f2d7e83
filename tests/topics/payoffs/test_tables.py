"""Tables as they are typed, and the slips in them."""

import pytest

from tests.helpers import instance, refusal

NAMES = "kind: payoffs\nrows: [Up, Down]\ncolumns: [Left, Right]\n"
PLAIN = "table: [[1, 2], [3, 4]]"


@pytest.mark.parametrize(
    "table",
    [
        "[[(3, -5), (0, 1/2)], [(1, 1), (2, 0)]]",
        "[[[3, -5], [0, 0.5]], [[1, 1], [2, 0]]]",
        "[['(3,−5)', (0,.5)], [[1, 1], ( 2 , 0 )]]",
        "\n- (3, -5), (0, 0.5)\n- (1, 1) (2, 0)",
        "|\n  (3, -5) | (0, 0.5)\n  (1, 1)  | (2, 0)",
    ],
)
def test_notations_mean_one_table(table):
    payoffs = instance(f"{NAMES}table: {table}").game.payoffs
    assert list(payoffs.values()) == [(3, -5), (0, 0.5), (1, 1), (2, 0)]


@pytest.mark.parametrize("table", ["[[2, -3], [0, 4]]", "|\n  2 -3\n  0  4"])
def test_one_number_is_the_row_players_in_a_zero_sum_game(table):
    payoffs = instance(f"{NAMES}table: {table}").game.payoffs
    assert list(payoffs.values()) == [(2, -2), (-3, 3), (0, 0), (4, -4)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("[(1, 2)]", "the row `Down` has 1 cell, and `columns` names 2"),
        ("[(1, 2), 3]", "this cell has one number, but others have two"),
        ("[(1, 2) (3, 4)]", "put a comma between them"),
        ("[(1 2), (3, 4)]", "put a comma between them"),
        ("[[1 -2], [3, 4]]", "put a comma between them"),
        ("[(1, 2, 0), (3, 4)]", "has 3 payoffs"),
        ("[(1, 2), (3, 4]", "lacks a bracket"),
        ("[(1, x), (3, 4)]", "`x` is not a number"),
        ("[(1, inf), (3, 4)]", "cannot be infinite"),
        ("{Down: [(1, 2), (3, 4)]}", "cannot be a mapping"),
    ],
)
def test_a_slip_is_told_at_its_row(row, message):
    line, said = refusal(f"{NAMES}table:\n- [(0, 0), (5, 5)]\n- {row}", ask="pareto")
    assert (line, message in said) == (6, True), said


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (f"{NAMES}table: [[1, 2]]", "`table` has 1 row, and `rows` names 2"),
        (f"{NAMES}table: []", "`table` has 0 rows"),
        (f"{NAMES}table: [[1,2, 3,4], [5,6, 7,8]]", "put brackets round each pair"),
        (f"{NAMES}table: {[[0] * 50] * 2}", "limit of 20 actions"),
        (f"{NAMES}{PLAIN}\nplayers: [Ann, ann]", "one name"),
        (f"kind: payoffs\nrows: [A, A]\ncolumns: [L, R]\n{PLAIN}", "appears twice"),
        (f"kind: payoffs\nrows: [Up, up]\ncolumns: [L, R]\n{PLAIN}", "mistyped"),
        (f"kind: payoffs\nrows: [help, defect]\ncolumns: [help, defcet]\n{PLAIN}", "mistyped"),
    ],
)
def test_names_and_table_must_fit(given, message):
    assert message in refusal(given, ask="pareto")[1]


@pytest.mark.parametrize(("rows", "columns"), [("A, B", "a, b"), ("Aa, 'AA'", "L, R")])
def test_near_names_that_are_meant_stand(rows, columns):
    given = f"kind: payoffs\nrows: [{rows}]\ncolumns: [{columns}]\n{PLAIN}"
    assert len(instance(given).game.payoffs) == 4


def test_mixed_is_refused_among_more_than_two_actions():
    given = "kind: payoffs\nrows: [a, b, c]\ncolumns: [x, y]\ntable: [[0, 4], [4, 0], [3, 3]]"
    assert "is then 3 by 2" in refusal(given, ask="mixed")[1]
