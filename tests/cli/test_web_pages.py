"""The command build, with --html."""

from pathlib import Path

from tests.cli.helpers import GOOD, OTHER, PDF, WORKSHEET, write
from tests.cli.test_handouts import BUILD, HAND_OUT, STUDENTS, enrol

KEY_PAGE, ANSWER_PAGE = PDF.with_suffix(".html"), WORKSHEET.with_suffix(".html")
CLASS_PAGE = STUDENTS / "class.html"
SHEET = f"{PDF.stem}.yaml"


def test_pages_are_written_only_if_asked_for(cli):
    write(SHEET, GOOD)
    cli(*BUILD, SHEET)
    assert not KEY_PAGE.exists()
    ran = cli(*BUILD, SHEET, "--html", "--worksheet")
    assert str(KEY_PAGE) in ran.out and str(ANSWER_PAGE) in ran.out
    assert "up to date" in cli(*BUILD, SHEET, "--html", "--worksheet").out


def test_later_builds_keep_a_page_true_until_it_is_deleted(cli):
    write(SHEET, GOOD)
    cli(*BUILD, SHEET, "--html")
    first = KEY_PAGE.read_bytes()
    write(SHEET, OTHER)
    cli(*BUILD, SHEET)
    assert KEY_PAGE.read_bytes() != first
    KEY_PAGE.unlink()
    assert cli(*BUILD, SHEET).status == 0
    assert not KEY_PAGE.exists()


def test_a_page_of_the_users_is_neither_replaced_nor_cleaned(cli):
    write(SHEET, GOOD)
    write(KEY_PAGE, "mine")
    assert cli(*BUILD, SHEET).status == 0
    assert f"{KEY_PAGE} was not built here" in cli(*BUILD, SHEET, "--html").err
    cli("clean")
    assert [path.name for path in Path("output").iterdir()] == [KEY_PAGE.name]


def test_one_page_serves_the_class_and_names_nobody(cli, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    enrol("a", 90210, "Student Alpha")
    cli(*HAND_OUT)
    assert not CLASS_PAGE.exists()
    assert str(CLASS_PAGE) in cli(*HAND_OUT, "--html").out
    first = CLASS_PAGE.read_text(encoding="utf-8")
    assert "Student Alpha" not in first and "0090210" not in first
    enrol("b", 2, "Student Beta")
    cli(*HAND_OUT)
    assert len(CLASS_PAGE.read_text(encoding="utf-8")) > len(first)
    cli("clean")
    assert not list(Path("output").iterdir())


def test_a_sheet_that_all_share_is_the_class_page_as_it_stands(cli):
    write(SHEET, GOOD)
    assert cli(*BUILD, SHEET, "--handout", "--html").status == 0
    assert CLASS_PAGE.read_bytes() == ANSWER_PAGE.read_bytes()
