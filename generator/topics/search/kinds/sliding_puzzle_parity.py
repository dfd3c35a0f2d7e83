"""Which boards a sliding puzzle can reach: the parity of their inversions."""

from math import factorial

from generator.core.words import count
from generator.topics.search.kinds.sliding_puzzle_features import inversions_from
from generator.topics.search.problem import Reach, Reasons

_INVERSION = (
    "Read the tiles row by row, and call a pair an inversion if the goal has it in the other order."
)


def why_unsolvable(start: bytes, goal: bytes, width: int) -> Reasons:
    """The argument, unless the goal can be reached. Boards are row by row, with 0 the blank."""
    inversions = inversions_from(goal, start)
    height = len(goal) // width
    if width == 1 or height == 1:
        return _in_one_line(inversions)
    if width % 2 == 1:
        return _with_odd_width(inversions, width)
    rows = abs(start.index(0) // width - goal.index(0) // width)
    return _with_even_width(inversions, width, rows)


def boards_reached(height: int, width: int) -> Reach:
    """From any start."""
    places = height * width
    if width == 1 or height == 1:
        fixed = "Tiles in one line cannot pass each other, so only the blank’s place varies."
        return Reach(places, (fixed,))
    kept = "the number of inversions (pairs of tiles out of order, read row by row)"
    if width % 2 == 0:
        kept += " plus the blank’s row"
    half = factorial(places) // 2
    argument = (
        f"The tiles and the blank can stand in {places}! ways.",
        f"{_what_moves_do(width)}. So {kept} keeps its parity.",
        "Half of all boards have the start’s parity, and by Johnson and Story’s theorem "
        f"each of those can be reached: {places}!/2 = {half:,}.",
    )
    return Reach(half, argument)


def _in_one_line(inversions: int) -> Reasons:
    if inversions == 0:
        return ()
    pairs = count(inversions, "inversion")
    return (f"Tiles in one line cannot pass each other, and the start has {pairs}.",)


def _with_odd_width(inversions: int, width: int) -> Reasons:
    if inversions % 2 == 0:
        return ()
    return (
        _INVERSION,
        f"{_what_moves_do(width)}.",
        "So the parity of the number of inversions never changes.",
        f"The start has {count(inversions, 'inversion')}, an odd number, and the goal has none.",
    )


def _with_even_width(inversions: int, width: int, rows: int) -> Reasons:
    """Here it also matters how many `rows` the blank is from its place."""
    total = inversions + rows
    if total % 2 == 0:
        return ()
    return (
        _INVERSION,
        f"{_what_moves_do(width)}, and moves the blank by one row.",
        "So the inversions plus the blank’s distance in rows from its place keep their parity.",
        f"That is {inversions} + {rows} = {total} at the start, which is odd, but 0 at the goal.",
    )


def _what_moves_do(width: int) -> str:
    return (
        "A sideways move changes no pair. "
        f"An up or down move takes one tile past {count(width - 1, 'other')}"
    )
