"""A sheet is built again when its output might change, and only then."""

from generator.pipeline import outputs
from tests.cli.helpers import OTHER, PDF, TEX, only_programs, write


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
        lambda: monkeypatch.setattr(outputs, "hash_program", lambda: b"another"),
        PDF.unlink,
    )
    for change in changes:
        change()
        assert "wrote" in cli(*arguments).out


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
