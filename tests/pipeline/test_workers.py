"""The pool of processes."""

import subprocess
import sys

import pytest

from tests.cli.helpers import wait_for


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
    # The workers hold its pipe, so this returns only once they are gone.
    parent.communicate(timeout=60)
    assert parent.returncode != 0
