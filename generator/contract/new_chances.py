"""Other chances for variants, near enough to the old ones that their story still holds."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import lcm
from operator import sub
from typing import TYPE_CHECKING

from generator.core.numbers import Exact

if TYPE_CHECKING:
    from generator.core.dice import Dice

Row = tuple[Exact, ...]

_RARE = Fraction(1, 20)
_RAREST = Fraction(1, 10_000)
# A chance may move by its own size, but within these bounds.
_LEAST_REACH, _MOST_REACH = Fraction(1, 10), Fraction(1, 5)
_PARTS = (20, 100, 1000, 10_000, 100_000)  # into which a row is cut, unless it is one of tenths
_PARTS_FOR_EACH_CHANCE = 4
_MOST_CHANCES_IN_TENTHS = 4
_MOST_OWN_PARTS, _MOST_HALVED_PARTS = 20, 5
_DRAWS_OF_A_ROW = 12


def new_table(rows: Sequence[Row], dice: Dice, thorough: bool) -> list[Row]:
    """Equal rows stay equal and others stay apart, so that a cause stays a cause.

    A row for which no new one turns up stays as it is. If `thorough`, tenths may get finer.
    """
    ranked = sorted(set(rows))
    new = {row: row for row in ranked}
    taken = set(ranked)
    for rank in dice.shuffled(range(len(ranked))):
        row = ranked[rank]
        neighbors = [other for other in ranked[max(rank - 1, 0) : rank + 2] if other != row]
        taken.remove(row)
        for drawn in _drawn_rows(row, _parts_for(row, thorough), dice):
            if not _is_like(row, drawn) or drawn in taken:
                continue
            if all(_keeps_gap(row, other, drawn, new[other]) for other in neighbors):
                new[row] = drawn
                break
        taken.add(new[row])
    return [new[row] for row in rows]


def new_simple_row(row: Row, dice: Dice, thorough: bool) -> Row:
    """For chances that are multiplied again and again by hand: thirds stay thirds.

    The parts are halved if the chances are all equal, or if they are few and it must be `thorough`.
    """
    parts = lcm(*(chance.denominator for chance in row))
    if parts > _MOST_OWN_PARTS:
        parts = _parts_for(row, thorough)
    elif len(set(row) - {0}) == 1 or (thorough and parts <= _MOST_HALVED_PARTS):
        parts *= 2
    return next(_drawn_rows(row, parts, dice), row)


def _keeps_gap(first: Row, second: Row, new_first: Row, new_second: Row) -> bool:
    """Whether two rows keep at least half of their greatest difference, in its direction."""
    gaps = list(map(sub, first, second))
    gap = max(gaps, key=abs)
    new_gap = new_first[gaps.index(gap)] - new_second[gaps.index(gap)]
    return bool(2 * new_gap * gap >= gap * gap)


def _is_like(row: Row, new: Row) -> bool:
    """Whether each chance is near its old one, and a lone favorite is still alone."""
    if new.count(max(new)) > 1 and row.count(max(row)) == 1:
        return False
    return all(
        abs(Fraction(chance - old)) <= min(max(old, _LEAST_REACH), _MOST_REACH)
        for old, chance in zip(row, new, strict=True)
        if old
    )


def _drawn_rows(row: Row, parts: int, dice: Dice) -> Iterator[Row]:
    """The same things are possible in each, and what was likelier is no less likely."""
    rising = sorted(chance for chance in row if chance)
    ranks = {index: bisect_left(rising, chance) for index, chance in enumerate(row) if chance}
    is_rare = len(rising) == 2 and rising[0] < _RARE
    borders = [round(border * parts) for border in accumulate(rising[:-1])]
    for _ in range(_DRAWS_OF_A_ROW):
        possible = sorted(dice.shuffled(ranks), key=ranks.__getitem__)
        if is_rare:
            rare = _as_rare(rising[0], dice)
            chances = [rare, 1 - rare]
        else:
            shares = sorted(_shifted(borders, parts, dice))
            if shares[0] <= 0:
                continue
            chances = [Fraction(share, parts) for share in shares]
        new: dict[int, Exact] = dict(zip(possible, chances, strict=True))
        yield tuple(new.get(index, 0) for index in range(len(row)))


def _as_rare(chance: Exact, dice: Dice) -> Fraction:
    """One digit, in about the same place."""
    place = Fraction(1, 100)
    while place > chance and place > _RAREST:
        place /= 10
    return place * dice.between(1, 5)


def _parts_for(row: Row, thorough: bool) -> int:
    chances = [chance for chance in row if chance]
    are_tenths = all(10 % chance.denominator == 0 for chance in chances)
    if are_tenths and len(chances) <= _MOST_CHANCES_IN_TENTHS and not thorough:
        return 10
    return next(parts for parts in _PARTS if parts >= _PARTS_FOR_EACH_CHANCE * len(chances))


def _shifted(borders: Sequence[int], parts: int, dice: Dice) -> list[int]:
    """How many parts each chance has, once each border between two is moved a little."""
    reach = max(1, int(parts * _MOST_REACH / max(1, len(borders))))
    cuts = sorted(border + dice.between(-reach, reach) for border in borders)
    return [end - start for start, end in pairwise([0, *cuts, parts])]
