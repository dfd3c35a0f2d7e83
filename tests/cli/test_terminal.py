"""Progress and JSON."""

import ctypes
import json
import sys
from types import SimpleNamespace

import pytest

from generator.cli.terminal import Progress, accepts_escapes, command_line
from generator.core.json_text import json_text
from tests.cli.helpers import wait_for


def test_json_text_keeps_every_value():
    data = {"a": [1, {"b": [], "c": {}}, [None, "é"]], "d": True}
    assert json.loads(json_text(data)) == data


def test_json_text_may_be_of_any_depth():
    deep = []
    for _ in range(5000):
        deep = [deep]
    assert json_text(deep) == "[" * 5001 + "]" * 5001


def test_slow_work_shows_progress_at_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with Progress("typesetting", patience=0) as progress:
        wait_for(lambda: progress.showing)
    assert "typesetting (" in capsys.readouterr().err


def test_variants_tells_which_one_it_is_at(cli, monkeypatch, tmp_path):
    statuses = []
    monkeypatch.setattr(Progress, "report", lambda _, status: statuses.append(status))
    sheet = "problems: [{vary: true, given: {kind: queens, n: 5}, solve: %s, ask: assignments}]"
    climb = "{algorithm: hill-climbing, start: [1, 1, 1, 2, 2]}"
    (tmp_path / "climb.yaml").write_text(sheet % climb)
    assert cli("variants", "climb.yaml", "-n", 2).status == 0
    drawing = ["drawing variant 1 of 2", "drawing variant 2 of 2"]
    assert statuses == [*drawing, "writing variant 1", "writing variant 2"]


@pytest.mark.parametrize(
    ("platform", "line"),
    [("linux", r"build 'week\1.yaml' 'a b'"), ("win32", r'build week\1.yaml "a b"')],
)
def test_a_command_is_quoted_for_the_systems_shell(monkeypatch, platform, line):
    monkeypatch.setattr(sys, "platform", platform)
    assert command_line(["build", r"week\1.yaml", "a b"]) == line


@pytest.mark.parametrize("agrees", [True, False])
def test_a_windows_console_gets_escapes_only_if_it_agrees_to_them(monkeypatch, agrees):
    virtual_terminal_processing = 0x4

    def set_console_mode(handle, mode):
        assert handle.value == 44 and mode & virtual_terminal_processing
        return int(agrees)

    kernel32 = SimpleNamespace(SetConsoleMode=set_console_mode)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle={2: 44}.get))
    monkeypatch.setattr(sys, "platform", "win32")
    assert accepts_escapes(SimpleNamespace(isatty=lambda: True, fileno=lambda: 2)) == agrees
    assert not accepts_escapes(SimpleNamespace(isatty=lambda: False))
