"""The conventions of planning, and the settings that a question starts from."""

from __future__ import annotations

from collections.abc import Iterator

from generator.contract.arithmetic import rounding
from generator.contract.case import Convention
from generator.core.inexact import Real
from generator.core.rounding import as_given
from generator.core.words import listing, series
from generator.document.prose import Text
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.process import RANDOM, Process

# A process with more states that have a choice is given as a table.
_MOST_ORDERS = 6


def conventions_of(plan: PlanningRun) -> list[Convention]:
    found = []
    if plan.is_policy_iteration:
        found.append(_improvement(plan))
        if not all(each.is_only_solution for each in plan.rounds):
            endless = "Where a policy never ends, its values are the limit of its sweeps from 0."
            found.append(Convention("endless", endless))
    else:
        found += _of_sweeps(plan)
    return [*found, rounding(plan.printer, _numbers(plan))]


def look_ahead(plan: PlanningRun) -> list[Convention]:
    """Which values the Q-values follow from, unless those are the best."""
    if plan.method.iterations is not None:
        sentence = "Actions are valued by one more look ahead, from the values of the last sweep."
        return [Convention("look ahead", sentence)]
    if plan.policy is not None:
        sentence = "Actions are valued by one look ahead, from the values of the policy."
        few_words = "Actions are valued from the policy’s values."
        return [Convention("look ahead from a policy", sentence, in_full=few_words)]
    return []


def own_reward(plan: PlanningRun) -> list[Convention]:
    if not any(plan.process.rewards[state] for state in plan.process.actions):
        return []
    whose = "the move’s" if isinstance(plan.problem, Gridworld) else "the state’s own"
    return [Convention("own reward", f"A Q-value includes {whose} reward.")]


def _of_sweeps(plan: PlanningRun) -> list[Convention]:
    """None bears on a limit that is the one solution of the equations."""
    if plan.method.iterations is None and plan.limit.is_only_solution:
        return []
    updates = "A sweep uses only the values of the sweep before."
    few_words = "Updates are synchronous."
    if plan.in_place:
        order = "row by row from the top left"
        if not isinstance(plan.problem, Gridworld):
            order = f"in the order {series(plan.process.states)}"
        updates = f"A sweep updates the states in place, {order}, and uses each new value at once."
        few_words = f"Updates are in place, {order}."
    has_sweeps = plan.method.iterations != 0
    return [
        Convention("initial", _initial(plan)),
        Convention("updates", updates, matters=has_sweeps, in_full=few_words),
    ]


def _initial(plan: PlanningRun) -> str:
    process = plan.process
    given = {state: value for state, value in plan.initial.items() if value}
    if not given:
        if any(process.rewards[state] for state in process.terminals):
            return "All values start at 0, and a terminal takes its worth in the first sweep."
        return "All values start at 0."
    if plan.method.initial == "rewards":
        if isinstance(plan.problem, Gridworld):
            return "A terminal’s value starts at its number, and the others at 0."
        return "Each state’s value starts at its own reward."
    if not isinstance(plan.method.initial, dict):
        terminals = ", but a terminal’s at 0" if process.terminals else ""
        return f"All values start at {as_given(next(iter(given.values())))}{terminals}."
    starts = [f"{as_given(value)} in {plan.problem.label(state)}" for state, value in given.items()]
    if len(given) < len(plan.initial):
        starts.append("0 elsewhere")
    return f"Values start at {listing(starts)}."


def has_pictured_policy(plan: PlanningRun) -> bool:
    """Whether the policy that the question gives is shown on a grid, and not put in words."""
    has_policy = plan.is_policy_iteration or plan.policy is not None
    is_mixed = len(set(plan.first_policy.values())) > 1
    return has_policy and is_mixed and isinstance(plan.problem, Gridworld)


def given_policy_in_words(plan: PlanningRun, has_figures: bool) -> list[Text]:
    """The one to evaluate or to start from, if any."""
    if plan.policy is None and not plan.is_policy_iteration:
        return []
    noun = "first policy" if plan.is_policy_iteration else "policy"
    policy = plan.first_policy
    at_random = "each action with the same chance"
    taken = {
        state: action if action in plan.process.actions[state] else at_random
        for state, action in policy.items()
    }
    chosen = {state: taken[state] for state, own in plan.process.actions.items() if len(own) > 1}
    if has_figures and has_pictured_policy(plan):
        sentence = f"The {noun} is shown by arrows."
        if RANDOM in policy.values():
            sentence += " Where there are four, each is taken with the same chance."
    elif len(set(taken.values())) == 1:
        sentence = f"The {noun} takes {next(iter(taken.values()))} in every state."
    elif len(set(chosen.values())) == 1:
        sentence = f"The {noun} takes {next(iter(chosen.values()))} wherever there is a choice."
    else:
        each = (f"{action} in {state}" for state, action in (chosen or taken).items())
        sentence = f"The {noun} takes {listing(each)}."
    return [sentence]


def order_of_actions(process: Process) -> str:
    """`in the order U, D, L, R`, or each state's own if they disagree."""
    names = process.action_names
    orders = {state: list(own) for state, own in process.actions.items() if len(own) > 1}
    if all(own == [name for name in names if name in own] for own in orders.values()):
        return f"in the order {series(names)}"
    if len(orders) > _MOST_ORDERS:
        return "in the order of the table of transitions"
    return "in the order " + "; ".join(f"{series(own)} in {state}" for state, own in orders.items())


def _improvement(plan: PlanningRun) -> Convention:
    rule = "Improvement keeps an action that ties for best, and else takes the first best"
    sentence = f"{rule}, {order_of_actions(plan.process)}."
    return Convention("improvement", sentence, matters=any(each.has_tie for each in plan.rounds))


def _numbers(plan: PlanningRun) -> Iterator[Real]:
    """Those that a key may print."""
    if plan.is_policy_iteration:
        vectors = [each.values for each in plan.rounds]
    elif plan.method.iterations is None:
        vectors = [plan.final]
    else:
        vectors = list(plan.kept_sweeps.values())
    for vector in reversed(vectors):
        yield from plan.values_in(vector).values()
        for own in plan.q_values_from(vector).values():
            yield from own.values()
