"""The chances that the variants of an MDP get."""

from fractions import Fraction

import pytest

from generator.contract.new_chances import new_simple_row
from generator.core.dice import Dice


def drawn(typed, thorough=False):
    row = tuple(map(Fraction, typed.split()))
    return {" ".join(map(str, new_simple_row(row, Dice(seed), thorough))) for seed in range(40)}


@pytest.mark.parametrize(
    ("typed", "thorough", "expected"),
    [
        ("1 0", True, {"1 0"}),
        ("1/2 1/2", False, {"1/4 3/4", "1/2 1/2", "3/4 1/4"}),
        ("3/4 0 1/4", False, {"3/4 0 1/4", "1/2 0 1/2"}),
        ("1/3 2/3", False, {"1/3 2/3"}),
        ("1/3 2/3", True, {"1/6 5/6", "1/3 2/3", "1/2 1/2"}),
    ],
)
def test_chances_stay_simple_and_keep_their_order(typed, thorough, expected):
    assert drawn(typed, thorough) == expected


def test_very_many_outcomes_all_stay_possible():
    row = new_simple_row((Fraction(1, 400),) * 400, Dice(0), thorough=False)
    assert sum(row) == 1
    assert all(row)
