"""Reading and marking a union of intervals."""

from fractions import Fraction

import pytest

from generator.answers.intervals import IntervalUnion
from generator.answers.leads import OwnWords
from generator.answers.reader import read
from generator.answers.unreadable import Unreadable

SHAPE = IntervalUnion("x")


def meaning(text, shape=SHAPE):
    return read(shape, text, OwnWords(["range"]))


@pytest.mark.parametrize(
    ("plain", "spellings"),
    [
        ("x > 7", ["7<x", "> 7", "(7, inf)", "(7, ∞]", "X is greater than 7", "{x | x > 7}"]),
        ("x ≥ −3", ["x>=-3", "$x \\geq -3$", "x is at least -3", "The range is [-3, +inf)"]),
        ("7 < x < 10", ["(7, 10)", "(7,10)", "10 > x > 7", "x > 7 and x < 10", "x in (7, 10)"]),
        ("7 ≤ x ≤ 10", ["[7, 10]", "[7, 8) or [8, 10]", "7<=x<=10"]),
        ("x ≤ 2 or x ≥ 9", ["x >= 9, x <= 2", "(-inf, 2] U [9, inf)", "x ∈ (-∞, 2] ∪ [9, ∞)"]),
        ("0 < x < 2 or x > 9", ["0<x<2 or x>9", "(0 < x < 2) or (x > 9)", "(0,2), (9,inf)"]),
        ("x = 15/2", ["x = 7.5", "x is 7.5", "{7.5}", "[7.5, 7.5]"]),
        ("x ≥ 11", ["11 or more", "at least 11", "x is 11 or greater", "x = 11 or more"]),
        ("x ≤ 3", ["3 or less", "at most 3", "At most 3.", "no more than 3", "all x <= 3"]),
        ("x ≤ 2 or x > 9", ["2 or less or more than 9", "at most 2 or greater than 9"]),
        ("x < 3 or x > 3", ["x != 3", "x<3 or x>3"]),
        ("any x", ["any", "all real numbers", "ℝ", "(-inf, inf)", "x < 1 or x >= 1"]),
        ("none", ["no value of x", "no x", "∅", "[]", "never", "impossible"]),
    ],
)
def test_each_ordinary_spelling_is_read(plain, spellings):
    assert [SHAPE.write(meaning(text)) for text in spellings] == [plain] * len(spellings)
    assert SHAPE.write(SHAPE.of_filling(SHAPE.filling(meaning(plain)))) == plain


@pytest.mark.parametrize(
    "text",
    [
        *("7 to 10", "7-10", "between 7 and 10", "(10, 7)", "x > 2, x < 9", "x < 2 and x > 9"),
        *("x > 7,5", "y > 7", "x > 7 or", "not x > 7", "3 < x > 5", "x = inf", "x"),
        *("-1", "x < 2 or 7", "or more", "x < 7 or more"),
    ],
)
def test_what_would_take_a_guess_is_unreadable(text):
    with pytest.raises(Unreadable):
        meaning(text)


@pytest.mark.parametrize(
    ("theirs", "credit", "reason"),
    [
        ("2.33 <= x < 9", 1, ""),
        ("7/3 < x < 9", Fraction(3, 4), "which of them are included"),
        ("x >= 7/3", Fraction(1, 2), "will not do"),
        ("4 < x < 5", 0, "leaves out"),
        ("x < 7/3 or x >= 9", 0, "will not do"),
        ("any", 0, "will not do"),
        ("none", 0, "leaves out"),
    ],
)
def test_each_endpoint_earns_its_share(theirs, credit, reason):
    judged = SHAPE.compare(meaning(theirs), meaning("7/3 <= x < 9"))
    assert judged.credit == credit
    assert reason in judged.reason


@pytest.mark.parametrize("longer", ["x >= 7", "x < 7", "[7, 9]"])
def test_a_single_value_is_not_the_end_of_an_interval(longer):
    assert not SHAPE.compare(meaning("x = 7"), meaning(longer)).credit
    assert not SHAPE.compare(meaning(longer), meaning("x = 7")).credit


def test_any_is_not_none():
    assert not SHAPE.compare(meaning("any"), meaning("none")).credit
    assert not SHAPE.compare(meaning("none"), meaning("any")).credit


@pytest.mark.parametrize(("theirs", "right"), [("x <= 2", "[0, 2]"), ("any", "[0, 10]")])
def test_the_bounds_go_without_saying(theirs, right):
    assert IntervalUnion("x", (0, 10)).compare(meaning(theirs), meaning(right)).is_right


def test_an_unknown_called_u_is_no_union():
    shape = IntervalUnion("u")
    assert shape.write(meaning("u < 1 or u > 2", shape)) == "u < 1 or u > 2"
