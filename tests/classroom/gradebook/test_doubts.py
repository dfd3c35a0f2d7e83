"""Papers whose owner or order is in doubt, and what reaches the upload."""

from datetime import datetime
from pathlib import Path

import pytest

from generator.classroom.gradebook.submissions import Submission
from generator.classroom.gradebook.uploads import is_late
from generator.classroom.platforms.times import read_moments
from generator.classroom.variants.seating import seats
from generator.spec.student import Student
from tests.classroom.gradebook.helpers import type_in, write

SHEET = """\
title: Week 3
problems:
  - {text: "How many leaves?", correct: 8, points: 4}
  - {text: "What is the chance of a head in two tosses?", correct: 3/4, points: 6}
"""
ROSTER = """\
Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (901)
Points Possible,,,,,10
"Ng, Ann",14,2004,ang,A,
"Roy, Jo",15,2005,jr,A,
"""
FORM = "Tijdstempel,Email,Name,1,2\n"
ANN = "name: Ann Ng\n1: 8\n"


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"d/ngann_88_5_a.yaml": ANN}, "the account `88`"),
        ({"d/ngann_14_4_a.yaml": ANN, "d/ngann_14_9_a.pdf": "?"}, "1 with a paper in doubt"),
        ({"d/a.yaml": ANN, "d/b.yaml": "name: Ann Ng\n1: 7\n"}, "1 with a paper in doubt"),
        ({"f.csv": FORM + "?,,Ann Ng,8,1\n?,,Ann Ng,7,1\n"}, "1 with a paper in doubt"),
        ({"f.csv": FORM + ",a@x.edu,Ann Ng,8,1\n,b@x.edu,Ann Ng,7,1\n"}, "no roster says"),
        ({"f.csv": FORM + ",jr@x.edu,Ann Ng,8,1\n"}, "the address `jr@x.edu` fits"),
        ({"f.csv": "Name,1,Zebra\nAnn Ng,8,3/4\n"}, "1 with a paper in doubt"),
    ],
)
def test_a_doubtful_grade_is_not_uploaded(cli, files, said):
    for name, text in {"s.yaml": SHEET, "c.csv": ROSTER, **files}.items():
        write(name, text)
    answers = "f.csv" if "f.csv" in files else "d"
    ran = cli("mark", "s.yaml", answers, "--roster", "c.csv", "-o", "m")
    assert said in ran.out
    assert not Path("m/upload.csv").exists()


def test_an_adjustment_confirms_a_doubtful_grade(cli):
    papers = {"d/a.yaml": ANN, "d/b.yaml": "name: Ann Ng\n1: 7\n"}
    for name, text in {"s.yaml": SHEET, "c.csv": ROSTER, **papers}.items():
        write(name, text)
    cli("mark", "s.yaml", "d", "--roster", "c.csv")
    type_in(0, "adjustment", "0")
    cli("mark", "s.yaml", "d", "--roster", "c.csv")
    assert '"Ng, Ann",14,2004,ang,A,4' in Path("marks/upload.csv").read_text(encoding="utf-8")


def test_namesakes_keep_their_variants_under_another_assignments_numbers():
    def wei(number, address):
        identifier = f"Participant {number}"
        return Student("Wei Li", identifier, (("Identifier", identifier), ("Email", address)))

    holders = [wei(1, "a@x.edu"), wei(2, "b@x.edu")]
    assert seats(holders, [wei(1, "b@x.edu"), wei(22, "a@x.edu")]) == [1, 0]


def test_a_spreadsheets_serial_is_a_time():
    assert read_moments(["46027.5"])[0].day_first == datetime(2026, 1, 5, 12)


def test_a_student_called_late_is_not_late():
    path = Path("102-55 - Bob Late - Jan 5, 2026 905 AM - a.yaml")
    assert not is_late(Submission(path))
    assert is_late(Submission(path, folders=("late",)))


def test_a_folders_time_may_have_an_underscore_for_its_colon():
    assert read_moments(["30 January 2026 9_05 AM"])[0].day_first == datetime(2026, 1, 30, 9, 5)
