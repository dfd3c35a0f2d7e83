"""Why a sliding puzzle cannot be solved: the parity of its inversions."""

from generator.core.words import count
from generator.topics.search.kinds.inversions import count_inversions


def why_unsolvable(start: bytes, goal: bytes, width: int) -> str:
    """The argument, or "" if the goal can be reached. Boards are row by row, with 0 the blank."""
    inversions = count_inversions([goal.index(tile) for tile in start if tile != 0])
    height = len(goal) // width
    if width == 1 or height == 1:
        return _in_one_line(inversions)
    if width % 2 == 1:
        return _with_odd_width(inversions, width)
    rows = abs(start.index(0) // width - goal.index(0) // width)
    return _with_even_width(inversions, width, rows)


def _in_one_line(inversions: int) -> str:
    if inversions == 0:
        return ""
    pairs = count(inversions, "inversion")
    return f"Tiles in one line cannot pass each other, and the start has {pairs}."


def _with_odd_width(inversions: int, width: int) -> str:
    if inversions % 2 == 0:
        return ""
    return (
        f"{_what_moves_do(width)}, so the parity of the number of inversions never changes. "
        f"The start has {count(inversions, 'inversion')}, an odd number, and the goal has none."
    )


def _with_even_width(inversions: int, width: int, rows: int) -> str:
    """Here it also matters how many `rows` the blank is from its place."""
    total = inversions + rows
    if total % 2 == 0:
        return ""
    return (
        f"{_what_moves_do(width)}, and moves the blank by one row, so the parity of the "
        "inversions plus the blank’s distance in rows from its place never changes. That sum is "
        f"{inversions} + {rows} = {total} at the start, which is odd, and 0 at the goal."
    )


def _what_moves_do(width: int) -> str:
    return (
        "Read the tiles row by row, and call a pair an inversion if the goal has it in the other "
        "order. A sideways move changes no pair. "
        f"An up or down move takes one tile past {count(width - 1, 'other')}"
    )
