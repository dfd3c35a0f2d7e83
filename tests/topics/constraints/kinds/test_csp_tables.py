"""Constraints as tables of tuples."""

import random
from itertools import product

import pytest

from tests.helpers import answer, instance, refusal, source, words

TWO = "kind: csp\nvariables: {A: [1, 2], B: [1, 2]}\nconstraints:\n"


@pytest.mark.parametrize("seed", range(30))
def test_tables_have_the_solutions_that_brute_force_finds(seed):
    rng = random.Random(seed)
    variables = {name: rng.sample([1, 2, 3, "x"], 3) for name in "ABCD"}
    tables = []
    for _ in range(3):
        scope = rng.sample("ABCD", rng.randint(1, 3))
        rows = product(*(variables[name] for name in scope))
        tables.append({"variables": scope, "allowed": [row for row in rows if rng.random() < 0.6]})
    everything = (dict(zip("ABCD", row, strict=True)) for row in product(*variables.values()))
    expected = [
        values
        for values in everything
        if all(tuple(map(values.get, t["variables"])) in t["allowed"] for t in tables)
    ]
    given = {"kind": "csp", "variables": variables, "constraints": tables}
    solve = {"algorithm": "backtracking", "inference": rng.choice(["none", "fc", "mac"])}
    found = answer(given, solve, ["solutions", "solution"])
    assert found == {"solutions": expected, "solution": next(iter(expected), None)}


@pytest.mark.parametrize("rows", ["[(1, 2), (2, 1)]", "[1 2, 2 1]", "'(1, 2), (2, 1)'"])
def test_tuples_may_be_typed_in_many_ways(rows):
    (table,) = instance(f"{TWO}- variables: A, B\n  allowed: {rows}").tables
    assert table.allowed == ((1, 2), (2, 1))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("{variables: [A, C], allowed: [[1, 2]]}", "no variable `C`"),
        ("{variables: [A, B], allowed: [[1, 3]]}", "`B` cannot be `3`"),
        ("{variables: [A, B], allowed: [[1, 2, 1]]}", "has 3 values"),
        ("{variables: [A, A], allowed: [[1, 1]]}", "twice"),
        ("{variables: [A, B]}", "needs `allowed`"),
        ("{allowed: [[1, 2]]}", "needs `variables`"),
    ],
)
def test_a_bad_table_is_refused_at_its_line(table, message):
    line, found = refusal(f"{TWO}- {table}", ask="solution")
    assert line == 4
    assert message in found


def test_a_table_is_printed_in_the_order_of_the_values():
    table = {"variables": ["A", "B"], "allowed": [[2, 2], [1, 2], [2, 1]]}
    given = {"kind": "csp", "variables": {"A": [1, 2], "B": [1, 2]}, "constraints": [table]}
    assert "Table 1: A | B may be\n1 | 2\n2 | 1, 2" in words(source(given, None, "solution"))


@pytest.mark.parametrize(
    ("values", "rows"),
    [("1..3", "1 | (no value)\n2 | 1\n3 | (no value)"), ("1..50", "2 | 1\nany other | (no value)")],
)
def test_a_value_with_no_partner_has_a_row(values, rows):
    constraints = [{"variables": ["A", "B"], "allowed": [[2, 1]]}]
    given = {"kind": "csp", "variables": {"A, B": values}, "constraints": constraints}
    assert f"B may be\n{rows}\n" in words(source(given, None, "solution"))
