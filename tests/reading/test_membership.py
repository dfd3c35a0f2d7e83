"""`A in {1, 2}` and `A not in {1, 2}`."""

from itertools import product

import pytest

from generator.core.errors import Place, SheetError
from generator.reading.expression import Expression
from generator.reading.nodes import Bounds
from generator.reading.source import parse_text


@pytest.mark.parametrize(
    "text",
    [
        "A in {1, 2}",
        "A not in [0, -1]",
        "not A in (1, B) or B not in {2}",
        "A + B in {1, 2 * A} and A < B",
        "(A in {1}) + (B in {1}) == 1",
        "1 if abs(A - B) in {1, 3} else 0",
    ],
)
def test_it_means_what_it_does_in_python(text):
    function = Expression(text, Place()).bind(["A", "B"])
    for a, b in product(range(-1, 4), repeat=2):
        assert function((a, b)) == eval(text, {"A": a, "B": b})


def test_names_may_be_members_and_a_variable_may_be_called_in():
    expression = Expression("IN IN {red, 'blue'} and IN ∉ {OR}", Place())
    function = expression.bind(["IN", "OR"], ["red", "blue", "tan"], ["IN", "OR"])
    assert [function((color, "blue")) for color in ("red", "blue", "tan")] == [True, False, False]
    assert str(expression) == "IN ∈ {red, blue} and IN ∉ {OR}"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("A in {}", "needs a set"),
        ("A in 1..3", "needs a set"),
        ("A not in {1..3}", "needs a set"),
        ("A in {1-3}", "a range or a difference"),
        ("A not in {7, -2 - 2}", "a range or a difference"),
        ("A in {1, 2", "stops short"),
        ("A < B in {1}", "cannot be chained"),
        ("A in {1} + 1", "cannot be chained"),
    ],
)
def test_what_is_no_set_gets_a_remedy(text, says):
    with pytest.raises(SheetError, match=says):
        Expression(text, Place())


@pytest.mark.parametrize(
    "items",
    [
        ["A in {1, 2}", "B not in [3, 4]", "C ∈ {'a', 'b'}"],
        ["'x in [0'", "'1]'"],
        ["'x in [0, 1)'", "y"],
    ],
)
def test_a_set_needs_no_quotes_in_a_list_and_leaves_quotes_alone(items):
    found = parse_text(f"[{', '.join(items)}]", Bounds()).items
    assert [f"{item.style}{item.text}{item.style}" for item in found] == items
