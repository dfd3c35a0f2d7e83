"""Printing computed numbers."""

import decimal
import random
from fractions import Fraction

import pytest

from generator.core.inexact import bounded
from generator.core.rounding import Printer

CHANCES = Printer(3, chances=True)


@pytest.mark.parametrize(
    ("number", "text", "sign"),
    [
        ("0", "0", "="),
        ("100", "100", "="),
        ("9/11", "9/11", "="),
        ("-11/4", "−2.75", "="),
        ("0.2279", "0.2279", "="),
        ("592242590/2084100239", "0.284", "≈"),
        ("0.00513413", "0.00513", "≈"),
        ("12.34567", "12.346", "≈"),
        ("0.0999961", "0.100", "≈"),
        ("-0.00000123456", "−1.23 × 10⁻⁶", "≈"),
        ("1234567890123", "1.23 × 10¹²", "≈"),
        ("0.9999871", "0.99999", "≈"),
        ("0.999999999999876543", "1 − 1.23 × 10⁻¹³", "≈"),
    ],
)
def test_a_number_is_exact_where_that_is_short(number, text, sign):
    printed = CHANCES.printed(Fraction(number))
    assert (str(printed), printed.sign) == (text, sign)


def test_rounding_agrees_with_the_decimal_module():
    dice = random.Random(2)
    for _ in range(1000):
        number = Fraction(dice.randint(-(10**7), 10**7), dice.choice([10**5, 10**9, 99991]))
        digits = dice.randint(1, 6)
        exact = decimal.Decimal(number.numerator) / number.denominator
        unit = decimal.Decimal(10) ** min(-digits, exact.adjusted() - digits + 1)
        due = exact.quantize(unit, decimal.ROUND_HALF_UP)
        assert Printer(digits).rounded(number).value == Fraction(due)


def test_the_numbers_of_a_sheet_are_never_rounded():
    given = [Fraction("0.123456"), Fraction(1, 300)]
    printer = Printer(2, frozenset(given), fractions=False)
    assert [printer.text(number) for number in given] == ["0.123456", "1/300"]


def test_fractions_become_decimals_among_rounded_numbers():
    assert CHANCES.among([Fraction(9, 11), Fraction(1, 2)]).text(Fraction(9, 11)) == "9/11"
    assert CHANCES.among([Fraction(9, 11), Fraction(621, 703)]).text(Fraction(9, 11)) == "0.818"


def test_no_number_has_a_spare_place_among_rounded_ones():
    numbers = [Fraction(text) for text in ("-0.1084", "0.05998", "0.5", "0.43111")]
    assert list(map(Printer(3).among(numbers).text, numbers)) == [
        "−0.108",
        "0.0600",
        "0.5",
        "0.431",
    ]
    assert Printer(3).among(numbers[:3]).text(numbers[0]) == "−0.1084"


def test_compared_numbers_get_the_digits_that_tell_them_apart():
    numbers = [Fraction("0.6114155"), Fraction("0.6114399"), Fraction("0.6114399")]
    printer = CHANCES.telling_apart(numbers)
    assert [printer.text(number) for number in numbers] == ["0.61142", "0.61144", "0.61144"]


def test_a_number_of_a_long_run_is_never_printed_as_exact():
    printed = Printer(3).printed(bounded(10 - Fraction(1, 3**400)))
    assert (str(printed), printed.sign) == ("10.000", "≈")


@pytest.mark.parametrize(
    ("numbers", "texts"),
    [
        ("1/2 1/3 2", "1/2 1/3 2"),
        ("1/2 1/4 2", "0.5 0.25 2"),
        ("1/2 1/3 100/701", "0.5 0.333 0.143"),
    ],
)
def test_a_set_of_values_is_all_fractions_or_all_decimals(numbers, texts):
    values = list(map(Fraction, numbers.split()))
    printer = Printer(3, given=frozenset(values[:2])).among(values)
    assert " ".join(map(printer.text, values)) == texts
