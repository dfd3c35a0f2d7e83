from pathlib import Path

import pytest

from tests.classroom.gradebook.helpers import (
    RIGHT,
    ROSTER,
    SHEET,
    attention,
    feedback,
    refused,
    rows,
    save,
    totals,
    type_in,
    write,
)


def test_hand_marks_count_and_survive_a_corrected_paper(marked):
    type_in(1, "essay by hand", "2.5")
    type_in(1, "adjustment", "-1")
    type_in(2, "adjustment", "4")
    marked()
    assert totals() == ["7", "7.5", "4"]
    write("in/jose.yaml", f"id: 12\n{RIGHT}")
    marked()
    assert totals() == ["7", "8.5", "4"]
    assert "3: 2.5 of 3 points, marked by hand" in feedback("José-Núñez-12")
    ending = "Adjustment: -1\nTotal: 8.5 of 10\n"
    assert feedback("José-Núñez-12").endswith(ending)


def test_hand_marks_and_comments_survive_excel(marked):
    table = [{"Comments": "", **row} for row in rows()]
    table[0].update(
        {"id": "7", "essay by hand": "1,5", "Comments": "good; see\nme", "total": "8,5"}
    )
    save(table[::-1], separator=";")
    marked()
    assert "Cells put back" not in marked().out
    first = rows()[0]
    assert (first["id"], first["total"], first["Comments"]) == ("007", "8.5", "good; see\nme")


def test_headers_that_excel_took_for_numbers_are_recognized(mark):
    write("week3.yaml", "problems:\n  - parts:\n" + "    - {text: Q, correct: 1}\n" * 10)
    write("in/a.yaml", "id: 007\n1.1: 1\n")
    mark()
    before = rows()
    path = Path("marks/marks.csv")
    path.write_bytes(
        path.read_bytes().replace(b",", b";").replace(b"1.10", b"1.1").replace(b".", b",")
    )
    assert mark().status == 0
    assert rows() == before


def test_a_hand_mark_that_is_no_number_stops_the_run(marked):
    type_in(1, "essay by hand", "two")
    assert "marks/marks.csv:3:7: the mark `two` under `essay by hand`" in refused(marked)


def test_a_hand_mark_whose_student_has_left_stops_the_run(marked):
    type_in(2, "adjustment", "4")
    write("class.csv", ROSTER.replace("Alan Turing,13", "Alan Turing,14"))
    assert "marks.csv:4:8: Alan Turing (13) is not exactly one student" in refused(marked)


def test_a_student_with_nothing_typed_may_leave(marked):
    write("class.csv", ROSTER.replace("José Núñez,12\n", ""))
    marked()
    assert totals() == ["7", ""]
    assert not Path("marks/feedback/José-Núñez-12.txt").exists()


def test_a_hand_mark_whose_part_is_gone_stops_the_run(marked):
    type_in(0, "essay by hand", "2")
    write("week3.yaml", SHEET[: SHEET.index("  - {id: essay")])
    assert "empty or delete the column" in refused(marked)


def test_a_renamed_column_of_hand_marks_stops_the_run(marked):
    path = Path("marks/marks.csv")
    path.write_bytes(path.read_bytes().replace(b"essay by hand", b"mine"))
    assert "the column `essay by hand` is missing" in refused(marked)


def test_two_rows_for_one_student_stop_the_run(marked):
    save([*rows(), {**rows()[0], "adjustment": "1"}])
    assert "has a row on line 2 too" in refused(marked)


def test_a_deleted_row_comes_back_with_its_hand_marks(marked):
    type_in(0, "essay by hand", "2")
    marked()
    save(rows()[1:])
    marked()
    assert totals() == ["9", "6", ""]


@pytest.mark.parametrize("header", ["sum", "total"])
def test_a_computed_cell_that_was_typed_over_stops_the_run_until_it_is_emptied(marked, header):
    type_in(1, header, "0.5")
    assert f"`{header}` is computed, but was changed" in refused(marked)
    type_in(1, header, "")
    assert marked().status == 0


