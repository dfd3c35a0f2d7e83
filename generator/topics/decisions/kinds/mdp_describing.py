"""An MDP on the page: a graph, which the layout lists if it is too large to draw."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.numbers import Exact
from generator.core.rounding import as_given
from generator.core.words import agree, listing
from generator.document import figures
from generator.document.blocks import Block, Figure, Paragraph
from generator.topics.decisions.process import Process


def signed(reward: Exact) -> str:
    """`+2`, `−1` or `0`."""
    return f"+{as_given(reward)}" if reward > 0 else str(as_given(reward))


def description(process: Process) -> Iterator[Block]:
    yield _graph(process)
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


def _graph(process: Process) -> Figure:
    positions = {state: position for position, state in enumerate(process.states)}
    actions = []
    for state, own in process.actions.items():
        for name, outcomes in own.items():
            arrows = tuple(
                figures.ActionOutcome(
                    positions[outcome.state],
                    str(as_given(outcome.chance)),
                    signed(outcome.reward) if outcome.reward else "",
                )
                for outcome in outcomes
            )
            actions.append(figures.ProcessAction(positions[state], name, arrows))
    states = (figures.Vertex(state, double=state not in process.actions) for state in positions)
    key = []
    if any(len(action.outcomes) > 1 for action in actions):
        key.append(figures.KeyEntry("an arrow from a dot is one outcome, with its chance"))
    if any(outcome.reward for outcome in process.outcomes):
        key.append(figures.KeyEntry("a number with a sign is a reward"))
    picture = figures.ProcessPicture(tuple(states), tuple(actions))
    return Figure(picture, "The states and their actions.", tuple(key))
