"""The Makefile and its scripts, on pretend machines whose programs only log their calls."""

import os
import pty
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from tests.helpers import ROOT

PDFLATEX = {"pdflatex": "", "kpsewhich": 'printf "%s\\n" "$@"'}
ALL_BUT_FONTS = {**PDFLATEX, "xelatex": "", "git": ""}
MANAGERS = ["apt-get", "dnf", "brew"]
LOG = 'echo "${0##*/}" "$@" >> log'


def write_program(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def set_up(tmp_path, programs, *options, user=0, reply=None):
    (tmp_path / "log").touch()
    for name in ("sh", "grep", "env"):
        (tmp_path / name).symlink_to(shutil.which(name))
    for name, script in {"id": f"echo {user}", "uname": "echo Linux", **programs}.items():
        write_program(tmp_path / name, script)
    ours, theirs = pty.openpty()
    os.write(ours, reply or b"")
    done = subprocess.run(
        [tmp_path / "sh", ROOT / ".ci/system-packages", *options],
        env={"PATH": str(tmp_path)},
        cwd=tmp_path,
        stdin=theirs if reply else subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    os.close(ours)
    os.close(theirs)
    return done, (tmp_path / "log").read_text()


def test_a_ready_machine_is_left_alone(tmp_path):
    done, log = set_up(tmp_path, {**PDFLATEX, "apt-get": LOG})
    assert (done.returncode, done.stdout, log) == (0, "", "")


@pytest.mark.parametrize("manager", MANAGERS)
def test_what_is_missing_is_named_and_installed(tmp_path, manager):
    done, log = set_up(tmp_path, {manager: LOG, "sudo": LOG})
    assert done.returncode == 0 and "Missing: TeX." in done.stdout
    assert "texlive" in log and "dejavu" in log
    assert "graphviz" not in log and "sudo" not in log


def test_the_tests_get_git_too(tmp_path):
    programs = {**ALL_BUT_FONTS, "fc-list": "echo found", "dnf": LOG}
    del programs["git"]
    done, log = set_up(tmp_path, programs, "--all")
    assert (done.returncode, log) == (0, "dnf install -y git\n")


@pytest.mark.parametrize(
    ("option", "programs", "installed"),
    [
        ("--browser", [], "dnf install -y chromium\n"),
        ("--browser", ["chromium"], ""),
        ("--node", ["node"], "dnf install -y nodejs npm\n"),
        ("--node", ["node", "npm"], ""),
    ],
)
def test_the_browser_and_node_come_without_tex(tmp_path, option, programs, installed):
    done, log = set_up(tmp_path, {**dict.fromkeys(programs, ""), "dnf": LOG}, option)
    assert (done.returncode, log) == (0, installed)


@pytest.mark.parametrize("manager", MANAGERS)
def test_a_font_that_fails_stops_nothing(tmp_path, manager):
    done, log = set_up(tmp_path, {manager: f'case "$*" in *dejavu*) exit 1 ;; esac; {LOG}'})
    assert done.returncode == 0 and "could not be installed" in done.stderr
    assert "texlive" in log and ("wqy" in log or manager == "brew")


def test_fonts_that_need_a_password_stop_nothing(tmp_path):
    done, log = set_up(tmp_path, {**ALL_BUT_FONTS, "dnf": LOG}, "--all", user=1000)
    assert (done.returncode, log) == (0, "") and "wqy-microhei-fonts" in done.stderr


def test_tex_that_fails_stops_the_run(tmp_path):
    done, _ = set_up(tmp_path, {"dnf": "exit 1"})
    assert done.returncode == 1 and "The installation failed" in done.stderr


@pytest.mark.parametrize(("reply", "installs"), [(b"y\n", True), (b"n\n", False)])
def test_a_terminal_is_asked_first_and_sudo_is_for_others(tmp_path, reply, installs):
    done, log = set_up(tmp_path, {"dnf": LOG, "sudo": LOG}, user=1000, reply=reply)
    assert (done.returncode == 0, log.startswith("sudo dnf install")) == (installs, installs)


def test_without_the_means_it_prints_the_command(tmp_path):
    done, log = set_up(tmp_path, {"dnf": LOG}, user=1000)
    assert (done.returncode, log) == (1, "") and "sudo dnf install -y" in done.stderr


def plan(folder, *words):
    """What make would run."""
    command = ["make", "--dry-run", "--file", ROOT / "Makefile", *words]
    settings = {"PATH": os.environ["PATH"]}
    return subprocess.check_output(command, cwd=folder, env=settings, text=True)


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path.resolve() / "a clone"
    shutil.copytree(ROOT / ".ci", folder / ".ci", ignore=shutil.ignore_patterns("node_modules"))
    (folder / "pyproject.toml").touch()
    return folder


@pytest.mark.parametrize("target", ["pdf", "worksheet", "examples", "watch"])
@pytest.mark.parametrize("engine", ["", "auto", "typst", "latex"])
def test_the_engine_is_passed_on_and_only_latex_installs_tex(clone, target, engine):
    commands = plan(clone, target, f"ENGINE={engine}")
    assert (f"--engine {engine}" in commands) == bool(engine)
    assert ("system-packages" in commands) == (engine == "latex")


@pytest.mark.parametrize("target", ["test", "bench"])
def test_the_tests_and_the_benchmark_install_tex(clone, target):
    assert "system-packages --all" in plan(clone, target)


@pytest.mark.parametrize("target", ["pdf", "lint", "test"])
def test_only_the_checks_set_up_node_and_only_the_tests_a_browser(clone, target):
    commands = plan(clone, target)
    assert ("--node" in commands) == ("npm ci" in commands) == (target != "pdf")
    assert ("--browser" in commands) == (target == "test")


def test_the_lock_of_the_node_packages_names_no_registry():
    assert '"resolved"' not in (ROOT / ".ci/package-lock.json").read_text()


def test_it_sets_up_again_only_if_the_clone_has_moved_or_its_python_has_gone(clone):
    (clone / ".venv/bin").mkdir(parents=True)
    write_program(clone / ".venv/bin/python", "")
    (clone / ".venv/.installed").write_text(f"{clone}\n")
    assert "make-venv" not in plan(clone, "pdf")
    moved = shutil.copytree(clone, clone.with_name("moved"))
    assert "make-venv" in plan(moved, "pdf")
    (clone / ".venv/bin/python").unlink()
    assert "make-venv" in plan(clone, "pdf")


def make_venv(clone, python, **settings):
    settings = {"PATH": os.environ["PATH"], "PYTHON": python, **settings}
    return subprocess.run(
        ["sh", ".ci/make-venv"], cwd=clone, env=settings, capture_output=True, text=True
    )


def has_pip(clone):
    return subprocess.run([clone / ".venv/bin/python", "-m", "pip", "--version"]).returncode == 0


@pytest.fixture
def no_ensurepip(tmp_path):
    """Settings under which Python lacks that module, as it does on Debian and Ubuntu."""
    (tmp_path / "ensurepip.py").write_text("raise ImportError")
    return {"PYTHONPATH": tmp_path}


def test_a_half_made_venv_is_made_again_and_a_sound_one_is_kept(clone):
    (clone / ".venv/bin").mkdir(parents=True)
    (clone / ".venv/bin/python").symlink_to("gone")
    assert make_venv(clone, sys.executable).returncode == 0 and has_pip(clone)
    assert make_venv(clone, "false").returncode == 0


def test_without_ensurepip_another_pip_serves(clone, no_ensurepip, tmp_path):
    with zipfile.ZipFile(tmp_path / "pip-99-py3-none-any.whl", "w") as wheel:
        wheel.writestr("pip/__init__.py", "")
        wheel.writestr("pip/__main__.py", "")
        wheel.writestr("pip-99.dist-info/METADATA", "Metadata-Version: 2.1\nName: pip\nVersion: 99")
        wheel.writestr("pip-99.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("pip-99.dist-info/RECORD", "")
    offline = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path}
    done = make_venv(clone, sys.executable, **no_ensurepip, **offline)
    assert done.returncode == 0 and has_pip(clone), done.stderr


def test_without_any_pip_it_says_how_to_get_one(clone, no_ensurepip, tmp_path):
    venv.create(tmp_path / "bare", symlinks=True)
    done = make_venv(clone, tmp_path / "bare/bin/python", **no_ensurepip)
    assert done.returncode == 1 and ".venv/bin/python .venv/get-pip.py" in done.stderr
    assert (clone / ".venv/bin/python").exists()


def test_an_old_or_missing_python_is_named(clone):
    done = make_venv(clone, "python2.1")
    assert done.returncode == 1 and "3.10 or later, and python2.1" in done.stderr
