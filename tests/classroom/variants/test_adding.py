"""Variants of problems that have `add`, `each` and `of`."""

import json
from pathlib import Path

import pytest

from generator.core.errors import SheetError
from tests.classroom.helpers import GRAPH, distinct, variants
from tests.helpers import read

CSP = {
    "kind": "csp",
    "variables": {"A": "1..4", "B": "1..3", "C": "2..4", "D": "1..4"},
    "constraints": ["A < B", "B != C", "C < D", "D in {3, 4}"],
}
UNIFORM = {"algorithm": "uniform-cost"}


def sheet(given, solve, *parts, **keys):
    problem = {"vary": True, "given": given, "solve": solve, "parts": parts, **keys}
    return json.dumps({"problems": [problem]})


def adding(**keys):
    return {"given": {"add": keys}}


def instances(text):
    return [part.case.problem for part in read(text).problems[0].parts]


def test_a_shortcut_is_new_and_a_cheaper_edge_cheaper_in_every_variant():
    shortcut = {**adding(edges=[["S", "G", 8]]), "text": "A road from S to G now costs 8."}
    parts = {}, shortcut, adding(edges=[["G", "A", 5]])
    texts = variants(sheet(GRAPH, UNIFORM, *parts, each={"ask": "cost"}), 6)
    for text in texts:
        before, with_shortcut, cheaper = (each.contents("edges") for each in instances(text))
        assert ("G", "S") not in before
        assert with_shortcut == before | {("G", "S"): 8}
        assert before["A", "G"] > 5
        assert cheaper == before | {("A", "G"): 5}
    assert distinct(read(text).answers() for text in texts) == 6


def test_each_variant_has_what_is_added_and_the_names_of_of():
    more = adding(variables={"E": "1..4"}, constraints=["E != A"])
    parts = {}, more, {"ask": "solution-count"}
    each = {"ask": "domains", "of": "A"}
    for text in variants(sheet(CSP, {"algorithm": "ac3"}, *parts, each=each), 3):
        before, after, _ = instances(text)
        assert [rule.text for rule in after.rules] == [*(r.text for r in before.rules), "E ≠ A"]
        assert list(read(text).answers()["1.2"]["domains"]) == ["A"]


def test_a_setting_that_varies_covers_an_added_variable():
    start = {"A": 4, "B": 1, "C": 2, "D": 3, "E": 4}
    part = adding(variables={"E": "1..4"}, constraints=["E != A"])
    part |= {"solve": {"algorithm": "min-conflicts", "start": start}, "ask": "conflicts"}
    for text in variants(sheet(CSP, {}, part), 2):
        assert read(text).answers()["1.1"]["conflicts"]


def test_a_varied_part_that_adds_to_a_fixed_problem_is_drawn_whole():
    part = {**adding(edges=[["S", "G", 8]]), "vary": True, "ask": "cost"}
    for text in variants(sheet(GRAPH, UNIFORM, part, vary=False), 2):
        problem = read(text).problems[0]
        assert len(problem.parts[0].case.problem.arcs) == len(problem.case.problem.arcs) + 1
        assert "add" not in text


def test_vary_may_stand_in_each():
    each = {"vary": True, "ask": "cost"}
    for text in variants(sheet(GRAPH, UNIFORM, {}, {"ask": "path"}, each=each, vary=False), 2):
        assert "vary" not in text
        assert [*map(list, read(text).answers().values())] == [["cost"], ["path"]]


def test_text_beside_add_may_not_quote_what_is_drawn():
    part = {**adding(edges=[["S", "G", 8]]), "ask": "cost", "text": "S to B costs 6."}
    with pytest.raises(SheetError, match="quotes the original's edges"):
        variants(sheet(GRAPH, UNIFORM, part), 1)


def test_a_mend_keeps_the_deal_but_cannot_add_to_it(cli):
    def deal(*parts):
        Path("a.yaml").write_text(sheet(GRAPH, UNIFORM, *parts, each={"ask": "cost"}))
        return cli("variants", "a.yaml", "-n", 2, "-o", "v")

    def answers():
        return [read(path).answers() for path in sorted(Path("v").glob("a-*.yaml"))]

    shortcut = adding(edges=[["S", "G", 8]])
    assert deal({}, shortcut).status == 0
    before = answers()
    assert deal({"text": "How far is it?"}, shortcut).status == 0
    assert len(before) == 2
    assert answers() == before
    assert "not dealt from" in deal({}, shortcut, adding(edges=[["S", "G", 2]])).err
    assert "another `given`" in deal({}, adding(edges=[["S", "G", 2]])).err


def test_a_mended_of_must_suit_the_variants_that_were_dealt(cli):
    def deal(**keys):
        grid = {"kind": "grid", "picture": "S..#.\n.#.#.\n.#..G\n"}
        Path("a.yaml").write_text(sheet(grid, UNIFORM, {"ask": "cost"}, {"text": "So?", **keys}))
        return cli("variants", "a.yaml", "-n", 4, "-o", "v")

    assert deal().status == 0
    refused = deal(ask="true-costs", of="1,2 , 1,3 , 2,1 , 2,3 , 3,3 , 3,4 , 3,1")
    assert "this `of` does not suit variant" in refused.err
