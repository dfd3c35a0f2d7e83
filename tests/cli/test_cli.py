import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from generator.cli.terminal import Progress, json_text
from generator.pipeline import build as building
from generator.pipeline import outputs
from generator.topics import kind_names
from tests.helpers import SHIPPED, source

GOOD = source({"kind": "nim", "piles": [2]}, {"algorithm": "minimax"}, "values")
OTHER = GOOD.replace("[2]", "[3]")
PDF, TEX = Path("output/a.pdf"), Path("output/a/a.tex")


def write(name, text=GOOD):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def only_programs(monkeypatch, *names):
    (folder := Path("bin").resolve()).mkdir()
    for name in names:
        (folder / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(folder))


def test_solve_needs_no_other_program(cli, monkeypatch):
    only_programs(monkeypatch)
    assert json.loads(cli("solve", write("a.yaml"), "--json").out)["q"]["values"]["value"] == 1
    for sheet in SHIPPED:
        ran = cli("solve", sheet)
        assert ran.status == 0 and "Answer:" in ran.out and "\x02" not in ran.out


def test_limits_are_options(cli):
    assert cli("solve", write("a.yaml"), "--max-tree", "3").status == 2
    assert cli("solve", "a.yaml", "--max-tree", "4").status == 0


def test_json_of_any_depth():
    data = {"a": [1, {"b": [], "c": {}}, [None, "é"]], "d": True}
    assert json.loads(json_text(data)) == data
    deep = []
    for _ in range(5000):
        deep = [deep]
    assert json_text(deep) == "[" * 5001 + "]" * 5001


def test_only_a_change_runs_tex(cli, monkeypatch):
    write("look/style.tex.j2", "% one\n")
    arguments = "build", write("a.yaml"), "--templates", "look"
    assert "wrote" in cli(*arguments).out
    assert "% one" in TEX.read_text()
    with monkeypatch.context() as patch:
        only_programs(patch)
        assert cli(*arguments) == (0, "output/a.pdf is up to date\n", "")
    changes = (
        lambda: write("a.yaml", OTHER),
        lambda: write("look/style.tex.j2", "% two\n"),
        lambda: monkeypatch.setattr(building, "_program", lambda: b"another"),
        PDF.unlink,
    )
    for change in changes:
        change()
        assert "wrote" in cli(*arguments).out


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("titel.tex.j2", "", "overrides nothing"),
        ("title.tex.j2", "<< nope >>", "nope"),
        ("title.tex.j2", "<% if %>", "title.tex.j2:1"),
        ("style.tex.j2", r"\nope", "Undefined control sequence"),
    ],
)
def test_a_failed_build_leaves_the_last_pdf(cli, name, text, says):
    cli("build", write("a.yaml"))
    good = PDF.read_bytes()
    write(f"look/{name}", text)
    ran = cli("build", "a.yaml", "--templates", "look")
    assert (ran.status, says in ran.err, PDF.read_bytes()) == (1, True, good)


def test_an_interrupted_build_leaves_the_last_pdf_and_recovers(cli, monkeypatch):
    cli("build", write("a.yaml"))
    good, replace = PDF.read_bytes(), outputs.replace_file

    def interrupted(path, data):
        if path == PDF:
            raise KeyboardInterrupt
        replace(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(outputs, "replace_file", interrupted)
        assert cli("build", write("a.yaml", OTHER)).status == 130
    assert PDF.read_bytes() == good
    assert cli("build", "a.yaml").status == 0 and PDF.read_bytes() != good


def test_one_bad_sheet_does_not_stop_the_others(cli):
    ran = cli(
        "build",
        write("bad.yaml", "problems: [{ask: tre}]"),
        write("a.yaml"),
        write("mön dir/é $x.yaml"),
        "gone.yaml",
    )
    assert ran.status == 2 and "bad.yaml:1:18: " in ran.err and "gone.yaml" in ran.err
    assert sorted(path.name for path in Path("output").glob("*.pdf")) == ["a.pdf", "é $x.pdf"]


def test_sheets_of_one_name_never_overwrite_each_other(cli):
    assert "also writes a.pdf" in cli("build", write("x/a.yaml"), write("y/a.yaml", OTHER)).err
    first = PDF.read_bytes()
    assert "another sheet" in cli("build", "y/a.yaml").err
    assert PDF.read_bytes() == first
    assert "also writes" in cli("build", "--worksheet", "x/a.yaml", write("a-worksheet.yaml")).err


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


@pytest.mark.parametrize(
    ("title", "says"), [("A", "pdflatex is not installed"), ("李", "李 (U+674E) needs xelatex")]
)
def test_without_tex_the_source_is_still_written(cli, monkeypatch, title, says):
    only_programs(monkeypatch, "dot")
    ran = cli(
        "build",
        write("a.yaml", json.dumps({**json.loads(GOOD), "title": title}, ensure_ascii=False)),
    )
    assert (ran.status, says in ran.err, "wrote output/a/a.tex" in ran.err) == (1, True, True)
    assert "\\end{document}" in TEX.read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", kind_names())
def test_new_writes_a_starter_that_solves(cli, kind):
    assert kind in cli("new").out
    assert cli("new", kind).status == 0
    assert "$schema=answersheet.schema.json" in Path(f"{kind}.yaml").read_text(encoding="utf-8")
    assert Path("answersheet.schema.json").read_text() == cli("schema").out
    assert cli("solve", f"{kind}.yaml").status == 0
    assert "already exists" in cli("new", kind).err


def wait_for(condition):
    deadline = time.monotonic() + 60  # only so that a fault cannot hang the tests
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_watch_survives_mistakes_and_saves_by_renaming(cli):
    log = Path("log")
    with log.open("w") as file:
        command = [Path(sys.executable).with_name("answersheet"), "watch", write("a.yaml")]
        watcher = subprocess.Popen(command, stdout=file, stderr=file)
    try:
        wait_for(lambda: "wrote" in log.read_text())
        write("a.yaml", "problems: [")
        wait_for(lambda: "a.yaml:1:" in log.read_text())
        Path(write("a.tmp", OTHER)).replace("a.yaml")
        wait_for(lambda: log.read_text().count("wrote") == 2)
        assert "3A" in TEX.read_text(encoding="utf-8")
    finally:
        watcher.terminate()
    assert watcher.wait() == 0


def test_slow_work_shows_progress_at_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with Progress("typesetting", patience=0) as progress:
        wait_for(lambda: progress.showing)
    assert "typesetting (" in capsys.readouterr().err
