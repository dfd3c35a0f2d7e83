"""State spaces given by rules."""

from tests.helpers import answer


def test_missionaries_and_cannibals_take_eleven_crossings():
    actions = [
        {"name": f"{m}m{c}c", "set": {"m": f"m - b * {m}", "c": f"c - b * {c}", "b": "-b"}}
        for m, c in [(1, 0), (2, 0), (0, 1), (0, 2), (1, 1)]
    ]
    legal = "0 <= m <= 3 and 0 <= c <= 3 and (m == 0 or m == 3 or m == c)"
    given = {
        "kind": "rules",
        "start": {"m": 3, "c": 3, "b": 1},
        "goal": "m + c == 0",
        "legal": legal,
        "actions": actions,
    }
    assert answer(given, {"algorithm": "bfs"}, "cost") == 11
