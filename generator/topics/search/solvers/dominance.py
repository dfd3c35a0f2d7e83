"""Comparing heuristics with each other, state by state."""

from __future__ import annotations

from functools import lru_cache
from itertools import permutations

from generator.core.limits import Budget, Limits
from generator.core.numbers import Number
from generator.core.records import NamedTuple
from generator.topics.search.problem import Reasons, SearchProblem, State
from generator.topics.search.solvers.heuristics import Space

Pair = tuple[str, str]  # the names of two heuristics


class Shortfall(NamedTuple):
    """A state in which the first heuristic of a pair is below the second."""

    state: State
    first: Number
    second: Number


class Comparison(NamedTuple):
    """The pairs, as listed, whose first dominates, and the evidence about every pair.

    A pair that holds with no proof was checked in all the states, which number `checked`.
    """

    holding: list[Pair]
    proofs: dict[Pair, Reasons]
    shortfalls: dict[Pair, Shortfall]
    checked: int


# One answer needs it several times, each way, and it may take a walk through every state.
@lru_cache(maxsize=2)
def compare(problem: SearchProblem, limits: Limits, only: Pair | None = None) -> Comparison:
    """Every pair, or `only` one. It explores only until each is settled."""
    named = problem.named_heuristics()
    heuristics = {name: named[name] for name in only or named}
    pairs = [only] if only else list(permutations(heuristics, 2))
    proofs = {pair: proof for pair in pairs if (proof := problem.dominance_proof(*pair))}
    unsettled = [pair for pair in pairs if pair not in proofs]
    shortfalls: dict[Pair, Shortfall] = {}
    space = Space.uninformed(problem, limits, "give a smaller instance")
    budget = Budget(limits, "give a smaller instance or fewer heuristics")
    effort = problem.named_effort()
    checked = 0
    for _ in space.stages():
        while unsettled and checked < len(space.states):
            state = space.states[checked]
            checked += 1
            budget.spend(operations=effort + len(unsettled))
            h = {name: estimate(state) for name, estimate in heuristics.items()}
            for first, second in [(a, b) for a, b in unsettled if h[a] < h[b]]:
                shortfalls[first, second] = Shortfall(state, h[first], h[second])
                unsettled.remove((first, second))
        if not unsettled:
            break
    holding = [pair for pair in pairs if pair not in shortfalls]
    return Comparison(holding, proofs, shortfalls, checked)
