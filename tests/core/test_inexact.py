"""Numbers in long runs, against the same runs in exact fractions."""

import json
import random
from fractions import Fraction

from generator.core.inexact import Inexact, as_fraction, bounded, real_to_json, sum_of_products


def sweeps(keep):
    low, high = 0, 0
    for _ in range(1000):
        best = max(Fraction(99, 100) * high - Fraction(1, 25), (low + high) / Fraction(3))
        low, high = keep(best), keep(1 - Fraction(9, 10) * low)
    return low


def likelihood(keep):
    dice = random.Random(3)
    rain = dry = Fraction(1, 2)
    for _ in range(300):
        seen = Fraction(dice.randint(1, 9), 100)
        rain, dry = keep((rain * 7 + dry * 3) / 10 * seen), keep((rain * 3 + dry * 7) / 110)
    return rain + dry


def test_a_short_number_stays_exact():
    assert bounded(Fraction(9, 11)) == Fraction(9, 11)
    assert real_to_json(bounded(Fraction(9, 11))) == "9/11"


def test_a_long_run_is_right_to_its_sure_digits():
    for run in (sweeps, likelihood):
        held, exact = run(bounded), run(lambda number: number)
        assert isinstance(held, Inexact)
        assert abs(as_fraction(held) / exact - 1) < Fraction(1, 10**79)
        assert abs(Fraction(real_to_json(held)) / exact - 1) < Fraction(1, 10**29)
    assert exact < Fraction(1, 10**300)


def test_ties_are_told_whatever_the_order_of_the_arithmetic():
    a, b, c = (bounded(Fraction(base**300 + 1, 7 * base**300)) * base for base in (3, 11, 13))
    assert (a + b) * c / 3 == c / 3 * b + a * c / 3
    assert not (a + b) + c - a - b - c
    assert a < a + Fraction(1, 10**70)


def test_what_is_impossible_stays_exactly_so():
    assert real_to_json(bounded(Fraction(1, 3**300)) * 0) == 0


def test_json_takes_exact_numbers_of_thousands_of_digits():
    assert len(json.dumps([real_to_json(7**6000), real_to_json(Fraction(1, 7**6000))])) > 10_000


def test_a_sum_of_products_is_exact_until_one_of_its_numbers_is_not():
    pairs = [(Fraction(1, 6), Fraction(3, 4)), (2, Fraction(1, 5)), (Fraction(-1, 10), 1)]
    assert sum_of_products(pairs) == Fraction(17, 40)
    assert sum_of_products([]) == 0
    long = Fraction(3**300 + 1, 3**300)
    total = sum_of_products([*pairs, (bounded(long), 2)])
    assert isinstance(total, Inexact)
    assert total == Fraction(17, 40) + 2 * long
