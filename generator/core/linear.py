"""Solving linear equations exactly, by sparse elimination in whole numbers."""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd

from generator.core.limits import Budget

# Coefficients by unknown, which is a state's number, and the constant under its own key.
# The terms add up to 0.
Equation = dict[int, int]
CONSTANT = -1
# That of each unknown, and their common denominator.
Numerators = tuple[tuple[int, ...], int]
# Two products, and a division by what all entries have in common.
_PRODUCTS_PER_ENTRY = 3
# Multiplying numbers takes as long as one more operation for each so many pairs of their bits.
_BIT_PAIRS_PER_OPERATION = 300_000
_BITS_OF_A_WORD = 60


def effort(terms: int, first: int, second: int) -> int:
    """The operations in so many products of numbers as long as these two."""
    pairs = max(first.bit_length(), _BITS_OF_A_WORD) * max(second.bit_length(), _BITS_OF_A_WORD)
    return terms + terms * pairs // _BIT_PAIRS_PER_OPERATION


def solve_exactly(equations: Sequence[Equation], budget: Budget) -> Numerators:
    """There is one equation for each unknown, in which it is the pivot.

    Pivots must stay positive in any order, as they do for a chain that ends from every state.
    """
    waiting = dict(enumerate(equations))
    users: dict[int, set[int]] = {state: set() for state in (*waiting, CONSTANT)}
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


def _substituted(pivots: Sequence[tuple[int, Equation]], budget: Budget) -> Numerators:
    """Solve the pivots from the last, widening the common denominator as they need."""
    known = {CONSTANT: 1}  # the numerators, so that of the constant is the denominator
    for state, pivot in reversed(pivots):
        budget.spend(operations=effort(len(known) + len(pivot), known[CONSTANT], pivot[state]))
        total = -sum(entry * known[other] for other, entry in pivot.items() if other != state)
        common = gcd(total, pivot[state])
        widening = pivot[state] // common
        if widening > 1:
            known = {other: numerator * widening for other, numerator in known.items()}
        known[state] = total // common
    return tuple(known[state] for state in range(len(pivots))), known[CONSTANT]
