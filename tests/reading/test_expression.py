"""Expressions, from their text to their value."""

import random
from fractions import Fraction

import pytest

from generator.core.errors import Place, SheetError
from generator.reading.expression import Expression


def evaluate(text, **values):
    return Expression(text, Place()).bind(list(values))(list(values.values()))


def random_expression(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "c"])
    x, y = (random_expression(rng, rng.randrange(depth)) for _ in range(2))
    sign = rng.choice(["+", "-", "*", "/", "//", "%", "<", "<=", "==", "!=", ">", "and", "or"])
    infix = f"{x} {sign} {y}"
    others = [f"({x})", f"-{x}", f"(not {x})", f"max({x}, {y})", f"abs({x})", f"{x} ** 2"]
    return rng.choice([infix] * 4 + others)


def test_precedence_and_arithmetic_are_pythons():
    rng, compared = random.Random(1), 0
    for _ in range(1500):
        text = random_expression(rng, 4)
        values = {name: Fraction(rng.randint(-5, 5)) for name in "abc"}
        if text.count("!=") > 1:  # it may be a chain, which is refused
            continue
        try:
            expected = eval(text, {}, values)
        except ZeroDivisionError:
            with pytest.raises(SheetError, match="divides by zero"):
                evaluate(text, **values)
            continue
        # Python divides two ints inexactly.
        if "/" not in text.replace("//", "") or isinstance(expected, Fraction):
            assert evaluate(text, **values) == expected, text
            compared += 1
    assert compared > 1000


def test_arithmetic_is_exact():
    assert evaluate("0.1 + 0.2 == 3/10")
    assert evaluate("2 ** -2") == Fraction(1, 4)


def test_pasted_signs_are_operators():
    assert evaluate("a ≠ 2 and a ≤ 3 and a ≥ −1 and a × 2 = 6", a=3)


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "a.real",
        "open('f')",
        "[1][0]",
        "lambda: 1",
        "9 ** 9 ** 9",
        "(10 ** 50) * (10 ** 50)",
        "'x' * 1000000000",
        "2 ** (1/2)",
        "2 ^ 3",
        "(" * 200 + "1" + ")" * 200,
        "-" * 290 + "1",
        "1 + " * 500 + "1",
        "min(1)",
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(SheetError):
        evaluate(text, a=1)
