"""Other numbers for a net, and other questions about it."""

from __future__ import annotations

from collections.abc import Collection
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from generator.contract.new_chances import new_table
from generator.contract.new_rewards import rewards
from generator.core.numbers import as_typed, decimal
from generator.topics.probability.net import Net, Query, Utility, Variable
from generator.topics.probability.solvers.separation import Names, Separation

if TYPE_CHECKING:
    from generator.core.dice import Dice

_DRAWS_OF_A_PAIR = 40
_DRAWS_OF_A_QUERY = 60
_DRAWS_OF_UTILITIES = 20


def with_new_numbers(net: Net, dice: Dice, thorough: bool) -> dict[str, Any]:
    """As `variables` takes them."""
    return {name: _declaration(net[name], dice, thorough) for name in net.chances}


def _declaration(variable: Variable, dice: Dice, thorough: bool) -> Any:
    if variable.noisy_or:
        old = [
            (chance, 1 - chance) for chance in (*variable.noisy_or.causes, variable.noisy_or.leak)
        ]
        *causes, leak = (decimal(chance) for chance, _ in new_table(old, dice, thorough))
        noisy = {"parents": list(variable.parents), "noisy-or": causes}
        return {**noisy, "leak": leak} if variable.noisy_or.leak else noisy
    rows: list[Any] = [list(map(decimal, row)) for row in new_table(variable.rows, dice, thorough)]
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


def new_utility(utility: Utility, dice: Dice, thorough: bool) -> dict[str, Any]:
    """What was better is still better, so that its story holds. Failing that, it stays."""
    ranked = sorted(set(utility.values))
    new = dict(zip(ranked, map(as_typed, ranked), strict=True))
    for _ in range(_DRAWS_OF_UTILITIES):
        drawn = rewards(dice, ranked, thorough)
        numbers = sorted({Fraction(drawn[old]) for old in ranked})
        if len(numbers) == len(ranked):
            new = dict(zip(ranked, map(as_typed, numbers), strict=True))
            break
    return {"parents": list(utility.parents), "u": [new[old] for old in utility.values]}


def query_traits(net: Net, asked: Names, observed: Names) -> tuple[int, bool]:
    """How many tables a query rests on, which fixes its sums, and whether its evidence matters."""
    matters = Separation(net, asked, observed, ()).active_path is not None
    return len(net.with_ancestors([*asked, *observed])), matters


def new_query(net: Net, like: Query, also_observed: Collection[str], dice: Dice) -> str:
    """With other variables in the places of its own, and the same traits.

    If there is none, it stays or has other traits, and the asks decide which of those is fair.
    """
    old, cut = (*like.variables, *like.evidence), len(like.variables)

    def traits(names: Names) -> tuple[int, bool]:
        return query_traits(net, names[:cut], (*names[cut:], *also_observed))

    wanted, same = traits(old), _query_with(net, like, old)
    for _ in range(_DRAWS_OF_A_QUERY):
        names = tuple(dice.shuffled(n for n in net.names if n not in also_observed)[: len(old)])
        new = _query_with(net, like, names)
        if new != same and traits(names) == wanted:
            return new
    return dice.shuffled([same, new])[0]


def _query_with(net: Net, like: Query, names: Names) -> str:
    """Each name takes the place of one of the query's variables, and its sign."""
    known, terms = {**like.event, **like.evidence}, {}
    is_open = len(like.bare) == len(like.variables)
    for old, name in zip((*like.variables, *like.evidence), names, strict=True):
        values = net[name].values
        position = net[old].values.index(known[old]) if old in known else 0
        if old in like.bare and (is_open or old not in known):
            terms[name] = name
        elif net[name].is_boolean and (position or old in (*like.bare, *like.evidence)):
            terms[name] = f"~{name}" if position else name
        else:
            terms[name] = f"{name}={values[min(position, len(values) - 1)]}"
    sides = names[: len(like.variables)], names[len(like.variables) :]
    return " | ".join(", ".join(terms[n] for n in net.in_order(side)) for side in sides if side)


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
