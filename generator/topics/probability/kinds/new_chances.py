"""Other chances for a table, near enough to the old ones that its story still holds."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from operator import sub
from typing import TYPE_CHECKING

from generator.core.numbers import Exact
from generator.topics.probability.net import Row

if TYPE_CHECKING:
    from generator.core.dice import Dice

_RARE = Fraction(1, 20)
_RAREST = Fraction(1, 10_000)
# A chance may move by its own size, but within these bounds.
_LEAST_REACH, _MOST_REACH = Fraction(1, 10), Fraction(1, 5)
_PARTS = (20, 100, 1000)  # into which a row is cut, unless it is one of tenths
_PARTS_FOR_EACH_CHANCE = 4
_MOST_CHANCES_IN_TENTHS = 4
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
        for _ in range(_DRAWS_OF_A_ROW):
            drawn = _drawn_row(row, dice, thorough)
            is_apart = all(_keeps_gap(row, other, drawn, new[other]) for other in neighbors)
            if is_apart and drawn not in taken and _is_like(row, drawn):
                new[row] = drawn
                break
        taken.add(new[row])
    return [new[row] for row in rows]


def _keeps_gap(first: Row, second: Row, new_first: Row, new_second: Row) -> bool:
    """Whether two rows keep at least half of their greatest difference, in its direction."""
    gaps = list(map(sub, first, second))
    gap = max(gaps, key=abs)
    new_gap = new_first[gaps.index(gap)] - new_second[gaps.index(gap)]
    return bool(2 * new_gap * gap >= gap * gap)


def _is_like(row: Row, new: Row) -> bool:
    """Whether each chance is near its old one, and a lone favorite is still alone."""
    if row.count(max(row)) == 1 and new.count(max(new)) > 1:
        return False
    return all(
        chance > 0 and abs(Fraction(chance - old)) <= min(max(old, _LEAST_REACH), _MOST_REACH)
        for old, chance in zip(row, new, strict=True)
        if old
    )


def _drawn_row(row: Row, dice: Dice, thorough: bool) -> Row:
    """What was impossible stays so, and what was likelier is no less likely."""
    possible = dice.shuffled(index for index, chance in enumerate(row) if chance)
    possible.sort(key=lambda index: row[index])
    rising = [row[index] for index in possible]
    if len(rising) == 2 and rising[0] < _RARE:
        rare = _as_rare(rising[0], dice)
        chances = [rare, 1 - rare]
    else:
        chances = sorted(_shifted(rising, _parts_for(rising, thorough), dice))
    new: dict[int, Exact] = dict(zip(possible, chances, strict=True))
    return tuple(new.get(index, 0) for index in range(len(row)))


def _as_rare(chance: Exact, dice: Dice) -> Fraction:
    """One digit, in about the same place."""
    place = Fraction(1, 100)
    while place > chance and place > _RAREST:
        place /= 10
    return place * dice.between(1, 5)


def _parts_for(chances: Sequence[Exact], thorough: bool) -> int:
    are_tenths = all(10 % chance.denominator == 0 for chance in chances)
    if are_tenths and len(chances) <= _MOST_CHANCES_IN_TENTHS and not thorough:
        return 10
    return next(parts for parts in _PARTS if parts >= _PARTS_FOR_EACH_CHANCE * len(chances))


def _shifted(chances: Sequence[Exact], parts: int, dice: Dice) -> list[Fraction]:
    """With each border between two chances moved a little."""
    reach = max(1, int(parts * _MOST_REACH / max(1, len(chances) - 1)))
    borders = accumulate(chances[:-1])
    cuts = sorted(round(border * parts) + dice.between(-reach, reach) for border in borders)
    return [Fraction(end - start, parts) for start, end in pairwise([0, *cuts, parts])]
