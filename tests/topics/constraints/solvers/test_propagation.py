"""Forward checking and AC-3."""

import random
from itertools import product

import pytest

from tests import instances
from tests.helpers import answer, nodes
from tests.topics.constraints.oracles import brute_force, domains


@pytest.mark.parametrize("seed", range(40))
def test_ac3_reaches_the_fixed_point(seed):
    given = instances.csp(random.Random(seed))
    groups = {}
    for text in given["constraints"]:
        groups.setdefault(tuple(v for v in "ABCDE" if v in text), []).append(text)
    truth = domains(given)
    for _, (scope, texts) in product(range(20), groups.items()):
        allowed = brute_force({"variables": {v: truth[v] for v in scope}, "constraints": texts})
        for v in scope:
            truth[v] = [x for x in truth[v] if any(assignment[v] == x for assignment in allowed)]
    got = answer(given, {"algorithm": "ac3"}, "domains")
    if all(truth.values()):
        assert got == truth
    else:
        assert not all(got.values())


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


def test_ac3_alone_does_not_queue_the_reverse_of_a_revised_arc():
    given = {"kind": "csp", "variables": {"X": "1..3", "Y": "1..3"}, "constraints": ["X < Y"]}
    got = answer(given, {"algorithm": "ac3", "queue": [["X", "Y"]]}, "domains")
    assert got == {"X": [1, 2], "Y": [1, 2, 3]}
