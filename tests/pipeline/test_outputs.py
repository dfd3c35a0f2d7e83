"""Output that is never stale, and never stuck."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from generator.cli import building
from tests.backends.test_pdf import text_of
from tests.cli.test_cli import GOOD, OTHER, PDF, TEX, wait_for, write

WORKSHEET = Path("output/a-worksheet.pdf")


def lock(monkeypatch, *locked):
    """Windows refuses to replace a file that a viewer has open. Returns the list, which a test may empty."""
    locked, replace = list(locked), Path.replace

    def refusing(path, target):
        if target in locked:
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    return locked


def test_an_edit_rebuilds_the_worksheet_beside_the_key(cli):
    cli("build", "--worksheet", write("a.yaml"))
    cli("build", write("a.yaml", OTHER))
    assert "3sticks" in text_of(WORKSHEET)


def test_a_sheet_named_like_a_worksheet_is_not_one(cli):
    cli("build", write("a-worksheet.yaml", OTHER))
    before = WORKSHEET.read_bytes()
    assert cli("build", write("a.yaml")).status == 0
    assert WORKSHEET.read_bytes() == before


def test_a_locked_worksheet_keeps_the_old_key_too(cli, monkeypatch):
    cli("build", "--worksheet", write("a.yaml"))
    before, locked = PDF.read_bytes(), lock(monkeypatch, WORKSHEET)
    ran = cli("build", write("a.yaml", OTHER))
    assert (ran.status, "close it" in ran.err, PDF.read_bytes()) == (1, True, before)
    locked.clear()
    assert cli("build", "a.yaml").out.count("wrote") == 2


def test_watch_tries_a_locked_pdf_again(cli, monkeypatch):
    locked, naps = lock(monkeypatch, PDF), []

    def sleep(seconds):
        naps.append(seconds)
        if len(naps) == 3:
            locked.clear()
        if PDF.exists() or len(naps) > 9:
            raise KeyboardInterrupt

    monkeypatch.setattr(building, "RETRY", 0)
    monkeypatch.setattr(
        building, "time", type("Clock", (), {"sleep": sleep, "monotonic": lambda: 0})
    )
    ran = cli("watch", write("a.yaml"))
    assert (ran.err.count("close it"), ran.out.count("wrote")) == (1, 1)


@pytest.mark.parametrize("kept", [0, 500])
def test_an_emptied_or_cut_pdf_is_built_again(cli, kept):
    cli("build", write("a.yaml"))
    whole = PDF.read_bytes()
    PDF.write_bytes(whole[:kept])
    assert "wrote" in cli("build", "a.yaml").out
    assert PDF.read_bytes() == whole


def test_a_change_in_a_templates_subfolder_rebuilds(cli):
    write("look/style.tex.j2", '<% include "parts/more.j2" %>')
    for word in ("% one", "% two"):
        write("look/parts/more.j2", word + "\n")
        cli("build", write("a.yaml"), "--templates", "look")
        assert word in TEX.read_text()


def test_output_inside_the_templates_folder_changes_nothing(cli):
    write("style.tex.j2", "% mine\n")
    cli("build", write("a.yaml"), "--templates", ".")
    assert "up to date" in cli("build", "a.yaml", "--templates", ".").out


def test_files_in_the_way_are_named_at_once_with_a_command_that_keeps_them(cli):
    cli("build", "--worksheet", write("a.yaml"))
    mine = [TEX, WORKSHEET, Path("output/b.pdf"), Path("output/b")]
    for path in mine:
        path.write_text(f"my {path}")
    ran = cli("build", write("a.yaml", OTHER), write("b.yaml"))
    assert ran.status == 1
    assert all(f"{path} " in ran.err for path in mine)
    assert cli(*shlex.split(ran.err.splitlines()[-1])[1:]).status == 0
    kept = {path.read_text() for path in Path("output").rglob("*.yours*")}
    assert kept == {f"my {path}" for path in mine}


def test_the_users_texinputs_is_kept(cli, monkeypatch):
    write("styles/course.sty", "\\newcommand\\Motto{Per aspera}")
    write("look/style.tex.j2", "\\usepackage{course}\\AtBeginDocument{\\Motto}")
    monkeypatch.setenv("TEXINPUTS", f"styles{os.pathsep}")
    assert cli("build", write("a.yaml"), "--templates", "look").status == 0
    assert "Peraspera" in text_of(PDF)


@pytest.mark.parametrize(
    "fault",
    [
        "<< 1 / 0 >>",
        "<< document.title + 1 >>",
        '<% include "title.tex.j2" %>',
        '<% include "no" %>',
    ],
)
def test_a_failing_template_is_named_with_its_line(cli, fault):
    write("look/title.tex.j2", f"%\n{fault}")
    ran = cli("build", write("a.yaml"), "--templates", "look")
    assert (ran.status, "title.tex.j2:2: the template failed" in ran.err) == (1, True), ran.err


def test_a_long_author_with_a_rare_letter_builds(cli):
    sheet = {
        **json.loads(GOOD),
        "author": "A rather long name that the running head cuts before Nguyễn",
    }
    assert (
        cli("build", "--worksheet", write("a.yaml", json.dumps(sheet, ensure_ascii=False))).status
        == 0
    )


@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_workers_end_with_their_parent(tmp_path, stop):
    (tmp_path / "pool.py").write_text("""
import pathlib, sys, time
from generator.pipeline.workers import Workers

def nap(name):
    pathlib.Path(name).touch()
    time.sleep(600)

if __name__ == "__main__":
    import signal
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Workers(2) as workers:
        for future in [workers.submit(nap, name) for name in "abc"]:
            future.result()
""")
    parent = subprocess.Popen(
        [sys.executable, "pool.py"], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    wait_for(lambda: (tmp_path / "a").exists() and (tmp_path / "b").exists())
    getattr(parent, stop)()
    parent.communicate(
        timeout=60
    )  # the workers hold its pipe, so this returns only once they are gone
    assert parent.returncode != 0
