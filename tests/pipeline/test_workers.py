"""The pool of processes."""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from generator.pipeline.workers import Workers
from tests.cli.helpers import OTHER, PDF, wait_for, write
from tests.helpers import ROOT


@pytest.mark.parametrize("start_method", ["fork", "spawn", "forkserver"])
@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_workers_end_with_their_parent(tmp_path, stop, start_method):
    (tmp_path / "pool.py").write_text("""
import multiprocessing, pathlib, sys, time
from generator.pipeline.workers import Workers

def nap(name):
    pathlib.Path(name).touch()
    time.sleep(600)

if __name__ == "__main__":
    import signal
    multiprocessing.set_start_method(sys.argv[1])
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Workers(2) as workers:
        for future in [workers.submit(nap, name) for name in "abc"]:
            future.result()
""")
    parent = subprocess.Popen(
        [sys.executable, "pool.py", start_method],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    wait_for(lambda: (tmp_path / "a").exists() and (tmp_path / "b").exists())
    getattr(parent, stop)()
    # The workers hold its pipe, so this returns only once they are gone.
    parent.communicate(timeout=60)
    assert parent.returncode != 0


def test_spawned_workers_build_the_same_files_and_report_mistakes(cli):
    """Windows and macOS start each worker afresh, so it inherits nothing."""
    cli("build", write("a.yaml"), "-o", "alone")
    program = """
import multiprocessing, os
from generator.cli import main
multiprocessing.set_start_method("spawn")
os.cpu_count = lambda: 2
main()
"""
    sheets = ["a.yaml", write("b.yaml", OTHER.replace("minimax", "minimux"))]
    done = subprocess.run(
        [sys.executable, "-c", program, "build", *sheets],
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "b.yaml:" in done.stderr and "minimux" in done.stderr
    assert PDF.read_bytes() == Path("alone/a.pdf").read_bytes()


def test_windows_accepts_the_pool_of_a_machine_with_many_cores(monkeypatch):
    monkeypatch.setattr("concurrent.futures.process.sys", SimpleNamespace(platform="win32"))
    with pytest.raises(ValueError, match="max_workers"):
        ProcessPoolExecutor(128)
    with Workers(128):
        pass


def test_workers_can_use_typst_after_their_parent_has(cli, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    cli("build", "--engine", "typst", write("a.yaml"))
    ran = cli("build", "--engine", "typst", write("b.yaml"), write("c.yaml"))
    assert ran.out.count("wrote") == 2
