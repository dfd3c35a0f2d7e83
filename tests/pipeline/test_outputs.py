"""Output that is never stale, and never the end of a user's file."""

import ntpath
import os
from pathlib import Path

import pytest

from tests.backends.test_pdf import text_of
from tests.cli.helpers import OTHER, PDF, TEX, WORKSHEET, write


def test_an_edit_rebuilds_the_worksheet_beside_the_key(cli):
    cli("build", "--worksheet", write("a.yaml"))
    cli("build", write("a.yaml", OTHER))
    assert "3sticks" in text_of(WORKSHEET)


def test_a_sheet_named_like_a_worksheet_is_not_one(cli):
    cli("build", write("a-worksheet.yaml", OTHER))
    before = WORKSHEET.read_bytes()
    assert cli("build", write("a.yaml")).status == 0
    assert WORKSHEET.read_bytes() == before


@pytest.mark.parametrize("kept", [0, 500])
def test_an_emptied_or_cut_pdf_is_built_again(cli, kept):
    cli("build", write("a.yaml"))
    whole = PDF.read_bytes()
    PDF.write_bytes(whole[:kept])
    assert "wrote" in cli("build", "a.yaml").out
    assert PDF.read_bytes() == whole


def test_the_users_files_are_never_overwritten_or_deleted(cli):
    write("output/a.pdf", "mine")
    assert "not built here" in cli("build", write("a.yaml")).err
    assert PDF.read_text() == "mine"
    PDF.unlink()
    cli("build", "a.yaml")
    write(TEX, "finished by hand")
    write("output/a/notes.dot", "mine")
    assert "changed after it was built" in cli("build", write("a.yaml", OTHER)).err
    cli("clean")
    assert sorted(path.name for path in Path("output").rglob("*") if path.is_file()) == [
        "a.tex",
        "notes.dot",
    ]
    assert TEX.read_text() == "finished by hand"


def test_figures_that_are_gone_leave_no_files(cli):
    cli("build", write("a.yaml"))
    cli("build", write("a.yaml", "problems: [{text: Hello}]"))
    assert list(Path("output/a").iterdir()) == [TEX]


def test_a_sheet_and_its_output_may_be_on_different_drives(cli, monkeypatch):
    def between_drives(path, start="."):
        return ntpath.relpath(f"C:{path}", f"D:{start}")

    monkeypatch.setattr(os.path, "relpath", between_drives)
    assert cli("build", "--worksheet", write("a.yaml")).status == 0
    assert "up to date" in cli("build", "a.yaml").out
    cli("build", write("a.yaml", OTHER))
    assert "3sticks" in text_of(WORKSHEET)
    refusal = cli("build", write("other/a.yaml")).err
    assert f"built from another sheet, {Path('a.yaml').resolve()}" in refusal
