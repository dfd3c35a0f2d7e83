"""How the values of a plan come about. Several asks may want each piece, which prints once."""

from __future__ import annotations

from generator.contract.aligning import aligned
from generator.contract.arithmetic import chain
from generator.contract.rule import GeneralRule
from generator.contract.separating import separated
from generator.contract.working import Fallback, Once, Steps, Working, once
from generator.core.limits import Budget
from generator.core.words import listing, some
from generator.document.blocks import Figure
from generator.document.formula import row
from generator.document.prose import Text, sentence
from generator.topics.decisions.asks import grids, tables
from generator.topics.decisions.asks.equations import (
    Arithmetic,
    after_sweep,
    final_symbol,
    linear_equation,
    look_ahead_rule,
    of,
    rule,
)
from generator.topics.decisions.asks.examples import (
    MOST_EQUATIONS,
    MOST_LINES,
    WorkedUpdate,
    example_states,
    first_updates,
    has_few_equations,
    worked,
)
from generator.topics.decisions.asks.long_runs import (
    MOST_ROWS,
    elided,
    left_out,
    most_to_show,
    rounds_to_show,
)
from generator.topics.decisions.asks.pieces import EXAMPLE, LOOK_AHEAD, ROUNDS, SWEEPS, VALUES
from generator.topics.decisions.conventions import has_pictured_policy
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.solvers.ties import heading_for_terminals, in_loops

MOST_STATES_IN_A_SENTENCE = 6
_MOST_GRIDS = 3  # of sweeps


def working(plan: PlanningRun) -> Steps:
    if plan.is_policy_iteration:
        yield from _of_policy_iteration(plan)
        return
    if has_pictured_policy(plan) and not plan.method.iterations:
        yield Once("policy", grids.given_policy(plan))
    if plan.method.iterations is None:
        yield from _of_limit(plan)
    elif plan.method.iterations:
        yield from _of_sweeps(plan, plan.method.iterations)


# Sweeps.


def _of_sweeps(plan: PlanningRun, last: int) -> Steps:
    new, old = row(after_sweep("k+1"), "(s) ="), after_sweep("k")
    if plan.in_place:
        new, old = row("V(s) ←"), row("V")
    opening = sentence("Each sweep sets ", new, rule(plan.process, plan.policy, old), ".")
    yield Once("rule", Working(GeneralRule(opening)), *first_updates(plan, last))
    if not grids.is_grid(plan):
        numbers = range(last + 1)
        kept = elided(numbers, most_to_show(plan, MOST_ROWS + 1))
        table = tables.sweeps_table(plan, kept, plan.process.states)
        yield Fallback(SWEEPS, table, Working(left_out(numbers, kept)))
    elif _has_grids_of_sweeps(plan):
        yield Fallback(SWEEPS, _grids_of_sweeps(plan, last))


def sweeps_before_the_answer(plan: PlanningRun) -> Steps:
    """For an ask whose own grid has the last sweep. They take the place of all the sweeps."""
    last = plan.method.iterations or 0
    if last > 1:
        yield Once(SWEEPS, _grids_of_sweeps(plan, last - 1))


def _grids_of_sweeps(plan: PlanningRun, last: int) -> Figure:
    numbers = range(1, last + 1)
    kept = elided(numbers, most_to_show(plan, _MOST_GRIDS))
    which = "each sweep" if last == plan.method.iterations else "each sweep but the last"
    return grids.sweeps(plan, kept, f"The values after {which}. {left_out(numbers, kept)}".strip())


def _has_grids_of_sweeps(plan: PlanningRun) -> bool:
    """One sweep alone would only repeat the final values."""
    last = plan.method.iterations or 0
    return last > 1 or (last == 1 and has_pictured_policy(plan))


# The limit.


def _of_limit(plan: PlanningRun) -> Steps:
    symbol = final_symbol(plan)
    equation = row(symbol, "(s) =", rule(plan.process, plan.policy, symbol))
    satisfied = sentence("The values satisfy ", equation, ".")
    opening: list[Text | Once[Text]] = [GeneralRule(satisfied)]
    if not plan.limit.is_only_solution:
        opening = [
            satisfied,
            "So do others, since one can stay in a loop for ever at no cost. "
            "These are the ones that the sweeps approach.",
        ]
    if has_few_equations(plan):
        policy = plan.policy or heading_for_terminals(plan.process, plan.best_actions)
        if plan.policy is None and any(len(own) > 1 for own in plan.process.actions.values()):
            taken = listing(f"{action} in {plan.problem.label(s)}" for s, action in policy.items())
            opening += [once(endless_ties(plan)), f"With the best actions, {taken}:"]
        equations = aligned(linear_equation(plan.process, s, policy, symbol) for s in policy)
        yield Once("rule", Working(*opening), *equations)
        return
    yield Once("rule", Working(*opening))
    examples = [
        WorkedUpdate(of(symbol, state), state, plan.values, plan.values[state])
        for state in example_states(plan, plan.values)
    ]
    yield Once(EXAMPLE, *worked(plan, examples, "For example:"))


