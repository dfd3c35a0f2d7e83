"""Which engine sets a sheet."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import typst
from pypdfium2 import PdfDocument

from generator.api import load
from tests.backends.test_pdf import text_of
from tests.cli.helpers import GOOD, OTHER, PDF, TEX, WORKSHEET, only_programs, write


def engine_of(pdf):
    return "typst" if "Typst" in PdfDocument(pdf).get_metadata_value("Creator") else "latex"


def test_latex_is_the_first_choice(cli):
    ran = cli("build", write("a.yaml"))
    assert (engine_of(PDF), ran.out) == ("latex", f"wrote {PDF}\n")


def test_without_tex_typst_takes_over_and_that_is_said_once(cli, monkeypatch):
    only_programs(monkeypatch)
    ran = cli("build", "--worksheet", write("a.yaml"))
    assert (ran.status, ran.err, ran.out.count("Typst")) == (0, "", 1)
    assert engine_of(PDF) == engine_of(WORKSHEET) == "typst"
    assert "\\end{document}" in TEX.read_text(encoding="utf-8")


def test_typst_takes_over_a_sheet_that_the_installed_tex_cannot_set(cli, monkeypatch):
    only_programs(monkeypatch, "pdflatex")
    sheet = json.dumps({**json.loads(GOOD), "author": "Nguyễn"}, ensure_ascii=False)
    ran = cli("build", write("a.yaml", sheet))
    assert (ran.status, "needs xelatex" in ran.out, len(ran.out.splitlines())) == (0, True, 2)
    assert "Nguyễn" in text_of(PDF)


def test_typst_takes_over_from_a_broken_tex(cli, monkeypatch):
    only_programs(monkeypatch)
    Path(write("bin/pdflatex", "#!/bin/sh\necho no format file >&2; exit 1")).chmod(0o755)
    ran = cli("build", write("a.yaml"))
    assert (ran.status, "no format file" in ran.out, engine_of(PDF)) == (0, True, "typst")


def test_choosing_another_engine_rebuilds(cli):
    for engine in ("typst", "latex", "typst"):
        ran = cli("build", "--engine", engine, write("a.yaml"))
        assert (engine_of(PDF), ran.out) == (engine, f"wrote {PDF}\n")
        assert TEX.with_suffix(".typ").exists() == (engine == "typst")


def test_the_typst_source_compiles_alone(cli):
    cli("build", "--engine", "typst", write("a.yaml"))
    Path("again.pdf").write_bytes(typst.compile(TEX.with_suffix(".typ")))
    assert text_of(Path("again.pdf")) == text_of(PDF)


def test_latex_templates_call_for_latex(cli, monkeypatch):
    only_programs(monkeypatch)
    write("look/style.tex.j2", r"\AccentColor{ff0000}")
    ran = cli("build", write("a.yaml"), "--templates", "look")
    assert (ran.status, "pdflatex is not installed" in ran.err) == (1, True)
    assert (TEX.exists(), PDF.exists()) == (True, False)


@pytest.mark.parametrize(("engine", "name"), [("typst", "style.tex.j2"), ("latex", "style.typ.j2")])
def test_an_engine_that_would_ignore_the_templates_is_refused(cli, engine, name):
    write(f"look/{name}", "")
    ran = cli("build", write("a.yaml"), "--templates", "look", "--engine", engine)
    assert (ran.status, "would ignore them" in ran.err, PDF.exists()) == (1, True, False)


def test_a_fault_in_latex_templates_is_not_hidden_by_typst_ones(cli):
    write("look/style.tex.j2", r"\nope")
    write("look/style.typ.j2", "")
    ran = cli("build", write("a.yaml"), "--templates", "look")
    assert (ran.status, "Undefined control sequence" in ran.err) == (1, True)


def test_typst_templates_call_for_typst_and_can_load_their_own_files(cli):
    write("look/motto.txt", "Per aspera")
    write("look/title.typ.j2", '#read("motto.txt") on << document.title >>')
    write("look/style.typ.j2", "#let answer-label = [Solution: ]")
    assert cli("build", write("a.yaml"), "--templates", "look").status == 0
    assert text_of(PDF).startswith("PerasperaonHomework")
    assert "Solution:" in text_of(PDF)


@pytest.mark.parametrize(
    ("text", "says"), [("#nope", "unknown variable: nope"), ('#read("../a.yaml")', "root")]
)
def test_a_faulty_typst_template_is_reported(cli, text, says):
    write("look/title.typ.j2", text)
    ran = cli("build", write("a.yaml"), "--templates", "look")
    assert (ran.status, says in ran.err) == (1, True), ran.err


def test_the_api_takes_an_engine(tmp_path):
    sheet = load(write(tmp_path / "a.yaml"))
    assert engine_of(sheet.build(tmp_path, engine="typst")) == "typst"
    with pytest.raises(ValueError, match="engine"):
        sheet.build(tmp_path, engine="word")


def test_sheets_build_side_by_side_in_a_process_that_has_used_typst(tmp_path, monkeypatch):
    """As under `watch`. Typst's threads do not survive a fork."""
    monkeypatch.chdir(tmp_path)
    sheets = [write("a.yaml"), write("b.yaml"), write("c.yaml", OTHER)]
    lines = ["from generator.cli import run"]
    lines += [f"run({['build', '--engine', 'typst', *some]})" for some in (sheets[:1], sheets[1:])]
    subprocess.run([sys.executable, "-c", "\n".join(lines)], check=True, timeout=60)
    assert len(list(Path("output").glob("*.pdf"))) == 3
