import random
from fractions import Fraction

import pytest

from generator.core.limits import Budget, Limits
from generator.topics.learning.solvers.separating import TwoClasses, friendly_plane, separate
from generator.topics.learning.solvers.whole_numbers import dot
from tests.helpers import answer, figures, mistakes, source, words
from tests.topics.learning.test_perceptron import AND, THREE, XOR, data


def random_classes(dice):
    """On a small grid, so that many points are equal or in line."""
    size, rows = dice.randint(1, 6), dice.randint(2, 12)
    points = [
        tuple(Fraction(dice.randint(-2, 2), dice.choice([1, 1, 3])) for _ in range(size))
        for _ in range(rows)
    ]
    signs = [1, -1, *(dice.choice([1, -1]) for _ in range(rows - 2))]
    return TwoClasses(points, signs, dice.random() < 0.6)


def proved(classes):
    """The verdict, once its evidence has been checked."""
    found = separate(classes, Budget(Limits(), ""))
    if found.is_separable:
        constant, weights = friendly_plane(classes, found.normal)
        assert classes.bias or constant == 0
        for point, sign in zip(classes.points, classes.signs, strict=True):
            assert sign * (constant + dot(weights, point)) > 0
        return True
    assert min(found.shares.values()) > 0
    signed = [classes.signs[index] * share for index, share in found.shares.items()]
    columns = zip(*(classes.points[index] for index in found.shares), strict=True)
    assert not any(dot(signed, column) for column in columns)
    assert not classes.bias or sum(signed) == 0
    return False


def test_verdicts_agree_with_linear_programming():
    from scipy.optimize import linprog

    dice, verdicts = random.Random(1), []
    for _ in range(200):
        classes = random_classes(dice)
        rows = [
            [-sign * float(number) for number in (classes.bias, *point)]
            for point, sign in zip(classes.points, classes.signs, strict=True)
        ]
        theirs = linprog([0] * len(rows[0]), rows, [-1] * len(rows), bounds=(None, None))
        verdicts.append(proved(classes))
        assert verdicts[-1] == theirs.success
    assert 50 < sum(verdicts) < 150


def test_one_row_in_5000_can_forbid_a_plane():
    dice = random.Random(2)
    points = [tuple(dice.randint(-999, 999) for _ in range(4)) for _ in range(5000)]
    signs = [1 if dot((37, -11, 5, 23), point) > 100 else -1 for point in points]
    assert proved(TwoClasses(points, signs))
    assert not proved(TwoClasses([*points, (200, 0, 0, 0)], [*signs, -1]))


def test_a_gap_too_narrow_for_floats_is_found():
    points = [(0, 0), (2, 2), (1, 1 + Fraction(1, 10**30))]
    assert proved(TwoClasses(points, [1, 1, -1]))


def test_the_line_is_friendly_and_is_drawn():
    sheet = source(data(AND), ask="separable")
    assert "The score a + b − 1.5 is above 0 for each row of class yes" in words(sheet)
    assert figures(sheet)[-1].picture.lines[0][:3] == (Fraction(-3, 2), 1, 1)


def test_the_rows_that_forbid_a_line_have_equal_means():
    key = words(source(data(XOR), ask="separable"))
    assert "1/2 × (0, 1) + 1/2 × (1, 0) = 1/2 × (0, 0) + 1/2 × (1, 1) = (0.5, 0.5)" in key


def test_without_a_bias_a_row_at_the_origin_forbids_a_line():
    assert answer(data(AND), {"bias": False}, "separable") is False


def test_a_perceptron_that_would_never_stop_is_not_run():
    assert "cannot be parted" in words(source(data(XOR), {"algorithm": "perceptron"}, "separable"))


@pytest.mark.parametrize(
    ("rows", "message"),
    [(THREE, "3 classes"), (THREE[:1], "1 class"), ([[1, "p", "+"], [2, "q", "-"]], "`b` has `p`")],
)
def test_it_needs_two_classes_of_numbers(rows, message):
    assert message in mistakes(source(data(rows), ask="separable"))[0].message
