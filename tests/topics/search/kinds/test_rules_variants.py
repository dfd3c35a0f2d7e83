"""Variants of rules start elsewhere in the same puzzle."""

import pytest

from tests.helpers import ROOT, read, source

COUNTING = {
    "kind": "rules",
    "start": {"n": 1},
    "goal": "n == 40",
    "legal": "n <= 40",
    "actions": [{"name": "add", "set": {"n": "n + 1"}}, {"name": "double", "set": {"n": "2 * n"}}],
}
JUGS = ROOT / "problems" / "examples" / "rules.yaml"
BFS = {"algorithm": "bfs"}


def test_the_jugs_start_in_other_states_that_pouring_reaches(cli, tmp_path):
    assert cli("variants", JUGS, "-n", 8).status == 0
    sheets = [read(path) for path in tmp_path.glob("variants/rules-*.yaml")]
    starts = {sheet.problems[0].case.problem.initial() for sheet in sheets}
    assert len(starts) > 1
    assert len({str(sheet.answers()) for sheet in [read(JUGS), *sheets]}) == 9
    assert all(big in (0, 4) or small in (0, 3) for big, small in starts)
    assert not any(2 in start for start in starts)


def test_rules_that_reach_only_goals_say_why_they_cannot_vary(cli, tmp_path):
    given = {**COUNTING, "start": {"n": 39}}
    (tmp_path / "a.yaml").write_text(source(given, BFS, "path", vary=True))
    assert "these rules reach none" in cli("variants", "a.yaml", "-n", 1).err


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("Get from 1 to 40.", "start"),
        ("Start with the number 1.", "start"),
        ("At first n = 1.", "start"),
        ("Get from {start} to 40. You may add 1.", None),
        ("Try the actions in the order add, double.", "actions"),
        ("Numbers from 10 up are large.", None),
    ],
)
def test_a_text_that_spells_out_the_start_is_noticed(text, quoted):
    problem = read(source(COUNTING, BFS, "path")).problems[0].case.problem
    assert problem.quoted_in(text) == quoted
    assert problem.placeholders() == {"start": "1", "goal": "n = 40", "actions": "add and double"}
