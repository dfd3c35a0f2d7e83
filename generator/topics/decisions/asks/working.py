"""How the values of a plan come about. Several asks may want each piece, which prints once.

An ask that shows a piece as its answer says so with `shown`.
"""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.words import listing
from generator.document.formula import Formula, row
from generator.document.prose import Prose, Text, sentence
from generator.topic.arithmetic import chain
from generator.topic.working import Once, Step, Steps, Working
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
from generator.topics.decisions.conventions import has_pictured_policy, order_of_actions
from generator.topics.decisions.kinds.gridworld import Gridworld
from generator.topics.decisions.plan import LAST_KEPT, Plan
from generator.topics.decisions.problem import Values
from generator.topics.decisions.process import Policy

SWEEPS, ROUNDS, VALUES, Q_VALUES, EXAMPLE = "sweeps", "rounds", "values", "Q-values", "example"

MOST_STATES_IN_A_SENTENCE = 6
_MOST_EQUATIONS = 6
_MOST_LINES = 8  # of arithmetic
_MOST_EXAMPLES, _EXAMPLES_PER_SWEEP, _SWEEPS_WORKED = 5, 2, 3
_MOST_OUTCOMES_IN_A_LINE = 16
_MOST_ROWS, _MOST_GRIDS = 10, 3  # of sweeps
_MOST_ENTRIES = 1500  # in the tables or grids of one run
_MOST_ROWS_OF_ROUNDS = 60


def shown(*pieces: str) -> Steps:
    """Keeps these pieces out of the working."""
    return [Once(piece, rank=2) for piece in pieces]


def working(plan: Plan) -> Steps:
    if plan.is_policy_iteration:
        yield from _of_policy_iteration(plan)
        return
    if has_pictured_policy(plan) and not plan.method.iterations:
        yield Once("policy", grids.given_policy(plan))
    if plan.method.iterations is None:
        yield from _of_limit(plan)
    elif plan.method.iterations:
        yield from _of_sweeps(plan, plan.method.iterations)


def _is_grid(plan: Plan) -> bool:
    return isinstance(plan.problem, Gridworld)


def _lines(lines: Sequence[Text]) -> list[Step]:
    return [Working(line) for line in lines]


