"""Which of the actions that tie for best lead to a terminal, and which need not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.core.limits import Budget
from generator.topics.decisions.process import Policy, Process
from generator.topics.decisions.solvers.reaching import loops
from generator.topics.decisions.solvers.system import System

Actions = Mapping[str, Sequence[str]]  # some of those of each state


def heading_for_terminals(process: Process, best: Actions) -> Policy:
    """In each state, the first of `best` that can reach a terminal soonest, or else the first."""
    chosen: dict[str, str] = {}
    nearer = set(process.terminals)
    while nearer:
        found: dict[str, str] = {}
        for state in best.keys() - chosen.keys():
            for action in best[state]:
                outcomes = process.actions[state][action]
                if any(each.chance and each.state in nearer for each in outcomes):
                    found.setdefault(state, action)
        chosen.update(found)
        nearer = set(found)
    return {state: chosen.get(state, own[0]) for state, own in best.items()}


def in_loops(process: Process, system: System, best: Actions, budget: Budget) -> list[str]:
    """The states among which one can stay for ever, by actions of `best` alone."""
    options = {}
    for number, state in enumerate(process.states):
        if state in best:
            own = dict(zip(process.actions[state], system.options[number], strict=True))
            options[number] = [own[action] for action in best[state]]
    numbers = {number for loop in loops(options, budget) for number in loop}
    return [process.states[number] for number in sorted(numbers)]
