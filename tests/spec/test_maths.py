"""An author's maths, parsed or refused."""

import pytest

from generator.core.errors import Place, SheetError
from generator.document.formula import (
    NOTHING,
    Accent,
    Alphabet,
    Fence,
    Formula,
    MathSymbol,
    Quotient,
    Root,
    Scripts,
    Stack,
    Words,
    row,
)
from generator.spec.maths import parse_formula

A, B = MathSymbol("a"), MathSymbol("b")


@pytest.mark.parametrize(
    ("typed", "items"),
    [
        (r"a \le ≤ -", [A, MathSymbol("≤"), MathSymbol("≤"), MathSymbol("−")]),
        (r"{ab}", [row("ab")]),
        (r"a'^b_a", [Scripts(A, subscript=A, superscript=B, primes=1)]),
        (r"a'_a^b", [Scripts(A, subscript=A, primes=1), Scripts(NOTHING, superscript=B)]),
        (r"^a", [Scripts(NOTHING, superscript=A)]),
        (r"\frac ab", [Quotient(A, B)]),
        (r"\sqrt[a]b", [Root(B, degree=row("a"))]),
        (r"\overset ab", [Stack(B, A, "over")]),
        (r"\hat a \mathbb b", [Accent(A, "hat"), Alphabet(B, "double-struck")]),
        (r"\left\{ a \right.", [Fence("{", row("a"), "")]),
        (r"\textbf{a \& \input}", [Words(r"a & \input", "bold")]),
    ],
)
def test_maths_becomes_a_tree(typed: str, items: list[Formula]) -> None:
    assert list(parse_formula(typed, Place()).items) == items


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        (r"\input{f}", r"`\input` is not an allowed command"),
        (r"\frac{a}{\pdfobj}", r"`\pdfobj` is not an allowed command"),
        (r"\alpah", r"did you mean `\alpha`?"),
        (r"a \\ b", "start a new line only between `$$` and `$$`"),
        (r"\begin{case} a \end{case}", "did you mean `cases`?"),
        (r"\begin{cases} a", r"`\begin` and `\end` do not pair up"),
        (r"a \end{cases}", r"`\begin` and `\end` do not pair up"),
        (r"\begin{cases} a \end{matrix}", r"write `\end{cases}`"),
        (r"\begin{cases} a & b & c \end{cases}", "past the limit of 2 columns"),
        (r"\begin{matrix}" + r"a \\" * 21 + r"\end{matrix}", "past the limit of 20"),
        (r"\begin{aligned}" + "x+" * 40 + r"\end{aligned}", "a line is too long for the page"),
        (r"a \? b", r"use another, or write `\$` for a plain dollar"),
        ("^^5cinput", "`^` lacks an argument"),
        (r"\frac{1}", r"`\frac` lacks an argument"),
        ("x^a^b", "two scripts stand on one symbol"),
        ("x^a'", "two scripts stand on one symbol"),
        ("x'_a^b_c", "two scripts stand on one symbol"),
        ("{x", "the brackets do not pair up"),
        ("x}", "the brackets do not pair up"),
        (r"\left( x", "the brackets do not pair up"),
        (r"x \right)", "the brackets do not pair up"),
        (r"\big x", r"`\big` lacks its bracket"),
        (r"\text x", r"`\text` lacks its words"),
        (r"\hat{" * 9 + "x" + "}" * 9, "the nesting is past the limit of 8 levels"),
        pytest.param("x" * 1001, "the length is past the limit of 1,000 characters", id="long"),
    ],
)
def test_a_refusal_says_why_at_the_formulas_place(typed: str, says: str) -> None:
    with pytest.raises(SheetError) as caught:
        parse_formula(typed, Place(3, 7))
    (found,) = caught.value.mistakes
    assert found.place == Place(3, 7)
    assert found.message.startswith("in the maths") and says in found.message


def test_eight_levels_are_allowed() -> None:
    assert parse_formula(r"\hat{" * 8 + "x" + "}" * 8, Place())