def elided(numbers: range, most: int) -> list[int]:
    """All of these, or else the first and the last few."""
    if len(numbers) <= max(most + 1, LAST_KEPT + 2):
        return list(numbers)
    last = 1 if most < _MOST_ROWS else LAST_KEPT
    first = max(1, min(most - last, _MOST_ROWS // 2 + 1))
    return [*numbers[:first], *numbers[-last:]]


def most_to_show(plan: Plan, most: int) -> int:
    """Of a large problem, fewer sweeps or rounds are shown."""
    return min(most, _MOST_ENTRIES // len(plan.process.states))


def left_out(numbers: range, kept: Sequence[int], noun: str = "Sweeps") -> str:
    missing = [number for number in numbers if number not in kept]
    return f"{noun} {missing[0]:,} to {missing[-1]:,} are left out." if missing else ""


def _is_short(plan: Plan, state: str) -> bool:
    """Whether its arithmetic fits in a few lines."""
    return sum(map(len, plan.process.actions[state].values())) <= _MOST_OUTCOMES_IN_A_LINE


def _under_max(plan: Plan) -> str:
    has_choice = any(len(own) > 1 for own in plan.process.actions.values())
    if plan.policy is not None or not has_choice:
        return ""
    return f"The actions stand {order_of_actions(plan.process)}."


# Sweeps.


def _of_sweeps(plan: Plan, last: int) -> Steps:
    new, old = row(after_sweep("k+1"), "(s) ="), after_sweep("k")
    if plan.in_place:
        new, old = row("V(s) ←"), row("V")
    opening = sentence("Each sweep sets ", new, rule(plan.process, plan.policy, old), ".")
    updates, are_all = _updates_to_show(plan, last)
    lines = [_update(plan, number, state) for number, state in updates]
    lead = [_under_max(plan), "" if are_all else "Some of the first changes:"] if lines else []
    yield Once("rule", Working(opening, *lead), *_lines(lines))
    if not _is_grid(plan):
        numbers = range(last + 1)
        kept = elided(numbers, most_to_show(plan, _MOST_ROWS + 1))
        yield Once(SWEEPS, tables.sweeps_table(plan, kept), Working(left_out(numbers, kept)))
    elif _has_grids_of_sweeps(plan):
        numbers = range(1, last + 1)
        kept = elided(numbers, most_to_show(plan, _MOST_GRIDS))
        caption = f"The values after each sweep. {left_out(numbers, kept)}".strip()
        yield Once(SWEEPS, grids.sweeps(plan, kept, caption))


def _has_grids_of_sweeps(plan: Plan) -> bool:
    """One sweep alone would only repeat the final values."""
    last = plan.method.iterations or 0
    return last > 1 or (last == 1 and has_pictured_policy(plan))


def _updates_to_show(plan: Plan, last: int) -> tuple[list[tuple[int, str]], bool]:
    """Each as its sweep and its state, and whether they are all those of their sweeps."""
    states = [state for state in plan.process.actions if _is_short(plan, state)]
    numbers = range(1, min(last, _SWEEPS_WORKED) + 1)
    whole_sweeps = _MOST_LINES // len(plan.process.actions)
    is_few = whole_sweeps >= min(last, 2) and len(states) == len(plan.process.actions)
    if is_few and (len(states) == 1 or not _is_grid(plan)):
        return [(number, state) for number in numbers[:whole_sweeps] for state in states], True
    updates = []
    for number in numbers:
        old, new = (plan.values_in(plan.kept_sweeps[each]) for each in (number - 1, number))
        changes = {state: max(new[state] - old[state], old[state] - new[state]) for state in states}
        chosen: list[str] = []
        for state in sorted(states, key=changes.__getitem__, reverse=True):
            is_new = changes[state] and all(new[state] != new[other] for other in chosen)
            if is_new and len(chosen) < _EXAMPLES_PER_SWEEP:
                chosen.append(state)
        updates += [(number, state) for state in states if state in chosen]
    return updates[:_MOST_EXAMPLES], False


def _update(plan: Plan, number: int, state: str) -> Prose:
    old, new = (plan.values_in(plan.kept_sweeps[each]) for each in (number - 1, number))
    known = dict(old)
    if plan.in_place:
        earlier = plan.process.states[: plan.process.states.index(state)]
        known.update((other, new[other]) for other in earlier)
    name = of(after_sweep(number), state)
    return Arithmetic(plan).update(name, state, plan.policy, known, new[state])


# The limit.


def _of_limit(plan: Plan) -> Steps:
    symbol = final_symbol(plan)
    equation = row(symbol, "(s) =", rule(plan.process, plan.policy, symbol))
    opening: list[Text] = [sentence("The values satisfy ", equation, ".")]
    if not plan.limit.is_only_solution:
        opening.append(
            "So do others, since one can stay in a loop for ever at no cost. "
            "These are the ones that the sweeps approach."
        )
    if _has_few_equations(plan):
        policy = plan.policy or {state: best[0] for state, best in plan.best_actions.items()}
        if _under_max(plan):
            taken = listing(f"{action} in {plan.problem.label(s)}" for s, action in policy.items())
            opening.append(f"With the best actions, {taken}:")
        yield Once("rule", Working(*opening), *_equations(plan, policy, symbol))
        return
    yield Once("rule", Working(*opening))
    for state in _example_states(plan, plan.values):
        name, result = of(symbol, state), plan.values[state]
        line = Arithmetic(plan).update(name, state, plan.policy, plan.values, result)
        yield Once(EXAMPLE, Working(_under_max(plan), "For example:"), Working(line))


def _has_few_equations(plan: Plan) -> bool:
    states = plan.process.actions
    return len(states) <= _MOST_EQUATIONS and all(_is_short(plan, state) for state in states)


def _equations(plan: Plan, policy: Policy, symbol: Formula) -> list[Step]:
    return _lines([linear_equation(plan.process, state, policy, symbol) for state in policy])


def _example_states(plan: Plan, values: Values) -> list[str]:
    """That of highest value among those with a choice. None if all the arithmetic is long."""
    actions = plan.process.actions
    states = [state for state in actions if _is_short(plan, state)]
    return sorted(states, key=lambda each: (len(actions[each]) > 1, values[each]), reverse=True)[:1]


# Policy iteration.


def rounds_to_show(plan: Plan) -> tuple[list[int], str]:
    """Their numbers, and a sentence about the others."""
    numbers = range(len(plan.rounds))
    most = most_to_show(plan, len(numbers))
    if not _is_grid(plan):
        most = _MOST_ROWS_OF_ROUNDS // len(plan.process.actions)
    kept = elided(numbers, most)
    return kept, left_out(numbers, kept, "Policies")


def _of_policy_iteration(plan: Plan) -> Steps:
    process, symbol = plan.process, row("V")
    evaluation = row("V(s) =", rule(process, plan.first_policy, symbol))
    opening = Working(
        sentence("A policy π is evaluated by solving ", evaluation, "."),
        sentence("It is improved by the greatest ", look_ahead_rule(process, symbol), "."),
    )
    yield Once("rule", opening)
    kept, remark = rounds_to_show(plan)
    if len(plan.rounds) * len(process.actions) <= 2 * _MOST_EQUATIONS and _has_few_equations(plan):
        for number, each in enumerate(plan.rounds):
            lines = [linear_equation(process, state, each.policy, symbol) for state in each.policy]
            lead = f"Under {grids.numbered('π', number)}: "
            yield Once(("equations", number), Working(sentence(lead, in_a_row(lines, "; "), ".")))
    if _is_grid(plan):
        yield Once("changes", Working(*(_changes(plan, number) for number in kept)))
        yield Once(
            ROUNDS, grids.rounds(plan, kept, f"Each policy and its values. {remark}".strip())
        )
    else:
        yield Once("changes", tables.rounds_table(plan, kept), Working(remark))


def _changes(plan: Plan, number: int) -> str:
    each, name = plan.rounds[number], grids.numbered("π", number)
    if not each.changed:
        return f"The values of {name} change nothing, so it is stable."
    moves = [f"{plan.problem.label(cell)} to {each.improved[cell]}" for cell in each.changed]
    if len(moves) > _MOST_LINES:
        return f"The values of {name} change the move in {len(moves)} cells."
    return f"The values of {name} change {listing(moves)}."


def in_a_row(texts: Sequence[Text], separator: str) -> Prose:
    return sentence(texts[0], *(sentence(separator, text) for text in texts[1:]))


# From values to Q-values.


def looking_ahead(plan: Plan, in_full: bool) -> Steps:
    """The values that the Q-values come from, and their arithmetic: `in_full` where it is short."""
    if not plan.is_policy_iteration:
        yield from _final_values(plan)
    actions = plan.process.actions
    are_few = sum(map(len, actions.values())) <= _MOST_LINES and _has_few_equations(plan)
    states = list(actions) if are_few and in_full else _example_states(plan, plan.values)
    if not in_full and not _is_grid(plan):
        states = []
    arithmetic = Arithmetic(plan)
    lines = [
        arithmetic.look_ahead(state, action, plan.values, value)
        for state in states
        for action, value in plan.q_values[state].items()
    ]
    formula = look_ahead_rule(plan.process, final_symbol(plan))
    opening = "" if plan.is_policy_iteration else sentence("One look ahead gives ", formula, ".")
    lead = "For example:" if lines and len(states) < len(actions) else ""
    if plan.is_policy_iteration and lines:
        lead = f"By the last values{', for example' if lead else ''}:"
    yield Once("look ahead", Working(opening, lead), *_lines(lines), rank=in_full)
    if lines:
        yield from shown(EXAMPLE)


def _final_values(plan: Plan) -> Steps:
    """Unless they are shown as the last of the sweeps."""
    if _is_grid(plan):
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
        yield Once(VALUES, Working(sentence(lead, in_a_row(each, ", "), ".")))
