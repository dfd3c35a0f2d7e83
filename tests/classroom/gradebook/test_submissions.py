from pathlib import Path

import pytest

from tests.classroom.gradebook.helpers import RIGHT, attention, totals, write

FORM = (
    "Timestamp,Email Address,Your name,route order,route: path,sum,Any comments?\n"
    '1/2/2026,a@x.org,Ada Lovelace,"S, A, B, C, G",S A G,4,\n'
    '1/2/2026,alan@x.org,,"S, A, B, C, G",S A G,=2+2+1x,hello\n'
)


def test_an_unreadable_file_is_listed_and_the_rest_are_marked(mark):
    write("in/a.yaml", f"id: 12\n{RIGHT}")
    write("in/scan.pdf", "%PDF")
    write("in/empty.yaml", "")
    for hidden in (".DS_Store", "__MACOSX/._a.yaml", "Thumbs.db"):
        write(f"in/{hidden}", "x")
    assert mark().status == 0
    assert totals() == ["", "7", ""]
    assert "Unreadable files (2)" in attention()
    assert "in/scan.pdf: it is no answers file" in attention()
    assert "in/empty.yaml:1: this file holds no answers" in attention()


def test_an_unreadable_answer_and_a_stray_line_are_located(mark):
    write("in/a.yaml", f"id: 12\n{RIGHT.replace('sum: 4', 'sum: ???')}bonus: 1\n")
    mark()
    assert totals() == ["", "6", ""]
    assert "in/a.yaml:5: 12, sum" in attention()
    assert "in/a.yaml:6: " in attention()


def test_a_forms_rows_are_papers_and_an_unknown_column_is_reported_once(mark):
    write("class.csv", "name,email\nAda Lovelace,ada@x.org\nAlan Turing,ALAN@x.org\n")
    write("form.csv", FORM)
    mark(answers="form.csv")
    assert totals() == ["7", "6"]
    assert attention().count("the column") == 1
    assert "form.csv, row 1: the column `Any comments?` is not marked" in attention()
    assert "form.csv, row 3, column `sum`: " in attention()


def test_a_row_is_counted_as_a_spreadsheet_shows_it(mark):
    write("form.csv", 'id,route order,sum\n12,"S,\nA,\nB",4\n\n13,S,???\n')
    mark(answers="form.csv")
    assert "form.csv, row 4, column `sum`: " in attention()


def test_a_spreadsheet_with_no_answers_is_refused(mark):
    ran = mark(answers="class.csv")
    assert ran.status == 2 and "class.csv:1:1: no column names a question" in ran.err


def test_the_marks_may_lie_in_the_folder_of_answers(mark):
    write("in/a.yaml", f"id: 12\n{RIGHT}")
    mark("-o", "in/marks")
    assert "Unreadable" not in mark("-o", "in/marks").out
    assert mark("-o", "in").status == 2


@pytest.mark.parametrize("answers", ["in", "form.csv"])
def test_too_many_papers_are_refused(mark, monkeypatch, answers):
    monkeypatch.setattr("generator.classroom.gradebook.submissions.MOST_PAPERS", 1)
    write("form.csv", FORM)
    write("in/a.yaml", RIGHT)
    write("in/b.yaml", RIGHT)
    assert "past the limit of 1 papers" in mark(answers=answers).err
    assert not Path("marks").exists()
