"""Sliding puzzles."""

import random
from collections import deque
from itertools import permutations

import pytest

from tests.helpers import answer, source, words
from tests.instances import PUZZLE


def distances(goal, width):
    """The fewest moves from each board that can reach the goal, by breadth-first search."""
    found, queue = {goal: 0}, deque([goal])
    while queue:
        board = queue.popleft()
        blank = board.index("_")
        for i, tile in enumerate(board):
            if abs(i // width - blank // width) + abs(i % width - blank % width) == 1:
                after = board.translate({ord(tile): "_", ord("_"): tile})
                if after not in found:
                    found[after] = found[board] + 1
                    queue.append(after)
    return found


@pytest.mark.parametrize("width", [2, 3, 6])
def test_puzzles_cost_what_breadth_first_says_and_parity_is_right(width):
    truth = distances("12345_", width)

    def typed(board):
        return [list(board[i : i + width]) for i in range(0, 6, width)]

    for tiles in random.Random(width).sample(list(permutations("12345_")), 40):
        for heuristic in ("manhattan", "misplaced / 2"):
            given = {
                "kind": "sliding-puzzle",
                "start": typed(tiles),
                "goal": typed("12345_"),
                "heuristic": heuristic,
            }
            assert answer(given, {"algorithm": "astar"}, "cost") == truth.get("".join(tiles))
        # The proof that discarding is safe under half the heuristic.
        got = answer(given, {"algorithm": "astar", "duplicates": "discard"}, ["cost", "optimal"])
        assert got == {"cost": truth.get("".join(tiles)), "optimal": True}


def test_an_unsolvable_puzzle_needs_no_search():
    given = {**PUZZLE, "start": "213/8_4/765"}
    assert answer(given, {"algorithm": "bfs"}, "path", search=1) is None
    assert "1 inversion, an odd number" in words(source(given, {"algorithm": "bfs"}, "path"))


@pytest.mark.parametrize(
    "heuristic",
    ["manhattan", "0.5 * misplaced", "max(misplaced, manhattan)", "(manhattan + misplaced) / 2"],
)
def test_known_forms_are_proved_without_a_walk(heuristic):
    got = answer(
        {**PUZZLE, "heuristic": heuristic}, None, ["admissible", "consistent", "optimal"], search=1
    )
    assert all(got.values())
