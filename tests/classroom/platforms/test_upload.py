import io
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest

from generator.classroom.platforms.destination import read_destination
from generator.classroom.platforms.upload import grade_upload
from generator.classroom.rosters.roster import read_roster
from generator.core.errors import SheetError
from generator.spec.student import Student

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (31),Week 3 (32),Current Score,Table (2)
,,,,,Manual Posting,,,
    Points Possible,,,,,"1,000.00",10.00,(read only),
"Noether, Emmy",51,007,emmy,A,3,,30,x
"Gödel, Kurt",52,008,kurt,A,4,,40,y
"Student, Test",59,,f00,A,,,,
"""
MOODLE = """\
Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Last modified (grade),\
Feedback comments
Participant 8,Emmy_N/öther,Submitted,,10.00,-,-,Well done
Participant 9,Kurt Gödel,Submitted,,10.00,-,"Monday, 5 January 2026, 9:00 AM",
"""
BLACKBOARD = (
    "Last Name\tFirst Name\tUsername\tLast Access\tTotal [Total Pts: up to 10 Score] |70\t"
    "HW [Total Pts: 10 Score] |71\tFeedback to Learner\n"
    "Noether\tEmmy\temmy\t\t\t\tGood\nGödel\tKurt\tkurt\t\t\t\t\n"
)
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,HW Points Grade <Numeric MaxPoints:10 Weight:5>,\
End-of-Line Indicator
#007,#emmy,Noether,Emmy,,#
#008,#kurt,Gödel,Kurt,,#
"""


@pytest.fixture
def upload(tmp_path):
    def call(roster, totals=(Fraction(15, 2), 0), waiting=0, assignment=None, title="Week 3"):
        path = tmp_path / "class.csv"
        path.write_bytes(roster if isinstance(roster, bytes) else roster.encode())
        students = [*read_roster(path), Student("Gone", "99")]
        outcomes = [
            SimpleNamespace(
                is_held=False, student=student, total=total, waiting=waiting, letter=b"Hello"
            )
            for student, total in zip(students, totals, strict=False)
        ]
        destination = read_destination(path, assignment)
        return destination and grade_upload(destination, title, 10, outcomes)

    return call


def lines(result):
    return result.files["upload.csv"].decode().splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("roster", "wanted"),
    [
        (
            CANVAS,
            [
                "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (32)",
                '"Noether, Emmy",51,007,emmy,A,7.5',
                '"Gödel, Kurt",52,008,kurt,A,0',
            ],
        ),
        (
            MOODLE,
            [
                "Identifier,Grade,Last modified (grade)",
                "Participant 8,7.5,-",
                'Participant 9,0,"Monday, 5 January 2026, 9:00 AM"',
            ],
        ),
        (BLACKBOARD, ['"Username","HW [Total Pts: 10 Score] |71"', '"emmy","7.5"', '"kurt","0"']),
        (
            BRIGHTSPACE,
            [
                "OrgDefinedId,Username,HW Points Grade,End-of-Line Indicator",
                "#007,#emmy,7.5,#",
                "#008,#kurt,0,#",
            ],
        ),
    ],
)
def test_an_upload_has_one_grade_and_what_identifies_the_student(upload, roster, wanted, encoding):
    assert lines(upload(roster.encode(encoding))) == wanted


def test_canvas_gets_its_own_header_from_an_export_with_two_columns_for_names(upload):
    roster = "LastName,FirstName,ID,Section,HW (5)\nPoints Possible,,,,10\n=Noether,Emmy,51,A,\n"
    result = upload(roster + "Student,Test,59,A,\n", totals=[3, 4])
    assert lines(result) == ["Student,ID,Section,HW (5)", "Emmy =Noether,51,A,3"]


def test_a_name_is_never_a_formula(upload):
    assert lines(upload(CANVAS.replace('"Noether', '"=Noether')))[1].startswith('"Noether')


def test_a_worksheet_in_another_language_keeps_its_headers(upload):
    roster = (
        "ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\n"
        "Teilnehmer/in 8;Emmy;;10,00;-\nTeilnehmer/in 9;Kurt;;10,00;-\n"
    )
    result = upload(roster, totals=[10, 11])
    assert lines(result) == ["ID,Bewertung,Zuletzt geändert (Bewertung)", "Teilnehmer/in 8,10,-"]


@pytest.mark.parametrize(
    ("roster", "total", "reason"),
    [
        (CANVAS, None, "absent"),
        (CANVAS, Fraction(1001, 100), "over the maximum of 10"),
        (CANVAS.replace("4,,40", "4,EX,40"), 5, "excused"),
        (CANVAS.replace(",52,", ",,"), 5, "without Canvas's id"),
        (MOODLE, -1, "below 0"),
    ],
)
def test_a_student_is_left_out_and_counted(upload, roster, total, reason):
    result = upload(roster, totals=[10, total, 5])
    assert len(lines(result)) == 2
    assert f"2 students left out: 1 {reason} and 1 not in the roster." in result.lines


def test_there_is_no_file_while_everyone_has_points_waiting(upload):
    result = upload(CANVAS, waiting=1)
    assert not result.files
    assert "2 students left out: 2 with points waiting." in result.lines


def test_an_unclear_column_gives_no_file_and_names_the_option(upload):
    result = upload(CANVAS, title="Week")
    assert not result.files
    assert "--assignment among `Essay` and `Week 3`." in result.lines[0]


@pytest.mark.parametrize("name", ["Essay", "essay", "Essay (31)"])
def test_the_option_beats_the_title_and_signs_of_a_wrong_column_are_told(upload, name):
    result = upload(CANVAS, totals=[3, 5], assignment=name)
    assert lines(result)[0].endswith(",Essay (31)")
    assert "out of 1000, but the sheet is out of 10" in result.lines[1]
    assert "would change 1 grade " in result.lines[2]


@pytest.mark.parametrize(
    ("roster", "name", "message"),
    [
        (CANVAS, "Table", "choose among `Essay` and `Week 3`"),
        (CANVAS.replace("Essay", "Week 3"), "Week 3", "`Week 3 (31)` and `Week 3 (32)`"),
        (BLACKBOARD, "Total", "choose among `HW`"),
        ("name\nEmmy\n", "HW", "--assignment needs a roster that Canvas"),
    ],
)
def test_an_assignment_that_cannot_be_met_is_refused(upload, roster, name, message):
    with pytest.raises(SheetError) as caught:
        upload(roster, assignment=name)
    assert message in caught.value.mistakes[0].message


@pytest.mark.parametrize("roster", ["name,id,HW (10)\nEmmy,1,\n", "Student,ID,Section\nEmmy,1,A\n"])
def test_a_teachers_own_list_is_no_export(upload, roster):
    assert upload(roster) is None


def test_no_roster_has_no_destination():
    assert read_destination(None, None) is None
    with pytest.raises(SheetError):
        read_destination(None, "HW")


def test_moodles_feedback_is_named_for_its_upload_and_carries_no_time(upload):
    archive = ZipFile(io.BytesIO(upload(MOODLE, totals=[5, None]).files["feedback.zip"]))
    [member] = archive.infolist()
    assert Path(member.filename).name == "Emmy N öther_8_assignsubmission_file_feedback.txt"
    assert archive.read(member) == b"Hello"
    assert member.date_time == (1980, 1, 1, 0, 0, 0)


def test_a_scale_of_words_takes_feedback_but_no_points(upload):
    result = upload(MOODLE.replace("Maximum grade", "Scale").replace("10.00", '"Fail\nPass"'))
    assert list(result.files) == ["feedback.zip"]
    assert "grades on a scale" in result.lines[0]
