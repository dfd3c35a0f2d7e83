"""Game trees given outright."""

from tests.helpers import answer


def test_given_probabilities_are_exact():
    tree = [{"p": "0.1", "value": 3}, {"p": "9/10", "name": "B", "children": [1, 2]}]
    given = {"kind": "game-tree", "layers": ["chance", "max"], "tree": tree}
    assert answer(given, {"algorithm": "expectiminimax"}, "value") == "21/10"
