"""An MDP on the page: a graph if it is small, and else a table."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.numbers import Exact
from generator.core.rounding import as_given
from generator.core.words import agree, listing
from generator.document import figures
from generator.document.blocks import Block, Figure, Paragraph, Table
from generator.topic.working import table
from generator.topics.decisions.process import Process

_MOST_STATES_DRAWN, _MOST_OUTCOMES_DRAWN = 6, 12


def signed(reward: Exact) -> str:
    """`+2`, `−1` or `0`."""
    return f"+{as_given(reward)}" if reward > 0 else str(as_given(reward))


def description(process: Process) -> Iterator[Block]:
    has_rewards = any(outcome.reward for outcome in process.outcomes)
    if len(process.states) <= _MOST_STATES_DRAWN and len(process.outcomes) <= _MOST_OUTCOMES_DRAWN:
        yield _graph(process, has_rewards)
    else:
        yield _table(process, has_rewards)
    paying = [state for state in process.actions if process.rewards[state]]
    if paying:
        amounts = listing(f"{as_given(process.rewards[state])} in {state}" for state in paying)
        others = ", and 0 in the others" if len(paying) < len(process.actions) else ""
        yield Paragraph(f"Being in a state pays a reward before each action: {amounts}{others}.")
    if process.terminals:
        yield Paragraph(_terminals(process))


def _terminals(process: Process) -> str:
    ends = process.terminals
    worths = [str(as_given(process.rewards[state])) for state in ends]
    if len(set(worths)) > 1:
        each = (f"{state} (worth {worth})" for state, worth in zip(ends, worths, strict=True))
        return f"The terminal states are {listing(each)}."
    opening = agree(len(ends), "The terminal state is", "The terminal states are")
    return f"{opening} {listing(ends)}, {agree(len(ends), '', 'each ')}worth {worths[0]}."


def _graph(process: Process, has_rewards: bool) -> Figure:
    positions = {state: position for position, state in enumerate(process.states)}
    actions = []
    for state, own in process.actions.items():
        for name, outcomes in own.items():
            arrows = tuple(
                figures.Outcome(
                    positions[outcome.state],
                    str(as_given(outcome.chance)),
                    signed(outcome.reward) if outcome.reward else "",
                )
                for outcome in outcomes
            )
            actions.append(figures.Action(positions[state], name, arrows))
    states = (figures.Vertex(state, double=state not in process.actions) for state in positions)
    caption = "The states and their actions."
    if any(len(action.outcomes) > 1 for action in actions):
        caption += " An arrow from a dot is one outcome of an action, with its chance."
    if has_rewards:
        caption += " A number with a sign is a reward."
    return Figure(figures.Process(tuple(states), tuple(actions)), caption)


def _table(process: Process, has_rewards: bool) -> Table:
    """A row for each transition."""
    rows = [
        (state, action, each.state, as_given(each.chance), as_given(each.reward))
        for state, own in process.actions.items()
        for action, outcomes in own.items()
        for each in outcomes
    ]
    header = ["State", "Action", "Next state", "Chance", "Reward"]
    if not has_rewards:
        header.pop()
    return table(header, rows, "lllrr")._replace(role="shared")
