"""Solving the equations of one policy exactly, by sparse elimination in whole numbers."""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd

from generator.core.limits import Budget
from generator.topics.decisions.solvers.system import Option, Vector, effort

# Coefficients by state, and the constant under its own key. The terms add up to 0.
Equation = dict[int, int]
_CONSTANT = -1
# Two products, and a division by what all entries have in common.
_PRODUCTS_PER_ENTRY = 3


def solution(chosen: Sequence[Option], scale: int, budget: Budget) -> Vector:
    """The values if each state takes its option. All must be able to end, so no pivot is 0."""
    waiting = {state: _equation(state, option, scale) for state, option in enumerate(chosen)}
    users: dict[int, set[int]] = {state: set() for state in (*waiting, _CONSTANT)}
    for state, equation in waiting.items():
        for unknown in equation:
            users[unknown].add(state)
    pivots = []
    while waiting:
        # This pivot adds the fewest entries to the other equations.
        state = min(waiting, key=lambda each: (len(waiting[each]) - 2) * (len(users[each]) - 1))
        budget.spend(operations=len(waiting) // 2)
        pivot = waiting.pop(state)
        pivots.append((state, pivot))
        for unknown in pivot:
            users[unknown].discard(state)
        for user in users.pop(state):
            waiting[user] = _without(state, waiting[user], pivot, budget)
            for unknown in waiting[user]:
                users[unknown].add(user)
    return _substituted(pivots, budget)


def _equation(state: int, option: Option, scale: int) -> Equation:
    equation = {other: -weight for other, weight in option.weights}
    equation[state] = equation.get(state, 0) + scale
    equation[_CONSTANT] = -option.reward
    return equation


def _without(state: int, equation: Equation, pivot: Equation, budget: Budget) -> Equation:
    """An equation less the multiple of the pivot that takes this state out of it."""
    entries = _PRODUCTS_PER_ENTRY * (len(equation) + len(pivot))
    budget.spend(operations=effort(entries, pivot[state], max(equation.values())))
    common = gcd(pivot[state], equation[state])
    own_factor, pivot_factor = pivot[state] // common, equation[state] // common
    result = {unknown: own_factor * entry for unknown, entry in equation.items()}
    for unknown, entry in pivot.items():
        result[unknown] = result.get(unknown, 0) - pivot_factor * entry
    del result[state]
    common = gcd(*result.values())
    return {unknown: entry // common for unknown, entry in result.items()}


def _substituted(pivots: Sequence[tuple[int, Equation]], budget: Budget) -> Vector:
    """Solve the pivots from the last, widening the common denominator as they need."""
    known = {_CONSTANT: 1}  # the numerators, so that of the constant is the denominator
    for state, pivot in reversed(pivots):
        budget.spend(operations=effort(len(known) + len(pivot), known[_CONSTANT], pivot[state]))
        total = -sum(entry * known[other] for other, entry in pivot.items() if other != state)
        common = gcd(total, pivot[state])
        widening = pivot[state] // common
        if widening > 1:
            known = {other: numerator * widening for other, numerator in known.items()}
        known[state] = total // common
    return Vector(tuple(known[state] for state in range(len(pivots))), known[_CONSTANT])
