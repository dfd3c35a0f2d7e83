from fractions import Fraction

import pytest

from generator.classroom.grading.feedback import marked_report
from generator.classroom.grading.marking import grade_paper
from tests.classroom.helpers import MINIMAX, grade
from tests.classroom.papers.test_lines import RIGHT, SHEET, paper
from tests.helpers import source

NAMED = {"kind": "game-tree", "tree": {"A": {"B": [3, 12], "C": [2, 4]}}}
CHOICES = "problems:\n- {id: q, text: Which, choices: [u, v, w], correct: [A, C]}\n"


def test_a_marked_paper_has_the_page_s_labels_and_the_hand_marks():
    graded = grade_paper(SHEET, paper(RIGHT))
    report = marked_report(graded, False, {"1.2": Fraction(0), "2": Fraction(3)})
    assert report.splitlines()[2:] == [
        "Problem 1(b), admissible: right",
        "Problem 1(b), explanation: 0 of 2 points, marked by hand",
        "Problem 1(c), tree: left for a person to mark (1 point)",
        "Problem 2: 3 of 5 points, marked by hand",
        "Problem 3, correct: right",
        "4 of 4 right; 11 of 15 points; 1 more are for a person to mark",
    ]
    assert "person" not in marked_report(graded, False, graded.by_hand)


@pytest.mark.parametrize("ticked", ["A", "B", "A, B, C"])
def test_wrong_ticks_are_all_told_the_same(check, ticked):
    found = grade(check(CHOICES, f"q: {ticked}", "--json"), "q", "correct")
    assert found["reason"] == "a choice is missing, or one of yours does not belong"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("MAX = 3, B=3, C=2", "values: right"),
        ("A=3, B=3, C=9", "your value for C is wrong"),
        ("B=3, C=2", "you gave no value for A"),
        ("3; 3", "level 1 has 2 nodes, not 1"),
    ],
)
def test_nodes_go_by_what_the_page_calls_them(check, typed, said):
    assert said in check(source(NAMED, MINIMAX, "values"), f"q:\n  values: {typed}").out
