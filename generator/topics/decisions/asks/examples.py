"""Which updates are short and telling enough to work out in full, and their arithmetic."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.working import Step, Working, table
from generator.core.inexact import Real
from generator.core.records import NamedTuple
from generator.document.formula import Row
from generator.document.prose import Text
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
_MOST_OUTCOMES_WORKED, _MOST_OUTCOMES_IN_A_LINE = 16, 3  # of one state


class WorkedUpdate(NamedTuple):
    """A state's new value, and the values that it comes from."""

    name: Row
    state: str
    known: Values
    result: Real


def paragraphs(lines: Sequence[Text], lead: str = "") -> list[Step]:
    """The lead runs into the first, so that no figure or page break can part them."""
    return [Working("" if index else lead, line) for index, line in enumerate(lines)]


def _outcomes_of(plan: PlanningRun, state: str) -> list[Outcome]:
    """Those of all its actions."""
    return [each for outcomes in plan.process.actions[state].values() for each in outcomes]


def _is_short(plan: PlanningRun, state: str) -> bool:
    """Whether its arithmetic fits in a few lines."""
    return len(_outcomes_of(plan, state)) <= _MOST_OUTCOMES_WORKED


def has_few_equations(plan: PlanningRun) -> bool:
    states = plan.process.actions
    return len(states) <= MOST_EQUATIONS and all(_is_short(plan, state) for state in states)


def example_states(plan: PlanningRun, values: Values) -> list[str]:
    """That of highest value among those with a choice. None if all the arithmetic is long."""
    actions = plan.process.actions
    states = [state for state in actions if _is_short(plan, state)]
    return sorted(states, key=lambda each: (len(actions[each]) > 1, values[each]), reverse=True)[:1]


def worked(plan: PlanningRun, updates: Sequence[WorkedUpdate], lead: str) -> list[Step]:
    """A line for each, unless a choice among actions is too long for that."""
    if not updates:
        return []
    arithmetic, policy = Arithmetic(plan), plan.policy
    choosing = [each.state for each in updates if len(plan.process.taken(each.state, policy)) > 1]
    if all(len(_outcomes_of(plan, state)) <= _MOST_OUTCOMES_IN_A_LINE for state in choosing):
        lines = [
            arithmetic.update(name, state, policy, known, result)
            for name, state, known, result in updates
        ]
        order = f"The actions stand {order_of_actions(plan.process)}."
        return [Working(order if choosing else ""), *paragraphs(lines, lead)]
    rows: list[list[Text]] = []
    results = set()
    for name, state, known, result in updates:
        own = arithmetic.update_in_rows(name, state, policy, known, result)
        rows += own if state in choosing else own[:1]
        results.add(len(rows) - 1)
    header = ["Example" if lead else "Value", "Action", "Arithmetic", "Result"]
    return [table(header, rows, "llll")._replace(marked=frozenset(results), naming=2)]


def first_updates(plan: PlanningRun, last: int) -> list[Step]:
    """Whole sweeps of a small process, and else the changes that rest on the most values."""
    states = [state for state in plan.process.actions if _is_short(plan, state)]
    numbers = range(1, min(last, _SWEEPS_WORKED) + 1)
    whole_sweeps = MOST_LINES // len(plan.process.actions)
    is_few = whole_sweeps >= min(last, 2) and len(states) == len(plan.process.actions)
    if is_few and (len(states) == 1 or not grids.is_grid(plan)):
        sweeps = (_sweep(plan, number, states) for number in numbers[:whole_sweeps])
        return worked(plan, [update for sweep in sweeps for update in sweep], "")
    updates = [update for number in numbers for update in _sweep(plan, number, states)]
    return worked(plan, _most_telling(plan, updates), "For example,")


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


def _sweep(plan: PlanningRun, number: int, states: Sequence[str]) -> Iterator[WorkedUpdate]:
    """The updates of these states, each with the values of itself and of where it may lead."""
    old, new = (plan.values_in(plan.kept_sweeps[each]) for each in (number - 1, number))
    places = {state: place for place, state in enumerate(plan.process.states)}
    for state in states:
        known = {state: old[state]}
        for other, _, _ in _outcomes_of(plan, state):
            is_updated = plan.in_place and places[other] < places[state]
            known[other] = new[other] if is_updated else old[other]
        yield WorkedUpdate(of(after_sweep(number), state), state, known, new[state])
