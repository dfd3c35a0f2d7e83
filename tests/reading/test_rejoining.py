"""The commas at which YAML would split a value."""

from tests.helpers import read


def test_lists_need_no_brackets_inside_braces():
    given = "{kind: nim, piles: 2, 1, 1}"
    text = f"problems: [{{given: {given}, solve: {{algorithm: minimax}}, ask: value, best move}}]"
    assert read(text).answers() == {"1": {"value": 1, "best-move": [1]}}
