"""The set-up script, on pretend machines whose programs only log their calls."""

import os
import pty
import shutil
import subprocess

import pytest

from tests.helpers import ROOT

PRESENT = {"pdflatex": "", "dot": "", "kpsewhich": 'printf "%s\\n" "$@"'}


def set_up(tmp_path, programs, user=0, reply=None):
    log = tmp_path / "log"
    log.touch()
    for name in ("sh", "grep", "env"):
        (tmp_path / name).symlink_to(shutil.which(name))
    for name, script in {
        "id": f"echo {user}",
        "uname": "echo Linux",
        "python3": "",
        **programs,
    }.items():
        logging = f'echo {name} "$@" >> "{log}"' if script is None else script
        (tmp_path / name).write_text(f"#!/bin/sh\n{logging}\n")
        (tmp_path / name).chmod(0o755)
    ours, theirs = pty.openpty()
    os.write(ours, reply or b"")
    command = [tmp_path / "sh", ROOT / ".ci/system-packages"]
    stdin = theirs if reply else subprocess.DEVNULL
    done = subprocess.run(
        command,
        env={"PATH": str(tmp_path)},
        cwd=tmp_path,
        stdin=stdin,
        capture_output=True,
        text=True,
    )
    os.close(ours)
    os.close(theirs)
    return done, log.read_text()


def test_a_ready_machine_is_left_alone(tmp_path):
    done, log = set_up(tmp_path, {**PRESENT, "apt-get": None})
    assert (done.returncode, done.stdout, log) == (0, "", "")


@pytest.mark.parametrize("manager", ["apt-get", "dnf", "brew"])
def test_what_is_missing_is_named_and_installed(tmp_path, manager):
    done, log = set_up(tmp_path, {manager: None, "sudo": None})
    assert done.returncode == 0 and "Missing: TeX Graphviz" in done.stdout
    assert "texlive" in log and "graphviz" in log and "sudo" not in log


@pytest.mark.parametrize(("reply", "installs"), [(b"y\n", True), (b"n\n", False)])
def test_a_terminal_is_asked_first_and_sudo_is_for_others(tmp_path, reply, installs):
    done, log = set_up(tmp_path, {"dnf": None, "sudo": None}, user=1000, reply=reply)
    assert (done.returncode == 0, log.startswith("sudo dnf install")) == (installs, installs)


def test_without_the_means_it_prints_the_command(tmp_path):
    done, log = set_up(tmp_path, {"dnf": None}, user=1000)
    assert (done.returncode, log) == (1, "") and "sudo dnf install -y" in done.stderr
