"""Arc consistency before the search, the first domains, and the variables that could be next."""

import random
import re
from itertools import product

import pytest

from generator.backends.terminal import document_lines
from tests import instances
from tests.helpers import answer, document, figures, read, source, words
from tests.topics.constraints.oracles import brute_force, domains
from tests.topics.samples import grade

PLAIN = {"algorithm": "backtracking"}
PREPROCESSED = {**PLAIN, "preprocess": "arc-consistency"}
CHAIN = {
    "kind": "csp",
    "variables": {"A": [1, 2, 3, 4], "B": [1, 2, 3, 4], "C": [1, 2, 3, 4], "D": [1, 2, 3]},
    "constraints": ["A < B", "B < C", "D != 9"],
}


def supported(given, left, variable, may_revise):
    """The values with which the constraints on each set of variables can hold together."""
    by_scope = {}
    for text in given["constraints"]:
        by_scope.setdefault(tuple(name for name in left if name in text), []).append(text)

    def holds(scope, value):
        choices = [[value] if name == variable else left[name] for name in scope]
        rows = (dict(zip(scope, row, strict=True)) for row in product(*choices))
        return any(all(eval(text, {}, row) for text in by_scope[scope]) for row in rows)

    scopes = [scope for scope in by_scope if variable in scope and may_revise(scope, variable)]
    return [value for value in left[variable] if all(holds(scope, value) for scope in scopes)]


def fixed_point(given, may_revise):
    left = domains(given)
    while True:
        after = {name: supported(given, left, name, may_revise) for name in left}
        if after == left:
            return left
        left = after


@pytest.mark.parametrize("seed", range(60))
def test_preprocessing_reaches_the_fixed_point_and_loses_no_solution(seed):
    rng = random.Random(seed)
    given = instances.csp(rng)
    solve = {**PREPROCESSED, "inference": rng.choice(["none", "fc", "mac"])}
    found = answer(given, solve, ["initial-domains", "solution", "next-variables"])
    expected = fixed_point(given, lambda scope, variable: True)
    if all(expected.values()):
        assert found["initial-domains"] == expected
    else:
        assert found["next-variables"] == []
    assert found["solution"] == next(iter(brute_force(given)), None)


@pytest.mark.parametrize("seed", range(60))
def test_forward_checking_and_mrv_look_only_at_what_is_fixed(seed):
    given = instances.csp(random.Random(seed))
    fixed = set(given.get("assigned", ()))
    expected = fixed_point(given, lambda scope, variable: set(scope) - fixed <= {variable})
    solve = {**PLAIN, "inference": "fc", "variable-order": "mrv"}
    found = answer(given, solve, ["initial-domains", "next-variables", "assignments"])
    if not all(expected.values()):
        assert found["next-variables"] == found["assignments"] == []
        return
    sizes = {name: len(left) for name, left in expected.items() if name not in fixed}
    tied = [name for name, size in sizes.items() if size == min(sizes.values())]
    assert (found["initial-domains"], found["next-variables"]) == (expected, tied)
    assert found["assignments"][0].startswith(tied[0])


def test_a_search_without_inference_tries_only_what_preprocessing_left():
    assert answer(CHAIN, PREPROCESSED, "assignments") == ["A=1", "B=2", "C=3", "D=1"]
    assert "A: 1, 2" in figures(source(CHAIN, PREPROCESSED, "tree"))[0].picture.rows


def test_without_pruning_the_domains_are_as_listed():
    given = {**CHAIN, "assigned": {"A": 2}}
    solve = {**PLAIN, "variable-order": "mrv"}
    assert answer(given, solve, "initial-domains") == domains(given)
    assert answer(given, solve, "next-variables") == ["B"]


def test_degree_breaks_ties():
    solve = {**PREPROCESSED, "variable-order": "mrv"}
    assert answer(CHAIN, solve, "next-variables") == ["A", "B", "C"]
    assert answer(CHAIN, {**solve, "variable-order": "mrv-degree"}, "next-variables") == ["B"]


def test_the_key_names_the_constraint_that_strikes_each_value():
    given = {**CHAIN, "constraints": ["A != B", "A < B + 1"], "assigned": {"A": 3}}
    page = words(source(given, {**PLAIN, "inference": "fc"}, "initial-domains"))
    assert "Given A = 3: B loses 1, 2 (A < B + 1); B loses 3 (A ≠ B)." in page


@pytest.mark.parametrize(
    ("ask", "typed", "reason"),
    [
        ("initial-domains", "A = {1, 2}, B = {2, 3}, C = {3, 4}, D = 1..3", None),
        ("initial-domains", "A = {1, 2, 4}, B = {2, 3}, C = {3, 4}, D = 1..3", "by A < B"),
        ("initial-domains", "A = {1, 2}, B = {2}, C = {3, 4}, D = 1..3", "B lacks a value"),
        ("initial-domains", "A = {1, 2}, B = {2, 3}, C = {3, 4}", "no domain for D"),
        ("next-variables", "C, B and A", None),
        ("next-variables", "A, B", "ties with A and B"),
        ("next-variables", "A, B, C, D", "fewer legal values than D"),
    ],
)
def test_a_wrong_answer_is_told_why(ask, typed, reason):
    sheet = read(source(CHAIN, {**PREPROCESSED, "variable-order": "mrv"}, ask))
    found = grade(sheet, "q", ask, typed)
    assert (found.verdict == "right") == (reason is None)
    assert (reason or "") in found.reason


def test_the_row_of_domains_that_the_terminal_prints_is_right():
    sheet = source(CHAIN, PREPROCESSED, "initial-domains")
    row = next(line for line in document_lines(document(sheet)) if "~" in line)
    _, *cells = re.split(" {2,}", row.strip())
    typed = "; ".join(f"{name} = {cell}" for name, cell in zip("ABCD", cells, strict=True))
    assert grade(read(sheet), "q", "initial-domains", typed).is_right


def test_no_variable_is_next_once_a_domain_is_empty():
    sheet = read(source({**CHAIN, "assigned": {"A": 3}}, PREPROCESSED, "next-variables"))
    assert grade(sheet, "q", "next-variables", "none").is_right
