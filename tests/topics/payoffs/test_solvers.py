"""Each ask against its definition, tried by brute force."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tests.helpers import answer
from tests.topics.payoffs.games import random_games

# With payoffs from -1 to 4, any chance that solves an equation has a denominator up to 10.
CHANCES = sorted({Fraction(n, d) for d in range(2, 11) for n in range(1, d)})


def cells(given):
    return {
        (row, column): given["table"][i][j]
        for (i, row), (j, column) in product(enumerate(given["rows"]), enumerate(given["columns"]))
    }


def gains(given, player, action, other, against):
    """What `action` pays more than `other`, against each of some actions."""
    pay, turn = cells(given), -1 if player else 1
    return [pay[(action, x)[::turn]][player] - pay[(other, x)[::turn]][player] for x in against]


def test_sets_of_cells_are_those_of_their_definitions():
    for given in random_games(120):
        pay = cells(given)
        stable = [
            [row, column]
            for row, column in pay
            if all(pay[r, column][0] <= pay[row, column][0] for r in given["rows"])
            if all(pay[row, c][1] <= pay[row, column][1] for c in given["columns"])
        ]
        optimal = [
            list(cell)
            for cell, (a, b) in pay.items()
            if not any(c >= a and d >= b and c + d > a + b for c, d in pay.values())
        ]
        richest = [list(cell) for cell in pay if sum(pay[cell]) == max(map(sum, pay.values()))]
        due = {"equilibria": stable, "pareto": optimal, "welfare": richest}
        assert answer(given, None, list(due)) == due


@pytest.mark.parametrize("dominance", ["strict", "weak"])
def test_a_dominant_action_beats_each_other_one(dominance):
    def beats(more):
        return min(more) > 0 if dominance == "strict" else min(more) >= 0 < max(more)

    for given in random_games(120):
        found = answer(given, {"dominance": dominance}, "dominant")
        sides = given["rows"], given["columns"]
        for player, key in enumerate(("row", "column")):
            own, against = sides[player], sides[1 - player]
            due = [
                a
                for a in own
                if all(beats(gains(given, player, a, b, against)) for b in {*own} - {a})
            ]
            assert [found[key]] == (due or [None])


def test_removing_one_action_at_a_time_in_any_order_leaves_the_survivors():
    dice = Random(1)
    for given in random_games(120):
        left = [list(given["rows"]), list(given["columns"])]
        while dominated := [
            (player, worse)
            for player in (0, 1)
            for better, worse in product(left[player], repeat=2)
            if min(gains(given, player, better, worse, left[1 - player])) > 0
        ]:
            player, worse = dice.choice(dominated)
            left[player].remove(worse)
        assert answer(given, None, "survivors") == {"rows": left[0], "columns": left[1]}


def test_the_mixed_equilibrium_is_the_only_one_among_all_small_fractions():
    counts = set()
    for given in random_games(300, most=2):
        rows, columns = given["rows"], given["columns"]
        found = answer(given, None, "mixed")
        if len(rows) < 2 or len(columns) < 2:
            assert found is None
            continue
        (a, b), (c, d) = gains(given, 1, *columns, rows), gains(given, 0, *rows, columns)
        ps = [p for p in CHANCES if a * p + b * (1 - p) == 0]
        qs = [q for q in CHANCES if c * q + d * (1 - q) == 0]
        counts.add(min(2, len(ps) * len(qs)))
        if len(ps) * len(qs) != 1:
            assert found is None
            continue
        mix = dict(zip(rows + columns, (ps[0], 1 - ps[0], qs[0], 1 - qs[0]), strict=True))
        values = [
            sum(mix[r] * mix[c] * pay[player] for (r, c), pay in cells(given).items())
            for player in (0, 1)
        ]
        assert {k: Fraction(v) for k, v in (found["row"] | found["column"]).items()} == mix
        assert list(map(Fraction, found["values"])) == values
    assert counts == {0, 1, 2}
