"""What the pages say about constraints."""

from tests.helpers import source, words
from tests.instances import AUSTRALIA


def test_no_solution_says_why():
    clash = {**AUSTRALIA, "assigned": {"WA": "red", "NT": "red"}}
    assert "already breaks a constraint: WA ≠ NT" in words(
        source(clash, {"algorithm": "backtracking"}, "solution")
    )
    steps = words(source({"kind": "queens", "n": 2}, {"algorithm": "backtracking"}, "assignments"))
    assert "Q2=2 | clash: Q1 must not attack Q2; back to Q1" in steps
