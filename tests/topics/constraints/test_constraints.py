"""What the pages say about constraints, and the instances that other tests share."""

from tests.helpers import source, words

AUSTRALIA = {
    "kind": "map",
    "colors": ["red", "green", "blue"],
    "regions": ["WA", "NT", "Q", "NSW", "V", "SA", "T"],
    "borders": [
        pair.split("-")
        for pair in ["WA-NT", "WA-SA", "NT-SA", "NT-Q", "SA-Q", "SA-NSW", "SA-V", "Q-NSW", "NSW-V"]
    ],
}


def test_no_solution_says_why():
    clash = {**AUSTRALIA, "assigned": {"WA": "red", "NT": "red"}}
    assert "already breaks a constraint: WA ≠ NT" in words(
        source(clash, {"algorithm": "backtracking"}, "solution")
    )
    steps = words(source({"kind": "queens", "n": 2}, {"algorithm": "backtracking"}, "assignments"))
    assert "Q2=2 | clash: Q1 must not attack Q2; back to Q1" in steps
