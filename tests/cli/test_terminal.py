"""Progress and JSON."""

import json
import sys

from generator.cli.terminal import Progress, json_text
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
