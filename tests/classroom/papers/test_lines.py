"""Free text in an answers file or a cell: where it goes, and that it costs no answer."""

import json

import pytest

from generator.classroom.grading.marking import grade_paper
from generator.classroom.papers.answers_file import parse_paper
from generator.classroom.papers.blank import blank_answers
from generator.classroom.papers.cells import paper_from_cells
from generator.classroom.papers.headings import Headings
from tests.classroom.helpers import ASTAR, GRAPH, MINIMAX
from tests.helpers import read, source
from tests.topics.samples import grade

PARTS = [
    {"ask": ["path", "cost"], "points": 4},
    {"ask": "admissible", "points": 4},
    {"ask": "tree", "points": 1},
]
PROBLEMS = [
    {"given": GRAPH, "solve": ASTAR, "parts": PARTS},
    {"text": "Discuss.", "points": 5},
    {"text": "Why so?", "choices": ["One", "Two"], "correct": "A", "points": 2},
]
SHEET = read(json.dumps({"problems": PROBLEMS}))
RIGHT = "1.1:\n  path: S A B G\n  cost: 9\n3: A\n1.2:\n  admissible: Yes.\n"
PROSE = "It's “odd”: [a #1\n\ncost: 3\n# no comment\n1.1: B\n  - name: {x\n3: B\n1. First"


def paper(text):
    return parse_paper(text.encode(), "mine.yaml", SHEET)


def is_right(found):
    return grade_paper(SHEET, found).all_right


def indented(text, width):
    return "".join(f"{' ' * width}{line}\n" for line in text.split("\n"))


@pytest.mark.parametrize("lines", ["S: 8 <= 9\nA: 6 <= 7\nB: 4 <= 4", "1: 8\n2: 6\n3: B", "id: 4"])
def test_lines_indented_under_an_answer_belong_to_it(lines):
    found = paper(RIGHT + indented(lines, 4))
    assert is_right(found)
    assert (found.strays, found.writings, found.id) == ([], {}, "")


@pytest.mark.parametrize("width", [0, 2])
@pytest.mark.parametrize("lines", ["A: 6 <= 7\nB: no", "1(a): see above"])
def test_a_stray_costs_no_other_answer(lines, width):
    assert is_right(paper(RIGHT + indented(lines, width)))


def test_an_ask_that_is_indented_too_far_still_counts():
    assert is_right(paper("1.2: yes\n3: A\n1.1:\n  path: S A B G\n    cost: 9\n"))


@pytest.mark.parametrize(
    ("again", "verdict"), [("One", "right"), ("B", "unreadable"), ("?", "unreadable")]
)
def test_two_answers_to_one_question_must_agree(again, verdict):
    assert grade_paper(SHEET, paper(f"3: A\n3: {again}\n")).grades[-1].verdict == verdict


def test_the_form_s_slots_take_any_text():
    form = blank_answers(SHEET)
    assert paper(form).writings == {}
    for key, answer in {"path": "SABG", "cost": 9, "admissible": "yes", "correct": "A"}.items():
        form = form.replace(f"  {key}:\n", f"  {key}: {answer}\n")
    found = paper(form.replace(": |\n", ": |\n" + indented(PROSE, 4)))
    assert is_right(found)
    assert (found.strays, found.writings) == ([], {"1.2": PROSE, "2": PROSE})


@pytest.mark.parametrize("opening", ["2: ", "2:\n", "2: |\n", "Problem 2:\n  answer: |\n"])
def test_an_essay_need_not_be_indented(opening):
    essay = "Turing: a test\n1. First point\nA: no\nReasons:\nmany"
    found = paper(f"{opening}{essay}\n{RIGHT}")
    assert is_right(found)
    assert (found.strays, found.writings) == ([], {"2": essay})


def test_writings_may_come_as_json():
    typed = {"1.2": {"explanation": "a: b"}, "1.3": {"tree": "see page 2"}, "2": "c"}
    found = paper(json.dumps(typed, indent=2))
    assert (found.strays, found.writings) == ([], {"1.2": "a: b", "1.3": "see page 2", "2": "c"})


@pytest.mark.parametrize(
    "cells",
    [
        [("2", PROSE), ("1.2 explanation", PROSE)],
        [("2. Discuss.", PROSE), ("1(b)", f"admissible: y\nexplanation:\n{indented(PROSE, 2)}")],
    ],
)
def test_writings_may_come_in_cells(cells):
    found = paper_from_cells("form.csv", 2, cells, Headings(SHEET))
    assert (found.strays, found.writings) == ([], {"1.2": PROSE, "2": PROSE})


def test_a_stray_between_two_asks_costs_neither():
    assert is_right(paper(RIGHT.replace("  cost", "S: 8\nB: 4\n  cost")))


def test_a_wrong_answer_that_a_stray_line_may_belong_to_goes_to_a_person():
    found = grade_paper(SHEET, paper("1.1:\n  path: S A\n  B G\n  cost: 4\n  X: 9\n")).grades
    assert [each.verdict for each in found[:2]] == ["right", "unreadable"]


def test_a_right_first_row_does_not_excuse_a_wrong_one():
    tree = {"kind": "game-tree", "tree": {"A": {"B": 3, "C": 2}}}
    sheet = read(source(tree, MINIMAX, "values"))
    assert grade(sheet, "q", "values", "A: 3\n    B: 9").verdict == "wrong"
