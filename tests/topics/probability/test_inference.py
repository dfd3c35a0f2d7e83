"""Enumeration and elimination, against the full joint table, and what their pages say."""

import random
from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from generator.compose.worksheet import WorksheetComposer
from tests.helpers import answer, mistakes, read, refusal, source, words

BURGLARY = {
    "kind": "bayes-net",
    "variables": {
        "B": 0.001,
        "E": 0.002,
        "A": {"parents": ["B", "E"], "p": [0.95, 0.94, 0.29, 0.001]},
        "J": {"parents": ["A"], "p": [0.9, 0.05]},
        "M": {"parents": ["A"], "p": [0.7, 0.01]},
    },
    "query": "B | J, M",
}
ELIMINATION = {"algorithm": "variable-elimination"}


def random_variables(dice, size):
    """Named values, unlike denominators, some zeros, and children listed before their parents."""
    variables = {}
    for number in range(size):
        parents = dice.sample(sorted(variables), min(number, dice.randint(0, 3)))
        values = ["lo", "mid", "hi"][: dice.choice([2, 2, 3])]
        rows = []
        for _ in range(prod(len(variables[parent]["values"]) for parent in parents)):
            weights = [dice.randint(0, 6) for _ in values]
            weights[dice.randrange(len(values))] += 1
            rows.append([Fraction(weight, sum(weights)) for weight in weights])
        table = {"parents": parents, "p": rows} if parents else {"p": rows[0]}
        variables[f"V{number}"] = {"values": values, **table}
    return dict(dice.sample(sorted(variables.items()), size))


def entry(variables, name, world):
    variable = variables[name]
    row = variable["p"]
    if "parents" in variable:
        settings = list(product(*(variables[each]["values"] for each in variable["parents"])))
        row = row[settings.index(tuple(world[each] for each in variable["parents"]))]
    return row[variable["values"].index(world[name])]


def worlds(variables, names, fixed):
    settings = product(*(variables[name]["values"] for name in names))
    return [{**fixed, **dict(zip(names, setting, strict=True))} for setting in settings]


def random_question(seed):
    """A net, the variables asked about, possible evidence, and the full joint table."""
    dice = random.Random(seed)
    variables = random_variables(dice, dice.randint(1, 6))
    joint = [
        (world, prod(entry(variables, name, world) for name in variables))
        for world in worlds(variables, list(variables), {})
    ]
    actual = dice.choice([world for world, chance in joint if chance])
    names = dice.sample(list(variables), len(variables))
    asked = names[: dice.choice([1, 1, 2, 4])]
    evidence = {name: actual[name] for name in names[len(asked) :][: dice.randint(0, 2)]}
    return dice, variables, asked, evidence, joint


def given_for(variables, event, evidence):
    left, right = (", ".join(f"{k}={v}" for k, v in side.items()) for side in (event, evidence))
    query = f"{left} | {right}" if right else left
    return {"kind": "bayes-net", "variables": variables, "query": query}


@pytest.mark.parametrize("seed", range(60))
def test_every_method_agrees_with_the_full_joint_table(seed):
    dice, variables, asked, evidence, joint = random_question(seed)
    weights = defaultdict(Fraction)
    for world, chance in joint:
        if evidence.items() <= world.items():
            weights[",".join(world[name] for name in asked)] += chance
    truth = {key: weight / sum(weights.values()) for key, weight in weights.items()}
    event = {name: dice.choice(variables[name]["values"]) for name in asked}
    given = given_for(variables, event, evidence)
    order = dice.sample(list(variables), dice.randint(0, len(variables)))
    pruning = ({**ELIMINATION, "order": order, "prune": prune} for prune in (False, True))
    for solve in (None, *pruning):
        asks = ["probability", "distribution"]
        found = answer(given, solve, asks)
        assert {key: Fraction(value) for key, value in found["distribution"].items()} == truth
        assert Fraction(found["probability"]) == truth[",".join(event.values())]
        assert words(source(given, solve, asks))


@pytest.mark.parametrize("seed", range(30))
def test_a_factor_is_the_sum_of_the_tables_that_went_into_it(seed):
    dice, variables, asked, evidence, _ = random_question(seed)
    given = given_for(variables, dict.fromkeys(asked, "lo"), evidence)
    solve = {**ELIMINATION, "order": dice.sample(list(variables), len(variables))}
    found = answer(given, solve, ["factors", "largest-factor"])
    families = {name: {name, *variables[name].get("parents", ())} for name in variables}
    gone = set()
    for factor in found["factors"]:
        gone.add(factor["eliminated"])
        summed = {factor["eliminated"]}
        for _ in gone:
            tables = [name for name in variables if families[name] & summed]
            summed |= gone & set().union(*map(families.get, tables))
        scope = set().union(*map(families.get, tables)) - summed - set(evidence)
        assert factor["variables"] == [name for name in variables if name in scope]
        assert list(map(Fraction, factor["values"])) == [
            sum(
                prod(entry(variables, name, world) for name in tables)
                for world in worlds(variables, sorted(summed), row)
            )
            for row in worlds(variables, factor["variables"], evidence)
        ]
    sizes = [len(factor["values"]) for factor in found["factors"]]
    assert found["largest-factor"] == max(sizes, default=0)


def key(query, solve=None, ask="probability", net=BURGLARY):
    return words(source({**net, "query": query}, solve, ask)).replace(" ", "")


