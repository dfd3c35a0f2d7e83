"""Lists and ranges, as people type them."""

import pytest

from generator.core.errors import Place
from generator.reading.lists import names
from generator.reading.nodes import Scalar
from tests.helpers import instance, read, refusal, typed


def domain(text):
    return list(instance(f"kind: csp\nvariables:\n  X: {text}").domains["X"])


def colors(text):
    return list(instance(f"kind: map\npicture: A B\ncolors: {text}").colors)


@pytest.mark.parametrize(
    "text",
    [
        "1, 2, 3, 4",
        "1 2 3 4",
        "1,2,3,4",
        "1; 2; 3; 4",
        "1, 2, 3 and 4",
        "1, 2, 3, or 4",
        "'1, 2, 3, 4'",
        "[1 2 3 4]",
        "{1, 2, 3, 4}",
        "{1 2 3 4}",
        "(1, 2, 3, 4)",
        "|\n    1\n    2\n    3\n    4",
        "1..4",
        "1 .. 4",
        "1...4",
        "1-4",
        "1–4",
        "1 to 4",
        "[1-4]",
        "{1..4}",
        "['1..4']",
        "range(1, 5)",
        "[1, 2, ..., 4]",
        "[1, ..., 4]",
        "{1, …, 4}",
        "1, 2, ... 4",
        "1 2 ... 4",
        "[1..2, 3, 4]",
        "[1, 2..4]",
    ],
)
def test_one_list_in_many_spellings(text):
    assert domain(text) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("[2, 4, ..., 10]", [2, 4, 6, 8, 10]),
        ("[9, 8, ..., 6]", [9, 8, 7, 6]),
        ("[1, 5..7]", [1, 5, 6, 7]),
        ("-1..1", [-1, 0, 1]),
        ("-1 0 1", [-1, 0, 1]),
        ("[a, b, ..., d]", ["a", "b", "c", "d"]),
        ("R1..R3", ["R1", "R2", "R3"]),
        ("[cat dog bird]", ["cat", "dog", "bird"]),
        ("cat dog", ["cat", "dog"]),
        ("[9-10, 10-11]", ["9-10", "10-11"]),
        ("[9:30, 10:30]", ["9:30", "10:30"]),
        ("['New York']", ["New York"]),
        ("7", [7]),
        ("Mon to Wed", ["Mon", "Tue", "Wed"]),
        ("thursday-friday", ["thursday", "friday"]),
    ],
)
def test_a_list_may_have_steps_letters_and_names(text, values):
    assert domain(text) == values


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("red, green, blue", ["red", "green", "blue"]),
        ("red green blue", ["red", "green", "blue"]),
        ("[red green]", ["red", "green"]),
        ("3", ["red", "green", "blue"]),
        ("three colours", ["red", "green", "blue"]),
        ("[light blue, red]", ["light blue", "red"]),
        ("light blue, red", ["light blue", "red"]),
        ("'light blue'", ["light blue"]),
        ("red", ["red"]),
    ],
)
def test_colors_are_listed_or_counted(text, expected):
    assert colors(text) == expected


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[red, green blue]", "looks like several"),
        ("[red, green and blue]", "looks like several"),
        ("[1, 2 3]", "looks like several"),
        ("[R, G B]", "looks like several"),
        ("red/green/blue", "looks like several"),
        ("[New York]", "one name or two"),
        ("RGB", "the only color"),
        ("[3]", "the only color"),
        ("[red, green, ...]", "these dots"),
        ("[1, 3, ..., 8]", "these dots"),
        ("9..1", "backward"),
        ("9am to 11am", "not a range"),
        ("1..999999999", "limit"),
        ("[1, 2, ..., 999999999]", "limit"),
    ],
)
def test_an_item_that_may_be_several_is_refused(text, says):
    line, message = refusal(f"kind: map\npicture: A B\ncolors: {text}")
    assert (line, says in message) == (3, True), message


def test_a_name_that_another_list_has_stays_whole():
    domains = instance("kind: csp\nvariables:\n  X: [New York]\n  Y: [New York, Boston]").domains
    assert domains == {"X": ("New York",), "Y": ("New York", "Boston")}


def test_one_key_may_name_several_variables():
    assert instance("kind: csp\nvariables:\n  A, B: 1 2").domains == {"A": (1, 2), "B": (1, 2)}


def test_layers_need_no_commas():
    game = instance("kind: game-tree\ntree: [[1 2], [3 4]]\nlayers: min max")
    assert [layer.role for layer in game.layers] == ["min", "max"]


@pytest.mark.parametrize(
    "keys", ["start: B W E\ngoal: WBE, EWB\ncosts: 1 2", "start: BWE\ngoal: WBE or EWB"]
)
def test_goal_rows_need_no_brackets(keys):
    assert instance(f"kind: tile-row\n{keys}").goal.rows == ("WBE", "EWB")


def test_a_comma_in_a_call_does_not_divide_constraints():
    given = "kind: csp\nvariables: A = 1..2, B = 1..2\nconstraints: A < B, max(A, B) > 1"
    assert len(instance(given).rules) == 2


def test_a_window_may_be_in_round_brackets():
    sheet = read(typed("kind: nim\npiles: 2", "{algorithm: alpha-beta, window: (-1, 1)}"))
    assert sheet.problems[0].case.method.window == (-1, 1)


def test_an_ask_of_two_words_stays_whole_among_others():
    sheet = read(typed("kind: nim\npiles: 2", "{algorithm: alpha-beta}", "value first cutoff"))
    assert tuple(ask.name for ask in sheet.problems[0].asks) == ("value", "first-cutoff")


def test_a_queue_may_mix_arrows_and_pairs():
    solve = "{algorithm: ac3, queue: Q1 -> Q2, (Q3, Q1)}"
    sheet = read(typed("kind: queens\nn: 4", solve, "domains"))
    assert sheet.problems[0].case.method.queue == (("Q1", "Q2"), ("Q3", "Q1"))


@pytest.mark.parametrize(("text", "offsets"), [("red, red", [0, 5]), ("R12 R1 R", [0, 4, 7])])
def test_an_item_that_is_like_an_earlier_one_has_its_own_column(text, offsets):
    items = names(Scalar(Place(1, 1), text))
    assert [item.place.column - 1 for item in items] == offsets
