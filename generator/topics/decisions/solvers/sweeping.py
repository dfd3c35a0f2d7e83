"""Sweeps of value iteration. With one option in each state, they evaluate a policy."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.limits import Budget
from generator.core.linear import effort
from generator.topics.decisions.solvers.system import System, Vector, reduced

# Widening a value's denominator and cancelling it again take as long as so many products.
_PRODUCTS_TO_LIFT = 4


def sweeps(system: System, start: Vector, in_place: bool, budget: Budget) -> Iterator[Vector]:
    """The values after each sweep, without end. They are exact, and so are their ties."""
    lift = system.scale ** (_longest_chain(system, budget) if in_place else 1)
    size = system.size
    values = start
    while True:
        longest = max(values.denominator, *map(abs, values.numerators)) * lift
        updating = effort(size, longest, system.scale)
        lifting = effort(_PRODUCTS_TO_LIFT * len(system.options), longest, lift)
        budget.spend(operations=updating + lifting)
        swept = _in_place(system, values, lift) if in_place else _synchronous(system, values)
        values = reduced(swept, values.denominator * lift, factors=start.denominator * lift)
        yield values


def _synchronous(system: System, values: Vector) -> list[int]:
    old, denominator = values
    return [max([option.worth(old, denominator) for option in own]) for own in system.options]


def _in_place(system: System, values: Vector, lift: int) -> list[int]:
    """Multiplying by `lift` beforehand leaves no remainder in any division."""
    numerators = [numerator * lift for numerator in values.numerators]
    denominator = values.denominator * lift
    for state, own in enumerate(system.options):
        best = max([option.worth(numerators, denominator) for option in own])
        numerators[state] = best // system.scale
    return numerators


def _longest_chain(system: System, budget: Budget) -> int:
    """The most updates of one sweep in place of which each uses the one before."""
    lengths: list[int] = []
    for state, own in enumerate(system.options):
        used = (lengths[other] for option in own for other in option.successors if other < state)
        lengths.append(1 + max(used, default=0))
    budget.spend(operations=effort(max(lengths) ** 2, system.scale, system.scale))
    return max(lengths)