def test_enumeration_has_the_formula_the_numbers_and_the_normalisation():
    page = key("B | J")
    formula = page.index("P(B,j)=P(B)·∑")
    numbers = page.index("+0.847)≈0.000849")
    assert "P(b,j)=0.001×(0.002×(0.95×0.9+0.05×0.05)+0.998×" in page
    assert page.index("Mdropsout") < formula < numbers < page.index("0.000849/0.0521≈0.0163")


def test_a_query_with_no_evidence_is_not_normalised():
    page = key("~B, ~E, A, J, M")
    assert "0.999×0.998×0.001×0.9×0.7≈0.000628" in page
    assert "/" not in page


def test_an_entry_of_a_table_is_said_to_be_one():
    assert "readfromthetableofA" in key("A | B, ~E")
    assert "non-descendants,hereB" in key("J | A, B")
    assert "readfrom" not in key("A | B, E, J")


def test_the_asks_of_one_part_share_their_steps():
    page = key(
        "B | J, M", ELIMINATION, ["largest-factor", "probability", "distribution", "factors"]
    )
    assert [page.count(words) for words in ("Startwith", "SumoutA", "addupto")] == [1, 1, 1]


def test_a_worksheet_tells_no_scope_and_nothing_that_is_pruned():
    sheets = (
        source({**BURGLARY, "query": "B | J"}, {**ELIMINATION, "prune": prune}, "factors")
        for prune in (False, True)
    )
    whole, pruned = (words(sheet, WorksheetComposer).split("Step")[1] for sheet in sheets)
    assert whole == pruned
    assert "B" not in whole


def star(leaves):
    """A hub above some variables, each with an observed child."""
    variables = {"Hub": 0.3}
    for number in range(leaves):
        variables[f"X{number}"] = {"parents": ["Hub"], "p": [0.8, 0.4]}
        variables[f"Y{number}"] = {"parents": [f"X{number}"], "p": [0.5, 0.25]}
    evidence = ", ".join(f"Y{number}" for number in range(leaves))
    return {"kind": "bayes-net", "variables": variables, "query": f"X0 | {evidence}"}


def test_a_long_enumeration_is_done_by_elimination_and_says_so():
    with_hub = Fraction("0.3") * Fraction("0.45") ** 29
    without = Fraction("0.7") * Fraction("0.35") ** 29
    joint = with_hub * Fraction("0.4") + without * Fraction("0.2")
    total = with_hub * Fraction("0.45") + without * Fraction("0.35")
    assert Fraction(answer(star(30), None, "probability")) == joint / total
    assert "worked out by variable elimination" in words(source(star(30), None, "probability"))


def test_a_bad_order_is_refused_with_one_that_works():
    (found,) = mistakes(source(star(30), ELIMINATION, "probability"))
    assert "500,000 rows" in found.message
    order = found.message.split("[")[1].split("]")[0].split(", ")
    better = answer(star(30), {**ELIMINATION, "order": order}, "probability")
    assert better == answer(star(30), None, "probability")


def test_the_largest_factor_of_a_bad_order_needs_no_numbers():
    assert answer(star(30), ELIMINATION, "largest-factor") == 2**30


def test_a_net_with_no_good_order_is_refused():
    variables = {f"R{number}": 0.5 for number in range(8)}
    pairs = [(a, b) for a in variables for b in variables if a < b]
    children = {a + b: {"parents": [a, b], "p": [0.1, 0.2, 0.3, 0.4]} for a, b in pairs}
    given = {**BURGLARY, "variables": variables | children, "query": f"R0 | {', '.join(children)}"}
    (found,) = mistakes(source(given, None, "probability"), search=200)
    assert "a greedy order fails too" in found.message


@pytest.mark.parametrize("query", ["W | R, ~C", "W, X | R, ~C"])
@pytest.mark.parametrize(
    ("solve", "ask"),
    [("{}", "probability"), ("{}", "distribution"), ("{algorithm: ve, prune: true}", "factors")],
)
def test_impossible_evidence_is_a_mistake_at_the_query(query, solve, ask):
    net = "{C: 0.4, X: 0.5, R: {parents: [C], p: [0.5, 0]}, W: {parents: [R], p: [0.9, 0.1]}}"
    line, message = refusal(f"kind: bayes-net\nvariables: {net}\nquery: {query}", solve, ask)
    assert line == 3
    assert "probability 0" in message


@pytest.mark.parametrize("order", [["A", "Q"], ["A", "A"]])
def test_an_unknown_or_repeated_name_in_the_order_is_a_mistake(order):
    (found,) = mistakes(source(BURGLARY, {**ELIMINATION, "order": order}, "factors"))
    assert f"`{order[1]}`" in found.message


def test_a_probability_needs_a_value_for_each_variable():
    given = {**BURGLARY, "variables": {"W": {"values": ["a", "b"], "p": [0.5, 0.5]}}, "query": "W"}
    assert "`W=a`" in mistakes(source(given, None, "probability"))[0].message
    assert read(source(given, None, "distribution")).answers()


def test_a_row_too_long_for_its_table_has_its_arithmetic_below():
    cause = {f"v{number}": 0.1 for number in range(10)}
    variables = {"A": cause, "B": {"parents": ["A"], "p": [0.3] * 9 + [0.8]}}
    net = {"kind": "bayes-net", "variables": variables}
    assert "+0.1×0.8=0.35" in key("B", {"algorithm": "variable-elimination"}, net=net)
