"""A Markov decision process, given by its transitions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from generator.contract import new_rewards
from generator.contract.new_chances import new_simple_row
from generator.core.errors import Mistake
from generator.core.numbers import Exact, as_typed
from generator.core.words import quote, suggest
from generator.document.blocks import Block
from generator.reading.chances import sum_fault
from generator.reading.fields import EXACT, NAME, list_of, table_of
from generator.reading.model import Key, optional
from generator.reading.names import slips
from generator.topics.decisions.advice import TERMINALS
from generator.topics.decisions.kinds import naming
from generator.topics.decisions.kinds.known import KnownModel
from generator.topics.decisions.kinds.mdp_describing import description
from generator.topics.decisions.kinds.mdp_reading import SHAPE, TRANSITIONS, Transition
from generator.topics.decisions.process import Outcome, Process

if TYPE_CHECKING:
    from generator.core.dice import Dice

MOST_STATES = 1000


class Mdp(KnownModel):
    name = "mdp"
    advice: ClassVar = {
        **KnownModel.advice,
        **dict.fromkeys(TERMINALS, "remove it: a state that no transition leaves is terminal"),
    }

    transitions = Key(TRANSITIONS, "Each is `[state, action, next, chance, reward]`.")
    rewards = Key(
        table_of(EXACT), "What each state pays for being in it.", {}, also=["state-rewards"]
    )
    states = optional(
        list_of(NAME, most=MOST_STATES, distinct=True),
        "All the states, in order. By default, those of the transitions.",
    )
    actions = optional(
        list_of(NAME, distinct=True),
        "All the actions, in order. By default, those of the transitions.",
    )

    @cached_property
    def _by_action(self) -> dict[tuple[str, str], list[Transition]]:
        found: dict[tuple[str, str], list[Transition]] = {}
        for transition in self.transitions:
            found.setdefault((transition.state, transition.action), []).append(transition)
        return found

    @cached_property
    def process(self) -> Process:
        actions: dict[str, dict[str, tuple[Outcome, ...]]] = {}
        for state, action in self._choices():
            own = self._by_action[state, action]
            outcomes = tuple(Outcome(each.next, each.chance, each.reward) for each in own)
            actions.setdefault(state, {})[action] = outcomes
        occurring = [*actions, *(each.next for each in self.transitions)]
        states = tuple(dict.fromkeys([*(self.states or ()), *occurring]))
        rewards = {state: self.rewards.get(state, 0) for state in states}
        return Process(states, actions, rewards, self.discount)

    def _choices(self) -> list[tuple[str, str]]:
        """Each state with each of its actions: as `states` and `actions` list them, or as typed."""
        starts = dict.fromkeys([*(self.states or ()), *(state for state, _ in self._by_action)])
        of_state = {state: rank for rank, state in enumerate(starts)}
        of_action = {action: rank for rank, action in enumerate(self.actions or ())}
        return sorted(self._by_action, key=lambda own: (of_state[own[0]], of_action.get(own[1], 0)))

    def check(self) -> Iterator[Mistake]:
        states = self.process.states
        if len(states) > MOST_STATES:
            fault = f"these {len(states):,} states pass the limit of {MOST_STATES:,}"
            yield self.wrong("transitions", f"{fault}; make the process smaller")
            return
        if not self.states and (found := list(naming.misplaced_actions(self.transitions, SHAPE))):
            yield from found
            return
        for own in self._by_action.values():
            yield from _faults_of_action(own)
        yield from self._state_mistakes()
        places = naming.action_places(self.transitions)
        if self.actions:
            yield from naming.undeclared(places, "actions", self.actions)
        else:
            yield from slips(places, "actions")
        if "rewards" not in self.typed and not any(each.has_reward for each in self.transitions):
            fault = "there is no reward anywhere, since a fourth entry is a chance"
            yield self.wrong("transitions", f"{fault}; write {SHAPE}, or add `rewards`")

    def _state_mistakes(self) -> Iterator[Mistake]:
        places = naming.state_places(self.transitions)
        if self.states:
            yield from naming.undeclared(places, "states", self.states)
        else:
            paid = [state for state in self.rewards if state in places]
            yield from slips(places, "states", paid, self._loose_ends())
        for state in self.rewards:
            if state not in places:
                fault = f"{quote(state)} is in no transition"
                yield self.wrong("rewards", f"{fault}; {suggest(state, places)}", state)
        for index, state in enumerate(self.states or ()):
            if state not in places:
                fault = f"{quote(state)} is in no transition"
                yield self.wrong("states", f"{fault}; add its transitions, or remove it", index)

    def _loose_ends(self) -> set[str]:
        """A slip makes a state that nothing leaves, or that nothing leads to."""
        left = {each.state for each in self.transitions}
        reached = {self.transitions[0].state, *(each.next for each in self.transitions)}
        return left ^ reached

    def describe(self) -> Iterator[Block]:
        yield from description(self.process)
        yield self.describe_discount()

    @property
    def varies(self) -> tuple[str, ...]:
        return ("transitions", "rewards") if self.rewards else ("transitions",)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """Rewards that were equal stay equal, and every arc stays."""
        paid = [*self.rewards.values(), *(each.reward for each in self.transitions)]
        new = new_rewards.rewards(dice, paid, thorough)
        rows = []
        for own in self._by_action.values():
            chances = new_simple_row(tuple(each.chance for each in own), dice, thorough)
            for each, chance in zip(own, chances, strict=True):
                reward = [new[each.reward]] if each.has_reward else []
                rows.append([each.state, each.action, each.next, as_typed(chance), *reward])
        drawn: dict[str, Any] = {"transitions": rows}
        if self.rewards:
            drawn["rewards"] = {state: new[reward] for state, reward in self.rewards.items()}
        return drawn


def _faults_of_action(transitions: list[Transition]) -> Iterator[Mistake]:
    """Those of one action in one state. It may reach a state twice, with different rewards."""
    first = transitions[0]
    action = f"{quote(first.action)} in {quote(first.state)}"
    lines: dict[tuple[str, Exact], int] = {}
    for transition in transitions:
        outcome = transition.next, transition.reward
        if outcome in lines:
            fault = f"{action} leads to {quote(transition.next)} twice with one reward"
            remedy = "remove one, or add up their chances"
            yield Mistake(transition.place, f"{fault} (first on line {lines[outcome]}); {remedy}")
            return
        lines[outcome] = transition.place.line
    if fault := sum_fault([each.chance for each in transitions], f"the chances of {action}"):
        yield Mistake(first.place, fault)
