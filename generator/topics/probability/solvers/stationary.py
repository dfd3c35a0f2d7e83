"""The distribution that a Markov chain's transitions leave as it is."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from generator.core.limits import Budget
from generator.core.linear import CONSTANT, solve_exactly
from generator.core.numbers import simplest
from generator.topics.probability.markov import Chances


def _distances(transition: Sequence[Chances], start: int) -> dict[int, int]:
    """The fewest moves to each state that can be reached."""
    found = {start: 0}
    queue = [start]
    for state in queue:
        for to, chance in enumerate(transition[state]):
            if chance and to not in found:
                found[to] = found[state] + 1
                queue.append(to)
    return found


def closed_classes(transition: Sequence[Chances]) -> list[tuple[int, ...]]:
    """The sets of states that all reach each other, and that the chain never leaves."""
    reached = [tuple(sorted(_distances(transition, state))) for state in range(len(transition))]
    closed = (own for own in reached if all(reached[state] == own for state in own))
    return list(dict.fromkeys(closed))


def period(transition: Sequence[Chances], closed: Sequence[int]) -> int:
    """The greatest number that divides the length of every cycle in a closed class."""
    far = _distances(transition, closed[0])
    return gcd(*(far[a] + 1 - far[b] for a in closed for b in closed if transition[a][b]))


def stationary(transition: Sequence[Chances], recurring: int, budget: Budget) -> Chances:
    """The chain must have only one closed class, which has the state `recurring`.

    An unknown is a state's weight over its row's denominator, so that all coefficients are whole.
    That of `recurring` is set to 1, in place of its balance equation, which the others imply.
    """
    scales = [lcm(*(chance.denominator for chance in row)) for row in transition]
    equations = []
    for state, scale in enumerate(scales):
        inflows = enumerate(row[state] for row in transition)
        equation = {source: -int(chance * scales[source]) for source, chance in inflows if chance}
        equations.append({**equation, state: scale + equation.get(state, 0), CONSTANT: 0})
    equations[recurring] = {recurring: 1, CONSTANT: -1}
    unknowns, _ = solve_exactly(equations, budget)
    weights = [unknown * scale for unknown, scale in zip(unknowns, scales, strict=True)]
    return tuple(simplest(Fraction(weight, sum(weights))) for weight in weights)
