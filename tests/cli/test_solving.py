"""The command solve."""

import json

from tests.cli.helpers import only_programs, write
from tests.helpers import SHIPPED


def test_json_needs_no_other_program(cli, monkeypatch):
    only_programs(monkeypatch)
    assert json.loads(cli("solve", write("a.yaml"), "--json").out)["q"]["values"]["value"] == 1


def test_a_key_in_plain_text_needs_no_other_program(cli, monkeypatch):
    only_programs(monkeypatch)
    for sheet in SHIPPED:
        ran = cli("solve", sheet)
        assert ran.status == 0
        assert "Answer:" in ran.out
        assert "\x02" not in ran.out
