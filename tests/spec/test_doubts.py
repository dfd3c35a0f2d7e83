"""A `correct` beside a computed answer."""

import pytest

from tests.helpers import mistakes, read, source

GRAPH = {"kind": "graph", "edges": "S-A 1, A-G 2, S-G 5", "start": "S", "goal": "G"}


def sheet(ask, **keys):
    return source(GRAPH, {"algorithm": "ucs"}, ask, text="Which?", **keys)


@pytest.mark.parametrize(
    ("ask", "keys", "computed"),
    [
        ("cost", {"choices": [3, 5, 8], "correct": 5}, "3"),
        ("cost", {"choices": [3, 5, "none of these"], "correct": "C"}, "3"),
        ("cost", {"choices": [4, 5], "correct": 5}, "3"),
        ("cost", {"correct": 5}, "3"),
        ("path", {"choices": ["S-G", "S-A-G"], "correct": "A"}, "S, A, G"),
        ("optimal", {"correct": "false"}, "yes"),
    ],
)
def test_one_that_contradicts_it_is_refused(ask, keys, computed):
    (found,) = mistakes(sheet(ask, **keys))
    assert f"this contradicts `{ask}`, which comes to `{computed}`" in found.message


@pytest.mark.parametrize(
    ("ask", "keys"),
    [
        ("cost", {"choices": [3, 5, 8], "correct": 3}),
        ("cost", {"choices": [4, 5, "none of these"], "correct": "C"}),
        ("path", {"choices": ["a queue", "a stack"], "correct": "A"}),
        (["path", "cost"], {"correct": 3}),
    ],
)
def test_one_that_agrees_or_is_about_something_else_stays(ask, keys):
    assert "correct" in read(sheet(ask, **keys)).answers()["q"]
