"""Solving in a fork, while the engine loads."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from generator.core.errors import Place, SheetError, mistake
from generator.pipeline.forking import in_a_fork
from tests.cli.helpers import PDF, WORKSHEET, write
from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


def nothing():
    pass


def test_the_work_is_done_elsewhere_and_the_rest_here():
    here = []
    elsewhere = in_a_fork(os.getpid, lambda: here.append(os.getpid()))
    assert here == [os.getpid()] != [elsewhere]


def test_a_mistake_comes_back_with_its_place():
    def work():
        raise mistake(Place(3, 4), str(os.getpid()))

    with pytest.raises(SheetError) as raised:
        in_a_fork(work, nothing)
    ((place, process),) = raised.value.mistakes
    assert place == (3, 4) and process != str(os.getpid())


def test_a_bug_is_raised_here():
    with pytest.raises(ZeroDivisionError):
        in_a_fork(lambda: 1 / 0, nothing)


def test_what_is_too_deep_to_send_is_made_here():
    deep = []
    for _ in range(50_000):
        deep = [deep]
    assert in_a_fork(lambda: deep, nothing) is deep


def test_the_work_is_done_here_if_there_can_be_no_fork(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert in_a_fork(os.getpid, nothing) == os.getpid()


def test_an_interruption_ends_the_fork():
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        in_a_fork(lambda: time.sleep(3600), interrupt)


def test_a_new_process_builds_the_same_files_without_importing_a_topic(cli):
    build = ["build", "--engine", "typst", "--worksheet", write("a.yaml")]
    cli(*build, "-o", "here")
    program = """
import sys
from generator import cli
from generator.pipeline import forking
forking.can_fork = lambda: True
sys.exit(cli.run() or "generator.topics" in sys.modules)
"""
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, "-c", program, *build], env=environment, check=True)
    for pdf in (PDF, WORKSHEET):
        assert pdf.read_bytes() == Path("here", pdf.name).read_bytes()
