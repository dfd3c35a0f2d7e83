"""Which updates are short and telling enough to work out in full, and their arithmetic."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.aligning import aligned
from generator.contract.rule import GeneralRule
from generator.contract.working import Step, Working
from generator.core.inexact import Real
from generator.core.records import NamedTuple
from generator.document.formula import Row
from generator.topics.decisions.asks import grids
from generator.topics.decisions.asks.equations import (
    Arithmetic,
    after_sweep,
    of,
)
from generator.topics.decisions.conventions import order_of_actions
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.problem import Values
from generator.topics.decisions.process import Outcome

MOST_EQUATIONS = 6
MOST_LINES = 8  # of arithmetic
_MOST_EXAMPLES = 2
_SWEEPS_WORKED = 3
# Of one state: the most outcomes that are ever worked out, that are few, and that fit in a line.
MOST_OUTCOMES_WORKED, _FEW_OUTCOMES, _MOST_OUTCOMES_IN_A_LINE = 100, 16, 3


class WorkedUpdate(NamedTuple):
    """A state's new value, and the values that it comes from."""

    name: Row
    state: str
    known: Values
    result: Real


def _outcomes_of(plan: PlanningRun, state: str) -> list[Outcome]:
    """Those of all its actions."""
    return [each for outcomes in plan.process.actions[state].values() for each in outcomes]


def _is_short(plan: PlanningRun, state: str) -> bool:
    """Whether its arithmetic fits in a few lines."""
    return len(_outcomes_of(plan, state)) <= _FEW_OUTCOMES


def can_be_worked(plan: PlanningRun, state: str) -> bool:
    return len(_outcomes_of(plan, state)) <= MOST_OUTCOMES_WORKED


def _fit_for_examples(plan: PlanningRun) -> list[str]:
    """The states whose arithmetic is short, or else the one whose is shortest."""
    actions = plan.process.actions
    shortest = min(actions, key=lambda state: len(_outcomes_of(plan, state)))
    short = [state for state in actions if _is_short(plan, state)]
    return short or ([shortest] if can_be_worked(plan, shortest) else [])


def has_few_equations(plan: PlanningRun) -> bool:
    states = plan.process.actions
    return len(states) <= MOST_EQUATIONS and all(_is_short(plan, state) for state in states)


def example_states(plan: PlanningRun, values: Values) -> list[str]:
    """That of highest value among those with a choice."""
    actions, states = plan.process.actions, _fit_for_examples(plan)
    return sorted(states, key=lambda each: (len(actions[each]) > 1, values[each]), reverse=True)[:1]


def worked(plan: PlanningRun, updates: Sequence[WorkedUpdate], lead: str) -> list[Step]:
    """A line for each, or for each action where a choice among them is too long for that."""
    arithmetic = Arithmetic(plan, plan.printer.among(each.result for each in updates))
    policy = plan.policy
    choosing = [each.state for each in updates if len(plan.process.taken(each.state, policy)) > 1]
    if all(len(_outcomes_of(plan, state)) <= _MOST_OUTCOMES_IN_A_LINE for state in choosing):
        lines = [
            arithmetic.update(name, state, policy, known, result)
            for name, state, known, result in updates
        ]
        order = GeneralRule(f"The actions stand {order_of_actions(plan.process)}.")
        return [*aligned(lines, lead), Working(order if choosing else "")]
    lines = [
        line
        for name, state, known, result in updates
        for line in arithmetic.update_by_action(name, state, policy, known, result)
    ]
    return [*aligned(lines, lead)]


def first_updates(plan: PlanningRun, last: int) -> list[Step]:
    """Whole sweeps of a small process, and else the changes that rest on the most values."""
    states = _fit_for_examples(plan)
    numbers = range(1, min(last, _SWEEPS_WORKED) + 1)
    whole_sweeps = MOST_LINES // len(plan.process.actions)
    is_few = whole_sweeps >= min(last, 2) and all(_is_short(plan, s) for s in plan.process.actions)
    if is_few and (len(states) == 1 or not grids.is_grid(plan)):
        sweeps = (updates_in(plan, number, states) for number in numbers[:whole_sweeps])
        return worked(plan, [update for sweep in sweeps for update in sweep], "")
    updates = [update for number in numbers for update in updates_in(plan, number, states)]
    return worked(plan, _most_telling(plan, updates), "For example:")


def _most_telling(plan: PlanningRun, updates: Sequence[WorkedUpdate]) -> list[WorkedUpdate]:
    """A few that change a value, each to another result, in the order in which they are made."""

    def interest(update: WorkedUpdate) -> tuple[bool, int]:
        ahead = {update.known[outcome.state] for outcome in _outcomes_of(plan, update.state)}
        return update.result != update.known[update.state], len(ahead - {0})

    chosen: list[WorkedUpdate] = []
    for update in sorted(updates, key=interest, reverse=True):
        is_change, _ = interest(update)
        is_new = is_change and all(update.result != other.result for other in chosen)
        if is_new and len(chosen) < _MOST_EXAMPLES:
            chosen.append(update)
    return [update for update in updates if update in chosen]


def sweep_read(plan: PlanningRun, number: int, state: str, other: str) -> int:
    """The sweep whose value of `other` the update of a state uses, in the sweep of this number."""
    order = plan.process.states
    is_updated = plan.in_place and order.index(other) < order.index(state)
    return number if is_updated else number - 1


def updates_in(plan: PlanningRun, number: int, states: Sequence[str]) -> Iterator[WorkedUpdate]:
    """Those of these states in one sweep, with the values of each and of where it may lead."""
    swept = {each: plan.values_in(plan.kept_sweeps[each]) for each in (number - 1, number)}
    for state in states:
        read = [state, *(outcome.state for outcome in _outcomes_of(plan, state))]
        known = {other: swept[sweep_read(plan, number, state, other)][other] for other in read}
        yield WorkedUpdate(of(after_sweep(number), state), state, known, swept[number][state])
