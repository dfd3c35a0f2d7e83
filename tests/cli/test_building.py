"""What the command build says."""

import shlex
from pathlib import Path

from tests.cli.helpers import OTHER, TEX, WORKSHEET, write


def test_files_in_the_way_are_named_at_once_with_a_command_that_keeps_them(cli):
    cli("build", "--worksheet", write("a.yaml"))
    mine = [TEX, WORKSHEET, Path("output/b.pdf"), Path("output/b")]
    for path in mine:
        path.write_text(f"my {path}")
    ran = cli("build", write("a.yaml", OTHER), write("b.yaml"))
    assert ran.status == 1
    assert all(f"{path} " in ran.err for path in mine)
    assert cli(*shlex.split(ran.err.splitlines()[-1])[1:]).status == 0
    kept = {path.read_text() for path in Path("output").rglob("*.yours*")}
    assert kept == {f"my {path}" for path in mine}
