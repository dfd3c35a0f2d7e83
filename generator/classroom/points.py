"""Sharing out a sheet's points among its parts."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from generator.spec.sheet import Part, Sheet


def own_points(sheet: Sheet) -> Iterator[tuple[Part, Fraction]]:
    """Each part, with the points that go to none below it. On a sheet with none, 1 for each ask."""
    if not sheet.points:
        yield from ((part, Fraction(len(part.asks))) for part in sheet.walk())
        return
    for problem in sheet.problems:
        yield from _shared_out(problem, Fraction(problem.points or 0))


def _shared_out(part: Part, points: Fraction) -> Iterator[tuple[Part, Fraction]]:
    """The shares of a part that is worth these points, and of those below it."""
    share = _equal_share(part, points)
    below = [
        (child, share if _takes_a_share(child) else Fraction(child.points or 0))
        for child in part.parts
    ]
    yield part, max(Fraction(0), points - sum(given for _, given in below))
    for child, given in below:
        yield from _shared_out(child, given)


def _equal_share(part: Part, points: Fraction) -> Fraction:
    """What its children's own points leave goes equally to its asks and each child without."""
    promised = sum(child.points or 0 for child in part.parts)
    takers = [child for child in part.parts if _takes_a_share(child)]
    if part.asks:
        takers.append(part)
    if not takers or promised > points:
        return Fraction(0)
    return (points - promised) / len(takers)


def _takes_a_share(part: Part) -> bool:
    """Whether a part wants an answer, and has no points of its own."""
    return part.points is None and any(below.asks or below.keys.answer for below in part.walk())
