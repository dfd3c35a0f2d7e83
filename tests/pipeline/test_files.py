"""A build that is stopped half-way damages nothing."""

from generator.pipeline import files
from tests.cli.helpers import OTHER, PDF, WORKSHEET, lock, write


def test_an_interrupted_build_leaves_the_last_pdf_and_recovers(cli, monkeypatch):
    cli("build", write("a.yaml"))
    good, replace = PDF.read_bytes(), files.replace_file

    def interrupted(path, data):
        if path == PDF:
            raise KeyboardInterrupt
        replace(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(files, "replace_file", interrupted)
        assert cli("build", write("a.yaml", OTHER)).status == 130
    assert PDF.read_bytes() == good
    assert cli("build", "a.yaml").status == 0 and PDF.read_bytes() != good


def test_a_locked_worksheet_keeps_the_old_key_too(cli, monkeypatch):
    cli("build", "--worksheet", write("a.yaml"))
    before, locked = PDF.read_bytes(), lock(monkeypatch, WORKSHEET)
    ran = cli("build", write("a.yaml", OTHER))
    assert (ran.status, "close it" in ran.err, PDF.read_bytes()) == (1, True, before)
    locked.clear()
    assert cli("build", "a.yaml").out.count("wrote") == 2
