"""A Markov decision process, whichever kind it was typed as."""

from __future__ import annotations

from collections.abc import Mapping

from generator.core.numbers import Exact
from generator.core.records import NamedTuple

# In place of an action: each of the state's actions with the same chance.
RANDOM = "random"

Policy = Mapping[str, str]  # each state that has actions, to one of them or to `RANDOM`


class Outcome(NamedTuple):
    """Where an action may lead, and what that step pays."""

    state: str
    chance: Exact
    reward: Exact


class Process(NamedTuple):
    """`states` are in the order of a sweep, and those that have no `actions` are terminal.

    `rewards` has what each state pays for being in it, which is all that a terminal is worth.
    """

    states: tuple[str, ...]
    actions: Mapping[str, Mapping[str, tuple[Outcome, ...]]]
    rewards: Mapping[str, Exact]
    discount: Exact

    @property
    def terminals(self) -> list[str]:
        return [state for state in self.states if state not in self.actions]

    @property
    def action_names(self) -> list[str]:
        """Those of all states, each once."""
        return list(dict.fromkeys(name for own in self.actions.values() for name in own))

    @property
    def outcomes(self) -> list[Outcome]:
        """Those of every action."""
        lists = (outcomes for own in self.actions.values() for outcomes in own.values())
        return [outcome for outcomes in lists for outcome in outcomes]

    def taken(self, state: str, policy: Policy | None) -> list[str]:
        """The actions that a policy may take in a state. Without one, that is all of them."""
        if policy is not None and policy[state] in self.actions[state]:
            return [policy[state]]
        return list(self.actions[state])
