"""Variants keep the verdicts and the shape of a knowledge base, and change the answers."""

from pathlib import Path

import pytest

from tests.helpers import read, source

HORN = ["A => B", "A => C", "B & C => D", "D & E => Q", "A & D => Q", "A"]
CLAUSES = ["A | B", "~A | C", "~B | C | D", "~D | A"]
VERDICTS = ["valid", "satisfiable", "entails"]


def varied(cli, text, count=3):
    Path("a.yaml").write_text(text, encoding="utf-8")
    ran = cli("variants", "a.yaml", "-n", count)
    assert ran.status == 0, ran.err
    return [read(path) for path in sorted(Path("variants").glob("a-*.yaml"))]


@pytest.mark.parametrize(
    ("kb", "query", "algorithm", "ask"),
    [
        ("(A => B) => (~A => ~C)", "A | C", "truth-table", "truth-table"),
        (CLAUSES, "C", "truth-table", "models"),
        (CLAUSES, "C", "resolution", "proof"),
        (CLAUSES, "C", "dpll", "assignments"),
        (HORN, "Q", "forward-chaining", "order"),
        (HORN, "Q", "backward-chaining", "order"),
    ],
)
def test_the_verdicts_stay_and_the_answers_differ(cli, kb, query, algorithm, ask):
    given = {"kind": "logic", "kb": kb, "query": query}
    text = source(given, {"algorithm": algorithm}, [ask, *VERDICTS], vary=True)
    answers = [sheet.answers()["q"] for sheet in (read(text), *varied(cli, text))]
    assert len({tuple(each[verdict] for verdict in VERDICTS) for each in answers}) == 1
    assert len({str(each[ask]) for each in answers}) == len(answers)


def test_horn_clauses_stay_horn(cli):
    given = {"kind": "logic", "kb": ["~A | B", "~B | ~C | D", "~D | ~A", "C"]}
    for sheet in varied(cli, source(given, None, ["models", "cnf"], vary=True)):
        for clause in sheet.answers()["q"]["cnf"]:
            assert sum(not literal.startswith("~") for literal in clause) <= 1


@pytest.mark.parametrize(
    ("keys", "text", "why"),
    [
        ({}, r"List the models of $A \to B$.", "write `{kb}`"),
        ({"symbols": {"A": "it rains"}}, "List them.", "without meanings"),
    ],
)
def test_words_that_would_be_untrue_are_refused(cli, keys, text, why):
    sheet = source({"kind": "logic", "kb": "A => B", **keys}, None, "models", vary=True, text=text)
    Path("a.yaml").write_text(sheet, encoding="utf-8")
    assert why in cli("variants", "a.yaml", "-n", 1).err
