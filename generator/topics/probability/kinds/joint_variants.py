"""Other cells for a joint table, with the same zeros and, as a net would, the same independences.

A part below may ask about any of them, so the table is factored and each factor is drawn anew.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations
from math import lcm, prod
from typing import TYPE_CHECKING

from generator.contract.new_chances import new_table
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.probability.net import Net, Row
from generator.topics.probability.solvers.independence import Cells, product_checks
from generator.topics.probability.solvers.separation import Names

if TYPE_CHECKING:
    from generator.core.dice import Dice

_MOST_REORDERED = 5  # variables, whose every order is tried
_LONGEST_STORY_ROW = 3  # a longer row of a factor is redrawn as a whole table is
_DRAWS = 12
_ROUND_PARTS = (10, 20, 100, 200, 1000, 10_000, 100_000, 1_000_000)


class JointFactor(NamedTuple):
    """P(names | parents). It has a row for each setting of the parents that can happen."""

    names: Names
    parents: Names
    rows: dict[tuple[str, ...], Row]


def factored(net: Net, summed: Callable[[Names], Cells]) -> list[JointFactor]:
    """By the chain rule, in the order that leaves the fewest free numbers."""
    summed = cache(summed)

    @cache
    def parents_among(name: str, earlier: Names) -> Names:
        parents = earlier
        for other in earlier:
            rest = tuple(each for each in parents if each != other)
            checks = product_checks(summed((*rest, name, other)), len(rest), 1)
            if all(check.agrees for check in checks):
                parents = rest
        return parents

    def chained(order: Names) -> dict[str, Names]:
        return {name: parents_among(name, net.in_order(order[:n])) for n, name in enumerate(order)}

    def free_numbers(chain: dict[str, Names]) -> int:
        return sum((net.size([name]) - 1) * net.size(chain[name]) for name in chain)

    names = net.names
    orders = permutations(names) if len(names) <= _MOST_REORDERED else (names, names[::-1])
    groups = _grouped(min(map(chained, orders), key=free_numbers))
    return [_factor(net, *group, summed((*group[1], *group[0]))) for group in groups]


def _grouped(chain: dict[str, Names]) -> list[tuple[Names, Names]]:
    """P(A | C) P(B | A, C) is one factor, P(A, B | C)."""
    groups: list[tuple[Names, Names]] = []
    for name, parents in chain.items():
        for position, (names, above) in enumerate(groups):
            if {*names, *above} == set(parents):
                groups[position] = (*names, name), above
                break
        else:
            groups.append(((name,), parents))
    return groups


def _factor(net: Net, names: Names, parents: Names, cells: Cells) -> JointFactor:
    rows: dict[tuple[str, ...], Row] = {}
    for given in net.settings(parents):
        chances = [cells[(*given, *setting)] for setting in net.settings(names)]
        if total := sum(chances):
            rows[given] = tuple(chance / total for chance in chances)
    return JointFactor(names, parents, rows)


def new_cells(net: Net, factors: Sequence[JointFactor], dice: Dice, thorough: bool) -> list[Exact]:
    """Of a few draws, the first whose cells are no longer than the old, or else the shortest."""
    old = _multiplied(net, factors)
    drawn = []
    for _ in range(_DRAWS):
        new = _multiplied(
            net, [_redrawn(each, len(factors) == 1, dice, thorough) for each in factors]
        )
        if new != old and _parts(new) <= _parts(old):
            return new
        drawn.append(new)
    return min(drawn, key=lambda new: (new == old, _parts(new)))


def _parts(chances: Sequence[Exact]) -> int:
    """Into how many equal parts 1 is cut to write these, such as 100 for two decimal places."""
    least = lcm(*(chance.denominator for chance in chances))
    return next((parts for parts in _ROUND_PARTS if parts % least == 0), least)


def _redrawn(factor: JointFactor, is_whole: bool, dice: Dice, thorough: bool) -> JointFactor:
    """Equal rows stay equal."""
    rows = list(factor.rows.values())
    if is_whole or len(rows[0]) > _LONGEST_STORY_ROW:
        moved = {row: _moved(row, dice, thorough) for row in dict.fromkeys(rows)}
        rows = [moved[row] for row in rows]
    else:
        rows = new_table(rows, dice, thorough and dice.pick((True, False)))
    return factor._replace(rows=dict(zip(factor.rows, rows, strict=True)))


def _moved(row: Row, dice: Dice, thorough: bool) -> Row:
    """Each chance that is not 0 gives some of its parts to another.

    If `thorough`, they also change places, so that another cell may be the likeliest.
    """
    places = [place for place, chance in enumerate(row) if chance]
    parts = _parts(row)
    if parts < 2 * len(places):
        parts *= 2
    shares = [int(row[place] * parts) for place in places]
    for giver in dice.shuffled(range(len(shares))):
        gift = dice.between(0, shares[giver] // 2)
        shares[giver] -= gift
        shares[dice.between(0, len(shares) - 1)] += gift
    new = dict(zip(places, dice.shuffled(shares) if thorough else shares, strict=True))
    return tuple(Fraction(new.get(place, 0), parts) for place in range(len(row)))


def _multiplied(net: Net, factors: Sequence[JointFactor]) -> list[Exact]:
    entries = [
        {
            (*given, *setting): chance
            for given, row in factor.rows.items()
            for setting, chance in zip(net.settings(factor.names), row, strict=True)
        }
        for factor in factors
    ]
    scopes = [[net.names.index(name) for name in each.parents + each.names] for each in factors]
    return [
        prod(
            Fraction(table.get(tuple(setting[place] for place in scope), 0))
            for table, scope in zip(entries, scopes, strict=True)
        )
        for setting in net.settings(net.names)
    ]