def test_a_blank_cell_of_the_roster_may_be_filled_in_and_another_is_put_back_aloud(mark):
    write("class.csv", "name,Group,Feedback comments\nAda,A,\n")
    write("in/a.yaml", f"name: Ada\n{RIGHT}")
    mark()
    type_in(0, "Feedback comments", "Well done")
    type_in(0, "Group", "B")
    assert "Ada had `B` under `Group`" in mark().out
    mark()
    assert (rows()[0]["Group"], rows()[0]["Feedback comments"]) == ("A", "Well done")


def test_a_hand_mark_past_its_most_counts_and_is_listed(marked):
    type_in(0, "essay by hand", "30")
    marked()
    assert totals()[0] == "37"
    assert "has 30 under `essay by hand`, not 0 to 3" in attention()


def test_a_marks_file_that_was_copied_alone_is_still_ours(marked):
    type_in(0, "essay by hand", "2")
    Path("copy").mkdir()
    Path("marks/marks.csv").rename("copy/marks.csv")
    assert marked("-o", "copy").status == 0
    assert rows("copy/marks.csv")[0]["total"] == "9"


@pytest.mark.parametrize("text", ["name,total\nAda,3\n", "my notes"])
def test_someone_elses_marks_file_is_left_alone(mark, text):
    write("in/ada.yaml", f"id: 007\n{RIGHT}")
    write("marks/marks.csv", text)
    assert "does not hold this sheet's marks" in refused(mark)


def test_another_sheets_marks_are_left_alone_but_a_corrected_sheet_is_the_same(marked):
    write("week3.yaml", SHEET.replace("correct: 4", "correct: 5"))
    marked()
    assert totals() == ["6", "7", ""]
    write("week3.yaml", SHEET.replace("Week 3", "Week 4"))
    assert "holds the marks of week3 (Week 3)" in refused(marked)
    write("week3.yaml", SHEET.replace("correct: 4", "correct: 5").replace("Week 3", "Week 4"))
    assert marked().status == 0  # the title alone, as the message advises
    write("week3.yaml", SHEET.replace("Week 3", "Week 4"))
    marked()
    assert totals() == ["7", "6", ""]


@pytest.fixture
def commented(mark):
    """Ada has a comment in a blank cell of the roster, which one run has kept."""
    write("class.csv", "name,Feedback comments\nAda,\nAlan,\n")
    write("in/a.yaml", f"name: Ada\n{RIGHT}")
    mark()
    type_in(0, "Feedback comments", "Well done")
    assert mark().status == 0
    return mark


def test_a_comment_whose_column_has_left_the_roster_stops_the_run_until_it_is_renamed(commented):
    write("class.csv", "name\nAda\nAlan\n")
    assert "`Well done` under `Feedback comments` for Ada has no place" in refused(commented)
    path = Path("marks/marks.csv")
    path.write_bytes(path.read_bytes().replace(b"Feedback comments", b"Mine"))
    assert commented().status == 0
    assert rows()[0]["Mine"] == "Well done"


def test_a_comment_whose_student_has_left_stops_the_run(commented):
    write("class.csv", "name,Feedback comments\nAlan,\n")
    assert "`Well done` under `Feedback comments` has no place" in refused(commented)


def test_a_comment_that_a_newer_roster_replaces_is_listed(commented):
    write("class.csv", "name,Feedback comments\nAda,Late\nAlan,\n")
    assert "Ada had `Well done` under `Feedback comments`" in commented().out


def test_a_column_with_nothing_typed_may_leave_the_roster(mark):
    write("class.csv", "name,Group,Grade\nAda,A,-\n")
    write("in/a.yaml", f"name: Ada\n{RIGHT}")
    mark()
    mark()
    write("class.csv", "name\nAda\n")
    assert mark().status == 0
    assert "Group" not in rows()[0]


def test_a_cell_that_a_newer_roster_has_emptied_is_not_taken_for_a_comment(mark):
    write("class.csv", "name,Group\nAda,A\n")
    write("in/a.yaml", f"name: Ada\n{RIGHT}")
    mark()
    write("class.csv", "name,Group\nAda,\n")
    mark()
    write("class.csv", "name\nAda\n")
    assert mark().status == 0
