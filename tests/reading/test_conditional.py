"""`a if condition else b`."""

import random

import pytest

from generator.core.errors import Place, SheetError
from generator.reading.expression import Expression
from tests.reading.test_expression import evaluate


def random_choice(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "c", "0", "2"])
    x, y, z = (random_choice(rng, rng.randrange(depth)) for _ in range(3))
    sign = rng.choice(["+", "-", "*", "<", "==", "and", "or"])
    choices = [f"{x} if ({y}) else {z}", f"{x} if a {sign} b else {z}", f"{x} if not c else -{z}"]
    return rng.choice([*choices, f"{x} {sign} {y}", f"({x})", f"min({x}, {y})"])


def test_a_choice_groups_as_in_python():
    rng = random.Random(1)
    for _ in range(600):
        text = random_choice(rng, 4)
        values = {name: rng.randint(-2, 2) for name in "abc"}
        assert evaluate(text, **values) == eval(text, {}, values), text


def test_only_the_chosen_side_is_worked_out():
    assert evaluate("6 / a if a else 7", a=0) == 7
    assert evaluate("7 IF a == 0 ELSE 6 / a", a=0) == 7


def test_variables_may_be_called_if_and_else():
    assert evaluate("if - 1 if else else |if|", **{"if": -3, "else": 0}) == 3


def test_a_choice_between_names_can_be_compared():
    expression = Expression("A == (red if B > 1 else blue)", Place())
    holds = expression.bind(["A", "B"], symbols=["red", "blue"], symbolic=["A"])
    assert [holds(["red", 2]), holds(["red", 1]), holds(["blue", 1])] == [True, False, True]


def test_a_choice_is_a_condition_only_if_its_sides_are():
    Expression("a > 1 if b > 1 else 0", Place()).refuse_unless_condition(lambda name: False)
    with pytest.raises(SheetError, match="not a condition"):
        Expression("a > 1 if b > 1 else 2", Place()).refuse_unless_condition(lambda name: False)


def test_a_choice_is_shown_evenly_spaced():
    assert str(Expression("-1 if|a|>=2 else-a", Place())) == "−1 if |a| ≥ 2 else −a"


@pytest.mark.parametrize("text", ["1 if a", "(1 if a) + 2", "1 else 2", "a ? 1 : 2"])
def test_half_a_choice_is_told_the_whole_form(text):
    with pytest.raises(SheetError, match="a if condition else b"):
        evaluate(text, a=1)
