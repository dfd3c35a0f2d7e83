"""Lines of arithmetic."""

from fractions import Fraction

import pytest

from generator.contract.arithmetic import chain, rounding, stated
from generator.contract.terms import greatest, over, plus, power, times, vector
from generator.core.rounding import Printer
from generator.core.words import plain
from generator.document.prose import sentence

HALF, LONG = Fraction(1, 2), Fraction(621, 703)
PRINTER = Printer(3)


@pytest.mark.parametrize(
    ("sides", "text"),
    [
        (["V", times(HALF, plus(1, 2)), 3 * HALF], "V = 0.5 × (1 + 2) = 1.5"),
        (["V", over(621, 703), LONG], "V = 621/703 ≈ 0.883"),
        (["V", times(HALF, plus(1, LONG)), (1 + LONG) / 2], "V ≈ 0.5 × (1 + 0.883) ≈ 0.942"),
        ([times(100, LONG), 100 * LONG], "100 × 0.88336 ≈ 88.336"),
        ([times(2, plus(-2, times(-1, -3))), 2], "2 × (−2 + (−1) × (−3)) = 2"),
        ([greatest(-1, power(-HALF, 2)), HALF / 2], "max{−1, (−0.5)²} = 0.25"),
        ([over(vector(1, 3), 4), vector(HALF / 2, 3 * HALF / 2)], "⟨1, 3⟩/4 = ⟨0.25, 0.75⟩"),
    ],
)
def test_a_chain_is_true_as_it_is_printed(sides, text):
    assert str(sentence(chain(PRINTER, *sides))) == text


def test_an_answer_that_is_a_fraction_has_its_decimal_too():
    assert plain(str(stated(PRINTER, "p", Fraction(9, 11)))) == "p\xa0=\xa09/11 ≈ 0.818"
    assert plain(str(stated(PRINTER, "p", LONG))) == "p\xa0≈\xa00.883"


def test_rounding_is_stated_only_if_something_is_rounded():
    assert not rounding(PRINTER, [HALF, Fraction(9, 11)]).matters
    assert rounding(PRINTER, [HALF, LONG]).matters
