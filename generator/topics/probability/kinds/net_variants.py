"""Other numbers for a net, and other questions about it."""

from __future__ import annotations

from collections.abc import Collection
from fractions import Fraction
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from generator.core.numbers import Exact, decimal
from generator.topics.probability.net import Net, Query, Row, Variable
from generator.topics.probability.solvers.separation import Names, Separation

if TYPE_CHECKING:
    from generator.core.dice import Dice

_RARE = Fraction(1, 20)
_RAREST = Fraction(1, 10_000)
_DRAWS_OF_A_TABLE = 10
_DRAWS_OF_A_PAIR = 40


def with_new_numbers(net: Net, dice: Dice) -> dict[str, Any]:
    """As `variables` takes them."""
    return {variable.name: _declaration(variable, dice) for variable in net.variables}


def _declaration(variable: Variable, dice: Dice) -> Any:
    rows: list[Any] = [list(map(decimal, row)) for row in _new_table(variable.rows, dice)]
    keys: dict[str, Any] = {}
    if variable.is_boolean:
        rows = [row[0] for row in rows]
    else:
        keys["values"] = list(variable.values)
    if variable.parents:
        keys["parents"] = list(variable.parents)
    if rows:
        keys["p"] = rows if variable.parents else rows[0]
    return keys["p"] if list(keys) == ["p"] else keys


def _new_table(rows: tuple[Row, ...], dice: Dice) -> list[Row]:
    """Rows that all came out alike would make the parents pointless."""
    for _ in range(_DRAWS_OF_A_TABLE):
        new = [_new_row(row, dice) for row in rows]
        if len(set(new)) > 1 or len(set(rows)) <= 1:
            break
    return _ranked_like(rows, new) if rows and len(rows[0]) == 2 else new


def _ranked_like(old: tuple[Row, ...], new: list[Row]) -> list[Row]:
    """Rows of two chances in the old rows' order of size, so that a cause stays a cause."""
    positions = sorted(range(len(old)), key=lambda position: old[position])
    by_position = dict(zip(positions, sorted(new), strict=True))
    return [by_position[position] for position in range(len(old))]


def _new_row(row: Row, dice: Dice) -> Row:
    """What was impossible stays so, and what was likelier is no less likely, as a story needs."""
    possible = dice.shuffled(index for index, chance in enumerate(row) if chance)
    possible.sort(key=lambda index: row[index])
    least = row[possible[0]]
    if len(possible) == 2 and least < _RARE:
        rare = _as_rare(least, dice)
        chances = [rare, 1 - rare]
    else:
        chances = sorted(_shares(len(possible), _parts_for(row), dice))
    new: dict[int, Exact] = dict(zip(possible, chances, strict=True))
    return tuple(new.get(index, 0) for index in range(len(row)))


def _as_rare(chance: Exact, dice: Dice) -> Fraction:
    """One digit, in about the same place."""
    place = Fraction(1, 100)
    while place > chance and place > _RAREST:
        place /= 10
    return place * dice.between(1, 5)


def _parts_for(row: Row) -> int:
    """Tenths for a row of tenths, and finer only where there are too many values for that."""
    if len(row) <= 5 and all(10 % chance.denominator == 0 for chance in row):
        return 10
    return 20 if len(row) <= 10 else 100


def _shares(number: int, parts: int, dice: Dice) -> list[Fraction]:
    cuts = sorted(dice.shuffled(range(1, parts))[: number - 1])
    return [Fraction(end - start, parts) for start, end in pairwise([0, *cuts, parts])]


def new_query(net: Net, like: Query, avoiding: Collection[str], dice: Dice) -> str:
    """With as many variables on each side of its bar."""
    names = dice.shuffled(name for name in net.names if name not in avoiding)
    asked = net.in_order(names[: len(like.variables)])
    observed = net.in_order(names[len(asked) :][: len(like.evidence)])
    evidence = [
        name if net[name].is_boolean else f"{name}={net[name].values[0]}" for name in observed
    ]
    return " | ".join(", ".join(side) for side in (asked, evidence) if side)


def new_pair(like: Separation, avoiding: Collection[str], dice: Dice) -> tuple[Names, Names]:
    """Two sets of the same sizes that are as hard, or the same two if no others turn up."""
    net, wanted = like.net, like.effort
    for _ in range(_DRAWS_OF_A_PAIR):
        names = dice.shuffled(name for name in net.names if name not in avoiding)
        first = net.in_order(names[: len(like.first)])
        second = net.in_order(names[len(first) :][: len(like.second)])
        if Separation(net, first, second, ()).effort == wanted:
            return first, second
    return like.first, like.second


def new_observed(net: Net, number: int, avoiding: Collection[str], dice: Dice) -> Names:
    return net.in_order(dice.shuffled(name for name in net.names if name not in avoiding)[:number])
