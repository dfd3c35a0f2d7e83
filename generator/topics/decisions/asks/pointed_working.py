"""The working for only some states: their backups, or the updates of their estimates."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.aligning import aligned
from generator.contract.arithmetic import chain
from generator.contract.separating import separated
from generator.contract.terms import greatest
from generator.contract.working import Once, Step, Steps, Subject, Working, once
from generator.core.inexact import Real
from generator.core.rounding import Printer
from generator.core.words import agree, listing
from generator.document.formula import Row
from generator.document.prose import sentence
from generator.topics.decisions.asks import grids, learning_working, tables, weights_working
from generator.topics.decisions.asks.equations import (
    Arithmetic,
    after_sweep,
    final_symbol,
    linear_equation,
    of,
)
from generator.topics.decisions.asks.examples import (
    MOST_OUTCOMES_WORKED,
    WorkedUpdate,
    can_be_worked,
    sweep_read,
    updates_in,
)
from generator.topics.decisions.asks.working import endless_ties
from generator.topics.decisions.conventions import has_pictured_policy
from generator.topics.decisions.learning_run import LearningRun
from generator.topics.decisions.method import APPROXIMATE
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.process import Policy
from generator.topics.decisions.solvers.ties import heading_for_terminals

_MOST_STATES_WORKED = 6
_MOST_UNKNOWNS = 3  # of a system of equations that is written out
# In the limit, a state's backup has its Q-values in it.
_LOOK_AHEAD = Subject("the look ahead from some states", best_told_by=("values",))


def _ahead(plan: PlanningRun, states: Sequence[str], policy: Policy | None) -> list[str]:
    """Where these states may lead in one step."""
    process = plan.process
    actions = (process.actions[s][action] for s in states for action in process.taken(s, policy))
    return list(dict.fromkeys(to.state for outcomes in actions for to in outcomes if to.chance))


def _worked_states(plan: PlanningRun, states: Sequence[str]) -> list[str]:
    acting = (state for state in states if state in plan.process.actions)
    return [state for state in acting if can_be_worked(plan, state)][:_MOST_STATES_WORKED]


def _remarks(plan: PlanningRun, states: Sequence[str]) -> Working:
    """On those of the states that get no arithmetic."""
    ends = [state for state in states if state not in plan.process.actions]
    acting = [state for state in states if state not in ends]
    wide = [state for state in acting if not can_be_worked(plan, state)]
    remarks = []
    if ends:
        verb = agree(len(ends), "is terminal, so it keeps its", "are terminal, so each keeps its")
        remarks.append(f"The {_states(plan, ends)} {verb} own worth.")
    if wide:
        limit = f"which has over {MOST_OUTCOMES_WORKED} outcomes"
        remarks.append(f"No backup is written out for the {_states(plan, wide)}, {limit}.")
    if len(acting) - len(wide) > _MOST_STATES_WORKED:
        remarks.append("The other states go the same way.")
    return Working(*map(once, remarks))


def _states(plan: PlanningRun, states: Sequence[str]) -> str:
    return f"{agree(len(states), 'state', 'states')} {listing(map(plan.problem.label, states))}"


def _given_policy(plan: PlanningRun) -> Iterator[Once[Step]]:
    if has_pictured_policy(plan):
        yield Once("policy", grids.given_policy(plan))


def _from(printer: Printer, used: dict[Row, Real], lines: Sequence[Row]) -> list[Working]:
    """Lines of arithmetic, after the values that they use."""
    each = (Row((chain(printer, name, value),)) for name, value in used.items())
    return aligned(lines, sentence("From ", separated(each, ", "), ":"))


def _final(plan: PlanningRun, states: Sequence[str]) -> dict[Row, Real]:
    symbol = final_symbol(plan)
    return {of(symbol, state): plan.values[state] for state in states}


def _backups(
    plan: PlanningRun, updates: Sequence[WorkedUpdate], used: dict[Row, Real]
) -> list[Working]:
    printer = plan.printer.among([*used.values(), *(update.result for update in updates)])
    arithmetic = Arithmetic(plan, printer)
    lines = [
        line
        for name, state, known, result in updates
        for line in arithmetic.update_by_action(name, state, plan.policy, known, result)
    ]
    return _from(printer, used, lines)


def last_sweep(plan: PlanningRun, states: Sequence[str]) -> Steps:
    last = plan.method.iterations
    if not last:
        yield Working("No sweep is run, so each state has the value that it starts with.")
        return
    yield from _given_policy(plan)
    updates = list(updates_in(plan, last, _worked_states(plan, states)))
    used = {
        of(after_sweep(sweep_read(plan, last, update.state, other)), other): update.known[other]
        for update in updates
        for other in _ahead(plan, [update.state], plan.policy)
    }
    yield Once("the last sweep", *_backups(plan, updates, used))
    yield _remarks(plan, states)


def sweeps_on_the_way(plan: PlanningRun, states: Sequence[str], numbers: Sequence[int]) -> Steps:
    """The earlier values of the other states that their backups use."""
    acting = [state for state in states if state in plan.process.actions]
    others = [state for state in _ahead(plan, acting, plan.policy) if state not in states]
    if others and len(numbers) > 1:
        yield Working("The sweeps use these values too:")
        yield tables.sweeps_table(plan, [0, *(numbers if plan.in_place else numbers[:-1])], others)


def _own_equations(plan: PlanningRun, states: Sequence[str]) -> list[Working]:
    """Where a value rests on itself, a backup only checks it. These find it, if they are few."""
    process = plan.process
    policy = plan.policy or heading_for_terminals(process, plan.best_actions)
    unknowns = list(states)
    for state in unknowns:  # which grows
        ahead = _ahead(plan, [state], policy)
        unknowns += [each for each in ahead if each in process.actions and each not in unknowns]
        if len(unknowns) > _MOST_UNKNOWNS:
            return []
    if not set(states) & set(_ahead(plan, unknowns, policy)):
        return []
    lead = "Under the policy, solve:"
    if plan.policy is None:
        taken = listing(f"{policy[state]} in {plan.problem.label(state)}" for state in unknowns)
        lead = f"With the best {agree(len(unknowns), 'action', 'actions')}, {taken}, solve:"
    symbol = final_symbol(plan)
    return aligned((linear_equation(process, state, policy, symbol) for state in unknowns), lead)


def in_the_limit(plan: PlanningRun, states: Sequence[str]) -> Steps:
    yield from _given_policy(plan)
    worked, symbol = _worked_states(plan, states), final_symbol(plan)
    limit = plan.rounds[-1] if plan.is_policy_iteration else plan.limit
    if limit.is_only_solution:
        yield from _own_equations(plan, worked)
    else:
        yield Working("The equations have many solutions; the sweeps approach this one.")
    updates = [WorkedUpdate(of(symbol, s), s, plan.values, plan.values[s]) for s in worked]
    used = _final(plan, _ahead(plan, worked, plan.policy))
    process = plan.process
    has_all = all(process.taken(s, plan.policy) == [*process.actions[s]] for s in worked)
    about = _LOOK_AHEAD if has_all else "the backups under a policy"
    yield Once(about, *_backups(plan, updates, used))
    yield _remarks(plan, states)


def look_ahead(plan: PlanningRun, states: Sequence[str]) -> Steps:
    """Their Q-values, with the digits to tell the best from the next."""
    yield from _given_policy(plan)
    worked = _worked_states(plan, states)
    used = _final(plan, _ahead(plan, worked, None))
    results = (value for state in worked for value in plan.q_values[state].values())
    printer = plan.printer.among([*used.values(), *results])
    lines = []
    for state in worked:
        own = plan.q_values[state]
        arithmetic = Arithmetic(plan, printer.telling_apart(sorted(own.values())[-2:]))
        lines += [arithmetic.look_ahead(state, each, plan.values, own[each]) for each in own]
    yield Once(_LOOK_AHEAD, *_from(printer, used, lines))
    yield _remarks(plan, states)


def warning_of_ties(plan: PlanningRun, states: Sequence[str]) -> Working:
    has_tie = any(len(plan.best_actions[state]) > 1 for state in states)
    return Working(once(endless_ties(plan)) if has_tie else "")


def learned(run: LearningRun, states: Sequence[str], with_action: bool) -> Steps:
    """The steps that leave these states."""
    acting = [state for state in states if state in run.problem.acting]
    if acting and run.algorithm == "direct":
        yield from learning_working.direct_estimation(run, with_action, acting)
    elif acting and run.algorithm == APPROXIMATE:
        yield from weights_working.from_last_weights(run, acting)
    elif acting:
        yield learning_working.updating(run, acting)
    if idle := [state for state in states if state not in acting]:
        yield Working(once(f"No step leaves {listing(idle, 'or')}, so nothing is learned there."))


def greatest_q_values(run: LearningRun, states: Sequence[str]) -> list[Working]:
    own = {state: list(run.q_values[state].values()) for state in states if state in run.q_values}
    printer = run.printer.among(value for values in own.values() for value in values)
    lines = (
        chain(printer, of("V", state), *[greatest(*values)] * (len(values) > 1), max(values))
        for state, values in own.items()
    )
    return aligned(lines, "A state’s value is its greatest Q-value:")
