"""The installed command, outside the checkout.

Dependencies come from this environment, so no network is needed.
"""

import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.helpers import ROOT


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_new_then_build(route, tmp_path):
    project, environment, elsewhere = (
        tmp_path / "project",
        tmp_path / "env",
        tmp_path / "my déjà vu",
    )
    shutil.copytree(
        ROOT, project, ignore=shutil.ignore_patterns(".*", "output", "__pycache__", "tests", "docs")
    )
    if route == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=project)
        (target,) = (project / "dist").glob("*.whl")
    else:
        for step in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Test"],
        ):
            run("git", *step, cwd=project)
        target = f"git+{project.as_uri()}"
    venv.create(environment, symlinks=True)
    (packages,) = environment.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    offline = "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"
    run(environment / "bin/python", "-m", "pip", "install", *offline, target, cwd=tmp_path)
    shutil.rmtree(project)

    elsewhere.mkdir()
    command = environment / "bin/answersheet"
    assert str(environment) in run(
        environment / "bin/python",
        "-c",
        "import generator; print(generator.__file__)",
        cwd=elsewhere,
    )
    assert run(command, "--version").startswith("answersheet 0.")
    run(command, "new", "graph", cwd=elsewhere)
    run(command, "build", "graph.yaml", cwd=elsewhere)
    assert (elsewhere / "output/graph.pdf").read_bytes().startswith(b"%PDF")
