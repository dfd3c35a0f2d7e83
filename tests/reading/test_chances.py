"""Chances, and rows of them."""

from fractions import Fraction

import pytest

from generator.core.errors import Place, SheetError
from generator.reading.chances import CHANCE, sum_fault
from generator.reading.fields import list_of
from generator.reading.nodes import Scalar


def typed(text):
    return Scalar(Place(4, 2), text)


@pytest.mark.parametrize("text", ["0.3", ".3", "3/10", "30%", "30 %", "3e-1"])
def test_each_spelling_is_exact(text):
    assert CHANCE.read(typed(text)) == Fraction(3, 10)


@pytest.mark.parametrize("text", ["25 % 75 %", "1 / 4, 3 / 4", ".25 .75", "25%, 0.75"])
def test_a_row_needs_no_brackets(text):
    assert list_of(CHANCE).read(typed(text)) == (Fraction(1, 4), Fraction(3, 4))


@pytest.mark.parametrize(
    ("text", "words"),
    [("30", "write `30%`"), ("-0.1", "from 0 to 1"), ("120%", "from 0 to 1"), ("inf", "3/10")],
)
def test_anything_else_is_refused_at_its_line(text, words):
    with pytest.raises(SheetError) as caught:
        CHANCE.read(typed(text))
    (found,) = caught.value.mistakes
    assert found.place.line == 4
    assert words in found.message


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("0.1 0.2 0.7", ""),
        ("0.33 0.33 0.33", "these chances add up to 0.99, not 1; write `1/3` for 0.33"),
        (
            "0.33 0.66",
            "these chances add up to 0.99, not 1; write `1/3` for 0.33 and `2/3` for 0.66",
        ),
        ("0.3 0.3 0.3", "these chances add up to 0.9, not 1; change them so that they do"),
    ],
)
def test_a_row_adds_up_to_exactly_one(row, fault):
    assert sum_fault([Fraction(text) for text in row.split()]) == fault
