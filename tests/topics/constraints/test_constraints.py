import random
from itertools import product
from math import prod

import pytest

from tests import instances
from tests.helpers import answer, figures, nodes, source, words

INFERENCES = ["none", "forward-checking", "arc-consistency"]
AUSTRALIA = {
    "kind": "map",
    "colors": ["red", "green", "blue"],
    "regions": ["WA", "NT", "Q", "NSW", "V", "SA", "T"],
    "borders": [
        pair.split("-")
        for pair in ["WA-NT", "WA-SA", "NT-SA", "NT-Q", "SA-Q", "SA-NSW", "SA-V", "Q-NSW", "NSW-V"]
    ],
}


def domains(given):
    return {
        v: [given["assigned"][v]] if v in given.get("assigned", {}) else d
        for v, d in given["variables"].items()
    }


def brute_force(given):
    """Python itself judges these constraints, which the tests wrote."""
    everything = (
        dict(zip(given["variables"], values, strict=True))
        for values in product(*domains(given).values())
    )
    rule = compile(" and ".join(f"({c})" for c in given["constraints"]), "constraints", "eval")
    return [assignment for assignment in everything if eval(rule, {}, assignment)]


@pytest.mark.parametrize("seed", range(40))
def test_every_strategy_finds_just_the_true_solutions(seed):
    given = instances.csp(random.Random(seed))
    truth = brute_force(given)
    counts = answer(given, None, ["solutions", "solution-count", "space-size"])
    assert counts == {
        "solutions": truth,
        "solution-count": len(truth),
        "space-size": prod(map(len, domains(given).values())),
    }
    for inference, variables, values in product(
        INFERENCES, ["listed", "mrv", "degree", "mrv-degree"], ["listed", "lcv"]
    ):
        solve = {
            "algorithm": "backtracking",
            "inference": inference,
            "variable-order": variables,
            "value-order": values,
        }
        found = answer(given, solve, "solution")
        assert found in truth if truth else found is None
        if variables == values == "listed":
            assert found == next(iter(truth), None)
            tree = figures(source(given, {**solve, "find": "all"}, "tree"))[-1].picture
            assert sum(node.circled for node, _ in tree.walk()) == len(truth)
    steps = [
        answer(given, {"algorithm": "backtracking", "inference": i}, "steps") for i in INFERENCES
    ]
    assert steps == sorted(steps, reverse=True)


@pytest.mark.parametrize("seed", range(40))
def test_ac3_reaches_the_fixed_point(seed):
    given = instances.csp(random.Random(seed))
    groups = {}
    for text in given["constraints"]:
        groups.setdefault(tuple(v for v in "ABCDE" if v in text), []).append(text)
    left = domains(given)
    for _, (scope, texts) in product(range(20), groups.items()):
        allowed = brute_force({"variables": {v: left[v] for v in scope}, "constraints": texts})
        left.update({v: [x for x in left[v] if any(a[v] == x for a in allowed)] for v in scope})
    got = answer(given, {"algorithm": "ac3"}, "domains")
    assert got == left if all(left.values()) else not all(got.values())


@pytest.mark.parametrize("seed", range(30))
def test_colourings_match_brute_force_on_the_cells(seed):
    given = instances.region_map(random.Random(seed))
    cells = {
        (r, c): name
        for r, row in enumerate(given["picture"])
        for c, name in enumerate(row)
        if name != "."
    }
    touching = [
        (a, b)
        for p, a in cells.items()
        for q, b in cells.items()
        if a != b and abs(p[0] - q[0]) + abs(p[1] - q[1]) == 1
    ]
    names = sorted(set(cells.values()))
    colourings = (
        dict(zip(names, colours, strict=True))
        for colours in product(given["colors"], repeat=len(names))
    )
    truth = [
        colouring
        for colouring in colourings
        if all(colouring[a] != colouring[b] for a, b in touching)
    ]
    got = answer(
        given, {"algorithm": "backtracking"}, ["solution", "solution-count", "constraint-graph"]
    )
    assert (got["solution"], got["solution-count"]) == (next(iter(truth), None), len(truth))
    assert {tuple(edge) for edge in got["constraint-graph"]} == {
        (a, b) for a, b in touching if a < b
    }


@pytest.mark.parametrize(
    ("n", "solutions"), [(1, 1), (2, 0), (3, 0), (4, 2), (5, 10), (6, 4), (7, 40), (8, 92)]
)
def test_published_queens_counts(n, solutions):
    assert answer({"kind": "queens", "n": n}, None, "solution-count") == solutions


def test_counting_falls_back_to_search_with_the_same_result():
    assert answer({"kind": "queens", "n": 8}, None, "solution-count", search=20_000) == 92


def test_a_long_chain_is_counted_without_listing():
    given = {"kind": "map", "colors": ["a", "b", "c"], "borders": [[i, i + 1] for i in range(59)]}
    assert answer(given, None, "solution-count") == 3 * 2**59


@pytest.mark.parametrize(
    ("settings", "steps"), [({}, 26), ({"count-root": True}, 27), ({"count": "consistent"}, 8)]
)
def test_the_three_textbook_counts_for_four_queens(settings, steps):
    assert (
        answer({"kind": "queens", "n": 4}, {"algorithm": "backtracking", **settings}, "steps")
        == steps
    )


def test_orderings_follow_russell_and_norvig():
    def first(given, **solve):
        return answer(
            given, {"algorithm": "backtracking", "count": "consistent", **solve}, "assignments"
        )[0]

    started = {**AUSTRALIA, "assigned": {"WA": "red", "NT": "green"}}
    assert first(AUSTRALIA, variable_order="degree") == "SA=red"
    assert first(started, variable_order="mrv") == "SA=blue"
    blue_first = {**started, "colors": ["blue", "red", "green"]}
    assert (first(blue_first), first(blue_first, value_order="lcv")) == ("Q=blue", "Q=red")


def test_forward_checking_marks_the_emptied_domain():
    tree = answer(
        {"kind": "queens", "n": 4}, {"algorithm": "backtracking", "inference": "fc"}, "tree"
    )
    assert [n["label"] for n in nodes(tree) if [] in n["domains"].values()] == ["Q2=3", "Q3=2"]


def test_a_given_queue_sets_the_revisions():
    given = {
        "kind": "csp",
        "variables": {"X": "1..3", "Y": "1..3", "Z": "1..3"},
        "constraints": ["X < Y", "Y < Z"],
    }
    got = answer(given, {"algorithm": "ac3", "queue": [["X", "Y"], ["Y", "Z"]]}, "revisions")
    assert [("".join(r["arc"]), r["removed"]) for r in got] == [
        ("XY", [3]),
        ("YZ", [3]),
        ("XY", [2]),
    ]


def test_alldiff_and_named_values():
    variables = {name: ["tea", "milk", "water"] for name in "ABC"}
    given = {
        "kind": "csp",
        "variables": variables,
        "constraints": ["alldiff(A, B, C)", "A == milk", "B != 'tea'"],
    }
    assert answer(given, None, "solutions") == [{"A": "milk", "B": "water", "C": "tea"}]


def test_no_solution_says_why():
    clash = {**AUSTRALIA, "assigned": {"WA": "red", "NT": "red"}}
    assert "already breaks a constraint: WA ≠ NT" in words(
        source(clash, {"algorithm": "backtracking"}, "solution")
    )
    steps = words(source({"kind": "queens", "n": 2}, {"algorithm": "backtracking"}, "assignments"))
    assert "Q2=2 | clash: Q1 must not attack Q2; back to Q1" in steps
