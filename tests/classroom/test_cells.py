import json

import pytest

from generator.classroom.cells import paper_from_cells
from generator.classroom.headings import Headings
from generator.classroom.marking import grade_paper
from tests.helpers import read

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
    assert (typed.node.text, typed.line) == ("5 # or 6", 4)


def test_wide_digits_and_commas_are_read():
    assert grade_paper(SHEET, paper(("2.1 pruned-leaves", "４，５"), ("2.1 value", "５"))).all_right
