"""Which paper counts, among those that platforms and web forms export."""

from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.classroom.gradebook.helpers import (
    RIGHT,
    SHEET,
    WRONG_SUM,
    attention,
    rows,
    totals,
    type_in,
    write,
)

WITH_ADDRESSES = "name,id,email\nAda Lovelace,1,ada@x.org\nAlan Turing,2,alan@x.org\n"
WITHOUT_ADDRESSES = "name,id\nAda Lovelace,1\nAlan Turing,2\n"


def write_form(header, *lines):
    write("form.csv", "\n".join([header, *lines]))


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("header", "earlier", "later"),
    [
        ("Timestamp", "2026/02/05 9:54:08 AM GMT+1", "2026/02/05 1:00:00 PM GMT+1"),
        ("ID,Completion time", "13,1/9/26 9:05", "12,1/10/26 9:05"),
        ("ID,Completion time", "9,2/1/26 9:05", "12,1/2/26 9:05"),
        ("id,submitted,attempt", "51,,9", "51,,10"),
    ],
)
def test_the_latest_row_counts_however_they_are_sorted(mark, header, earlier, later, step):
    write_form(
        f"{header},Name,sum", *[f"{earlier},Ada Lovelace,5", f"{later},Ada Lovelace,4"][::step]
    )
    mark(answers="form.csv")
    assert totals() == ["1", "", ""]
    assert "counts as the later;" in attention() and "worth a look" not in attention()


def test_microsofts_own_columns_are_passed_over(mark):
    header = "ID,Start time,Completion time,Email,Name,Name2,sum,Points - sum,Feedback - sum"
    write_form(header, "12,,,anonymous,,Alan Turing,4,0,")
    mark(answers="form.csv")
    assert totals() == ["", "", "1"]
    assert "the column" not in attention()


def test_a_canvas_quiz_is_read_without_its_points_and_its_test_student(mark):
    write_form(
        "name,id,sis_id,submitted,attempt,71: route path,1,72: What is 2 + 2?,2,n correct",
        'Ada Lovelace,12,007,,1,"S\\, A\\, G",0,4,0,0',
        "Test Student,99,,,1,S,0,4,0,0",
    )
    mark(answers="form.csv")
    assert totals() == ["4", "", ""]
    assert "form.csv" not in attention()


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("H_W_a_l_attempt_2026-01-05-09-00-00_z", "H_W_a_l_attempt_2026-01-05-10-00-00_a"),
        (
            "5-90 - Ada Lovelace - Jan 5, 2026 1159 AM - hw",
            "5-90 - Ada Lovelace - Jan 5, 2026 105 PM - hw",
        ),
        (
            "5-90 - Ada Lovelace - Dec 31, 2025 900 AM/hw",
            "5-90 - al7 Ada Lovelace - Jan 1, 2026 900 AM/hw",
        ),
        (
            "Ada Lovelace_8_assignsubmission_file/work/hw",
            "Ada Lovelace_8_assignsubmission_file/work/hw (2)",
        ),
    ],
)
def test_a_files_name_says_whose_it_is_and_when_it_came(mark, earlier, later):
    write("class.csv", "name,username\nAda Lovelace,a_l\nAlan Turing,l\n")
    write(f"in/{earlier}.yaml", WRONG_SUM)
    write(f"in/{later}.yaml", RIGHT)
    mark()
    assert totals() == ["7", ""]


def test_what_a_platform_adds_is_passed_over_unless_it_is_all_of_an_attempt(mark):
    write("in/HW_12_attempt_2026-01-05-09-00-00.txt", "Name: José Núñez (12)\n")
    write("in/HW_12_attempt_2026-01-05-09-00-00_hw.txt", RIGHT)
    write("in/HW_13_attempt_2026-01-05-09-00-00.txt", "Submission Field:\nsum: 4\n")
    write("in/5-90 - Ada Lovelace - Jan 5, 2026 105 PM/hw.yaml", RIGHT)
    write("in/index.html", "<html>")
    mark()
    assert totals() == ["7", "7", ""]
    assert "Unreadable files (1)" in attention() and "HW_13_attempt" in attention()


def test_several_folders_and_spreadsheets_are_read_once_each_and_the_late_are_listed(mark, cli):
    write("in/ada.yaml", f"id: 007\n{WRONG_SUM}")
    write("in/turingalan_LATE_5_991_hw.yaml", RIGHT)
    write("late/ada.yaml", f"id: 007\n{RIGHT}")
    write("in/form.csv", "id,sum\n12,4\n")
    cli("mark", "week3.yaml", "in", "late", "in/form.csv", "./in", "--roster", "class.csv")
    assert totals() == ["7", "1", "7"]
    assert "Late papers, counted (2)" in attention()
    assert "Second papers, not counted (1)" in attention() and "Unreadable" not in attention()


@pytest.mark.parametrize("column", ["Email", "Username"])
@pytest.mark.parametrize("roster", [WITH_ADDRESSES, WITHOUT_ADDRESSES])
@pytest.mark.parametrize(
    "order",
    [("own", "stranger", "alan"), ("own", "classmate", "alan"), ("classmate", "own", "alan")],
)
def test_a_row_from_anothers_address_never_replaces_a_students_own(mark, column, roster, order):
    lines = {
        "own": "ada@x.org,Ada Lovelace,4",
        "stranger": "eve@y.org,Ada Lovelace,5",
        "classmate": "alan@x.org,Ada Lovelace,5",
        "alan": "alan@x.org,Alan Turing,4",
    }
    write("class.csv", roster)
    write_form(f"{column},Name,sum", *map(lines.get, order))
    mark(answers="form.csv")
    assert totals() == ["1", "1"]
    assert len(rows("marks/uncounted.csv")) == 1


