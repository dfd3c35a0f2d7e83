"""A variable that is a noisy-OR."""

import random
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from generator.compose.worksheet import WorksheetComposer
from generator.core.dice import Dice
from tests.helpers import answer, figures, instance, read, refusal, source, words

ROOTS = "kind: bayes-net\nvariables:\n  A: 0.1\n  B: 0.2\n"
LATE = {"parents": ["A", "B"], "noisy-or": [0.7, 0.6], "leak": 0.1}
GIVEN = {"kind": "bayes-net", "variables": {"A": 0.5, "B": 0.25, "C": LATE}, "query": "C | A, B"}
PRODUCT = "T | T | 0.3 × 0.4 × 0.9 = 0.108 | 0.892"


@pytest.mark.parametrize("seed", range(8))
def test_a_row_is_the_chance_that_some_cause_works(seed):
    rng = random.Random(seed)
    names = list("ABDE"[: 1 + seed % 4])
    *causes, leak = chances = [Fraction(rng.randint(0, 6), 6) for _ in range(len(names) + 1)]
    child = {"parents": names, "noisy-or": causes, "leak": leak}
    given = {"kind": "bayes-net", "variables": {"C": child, **dict.fromkeys(names, 0.5)}}
    rows = read(source(given)).problems[0].case.problem.net["C"].rows
    for on, row in zip(product([True, False], repeat=len(names)), rows, strict=True):
        true = sum(
            prod(p if works else 1 - p for p, works in zip(chances, working, strict=True))
            for working in product([True, False], repeat=len(chances))
            if any(map(min, (*on, True), working))
        )
        assert row == (true, 1 - true)


@pytest.mark.parametrize(
    "keys",
    [
        "{parents: [A, B], noisy-or: [0.7, 0.6]}",
        "{parents: A B, noisy_or: 70% 3/5, leak: 0}",
        "{parents: [A, B], noisy-or: {B: 0.6, A: 0.7}}",
        "{noisy-or: {A: 0.7, B: 0.6}}",
        "{noisy-or: {A: 0.7, B: 0.6}}\nedges: B -> C, A -> C",
    ],
)
def test_every_form_means_the_same(keys):
    rows = instance(f"{ROOTS}  C: {keys}").net["C"].rows
    assert [true * 100 for true, _ in rows] == [88, 70, 60, 0]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("{parents: [A, B], noisy-or: [0.7, 0.6, 0.1]}", "needs 2 chances and has 3"),
        ("{parents: [A, B], noisy-or: {A: 0.7}}", "needs 2 chances and has 1"),
        ("{parents: [A], noisy-or: {A: 0.7, B: 0.1}}", "`B` is not a parent"),
        ("{parents: [A], noisy-or: {A: 0.7, leak: 0.1}}", "beside `noisy-or`"),
        ("{parents: [A], noisy-or: [1.5]}", "1.5"),
        ("{noisy-or: 0.7, leak: 0.1}", "add its `parents`"),
        ("{parents: [A], inhibition: [0.3]}", "1 less"),
        ("{parents: [A], p: [0.3, 0.1], leak: 0.1}", "only a noisy-OR"),
        ("{parents: [A], p: [0.3, 0.1], noisy-or: [0.1]}", "in place of `p`"),
        ("{parents: [A], values: [x, y], noisy-or: [0.1]}", "`C` has `values`"),
        ("{parents: [W], noisy-or: [0.1]}\n  W: {x: 0.5, y: 0.5}", "`W` has `values`"),
    ],
)
def test_mistakes_are_located(keys, said):
    line, message = refusal(f"{ROOTS}  C: {keys}\nquery: C", ask="probability")
    assert line == 5
    assert said in message


def test_edges_do_not_tell_the_order_of_listed_causes():
    given = f"{ROOTS}  C: {{noisy-or: [0.7, 0.6]}}\nedges: B -> C, A -> C"
    assert "which parent comes first" in refusal(given, ask="parameters")[1]


def test_only_the_key_has_the_table_and_has_it_once():
    parts = [{"ask": "probability"}, {"given": {"query": "A | C"}, "ask": "probability"}]
    sheet = source(GIVEN, parts=parts)
    assert words(sheet).count(PRODUCT) == 1
    worksheet = words(sheet, WorksheetComposer)
    assert "leak, which is always on" in worksheet
    assert "0.892" not in worksheet
    causes = figures(sheet)[0].picture.ovals[2].table
    assert causes.rows == (("A", "0.7"), ("B", "0.6"), ("(leak)", "0.1"))


def test_hidden_arcs_and_placeholders_give_the_causes_alone():
    sheet = source(GIVEN, ask="probability", text="{numbers}", **{"hide-given": "arcs"})
    worksheet = words(sheet, WorksheetComposer)
    assert "P(A alone causes C) = 0.7" in worksheet
    assert "P(the leak alone causes C) | 0.1" in worksheet
    assert "is a noisy-OR" in worksheet
    assert "0.892" not in worksheet


def test_a_long_table_keeps_its_ends():
    names = [f"X{number}" for number in range(6)]
    variables = {**dict.fromkeys(names, 0.5), "C": {"noisy-or": dict.fromkeys(names, 0.5)}}
    given = {**GIVEN, "variables": variables, "query": "X1"}
    assert "48 more rows" in words(source(given, ask="probability"))


def test_its_parameters_are_its_causes():
    assert answer(GIVEN, None, "parameters") == 1 + 1 + 3


def test_a_variant_is_a_noisy_or_with_other_chances():
    problem = read(source(GIVEN)).problems[0].case.problem
    drawn = [problem.vary(Dice(str(seed)), {}, False)["variables"]["C"] for seed in range(8)]
    assert all(each.keys() == LATE.keys() for each in drawn)
    assert len({tuple(each["noisy-or"]) for each in drawn}) > 1
