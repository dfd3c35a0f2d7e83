"""Building formulas, and writing them on one line."""

import pytest

from generator.core.errors import Place
from generator.document.formula import MathSymbol, Row, Scripts, quotient, row, scripts
from generator.document.one_line import one_line
from generator.spec.maths import parse_formula


def test_a_string_gives_a_symbol_for_each_character_but_its_spaces() -> None:
    assert row("a - 1") == Row((MathSymbol("a"), MathSymbol("−"), MathSymbol("1")))


def test_an_apostrophe_is_a_prime() -> None:
    assert row("s''") == Row((Scripts(MathSymbol("s"), primes=2),))


def test_rows_join_into_one_flat_row() -> None:
    assert row(row("a +"), row("b"), 12) == row("a + b12")


def test_a_built_formula_equals_the_typed_one() -> None:
    built = row(scripts("V", "k+1"), "(s') =", quotient(1, 2))
    assert built == parse_formula(r"V_{k+1}(s') = \frac{1}{2}", Place())


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        (r"f(n)=g(n)+h^*(n)", "f(n) = g(n) + h*(n)"),
        (r"x=-1-(-y)", "x = −1 − (−y)"),
        (r"\frac{a+b}{10}", "(a + b)/10"),
        (r"\frac12 x + \frac12", "(1/2)x + 1/2"),
        (r"\frac{\frac12}{3}", "(1/2)/3"),
        (r"x_1^2 y_i z^{n+1}", "x₁²y_i z^(n+1)"),
        (r"{a+b}^2", "(a + b)²"),
        (r"\sqrt[3]{x+1}", "³√(x + 1)"),
        (r"2\log x + \max_a Q(s,a)", "2 log x + max_a Q(s, a)"),
        (r"\sum_{i=1}^n (a_i)", "∑_(i=1)^n (a_i)"),
        (r"x \not\in \mathbb{R}", "x ∉ ℝ"),
        (r"P(\text{rain} \mid e)", "P(rain ∣ e)"),
        (r"\hat{a} + \overline{AB}", "â + overline(AB)"),
        (r"\left[ \binom{n}{k} \right)", "[C(n, k))"),
        (r"a \equiv b \pmod{n}", "a ≡ b (mod n)"),
    ],
)
def test_a_formula_reads_on_one_line(typed: str, line: str) -> None:
    assert one_line(parse_formula(typed, Place())) == line
