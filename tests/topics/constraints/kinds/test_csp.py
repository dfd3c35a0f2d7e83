"""Constraint problems that a sheet writes out."""

from tests.helpers import answer


def test_alldiff_and_named_values():
    variables = {name: ["tea", "milk", "water"] for name in "ABC"}
    given = {
        "kind": "csp",
        "variables": variables,
        "constraints": ["alldiff(A, B, C)", "A == milk", "B != 'tea'"],
    }
    assert answer(given, None, "solutions") == [{"A": "milk", "B": "water", "C": "tea"}]