def test_a_row_from_an_unlisted_address_does_not_replace_a_file(mark, cli):
    write("class.csv", WITH_ADDRESSES)
    write("in/ada.yaml", f"id: 1\n{RIGHT}")
    write_form("Email,Name,sum", "eve@y.org,Ada Lovelace,5")
    cli("mark", "week3.yaml", "form.csv", "in", "--roster", "class.csv")
    assert totals() == ["7", ""]
    assert "another's address, not counted (1)" in attention()


def test_with_no_roster_an_address_stays_its_owners(mark, cli):
    write_form("Email,Name,sum", "ada@x.org,Ada,4", "alan@x.org,Ada,5", "alan@x.org,Alan,4")
    cli("mark", "week3.yaml", "form.csv")
    assert [(row["name"], row["total"]) for row in rows()] == [("Ada", "1"), ("Alan", "1")]


def test_namesakes_are_told_apart_by_their_addresses(mark):
    write("class.csv", "name,email\nWei Zhang,w1@x.org\nWei Zhang,w2@x.org\n")
    write_form("Email,Name,sum", "w2@x.org,Wei Zhang,4", "W1@x.org,Wei Zhang,5")
    mark(answers="form.csv")
    assert totals() == ["0", "1"]


@pytest.mark.parametrize("header", ["UIN", "registrationNumber"])
def test_other_headers_for_an_id(mark, header):
    write("class.csv", f"name,{header}\nWei Zhang,1\nWei Zhang,2\n")
    write_form(f"{header},sum", "2,4")
    mark(answers="form.csv")
    assert totals() == ["", "1"]


def test_an_xls_is_read_if_it_is_text(mark, cli):
    write("in/a.yaml", f"id: ada\n{RIGHT}")
    Path("class.xls").write_bytes('"Last Name"\t"Username"\n"Lovelace"\t"ada"\n'.encode("utf-16"))
    mark("--roster", "class.xls")
    assert totals() == ["7"]
    Path("class.xls").write_bytes(bytes.fromhex("d0cf11e0a1b11ae1"))
    assert "save it as CSV or .xlsx" in mark("--roster", "class.xls").err


def test_wording_names_a_question_unless_two_share_it(mark):
    texts = {"2 + 1?": 3, "2 - 1?": 1, "Least?": 0, "least?": 0}
    problems = "".join(f"  - {{text: '{text}', correct: {n}}}\n" for text, n in texts.items())
    write("week3.yaml", f"problems:\n{problems}")
    write_form("id,2 - 1?,2+1 [1 point],Least?,4. Least?", "007,1,3,0,0")
    mark(answers="form.csv")
    assert [rows()[0][part] for part in "1234"] == ["1", "1", "0", "1"]
    assert "the column `Least?` is not marked" in attention()


def test_a_code_column_is_checked(mark):
    write("week3.yaml", f"variant: 1\ncode: K7QM\n{SHEET}")
    write_form("id,Code,sum", "007,k7qm,4", "12,XXXX,4")
    mark(answers="form.csv")
    assert totals() == ["1", "", ""]
    assert "has the code `XXXX`" in attention()


@pytest.mark.parametrize("cell", ["4-Mar", "Mar-04", "04. Mrz", "3/4/2026", "2026-03-04"])
def test_an_answer_that_became_a_date_is_unreadable(mark, cell):
    write_form("id,sum", f"007,{cell}")
    assert "1 unreadable" in mark(answers="form.csv").out
    assert "a spreadsheet" in attention()


def test_a_date_in_a_workbook_is_unreadable(mark):
    book = Workbook()
    book.active.append(["Timestamp", "id", "sum"])
    book.active.append([datetime(2026, 3, 5, 9), 12, datetime(2026, 3, 4)])
    book.save("form.xlsx")
    assert "1 unreadable" in mark(answers="form.xlsx").out
    assert "a spreadsheet" in attention()


def test_a_date_is_not_wrong_where_any_words_may_be_an_answer(mark):
    write("week3.yaml", "problems:\n  - {id: who, text: Who?, correct: Alan Turing}\n")
    write_form("id,who", "007,4-Mar")
    assert "1 unreadable" in mark(answers="form.csv").out


def test_a_penalty_settles_a_late_paper(mark):
    write("in/late/ada.yaml", f"id: 007\n{RIGHT}")
    mark()
    assert "Late papers" in attention()
    type_in(0, "adjustment", "-1")
    mark()
    assert "Late papers" not in attention()
    assert totals()[0] == "6"


def test_marks_by_hand_follow_a_student_from_a_response_number_to_an_address(mark, cli):
    write_form("ID,Email,Name,sum", "1,ada@x.org,Ada Lovelace,4")
    cli("mark", "week3.yaml", "form.csv")
    type_in(0, "essay by hand", "3")
    write_form("ID,Completion time,Email,Name,sum", "1,1/5/26 9:05,ada@x.org,Ada Lovelace,4")
    assert cli("mark", "week3.yaml", "form.csv").status == 0
    assert [(row["id"], row["total"]) for row in rows()] == [("ada@x.org", "4")]
