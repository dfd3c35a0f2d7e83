"""The command watch."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from generator.cli import watching
from tests.cli.helpers import GOOD, OTHER, PDF, TEX, lock, wait_for, write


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


def watch_while(cli, monkeypatch, saves, *arguments):
    """Run `watch` on a clock of our own. `saves` has what to write to which file at which time."""
    clock = SimpleNamespace(now=0.0)
    pending = sorted(saves)

    def sleep(seconds):
        clock.now += seconds
        while pending and pending[0][0] <= clock.now:
            write(*pending.pop(0)[1:])
        if clock.now > max(saves)[0] + 4 * watching.POLL:
            raise KeyboardInterrupt

    time = SimpleNamespace(sleep=sleep, monotonic=lambda: clock.now)
    monkeypatch.setattr(watching, "time", time)
    return cli("watch", *arguments)


def test_a_sheet_that_is_emptied_for_a_moment_is_not_built_empty(cli, monkeypatch):
    saves = [(0.2, "a.yaml", ""), (0.6, "a.yaml", OTHER)]
    ran = watch_while(cli, monkeypatch, saves, write("a.yaml"))
    assert ("a.yaml:" in ran.err, ran.out.count("wrote")) == (False, 2)


def test_a_sheet_that_stays_empty_is_reported_once(cli, monkeypatch):
    saves = [(0.2, "a.yaml", ""), (5, "notes.txt", "")]
    assert watch_while(cli, monkeypatch, saves, write("a.yaml")).err.count("is empty") == 1


def test_the_end_of_a_slow_save_is_built(cli, monkeypatch):
    saves = [(0.2, "a.yaml", OTHER[:30]), (0.5, "a.yaml", OTHER)]
    watch_while(cli, monkeypatch, saves, write("a.yaml"))
    assert "3A" in TEX.read_text(encoding="utf-8")


def test_a_new_sheet_in_a_folder_is_built_at_once(cli, monkeypatch):
    write("sheets/b.yaml")
    watch_while(cli, monkeypatch, [(0.2, "sheets/a.yaml", GOOD)], "sheets")
    assert PDF.exists()
