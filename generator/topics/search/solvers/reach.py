"""The states that the start reaches."""

from __future__ import annotations

from generator.core.limits import Budget, Limits
from generator.topics.search.problem import SearchProblem, State


def by_distance(problem: SearchProblem, limits: Limits) -> list[list[State]]:
    """Those that take no move, one move, two moves and so on. Moves go on from goals."""
    budget = Budget(limits, "give an instance that has fewer states")
    effort = problem.effort()
    layers = [[problem.initial()]]
    seen = set(layers[0])
    while layers[-1]:
        layer = []
        for state in layers[-1]:
            moves = problem.successors(state)
            budget.spend(len(moves), effort)
            for _, after, _ in moves:
                if after not in seen:
                    seen.add(after)
                    layer.append(after)
        layers.append(layer)
    return layers[:-1]
