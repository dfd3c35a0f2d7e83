"""The solver for questions that name no method."""

import random
from itertools import combinations

import pytest

from tests.helpers import answer
from tests.topics.constraints.oracles import brute_force

# Arto Inkala's puzzle of 2012.
HARD_SUDOKU = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def cryptarithm(first, second, total):
    """A sum of two words, as one equation."""

    def number(word):
        return " + ".join(f"{10**power} * {letter}" for power, letter in enumerate(reversed(word)))

    leading = {first[0], second[0], total[0]}
    letters = {letter: "1..9" if letter in leading else "0..9" for letter in first + second + total}
    rules = [
        f"alldiff({', '.join(letters)})",
        f"{number(first)} + {number(second)} = {number(total)}",
    ]
    return {"kind": "csp", "variables": letters, "constraints": rules}


def sudoku_units():
    """The cells of each row, column and box."""
    rows = [[f"R{r}C{c}" for c in range(9)] for r in range(9)]
    boxes = [[rows[r + i // 3][c + i % 3] for i in range(9)] for r in (0, 3, 6) for c in (0, 3, 6)]
    return [*rows, *zip(*rows, strict=True), *boxes]


def sudoku(puzzle):
    """The instance for 81 digits and dots."""
    cells = [f"R{r}C{c}" for r in range(9) for c in range(9)]
    return {
        "kind": "csp",
        "variables": dict.fromkeys(cells, "1..9"),
        "constraints": [f"alldiff({', '.join(unit)})" for unit in sudoku_units()],
        "assigned": {
            cell: digit for cell, digit in zip(cells, puzzle, strict=True) if digit != "."
        },
    }


@pytest.mark.parametrize(
    ("words", "total"),
    [(("SEND", "MORE", "MONEY"), "10652"), (("DONALD", "GERALD", "ROBERT"), "723970")],
)
def test_a_cryptarithm_as_one_equation(words, total):
    found = answer(cryptarithm(*words), None, ["solution", "solution-count"])
    assert "".join(str(found["solution"][letter]) for letter in words[2]) == total
    assert found["solution-count"] == 1


def test_a_hard_sudoku():
    given = sudoku(HARD_SUDOKU)
    found = answer(given, None, ["solution", "solution-count"])
    assert found["solution-count"] == 1
    assert all(found["solution"][cell] == int(digit) for cell, digit in given["assigned"].items())
    assert all(
        {found["solution"][cell] for cell in unit} == set(range(1, 10)) for unit in sudoku_units()
    )


@pytest.mark.parametrize("n", [20, 30])
def test_many_queens(n):
    rows = list(answer({"kind": "queens", "n": n}, None, "solution").values())
    assert len(rows) == n
    assert all(abs(a - b) not in (0, j - i) for (i, a), (j, b) in combinations(enumerate(rows), 2))


@pytest.mark.parametrize("seed", range(60))
def test_groups_and_sums_lose_no_solution(seed):
    rng = random.Random(seed)
    variables = {name: rng.sample(range(-2, 4), rng.randint(1, 4)) for name in "ABCDE"}
    forms = [
        "2 * {} - {} == {} + 1",
        "{} + {} <= {} / 2",
        "-{} > 3 * ({} - {})",
        "{} * {} >= {}",
        "{} - {} >= 0 * {}",
    ]
    constraints = [
        rng.choice(forms).format(*rng.sample("ABCDE", 3)) for _ in range(rng.randint(1, 2))
    ]
    constraints += [
        f"{a} != {b}" for a, b in combinations(rng.sample("ABCDE", rng.randint(2, 5)), 2)
    ]
    given = {"kind": "csp", "variables": variables, "constraints": constraints}
    truth = brute_force(given)
    assert answer(given, None, ["solutions", "solution"]) == {
        "solutions": truth,
        "solution": next(iter(truth), None),
    }
