"""How the values of a plan come about. Several asks may want each piece, which prints once.

An ask that shows a piece as its answer says so with `shown`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.core.inexact import Real
from generator.core.limits import Budget
from generator.core.records import NamedTuple
from generator.core.words import listing, some
from generator.document.blocks import Figure
from generator.document.formula import Formula, Row, row
from generator.document.prose import Prose, Text, sentence
from generator.topic.arithmetic import chain
from generator.topic.rule import Rule
from generator.topic.working import Once, Step, Steps, Working, once, table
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
from generator.topics.decisions.process import Outcome, Policy
from generator.topics.decisions.solvers.ties import heading_for_terminals, in_loops

SWEEPS, ROUNDS, VALUES, Q_VALUES, EXAMPLE = "sweeps", "rounds", "values", "Q-values", "example"
MOVES, VALUES_WITH_MOVES = "best moves", "values with best moves"
POLICIES = "policies"

MOST_STATES_IN_A_SENTENCE = 6
_MOST_EQUATIONS = 6
_MOST_LINES = 8  # of arithmetic
_MOST_EXAMPLES, _SWEEPS_WORKED = 2, 3
_MOST_OUTCOMES_WORKED, _MOST_OUTCOMES_IN_A_LINE = 16, 3  # of one state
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


def _lines(lines: Sequence[Text], lead: str = "") -> list[Step]:
    """The lead runs into the first, so that no figure or page break can part them."""
    return [Working("" if index else lead, line) for index, line in enumerate(lines)]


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


def _outcomes_of(plan: Plan, state: str) -> list[Outcome]:
    """Those of all its actions."""
    return [each for outcomes in plan.process.actions[state].values() for each in outcomes]


def _is_short(plan: Plan, state: str) -> bool:
    """Whether its arithmetic fits in a few lines."""
    return len(_outcomes_of(plan, state)) <= _MOST_OUTCOMES_WORKED


class _Update(NamedTuple):
    """A state's new value, and the values that it comes from."""

    name: Row
    state: str
    known: Values
    result: Real


def _worked(plan: Plan, updates: Sequence[_Update], lead: str) -> list[Step]:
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
        return [Working(order if choosing else ""), *_lines(lines, lead)]
    rows: list[list[Text]] = []
    results = set()
    for name, state, known, result in updates:
        own = arithmetic.update_in_rows(name, state, policy, known, result)
        rows += own if state in choosing else own[:1]
        results.add(len(rows) - 1)
    header = ["Example" if lead else "Value", "Action", "Arithmetic", "Result"]
    return [table(header, rows, "llll")._replace(marked=frozenset(results), naming=2)]


# Sweeps.


def _of_sweeps(plan: Plan, last: int) -> Steps:
    new, old = row(after_sweep("k+1"), "(s) ="), after_sweep("k")
    if plan.in_place:
        new, old = row("V(s) ←"), row("V")
    opening = sentence("Each sweep sets ", new, rule(plan.process, plan.policy, old), ".")
    yield Once("rule", Working(Rule(opening)), *_first_updates(plan, last))
    if not _is_grid(plan):
        numbers = range(last + 1)
        kept = elided(numbers, most_to_show(plan, _MOST_ROWS + 1))
        yield Once(SWEEPS, tables.sweeps_table(plan, kept), Working(left_out(numbers, kept)))
    elif _has_grids_of_sweeps(plan):
        yield Once(SWEEPS, _grids_of_sweeps(plan, last))


def sweeps_before_the_answer(plan: Plan) -> Steps:
    """For an ask whose own grid has the last sweep. They take the place of all the sweeps."""
    last = plan.method.iterations or 0
    if last > 1:
        yield Once(SWEEPS, _grids_of_sweeps(plan, last - 1), rank=1)


def _grids_of_sweeps(plan: Plan, last: int) -> Figure:
    numbers = range(1, last + 1)
    kept = elided(numbers, most_to_show(plan, _MOST_GRIDS))
    which = "each sweep" if last == plan.method.iterations else "each sweep but the last"
    return grids.sweeps(plan, kept, f"The values after {which}. {left_out(numbers, kept)}".strip())


