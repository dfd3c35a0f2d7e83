"""Sharing out a sheet's points among its parts, their asks and their explanations."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from generator.core.numbers import Exact, decimal
from generator.core.records import NamedTuple
from generator.spec.explanations import to_be_explained
from generator.spec.sheet import Part, Sheet


class Share(NamedTuple):
    """The points of a part that go to none below it."""

    part: Part
    points: Fraction
    partial_credit: bool

    @property
    def is_essay(self) -> bool:
        """Whether the part wants an answer that only a person can mark, and has no ask."""
        return not self.part.asks and (self.points > 0 or bool(self.part.keys.answer))

    @property
    def for_explanation(self) -> Fraction:
        return self.points - sum(self.worths()) if self.part.asks else Fraction(0)

    def worths(self) -> list[Fraction]:
        """The points for each ask's answer. What they leave is for an explanation."""
        part = self.part
        if not part.asks:
            return []
        if part.keys.explanation is not None:
            rest = max(Fraction(0), self.points - part.keys.explanation)
            return [rest / len(part.asks)] * len(part.asks)
        each = self.points / len(part.asks)
        return [each / 2 if explained else each for explained in to_be_explained(part)]


def points_in_words(points: Exact | None) -> str:
    if points is None:
        return ""
    return f"{decimal(points)} {'point' if points == 1 else 'points'}"


def shares(sheet: Sheet) -> Iterator[Share]:
    """One for each part, in reading order. On a sheet with no points, each ask counts as 1."""
    has_points = bool(sheet.points)
    for problem in sheet.problems:
        for share in _shared_out(problem, Fraction(problem.points or 0), sheet.keys.partial_credit):
            yield share if has_points else share._replace(points=Fraction(len(share.part.asks)))


def _shared_out(part: Part, points: Fraction, partial_credit: bool) -> Iterator[Share]:
    """The shares of a part that is worth these points, and of those below it."""
    if part.keys.partial_credit is not None:
        partial_credit = part.keys.partial_credit
    share = _equal_share(part, points)
    below = [
        (child, share if _takes_a_share(child) else Fraction(child.points or 0))
        for child in part.parts
    ]
    yield Share(part, points - sum(given for _, given in below), partial_credit)
    for child, given in below:
        yield from _shared_out(child, given, partial_credit)


def _equal_share(part: Part, points: Fraction) -> Fraction:
    """What its children's own points leave goes equally to its asks and each child without."""
    promised = sum(child.points or 0 for child in part.parts) + (part.keys.explanation or 0)
    takers = [child for child in part.parts if _takes_a_share(child)]
    if part.asks:
        takers.append(part)
    if not takers or promised > points:
        return Fraction(0)
    return (points - promised) / len(takers)


def _takes_a_share(part: Part) -> bool:
    """Whether a part wants an answer, and has no points of its own."""
    return part.points is None and any(below.asks or below.keys.answer for below in part.walk())
