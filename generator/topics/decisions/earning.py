"""Whether following a policy earns the values by which its actions are best.

With no discount it may not, since going round in a circle can tie with heading for a reward.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping

from generator.core.limits import Budget
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.process import RANDOM
from generator.topics.decisions.solvers.limit import limit
from generator.topics.decisions.solvers.optimum import NoLimit
from generator.topics.decisions.solvers.reaching import able_to_end
from generator.topics.decisions.solvers.system import following, system_of, vector_of

Choices = Mapping[str, Collection[str]]  # some of the best actions of each state


def falling_short(plan: PlanningRun, choices: Choices) -> set[str]:
    """The states whose values these do not earn, though all the best actions together do."""
    is_optimum = plan.method.iterations is None and plan.policy is None
    if plan.process.discount < 1 or not (is_optimum or plan.is_policy_iteration):
        return set()
    unearned = _unearned(plan, choices)
    return unearned and unearned - _unearned(plan, plan.best_actions)


def _unearned(plan: PlanningRun, choices: Choices) -> set[str]:
    """Where there are several actions, each is taken with the same chance."""
    actions = {
        state: {action: outcomes for action, outcomes in own.items() if action in choices[state]}
        for state, own in plan.process.actions.items()
    }
    process = plan.process._replace(actions=actions)
    system = following(process, system_of(process), dict.fromkeys(actions, RANDOM))
    ending = set(able_to_end(system))
    endless = {state for number, state in enumerate(process.states) if number not in ending}
    if not endless:
        return endless
    budget = Budget(plan.limits, "use fewer states or simpler numbers")
    try:
        earned, _ = limit(system, vector_of([0] * len(process.states)), False, budget)
    except NoLimit:
        return endless
    return {
        state
        for number, state in enumerate(process.states)
        if state in endless and earned.value(number) != plan.final.value(number)
    }
