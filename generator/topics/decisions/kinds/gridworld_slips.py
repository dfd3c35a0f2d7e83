"""Numbers in a gridworld's picture that cannot be meant as its terminals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from generator.core.numbers import Exact
from generator.reading.moves import DIRECTIONS
from generator.topics.decisions.kinds.gridworld_reading import FREE, START, Squares

# A living reward such as -0.04 is at most one part in so many of the largest terminal.
_PARTS_OF_A_TERMINAL = 10
_MOST_DOUBTED = 3  # of the commonest numbers


def living_reward_in(picture: Squares) -> Exact | None:
    """The number that fills the cells which are meant to be free, if one plainly does.

    It is tiny, or walls another terminal off. Beside a `.`, it must also be repeated.
    """
    counts = Counter(square for row in picture for square in row if not isinstance(square, str))
    has_free_cell = any(FREE in row for row in picture)
    largest = max((max(number, -number) for number in counts), default=0)
    for number, times in counts.most_common(_MOST_DOUBTED):
        size = max(number, -number)
        is_tiny = 0 < size < 1 and size * _PARTS_OF_A_TERMINAL <= largest
        if (times > 1 or not has_free_cell) and (is_tiny or _walls_off(number, picture)):
            return number
    return None


def _walls_off(number: Exact, picture: Squares) -> bool:
    """Whether the cells with some other number all lie behind those with this one."""
    beside: dict[Exact, set[str | Exact]] = {}
    for row, squares in enumerate(picture):
        for column, square in enumerate(squares):
            if not isinstance(square, str) and square != number:
                beside.setdefault(square, set()).update(_around(row, column, picture))
    return any(number in near and near.isdisjoint((FREE, START)) for near in beside.values())


def _around(row: int, column: int, picture: Squares) -> Iterator[str | Exact]:
    for down, right in DIRECTIONS.values():
        if 0 <= row + down < len(picture) and 0 <= column + right < len(picture[0]):
            yield picture[row + down][column + right]