def _has_grids_of_sweeps(plan: Plan) -> bool:
    """One sweep alone would only repeat the final values."""
    last = plan.method.iterations or 0
    return last > 1 or (last == 1 and has_pictured_policy(plan))


def _first_updates(plan: Plan, last: int) -> list[Step]:
    """Whole sweeps of a small process, and else the changes that rest on the most values."""
    states = [state for state in plan.process.actions if _is_short(plan, state)]
    numbers = range(1, min(last, _SWEEPS_WORKED) + 1)
    whole_sweeps = _MOST_LINES // len(plan.process.actions)
    is_few = whole_sweeps >= min(last, 2) and len(states) == len(plan.process.actions)
    if is_few and (len(states) == 1 or not _is_grid(plan)):
        sweeps = (_sweep(plan, number, states) for number in numbers[:whole_sweeps])
        return _worked(plan, [update for sweep in sweeps for update in sweep], "")
    updates = [update for number in numbers for update in _sweep(plan, number, states)]

    def interest(update: _Update) -> tuple[bool, int]:
        ahead = {update.known[outcome.state] for outcome in _outcomes_of(plan, update.state)}
        return update.result != update.known[update.state], len(ahead - {0})

    chosen: list[_Update] = []
    for update in sorted(updates, key=interest, reverse=True):
        is_change, _ = interest(update)
        is_new = is_change and all(update.result != other.result for other in chosen)
        if is_new and len(chosen) < _MOST_EXAMPLES:
            chosen.append(update)
    return _worked(plan, [update for update in updates if update in chosen], "For example,")


def _sweep(plan: Plan, number: int, states: Sequence[str]) -> Iterator[_Update]:
    """The updates of these states, each with the values of itself and of where it may lead."""
    old, new = (plan.values_in(plan.kept_sweeps[each]) for each in (number - 1, number))
    places = {state: place for place, state in enumerate(plan.process.states)}
    for state in states:
        known = {state: old[state]}
        for other, _, _ in _outcomes_of(plan, state):
            is_updated = plan.in_place and places[other] < places[state]
            known[other] = new[other] if is_updated else old[other]
        yield _Update(of(after_sweep(number), state), state, known, new[state])


# The limit.


def _of_limit(plan: Plan) -> Steps:
    symbol = final_symbol(plan)
    equation = row(symbol, "(s) =", rule(plan.process, plan.policy, symbol))
    satisfied = sentence("The values satisfy ", equation, ".")
    opening: list[Text | Once[Text]] = [Rule(satisfied)]
    if not plan.limit.is_only_solution:
        opening = [
            satisfied,
            "So do others, since one can stay in a loop for ever at no cost. "
            "These are the ones that the sweeps approach.",
        ]
    if _has_few_equations(plan):
        policy = plan.policy or heading_for_terminals(plan.process, plan.best_actions)
        if plan.policy is None and any(len(own) > 1 for own in plan.process.actions.values()):
            taken = listing(f"{action} in {plan.problem.label(s)}" for s, action in policy.items())
            opening += [once(endless_ties(plan)), f"With the best actions, {taken}:"]
        yield Once("rule", Working(*opening), *_equations(plan, policy, symbol))
        return
    yield Once("rule", Working(*opening))
    examples = [
        _Update(of(symbol, state), state, plan.values, plan.values[state])
        for state in _example_states(plan, plan.values)
    ]
    yield Once(EXAMPLE, *_worked(plan, examples, "For example,"))


def endless_ties(plan: Plan) -> str:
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
        Rule(sentence("A policy π is evaluated by solving ", evaluation, ".")),
        Rule(
            sentence("A policy is improved by the greatest ", look_ahead_rule(process, symbol), ".")
        ),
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
        yield Once(ROUNDS, grids.rounds(plan, kept, remark))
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
    ahead = Rule(sentence("One look ahead gives ", formula, "."))
    lead = "For example," if lines and len(states) < len(actions) else ""
    if plan.is_policy_iteration and lines:
        lead = f"By the last values,{' for example,' if lead else ''}"
    opening = Working("" if plan.is_policy_iteration else ahead)
    yield Once("look ahead", opening, *_lines(lines, lead), rank=in_full)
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
