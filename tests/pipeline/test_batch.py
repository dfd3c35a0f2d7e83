"""Several sheets in one run."""

from pathlib import Path

from generator.pipeline import batch
from generator.pipeline.build import BuildOptions, build
from tests.cli.helpers import OTHER, PDF, write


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


def test_a_rehearsal_builds_a_pdf_and_leaves_nothing(tmp_path, monkeypatch):
    built = []
    monkeypatch.setattr(batch, "build", lambda *arguments: built.extend(build(*arguments)))
    batch.rehearse(BuildOptions(folder=tmp_path))
    assert [(output.fresh, output.pdf.exists()) for output in built] == [(True, False)]
    assert not any(tmp_path.iterdir())
