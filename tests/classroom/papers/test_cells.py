import json
import random

import pytest

from generator.classroom.grading.marking import grade_paper
from generator.classroom.papers.cells import paper_from_cells
from generator.classroom.papers.headings import Headings
from tests.helpers import read
from tests.topics import samples
from tests.topics.games import test_notations

PART = {
    "given": {"kind": "game-tree", "tree": [[5, 6], [1, 7, 8]]},
    "solve": {"algorithm": "alpha-beta"},
    "ask": ["pruned-leaves", "value"],
}
SHEET = read(json.dumps({"problems": [{"text": "Read."}, {"parts": [PART]}]}))


def paper(*cells):
    return paper_from_cells("form.csv", 4, cells, Headings(SHEET))


@pytest.mark.parametrize(
    "header", ["2.1 {}", "2(a) {}", "Q2a: {} [4 points]", "2a - {}", "Problem 2, part a: {}"]
)
def test_a_column_is_named_as_an_answers_file_s_key_is(header):
    row = paper((header.format("pruned-leaves"), "#4 #5"), (header.format("Value"), "5"))
    assert grade_paper(SHEET, row).all_right


def test_one_cell_may_hold_all_of_a_part():
    assert grade_paper(SHEET, paper(("2(a)", "value: 5\npruned-leaves: #4, #5"))).all_right


def test_a_row_says_whose_it_is():
    row = paper(
        ("Timestamp", "1/2"), ("Your name", "a: b #c"), ("Student ID", "007"), ("Variant", "v7")
    )
    assert (row.name, row.id, row.variant, row.strays) == ("a: b #c", "007", "v7", [])


def test_a_cell_has_no_comments():
    ((typed,),) = paper(("2.1 value", "5 # or 6")).answers.values()
    assert (typed.text, typed.place.line) == ("5 # or 6", 4)


def test_wide_digits_and_commas_are_read():
    assert grade_paper(SHEET, paper(("2.1 pruned-leaves", "４，５"), ("2.1 value", "５"))).all_right


def outcome(grade):
    return grade.verdict, grade.earned, grade.step


def test_a_cell_gives_what_the_same_text_gives_in_a_file():
    rng = random.Random(1)
    reasons = [": h <= h*", ", as it is so: see above", ". Reason: none", "\nS: 6 <= 8\nA: 5"]
    differing = []
    for sample in samples.SAMPLES + test_notations.SAMPLES:
        if "#" in sample.typed:  # which may start a comment only in a file
            continue
        sheet = read(sample.sheet)
        typed = "\n".join(line.removeprefix("    ") for line in sample.typed.split("\n"))
        for text in (typed, typed + rng.choice(reasons)):
            in_file = samples.grade(sheet, "q", sample.ask, text.replace("\n", "\n    "))
            row = paper_from_cells("form.csv", 2, [(f"q {sample.ask}", text)], Headings(sheet))
            (in_cell,) = grade_paper(sheet, row).grades
            if outcome(in_cell) != outcome(in_file):
                differing.append((sample.ask, text, in_file.verdict, in_cell.verdict))
    assert differing == []
