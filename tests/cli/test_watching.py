"""The command watch."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from generator.cli import watching
from tests.cli.helpers import OTHER, PDF, TEX, lock, wait_for, write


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


def test_watch_tries_a_locked_pdf_again(cli, monkeypatch):
    locked, naps = lock(monkeypatch, PDF), []

    def sleep(seconds):
        naps.append(seconds)
        if len(naps) == 3:
            locked.clear()
        if PDF.exists() or len(naps) > 9:
            raise KeyboardInterrupt

    monkeypatch.setattr(watching, "RETRY", 0)
    monkeypatch.setattr(watching, "time", SimpleNamespace(sleep=sleep, monotonic=lambda: 0))
    ran = cli("watch", write("a.yaml"))
    assert (ran.err.count("close it"), ran.out.count("wrote")) == (1, 1)
