"""The installed command, run by an ordinary user, outside the checkout and with an empty path.

Its dependencies are copied from this environment, so no network is needed.
"""

import os
import pwd
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.metadata import distribution, distributions
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

from tests.backends.test_pdf import text_of
from tests.helpers import ROOT

HOMEWORKS = sorted((ROOT / "problems").glob("*.yaml"))
KINDS = sorted(example.stem for example in (ROOT / "problems/examples").glob("*.yaml"))
SOURCES = ["generator", "templates", "problems", "pyproject.toml", "README.md", ".gitignore"]
PYTHON = f"python3.{sys.version_info.minor}"


class User:
    """Whoever runs the tests, or `nobody` in place of root, with a new home."""

    def __init__(self, home):
        self.home = home
        self.identity = {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def take(self, folder):
        """Become the owner of a folder that the tests have filled."""
        if self.identity:
            for path in [folder, *folder.rglob("*")]:
                os.chown(path, self.identity["user"], self.identity["group"], follow_symlinks=False)

    def run(self, *command, cwd=None, **settings):
        done = subprocess.run(
            command,
            cwd=cwd or self.home,
            env={"PATH": "", "HOME": self.home, "TMPDIR": self.home, **settings},
            capture_output=True,
            encoding="utf-8",
            **self.identity,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def python(self):
        """This version of Python. Ours may lie in root's home, which others cannot enter."""
        for folder in [Path(sys.base_prefix, "bin"), Path("/usr/bin")]:
            with suppress(OSError):
                self.run(folder / PYTHON, "-c", "")
                return folder / PYTHON
        pytest.skip(f"there is no {PYTHON} that an ordinary user can run")


def copy_requirements(requirements, folder):
    """Copy these distributions, and all that they require, from this environment."""
    for requirement in map(Requirement, requirements):
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        installed = distribution(requirement.name)
        for file in installed.files:
            if file.parts[0] != ".." and file.locate().exists():
                (folder / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(file.locate(), folder / file)
        copy_requirements(installed.requires or [], folder)


@pytest.fixture(scope="module")
def user():
    """In its home, `project` is a repository of the sources as they stand, committed or not."""
    with tempfile.TemporaryDirectory() as folder:  # pytest's own are closed to other users
        user = User(Path(folder).resolve())
        project = user.home / "project"
        project.mkdir()
        for name in SOURCES:
            if (ROOT / name).is_dir():
                shutil.copytree(
                    ROOT / name, project / name, ignore=shutil.ignore_patterns("__pycache__")
                )
            else:
                shutil.copy(ROOT / name, project)
        copy_requirements(["pip", "hatchling"], user.home / "installers")
        user.take(user.home)
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        for step in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
            user.run(shutil.which("git"), *step, cwd=project)
        yield user


def install(user, route):
    """Returns a new environment, with nothing but answersheet and what it says that it requires."""
    project, environment = user.home / "project", user.home / f"{route}-environment"
    user.run(user.python(), "-m", "venv", "--without-pip", environment)
    python = environment / "bin/python"
    tools = {"PYTHONPATH": user.home / "installers", "PATH": os.environ["PATH"]}
    if route == "wheel":
        user.run(python, "-m", "hatchling", "build", "-t", "wheel", cwd=project, **tools)
        (target,) = (project / "dist").glob("*.whl")
    else:
        target = f"git+{project.as_uri()}"
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    user.run(python, "-m", "pip", "install", *offline, target, **tools)

    packages = environment / "lib" / PYTHON / "site-packages"
    (answersheet,) = distributions(path=[str(packages)])
    copy_requirements(answersheet.requires, packages)
    user.take(environment)
    return environment


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_every_shipped_sheet_builds_with_its_worksheet(user, route):
    environment = install(user, route)
    command = environment / "bin/answersheet"
    assert user.run(command, "--version").startswith("answersheet 0.")
    where = "import generator, os; print(generator.__file__, os.geteuid())"
    module, identity = user.run(environment / "bin/python", "-c", where).rsplit(maxsplit=1)
    assert Path(module).is_relative_to(environment) and identity != "0"

    course = user.home / f"my déjà vu, by {route}"
    course.mkdir()
    for homework in HOMEWORKS:
        shutil.copy(homework, course)
    user.take(course)
    for kind in KINDS:
        user.run(command, "new", kind, cwd=course)
    user.run(command, "build", "--worksheet", ".", cwd=course)

    for name in [*KINDS, *(homework.stem for homework in HOMEWORKS)]:
        title = "".join(yaml.safe_load((course / f"{name}.yaml").read_bytes())["title"].split())
        key = text_of(course / f"output/{name}.pdf")
        worksheet = text_of(course / f"output/{name}-worksheet.pdf")
        assert title in key and title in worksheet and key != worksheet
        assert (course / f"output/{name}/{name}.tex").is_file()
