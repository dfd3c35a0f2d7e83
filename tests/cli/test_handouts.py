"""The command build, with --handout."""

import json
import re
import shlex
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

import generator.api
from tests.cli.helpers import GOOD, OTHER, PDF, WORKSHEET, lock, write

KEYS, WORKSHEETS = Path("output/all-keys.pdf"), Path("output/all-worksheets.pdf")
STUDENTS = Path("output/students")
BUILD = ("build", "--engine", "typst")
HAND_OUT = (*BUILD, "class", "--handout")


def enrol(file, variant, name, text=GOOD):
    keys = {"variant": variant, "student": {"name": name, "id": f"00{variant}"}}
    return write(f"class/{file}.yaml", json.dumps(json.loads(text) | keys, ensure_ascii=False))


def pages(path):
    return [page.get_textpage().get_text_range() for page in PdfDocument(path.read_bytes())]


def owners(path):
    """Of each page, with None for a blank one."""
    return [re.search(r"Name: ?(\S+)", page)[1] if page else None for page in pages(path)]


def handed_out():
    files = [KEYS, WORKSHEETS, *STUDENTS.iterdir()]
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in files}


@pytest.fixture
def built(cli, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    enrol("a", 100, "Cy")
    enrol("b", 99, "../Bo")
    enrol("c", 9, "Al")
    return cli(*HAND_OUT)


def test_students_come_in_the_order_of_their_variants_each_on_a_leaf(built):
    assert (built.status, built.err, len(built.out.splitlines())) == (0, "", 1)
    assert owners(KEYS) == owners(WORKSHEETS) == ["Al", None, "../Bo", None, "Cy", None]
    assert all("Answer key" in page for page in pages(KEYS)[::2])
    assert "Answer" not in "".join(pages(WORKSHEETS))


def test_students_get_only_worksheets_and_blank_answers(built, cli):
    endings = ("answers.yaml", "worksheet.pdf")
    assert {path.name for path in STUDENTS.iterdir()} == {
        f"{name}-{ending}" for name in "abc" for ending in endings
    }
    assert (STUDENTS / WORKSHEET.name).read_bytes() == WORKSHEET.read_bytes()
    cli("check", "class/a.yaml", "blank.yaml", "--blank")
    assert (STUDENTS / "a-answers.yaml").read_text() == Path("blank.yaml").read_text()


def test_nothing_is_rewritten_and_a_new_build_has_the_same_bytes(built, cli):
    before = handed_out()
    assert "up to date" in cli(*HAND_OUT).out
    assert cli(*BUILD, "class").err == ""
    assert handed_out() == before
    cli("clean", "output")
    assert list(Path("output").iterdir()) == []
    cli(*HAND_OUT)
    assert all(path.read_bytes() == data for path, (_, data) in before.items())


def test_sheets_that_were_built_before_give_the_same_handout(built, cli):
    before = handed_out()
    cli("clean", "output")
    cli(*BUILD, "class", "--worksheet")
    cli(*HAND_OUT)
    assert all(path.read_bytes() == data for path, (_, data) in before.items())


def test_a_student_who_left_is_in_no_file(built, cli):
    Path("class/b.yaml").unlink()
    assert "b is gone" in cli(*BUILD, "class").err
    cli(*HAND_OUT)
    assert owners(KEYS) == ["Al", None, "Cy", None]
    assert list(STUDENTS.glob("b-*")) == []


def test_a_plain_build_says_that_the_handout_is_behind_until_it_is_renewed(built, cli):
    enrol("a", 100, "Cy", OTHER)
    enrol("d", 101, "Di")
    for _ in range(2):
        assert "a is changed; d is not in it" in cli(*BUILD, "class").err
    with pytest.warns(UserWarning, match="out of date"):
        generator.api.load("class/a.yaml").build(engine="typst")
    cli(*HAND_OUT)
    assert cli(*BUILD, "class").err == ""


def test_a_sheet_that_fails_stops_the_handout_and_is_named(built, cli):
    before = handed_out()
    write("class/d.yaml", "problems: 3")
    ran = cli(*HAND_OUT)
    assert ran.status == 2
    assert f"it would lack {Path('class/d.yaml')}" in ran.err
    assert handed_out() == before


def test_the_users_files_are_kept_and_named(built, cli):
    mine = [KEYS, STUDENTS / "a-answers.yaml"]
    for path in mine:
        path.write_text("mine")
    ran = cli(*HAND_OUT)
    assert ran.status == 1
    assert all(f"{path} was changed" in ran.err for path in mine)
    ran = cli(*shlex.split(ran.err.splitlines()[-1])[1:])
    assert "also holds a-answers.yours.yaml" in ran.err
    cli("clean", "output")
    assert [path.read_text() for path in Path("output").rglob("*.*")] == ["mine", "mine"]


def test_a_handout_that_a_lock_cut_short_is_finished_later(built, cli, monkeypatch):
    enrol("a", 100, "Di")
    locked = lock(monkeypatch, KEYS)
    assert "locked" in cli(*HAND_OUT).err
    assert "did not finish" in cli(*BUILD, "class").err
    locked.clear()
    assert cli(*HAND_OUT).status == 0
    assert "Di" in owners(KEYS)


@pytest.mark.parametrize("name", ["students", "All-Keys", "all-worksheets"])
def test_no_sheet_takes_a_name_of_the_handouts(built, cli, name):
    sheet = write(f"{name}.yaml")
    assert "rename" in cli(*BUILD, sheet).err
    assert "rename" in cli(*BUILD, sheet, "--handout", "-o", "other").err
    assert cli(*BUILD, sheet, "-o", "other").status == 0


def test_a_students_folder_with_sheets_or_a_key_in_it_is_refused(cli):
    assert "may see" in cli(*BUILD, write("students/a.yaml"), "--handout", "-o", ".").err
    cli(*BUILD, write("students.yaml"))
    assert "needs that name" in cli(*BUILD, write("a.yaml"), "--handout").err


def test_a_letter_that_no_font_has_costs_no_student_a_handout(cli):
    enrol("a", 1, "A\U0010fff0l")
    for _ in range(2):
        ran = cli(*HAND_OUT)
        assert ran.status == 0
        assert "printed as A?l (001)" in ran.err
    assert owners(WORKSHEETS) == ["A?l", None]


def test_a_key_says_so_just_while_it_has_a_worksheet(cli):
    def says_so(*options):
        cli(*BUILD, "a.yaml", *options)
        return "Answer key" in pages(PDF)[0]

    write("a.yaml")
    assert [says_so(), says_so("--worksheet"), says_so()] == [False, True, True]
    WORKSHEET.unlink()
    Path("output/a-worksheet/a-worksheet.tex").unlink()
    assert not says_so()
