"""Variants of a table of examples."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from tests.helpers import read, source

POINTS = ["name x y c", "A 1 2 +", "B 2 5 +", "C 3 1 -", "D 6 7 +", "E 8 3 -", "F 9 6 -"]
TRIPS = [
    "name sky wind c",
    "A sun calm go",
    "B sun gale go",
    "C fog calm go",
    "D fog gale stay",
    "E hail calm stay",
    "F hail gale stay",
    "G sun calm go",
    "H fog gale stay",
]
KNN = {"algorithm": "knn", "k": 3}
QUESTIONS = [
    (TRIPS, {}, {"algorithm": "id3"}, "tree"),
    (TRIPS, {"query": ["fog", "calm"]}, {"algorithm": "naive-bayes", "smoothing": 1}, "scores"),
    (POINTS, {}, {"algorithm": "perceptron", "epochs": 1}, "weights"),
    (POINTS, {"query": [4, 5]}, KNN, "neighbors"),
    (POINTS, {}, {"algorithm": "k-means", "centers": [[1, 2], [9, 6]]}, "centers"),
]


def write_sheet(given, solve, ask):
    text = source({"kind": "data", "id": "name", "target": "c", **given}, solve, ask, vary=True)
    Path("a.yaml").write_text(text, encoding="utf-8")


def question_in(path):
    ((ask, case),) = read(path).problems[0].questions()
    return ask, case


def variants(cli, number=4):
    ran = cli("variants", "a.yaml", "-n", number)
    assert ran.status == 0, ran.err
    found = [question_in(path) for path in sorted(Path("variants").glob("a-??.yaml"))]
    assert len(found) == number
    return found


def tables(questions):
    return [tuple(map(tuple, case.problem.rows)) for _, case in questions]


@pytest.mark.parametrize(("table", "given", "solve", "name"), QUESTIONS)
def test_variants_are_fair_differ_and_keep_header_ids_and_classes(cli, table, given, solve, name):
    write_sheet({"table": table, **given}, solve, name)
    first_ask, first_case = question_in(Path("a.yaml"))
    old, due = first_case.problem.dataset(), first_ask.difficulty(first_case)
    questions = variants(cli)
    assert len({json.dumps(ask.value(case)) for ask, case in questions}) == len(questions)
    for ask, case in questions:
        new, found = case.problem.dataset(), ask.difficulty(case)
        assert case.problem.header == first_case.problem.header
        assert [row.name for row in new.examples] == [row.name for row in old.examples]
        assert set(new.classes) == set(old.classes)
        assert found.same == due.same
        assert all(now for now, before in zip(found.kept, due.kept, strict=True) if before)


def test_numbers_stay_as_round_and_keep_their_sign(cli):
    table = ["name x y c", "A 10 0.5 +", "B 30 2 +", "C 40 1.5 -", "D 70 3 +", "E 90 4.5 -"]
    write_sheet({"table": table, "query": [20, 1]}, KNN, "neighbors")
    rows = [row for table in tables(variants(cli)) for row in table]
    for column, step in ((1, 10), (2, Fraction(1, 2))):
        numbers = {Fraction(row[column]) for row in rows}
        assert len(numbers) > len(table) - 1
        assert all(number >= 0 and number % step == 0 for number in numbers)


def test_a_table_from_a_file_varies_and_survives_a_renewal(cli):
    Path("points.csv").write_text("\n".join(POINTS).replace(" ", ","), encoding="utf-8")
    given = {"file": "points.csv", "query": [4, 5]}
    write_sheet(given, KNN, "neighbors")
    dealt = tables(variants(cli))
    assert len(set(dealt)) == len(dealt)
    write_sheet(given, KNN, "prediction")
    renewed = variants(cli)
    assert {ask.name for ask, _ in renewed} == {"prediction"}
    assert tables(renewed) == dealt
