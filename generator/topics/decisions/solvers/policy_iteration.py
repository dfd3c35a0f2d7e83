"""Policy iteration: evaluate exactly, improve, and go on until nothing changes."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.limits import Budget
from generator.core.linear import effort
from generator.core.records import NamedTuple
from generator.topics.decisions.process import Policy, Process
from generator.topics.decisions.solvers.limit import limit
from generator.topics.decisions.solvers.system import System, Vector, following, vector_of

# Setting up a round's equations takes as long as so many looks ahead.
_LOOKS_PER_ROUND = 10


class Round(NamedTuple):
    """A policy, its values, and the policy that is best by those."""

    policy: Policy
    values: Vector
    improved: Policy
    has_tie: bool
    is_only_solution: bool

    @property
    def changed(self) -> list[str]:
        return [state for state, action in self.policy.items() if action != self.improved[state]]


def best_actions(process: Process, system: System, values: Vector) -> dict[str, list[str]]:
    """All that tie for best by one look ahead, for each state that has actions."""
    found = {}
    for number, state in enumerate(process.states):
        if state in process.actions:
            worths = dict(zip(process.actions[state], system.worths(number, values), strict=True))
            best = max(worths.values())
            found[state] = [action for action, worth in worths.items() if worth == best]
    return found


def rounds(process: Process, system: System, policy: Policy, budget: Budget) -> Iterator[Round]:
    """A policy's values are the limit of its sweeps from 0. Raises `NoLimit` if there is none."""
    zero = vector_of([0] * len(process.states))
    while True:
        values, is_only_solution = limit(following(process, system, policy), zero, False, budget)
        looks = _LOOKS_PER_ROUND * system.size
        budget.spend(operations=effort(looks, values.denominator, system.scale))
        best = best_actions(process, system, values)
        improved = {
            state: policy[state] if policy[state] in own else own[0] for state, own in best.items()
        }
        has_tie = any(len(own) > 1 for own in best.values())
        yield Round(policy, values, improved, has_tie, is_only_solution)
        if improved == policy:
            return
        policy = improved
