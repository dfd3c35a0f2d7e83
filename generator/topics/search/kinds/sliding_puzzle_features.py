"""The textbook's heuristics for a sliding puzzle. None counts the blank, which is tile 0."""

from collections.abc import Callable
from operator import getitem, ne

from generator.topics.search.kinds.inversions import count_inversions


def inversions_from(goal: bytes, state: bytes) -> int:
    """The pairs of tiles that the goal has in the other order, reading row by row."""
    return count_inversions([goal.index(tile) for tile in state if tile != 0])


def misplaced_from(goal: bytes) -> Callable[[bytes], int]:
    """The function that counts a state's tiles that are out of place."""
    home_of_blank = goal.index(0)

    def misplaced(state: bytes) -> int:
        unlike: int = sum(map(ne, state, goal))
        if state[home_of_blank] == 0:
            return unlike
        return unlike - 1

    return misplaced


def manhattan_from(goal: bytes, width: int) -> Callable[[bytes], int]:
    """The function that adds up how far each of a state's tiles is from its place."""

    def distance(place: int, tile: int) -> int:
        if tile == 0:
            return 0
        row, column = divmod(place, width)
        home_row, home_column = divmod(goal.index(tile), width)
        return abs(row - home_row) + abs(column - home_column)

    numbers = range(len(goal))
    distances = [[distance(place, tile) for tile in numbers] for place in numbers]

    def manhattan(state: bytes) -> int:
        # `map` looks up distances[place][tile] for each place, faster than a loop could.
        return sum(map(getitem, distances, state))

    return manhattan
