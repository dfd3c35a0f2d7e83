"""Game trees, as people type them."""

import pytest

from tests.helpers import read, refusal, typed


@pytest.mark.parametrize(
    "tree",
    [
        "{A: {B: [4, 11], C: [2, 7]}}",
        "{A: [{B: [4, 11]}, {C: 2 7}]}",
        "{A: [B, C], B: [4, 11], C: [2, 7]}",
        "\n  A:\n    B: 4, 11\n    C: {name: C, children: [2, 7]}",
    ],
)
def test_a_tree_as_nested_names(tree):
    sheet = read(typed(f"kind: game-tree\ntree: {tree}", "{algorithm: minimax}", "values"))
    found = sheet.answers()["q"]["values"]
    assert [(node["label"], node["value"]) for node in (found, *found["children"])] == [
        ("A", 4),
        ("B", 4),
        ("C", 2),
    ]


@pytest.mark.parametrize(
    ("tree", "says"),
    [
        ("{A: [B, C], B: [4], C: [B]}", "appears twice"),
        ("{A: [B], B: [4], C: [2]}", "not below the root"),
        ("{A: [B], B: [A]}", "not a number"),
        ("[{0.3: 10, 0.7: 2}]", "write a probability"),
        ("{min: [{max: [1, 2]}]}", "`layers` gives its level to max"),
        ("[[(0.5, -8), (0.5, -2)], -1]\nlayers: max, chance", "{p: 0.5, value: 3}"),
        ("[[3, 9], [4, 5]]\nlayers: min", "`[min, max]`"),
        ("[1, 2, 3, 4]\nlayers: max min max", "nest the leaves"),
        ("[{p: 0.5, val: 3}]", "did you mean `value`"),
    ],
)
def test_a_slip_in_a_tree_is_named(tree, says):
    assert says in refusal(f"kind: game-tree\ntree: {tree}")[1]
