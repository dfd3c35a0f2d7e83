from pathlib import Path

from generator.classroom.papers.blank import blank_answers
from tests.classroom.helpers import each_shipped_sheet, verdicts
from tests.helpers import read, source

QUEENS = {"kind": "queens", "n": 4}


@each_shipped_sheet
def test_the_blank_form_reads_back_as_unanswered(cli, sheet):
    assert cli("check", sheet, "mine.yaml", "--blank").status == 0
    ran = cli("check", sheet, "mine.yaml", "--json")
    assert set(verdicts(ran).values()) <= {"unanswered", "unchecked"}


@each_shipped_sheet
def test_the_blank_form_never_replaces_a_filled_one(cli, sheet):
    Path("mine.yaml").write_text("filled in")
    assert cli("check", sheet, "mine.yaml", "--blank").status == 1
    assert Path("mine.yaml").read_text() == "filled in"


def test_a_part_s_text_is_on_one_line_with_both_its_ends():
    text = "Four queens meet.\n\n" + "They talk. " * 40 + "Where do they sit?"
    form = blank_answers(read(source(QUEENS, None, "solution", text=text)))
    (line,) = (line for line in form.splitlines() if "queens meet" in line)
    assert line.startswith("  # Four") and line.endswith("they sit?") and len(line) < 110


def test_the_example_suits_the_case():
    sudoku = {"kind": "sudoku", "board": ["1...", "..3.", ".4..", "...2"]}
    assert "grid" in blank_answers(read(source(sudoku, None, "solution")))
    assert "grid" not in blank_answers(read(source(QUEENS, None, "solution")))
    assert "step" not in blank_answers(read(source(QUEENS, {"algorithm": "ac3"}, "domains")))
