"""`check` and `mark` on the file that the answer page saves."""

import csv
import json
from pathlib import Path

import pytest

from tests.classroom.helpers import ASTAR, GRAPH, grade, verdicts

SHEET = json.dumps(
    {
        "title": "Week 3",
        "problems": [
            {"id": "q", "given": GRAPH, "solve": ASTAR, "ask": ["path", "cost"], "points": 4},
            {"id": "m", "text": "Which?", "choices": ["a, b", "b", "none"], "correct": "a, b"},
            {"id": "e", "text": "Discuss.", "points": 2},
        ],
    }
)
RIGHT = {"q": {"path": ["S", "A", "B", "G"], "cost": "9"}, "m": {"correct": ["a, b"]}}


def saved(entered=RIGHT, **more):
    return json.dumps(
        {"answersheet-page": 1, "title": "Week 3", "entered": entered, **more}, indent=1
    )


def test_what_is_entered_is_taken_as_it_is(check):
    ran = check(SHEET, saved(), "--json")
    assert (ran.status, set(verdicts(ran).values())) == (0, {"right"})


@pytest.mark.parametrize(
    ("path", "verdict"),
    [
        (["S", None, "A", "B", "G"], "right"),
        (["S", "B", "G"], "wrong"),
        (None, "wrong"),
        (["S", "A", "B", "nowhere"], "unreadable"),
        ({"S": "A"}, "unreadable"),
    ],
)
def test_each_filling_gets_its_verdict(check, path, verdict):
    ran = check(SHEET, saved({"q": {"path": path}}), "--json")
    assert verdicts(ran) == {"q path": verdict, "q cost": "unanswered", "m correct": "unanswered"}


def test_a_message_names_the_line_of_the_answer(check):
    text = saved({"m": {"correct": []}, "q": {"path": ["S"], "cost": "1,5,"}})
    line = grade(check(SHEET, text, "--json"), "q", "cost")["line"]
    assert '"cost"' in text.splitlines()[line - 1]


def test_an_option_that_was_reworded_goes_to_a_person(check):
    ran = check(SHEET, saved({"m": {"correct": ["a,b"]}}), "--json")
    assert grade(ran, "m", "correct")["verdict"] == "unreadable"


def test_what_is_typed_is_read_as_in_any_answers_file(check):
    ran = check(SHEET, saved({}, typed={"q": {"path": "SABG", "cost": "9 or 10"}}), "--json")
    assert [verdicts(ran)[f"q {ask}"] for ask in ("path", "cost")] == ["right", "unreadable"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (saved()[:-20], "cut short"),
        (saved().replace('page": 1', 'page": 2'), "update answersheet"),
        (saved([]), "`entered` is not as the page writes it"),
        (saved({"9": {"path": []}}, title="Week 2"), "saved from `Week 2`"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused(check, text, message):
    ran = check(SHEET, text)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_mark_keeps_the_essay_and_whose_it_is(cli):
    Path("sheet.yaml").write_text(SHEET, encoding="utf-8")
    Path("in").mkdir()
    essay = "name: not a key\n# nor a comment \\ud83d 😀 \ud83d"
    text = saved(name="Student One", id="007", written={"e": essay})
    Path("in/answers (1).json").write_text(text, encoding="utf-8-sig")
    assert cli("mark", "sheet.yaml", "in").status == 0
    (row,) = csv.DictReader(Path("marks/marks.csv").read_text("utf-8-sig").splitlines())
    assert [row[key] for key in ("name", "id", "total", "waiting")] == [
        "Student One",
        "007",
        "4",
        "2",
    ]
    assert "# nor a comment \\ud83d 😀 ?" in Path("marks/to-read.txt").read_text("utf-8")
