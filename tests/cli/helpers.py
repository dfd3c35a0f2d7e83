"""Files and surroundings for tests that run the command line."""

import shutil
import time
from pathlib import Path

from tests.helpers import source

GOOD = source({"kind": "nim", "piles": [2]}, {"algorithm": "minimax"}, "values")
OTHER = GOOD.replace("[2]", "[3]")
# What building a.yaml writes.
PDF = Path("output/a.pdf")
TEX = Path("output/a/a.tex")
WORKSHEET = Path("output/a-worksheet.pdf")


def write(name, text=GOOD):
    """Returns the name, for use in a command."""
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def only_programs(monkeypatch, *names):
    """Leave nothing else on the path."""
    folder = Path("bin").resolve()
    folder.mkdir()
    for name in names:
        (folder / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(folder))


def lock(monkeypatch, *locked):
    """Refuse to replace these files, as Windows does. Emptying the returned list unlocks them."""
    locked, replace = list(locked), Path.replace

    def refusing(path, target):
        if target in locked:
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    return locked


def wait_for(condition):
    deadline = time.monotonic() + 60  # only so that a fault cannot hang the tests
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
