import pytest

from tests.classroom.helpers import ASTAR, BACKTRACKING, MINIMAX, QUEENS
from tests.helpers import source
from tests.instances import LOSSY


@pytest.mark.parametrize(
    ("given", "solve", "ask", "typed", "says"),
    [
        (LOSSY, {"algorithm": "bfs"}, "order", "[S, A, B, G]", "`successors: reversed`"),
        (LOSSY, ASTAR, "cost", "6", "6 is right with `duplicates: discard`"),
        (QUEENS, BACKTRACKING, "steps", "8", "8 is right with `count: consistent`"),
        (QUEENS, BACKTRACKING, "steps", "9", "`count: consistent` and `count-root: true`"),
        ({"kind": "nim", "piles": [1]}, MINIMAX, "value", "+1", "`last-stick: wins`"),
    ],
)
def test_a_convention_that_explains_a_wrong_answer_is_named(check, given, solve, ask, typed, says):
    ran = check(source(given, solve, ask), f"q:\n  {ask}: {typed}\n")
    assert ran.status == 1
    assert says in ran.out


def test_no_convention_is_named_if_none_explains_the_answer(check):
    ran = check(source(QUEENS, BACKTRACKING, "steps"), "q: {steps: 1000}")
    assert ran.out == "q, steps: wrong\n0 of 1 right\n"
