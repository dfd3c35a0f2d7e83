from pathlib import Path

import pytest

from tests.classroom.gradebook.helpers import RIGHT, SHEET, WRONG_SUM, attention, type_in, write


def test_the_essays_of_a_form_are_in_one_file_in_the_rosters_order(mark):
    write("form.csv", 'id,sum,essay\n13,4,"Machines think.\nOr not."\n12,4,\n007,4,They do not.\n')
    assert "marks/to-read.txt" in mark(answers="form.csv").out
    assert attention() == "Nothing needs attention.\n"
    assert Path("marks/to-read.txt").read_text(encoding="utf-8").splitlines()[3:] == [
        "Ada Lovelace (007), in form.csv, row 4",
        "    They do not.",
        "",
        "José Núñez (12), in form.csv, row 3",
        "    (nothing typed)",
        "",
        "Alan Turing (13), in form.csv, row 2",
        "    Machines think.",
        "    Or not.",
    ]


def test_an_essays_mark_is_questioned_only_if_the_essay_changes(mark):
    write("in/a.yaml", f"id: 007\n{WRONG_SUM}essay: They do not.\n")
    mark()
    type_in(0, "essay by hand", "2")
    write("in/a.yaml", f"id: 007\n{RIGHT}essay: They do not.\n")
    assert "given while" not in mark().out
    write("in/a.yaml", f"id: 007\n{RIGHT}essay: They do.\n")
    assert "given while" in mark().out


def test_an_explanation_inside_an_answer_is_there_to_read(mark):
    write("week3.yaml", SHEET.replace("    points: 6\n", "    points: 6\n    explanation: 2\n"))
    write("in/a.yaml", "id: 007\nroute:\n  path: S, A, G because it is found first\n")
    mark()
    assert "because it is found first" in Path("marks/to-read.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("answer", ["|\n    S, A\n    G", "\n    S, A\n    G"])
def test_an_answer_to_read_keeps_its_lines(mark, answer):
    write("week3.yaml", SHEET.replace("    points: 6\n", "    points: 6\n    explanation: 2\n"))
    write("in/a.yaml", f"id: 007\nroute:\n  path: {answer}\n")
    mark()
    assert "    S, A\n    G\n" in Path("marks/to-read.txt").read_text(encoding="utf-8")
