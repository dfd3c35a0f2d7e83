import pytest

from generator.classroom.papers.hashes import MASK, masked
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
        "7 6 # 0 / 6 5 # 1 / 5 4 3 2  # 2 walls",
        "|\n    7 6 # 0\n    6 5 # 1\n    5 4 3 2",
        "  # by rows\n    7 6 # 0  # top\n    6 5 # 1\n    # checked\n    5 4 3 2",
        "[[7, 6, #, 0], [6, 5, #, 1], [5, 4, 3, 2]]",
        "7 6 X 0 / 6 5 X 1 / 5 4 3 2 # 1",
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
    "text",
    [
        "cost: 12 #2",
        "cost: 12 # 5 / 7",
        "cost: #2 is hard",
        "cost: # 12",
        "value: 1/2 # 2/4",
        "order: A B #3rd try",
        "q: #1\n  cost: 3",
        "q:  # 2\n  # 1 2 / 3 4\n  cost:\n#1 #2",
        "costs:\n  # 4 X 0\n  # 3 2 1",
        "costs:\n  4 X 0\n  # 3 2 2\n  3 2 1",
        "order:\n  #1\n  - A\n  - B #2",
    ],
)
def test_a_comment_stays_one(text):
    assert MASK not in masked(text)
