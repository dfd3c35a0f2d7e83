"""Variants of a Bayes net."""

import random
from pathlib import Path

import pytest

from generator.api import load
from generator.core.dice import Dice
from tests.helpers import read, source, words
from tests.topics.probability.random_nets import as_variables, random_net
from tests.topics.probability.test_bif import KILN

STORY = {"A": 0.002, "B": {"parents": ["A"], "p": [0.85, 0.3]}, "C": 0.5}


def problem_of(given):
    return read(source({"kind": "bayes-net", **given})).problems[0].case.problem


def variants(cli, text, number=4):
    Path("a.yaml").write_text(text, encoding="utf-8")
    ran = cli("variants", "a.yaml", "-n", number)
    assert ran.status == 0, ran.err
    return [load(path) for path in sorted(Path("variants").glob("a-??.yaml"))]


@pytest.mark.parametrize("seed", range(15))
def test_new_numbers_are_friendly_and_keep_what_is_impossible_or_likelier(seed):
    net = random_net(random.Random(seed), 6)
    drawn = problem_of({"variables": as_variables(net)}).vary(Dice(str(seed)), {}, False)
    for old, new in zip(net.variables, problem_of(drawn).net.variables, strict=True):
        assert old[:3] == new[:3]
        for old_row, new_row in zip(old.rows, new.rows, strict=True):
            assert [p == 0 for p in old_row] == [p == 0 for p in new_row]
            assert all(20 % p.denominator == 0 for p in new_row)
            ranked = [p for _, p in sorted(zip(old_row, new_row, strict=True))]
            assert ranked == sorted(new_row)


def test_a_cause_stays_a_cause():
    problem = problem_of({"variables": {"A": 0.5, "B": {"parents": "A", "p": [0.4, 0.1]}}})
    for seed in range(40):
        given_a, without_a = problem.vary(Dice(str(seed)), {}, False)["variables"]["B"]["p"]
        assert float(given_a) > float(without_a)


@pytest.mark.parametrize("thorough", [False, True])
def test_a_good_test_stays_good_and_no_two_rows_become_equal(thorough):
    variables = {
        "A": 0.3,
        "B": {"parents": "A", "p": [0.95, 0.1]},
        "C": {"parents": ["A", "B"], "p": [0.6, 0.7, 0.8, 0.8]},
    }
    problem = problem_of({"variables": variables})
    for seed in range(40):
        drawn = problem.vary(Dice(str(seed)), {}, thorough)["variables"]
        hit, false_alarm = map(float, drawn["B"]["p"])
        assert hit >= 0.85 and false_alarm <= 0.2
        first, second, third, fourth = map(float, drawn["C"]["p"])
        assert 0.5 < first < second < third == fourth


def test_elimination_keeps_its_largest_factor_and_makes_no_bare_number(cli):
    edges = "A -> C -> D -> F, G <- B -> C -> E -> F"
    given = {"kind": "bayes-net", "edges": edges, "query": "A | F"}
    solve = {"algorithm": "ve", "order": list("CBDEG")}
    variants(cli, source(given, solve, "factors", vary=True), 3)
    for path in Path("variants").glob("a-??.yaml"):
        ((ask, case),) = read(path).problems[0].questions()
        sizes = [len(factor["variables"]) for factor in ask.value(case)]
        assert max(sizes) == 4 and min(sizes) > 0


def test_what_is_rare_stays_rare():
    problem = problem_of({"variables": STORY})
    drawn = {problem.vary(Dice(str(seed)), {}, False)["variables"]["A"] for seed in range(40)}
    assert drawn == {"0.001", "0.002", "0.003", "0.004", "0.005"}


def test_a_net_from_a_file_varies(cli):
    Path("kiln.bif").write_text(KILN)
    given = {"kind": "bayes-net", "file": "kiln.bif", "query": "Heat | Crack=yes"}
    sheets = variants(cli, source(given, None, "distribution", vary=True))
    assert len({str(sheet.answers()) for sheet in sheets}) == 4


def test_a_net_without_numbers_gets_other_questions(cli):
    text = """problems:
- given: {kind: bayes-net, edges: "A -> C <- B, C -> D -> F <- E <- C, F -> G", observed: [C]}
  vary: true
  parts:
  - {ask: parameters}
  - given: {between: [A, G]}
    text: Are {between} independent given {observed}?
    ask: d-separated
  - {given: {between: [[A, B], D], observed: [E, F]}, ask: d-separated}
  - {given: {query: G | A, observed: []}, solve: {algorithm: ve}, ask: factors}
"""
    variants(cli, text)
    asked = set()
    for path in Path("variants").glob("a-??.yaml"):
        _, single, sets, query = (part.case.problem for part in read(path).problems[0].parts)
        assert (len(single.observed), len(sets.observed), len(sets.separation.first)) == (1, 2, 2)
        assert f"independent given {single.observed[0]}?" in words(path)
        asked.add((single.separation.first, single.separation.second, query.query.variables))
    assert len(asked) > 1


@pytest.mark.parametrize(
    ("given", "text", "quoted"),
    [
        ({"variables": STORY}, "The test is right 85% of the time.", "numbers"),
        ({"variables": STORY}, "It misses with chance $0.15$.", "numbers"),
        ({"variables": STORY, "query": "A | B"}, "Find P(A | B), as in section 3.2.", None),
        ({"edges": "A -> B", "query": "A | B"}, "Eliminate for $P(A \\mid b)$.", "query"),
        ({"variables": STORY, "between": "A, C"}, "Is A independent of C?", "between"),
        ({"variables": STORY, "between": "A, C"}, "A causes B, and C is the weather.", None),
        ({"variables": STORY, "between": "A, C", "observed": "B"}, "Given B?", "observed"),
    ],
)
def test_a_text_that_variants_would_make_untrue_is_noticed(given, text, quoted):
    assert problem_of(given).quoted_in(text) == quoted


def test_placeholders_say_what_the_instance_has():
    given = {"variables": STORY, "query": "A, c | ~B", "between": [["A", "B"], "C"]}
    assert problem_of(given).placeholders() == {
        "query": "P(A, c | ¬b)",
        "between": "{A, B} and C",
        "observed": "nothing",
        "numbers": "P(a) = 0.002; P(b | a) = 0.85; P(b | ¬a) = 0.3; P(c) = 0.5",
    }


def test_new_queries_keep_their_signs_and_traits_and_stay_apart(cli):
    text = """problems:
- given: {kind: bayes-net, edges: "A -> C <- B, C -> D, C -> E <- F, E -> G"}
  vary: true
  parts:
  - {given: {query: A | D}, ask: expression}
  - {given: {query: D | A}, ask: expression}
  - {given: {query: "D, ~E"}, ask: expression}
  - {given: {query: "C | A, B, ~E"}, ask: expression}
"""

    def traits(path):
        asked = [next(iter(part.questions())) for part in read(path).problems[0].parts]
        assert len({case.problem.query.identity for _, case in asked}) == len(asked)
        for ask, case in asked:
            query = case.problem.query
            yield sorted(query.event.values()), sorted(query.evidence.values())
            yield ask.difficulty(case).same, [len(each) for each in ask.value(case).values()]

    assert len(variants(cli, text)) == 4
    for path in Path("variants").glob("a-??.yaml"):
        assert list(traits(path)) == list(traits(Path("a.yaml")))
