import pytest

from tests.helpers import source

MAZE = source({"kind": "grid", "picture": "S.#G\n..#.\n....\n"}, None, "true-costs")
TREE = source(
    {"kind": "game-tree", "tree": [[5, 6], [1, 7, 8], [2, 9]]},
    {"algorithm": "alpha-beta"},
    "pruned-leaves",
)
each_file = pytest.mark.parametrize("top", ["", "name: [not YAML\n"], ids=["valid", "salvaged"])


@each_file
@pytest.mark.parametrize(
    "answer",
    [
        "7 6 # 0 / 6 5 # 1 / 5 4 3 2",
        "7 6 # 0 / 6 5 # 1 / 5 4 3 2  # with walls",
        "|\n    7 6 # 0\n    6 5 # 1\n    5 4 3 2",
        "  # by rows\n    7 6 # 0  # top\n    6 5 # 1\n    # checked\n    5 4 3 2",
        "[[7, 6, #, 0], [6, 5, #, 1], [5, 4, 3, 2]]",
    ],
)
def test_a_maze_keeps_its_walls(check, top, answer):
    assert check(MAZE, f"{top}q:  # 1\n  true-costs: {answer}\n").status == 0


@each_file
@pytest.mark.parametrize(
    "answer",
    [
        "#4 #5 #7",
        "#4, #5 and #7  # not #6",
        "[#4,#5, #7]",
        "leaves #4 #5 #7",
        "\n    - #4\n    - #5\n    - #7",
        "\n    #4 #5 #7",
    ],
)
def test_leaves_keep_their_number_signs(check, top, answer):
    assert check(TREE, f"{top}q:\n  pruned-leaves: {answer}\n").status == 0


@pytest.mark.parametrize(
    ("answer", "status"),
    [("4, 5, 7 # 6", 0), ("4, 5, 7\n    # 6", 0), ("4, 5 # 7", 1), ("4, 5, 7 #6", 1)],
)
def test_a_comment_has_no_digit_straight_after_its_sign(check, answer, status):
    assert check(TREE, f"q:\n  pruned-leaves: {answer}\n").status == status