def endless_ties(plan: PlanningRun) -> str:
    """A warning, if one who picks among tied actions in the limit may never reach a terminal."""
    process = plan.process
    if process.discount != 1 or plan.method.iterations is not None or not process.terminals:
        return ""
    budget = Budget(plan.limits, "use fewer states")
    looping = in_loops(process, plan.system, plan.best_actions, budget)
    tied = [plan.problem.label(state) for state in looping if len(plan.best_actions[state]) > 1]
    if not tied:
        return ""
    return (
        f"With no discount, the ties in {some(tied)} include actions that can be taken "
        "for ever, without reaching a terminal."
    )


# Policy iteration.


def _of_policy_iteration(plan: PlanningRun) -> Steps:
    process, symbol = plan.process, row("V")
    evaluation = row("V(s) =", rule(process, plan.first_policy, symbol))
    opening = Working(
        GeneralRule(sentence("A policy π is evaluated by solving ", evaluation, ".")),
        GeneralRule(
            sentence("A policy is improved by the greatest ", look_ahead_rule(process, symbol), ".")
        ),
    )
    yield Once("rule", opening)
    kept, remark = rounds_to_show(plan)
    if len(plan.rounds) * len(process.actions) <= 2 * MOST_EQUATIONS and has_few_equations(plan):
        for number, each in enumerate(plan.rounds):
            lines = [linear_equation(process, state, each.policy, symbol) for state in each.policy]
            lead = f"Under {grids.numbered('π', number)}:"
            yield Once(("equations", number), *aligned(lines, lead))
    if grids.is_grid(plan):
        yield Once("changes", Working(*(_changes(plan, number) for number in kept)))
        yield Once(ROUNDS, grids.rounds(plan, kept, remark))
    else:
        yield Once("changes", tables.rounds_table(plan, kept), Working(remark))


def _changes(plan: PlanningRun, number: int) -> str:
    each, name = plan.rounds[number], grids.numbered("π", number)
    if not each.changed:
        return f"The values of {name} change nothing, so it is stable."
    moves = [f"{plan.problem.label(cell)} to {each.improved[cell]}" for cell in each.changed]
    if len(moves) > MOST_LINES:
        return f"The values of {name} change the move in {len(moves)} cells."
    return f"The values of {name} change {listing(moves)}."


# From values to Q-values.


def looking_ahead(plan: PlanningRun, in_full: bool) -> Steps:
    """The values that the Q-values come from, and their arithmetic: `in_full` where it is short."""
    if not plan.is_policy_iteration:
        yield from _final_values(plan)
    actions = plan.process.actions
    are_few = sum(map(len, actions.values())) <= MOST_LINES and has_few_equations(plan)
    states = list(actions) if are_few and in_full else example_states(plan, plan.values)
    if not in_full and not grids.is_grid(plan):
        states = []
    results = (value for state in states for value in plan.q_values[state].values())
    arithmetic = Arithmetic(plan, plan.printer.among(results))
    lines = [
        arithmetic.look_ahead(state, action, plan.values, value)
        for state in states
        for action, value in plan.q_values[state].items()
    ]
    formula = look_ahead_rule(plan.process, final_symbol(plan))
    ahead = GeneralRule(sentence("One look ahead gives ", formula, "."))
    lead = "For example:" if lines and len(states) < len(actions) else ""
    if plan.is_policy_iteration and lines:
        lead = "By the last values, for example:" if lead else "By the last values:"
    if not plan.is_policy_iteration:
        yield Working(ahead)
    yield Once(LOOK_AHEAD, Working(covers=[EXAMPLE] if lines else []), *aligned(lines, lead))


def _final_values(plan: PlanningRun) -> Steps:
    """Unless they are shown as the last of the sweeps."""
    if grids.is_grid(plan):
        if not _has_grids_of_sweeps(plan):
            yield Once(VALUES, grids.final_values(plan))
    elif plan.method.iterations:
        return
    elif len(plan.values) > MOST_STATES_IN_A_SENTENCE:
        yield Once(VALUES, tables.values_table(plan.printer, plan.values))
    else:
        printer = plan.printer.among(plan.values.values())
        symbol = final_symbol(plan)
        each = [sentence(chain(printer, of(symbol, s), v)) for s, v in plan.values.items()]
        lead = f"{grids.values_in_words(plan)} are "
        yield Once(VALUES, Working(sentence(lead, separated(each, ", "), ".")))
