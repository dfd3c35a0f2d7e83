from pathlib import Path

from generator.classroom.gradebook.letters import FileNames
from generator.spec.student import Student
from tests.classroom.gradebook.helpers import RIGHT, everything_written, feedback, type_in, write
from tests.cli.helpers import lock


def test_feedback_has_the_answer_only_if_asked(marked):
    marked("--reveal")
    assert "the answer is 4" in feedback("José-Núñez-12")
    marked()
    assert "4" not in feedback("José-Núñez-12")


def test_file_names_are_short_distinct_and_no_devices():
    names = FileNames()
    typed = ["NUL", "Ada", "ADA", "..", "李" * 200]
    found = [names.new("f", Student(name, "")) for name in typed]
    assert found[:4] == ["f/NUL-feedback.txt", "f/Ada.txt", "f/ADA_2.txt", "f/student.txt"]
    assert len(found[4].encode()) < 255


def test_stale_feedback_goes_and_the_users_files_stay(marked):
    write("marks/feedback/notes.txt", "mine")
    write("marks/feedback/Ada-Lovelace-007.txt", "my own words")
    Path("in/jose.yaml").unlink()
    assert "it is now Ada-Lovelace-007.yours.txt" in marked().out
    names = sorted(path.name for path in Path("marks/feedback").iterdir())
    assert names == ["Ada-Lovelace-007.txt", "Ada-Lovelace-007.yours.txt", "notes.txt"]
    assert feedback("Ada-Lovelace-007.yours") == "my own words"


def test_nothing_changes_while_a_spreadsheet_holds_the_marks_open(marked, monkeypatch):
    type_in(0, "essay by hand", "2")
    write("in/alan.yaml", f"id: 13\n{RIGHT}")
    before = everything_written()
    lock(monkeypatch, Path("marks/marks.csv"))
    assert "marks.csv is locked" in marked().err
    assert everything_written() == before
