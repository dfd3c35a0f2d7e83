"""The cost of a cheapest path to a goal, from each state."""

from __future__ import annotations

from generator.core.limits import Limits
from generator.core.numbers import Number
from generator.core.records import NamedTuple
from generator.topics.search.problem import SearchProblem, State
from generator.topics.search.solvers.heuristics import Space


class TrueCost(NamedTuple):
    """A state's cost, and if a cheapest path leads on from it, the next state and its cost."""

    state: State
    cost: Number
    after: State = None
    rest: Number = 0


def all_true_costs(problem: SearchProblem, limits: Limits) -> list[TrueCost]:
    """Of every state that the start reaches, in the order of tables."""
    remedy = "give a smaller instance, or ask for `cost`"
    space = Space.uninformed(problem, limits, remedy)
    space.explore(limits.tree)
    if not space.complete:
        raise limits.past_tree(remedy, "table", "states")
    costs, onward = space.true_costs()
    found = [TrueCost(*entry) for entry in zip(space.states, costs, strict=True)]
    for index, after in onward.items():
        found[index] = found[index]._replace(after=space.states[after], rest=costs[after])
    return sorted(found, key=lambda entry: problem.place_in_tables(entry.state))
