"""A Markov decision process, given by its transitions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from generator.core.errors import Mistake, Place
from generator.core.numbers import Exact
from generator.core.words import quote, suggest
from generator.document.blocks import Block
from generator.reading.chances import sum_fault
from generator.reading.fields import EXACT, table_of
from generator.reading.model import Key
from generator.topics.decisions.advice import TERMINALS
from generator.topics.decisions.kinds import redrawing
from generator.topics.decisions.kinds.known import KnownModel
from generator.topics.decisions.kinds.mdp_describing import description
from generator.topics.decisions.kinds.mdp_reading import TRANSITIONS, Transition
from generator.topics.decisions.kinds.slips import Twins
from generator.topics.decisions.process import Outcome, Process

if TYPE_CHECKING:
    from generator.core.dice import Dice

MOST_STATES = 1000


class Mdp(KnownModel):
    name = "mdp"
    advice: ClassVar = {
        **KnownModel.advice,
        **dict.fromkeys(TERMINALS, "remove it: a state that no transition leaves is terminal"),
        **dict.fromkeys(("states", "actions"), "remove it: they are those of the transitions"),
    }

    transitions = Key(TRANSITIONS, "Each is `[state, action, next, chance, reward]`.")
    rewards = Key(
        table_of(EXACT), "What each state pays for being in it.", {}, also=["state-rewards"]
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
        for (state, action), own in self._by_action.items():
            outcomes = tuple(Outcome(each.next, each.chance, each.reward) for each in own)
            actions.setdefault(state, {})[action] = outcomes
        states = tuple(dict.fromkeys([*actions, *(each.next for each in self.transitions)]))
        rewards = {state: self.rewards.get(state, 0) for state in states}
        return Process(states, actions, rewards, self.discount)

    def check(self) -> Iterator[Mistake]:
        states = self.process.states
        if len(states) > MOST_STATES:
            fault = f"these {len(states):,} states pass the limit of {MOST_STATES:,}"
            yield self.wrong("transitions", f"{fault}; make the process smaller")
            return
        for own in self._by_action.values():
            yield from _faults_of_action(own)
        yield from self._misspelt_states()
        for state in self.rewards:
            if state not in states:
                fault = f"{quote(state)} is in no transition"
                yield self.wrong("rewards", f"{fault}; {suggest(state, states)}", state)

    def _misspelt_states(self) -> Iterator[Mistake]:
        """A slip makes a state that nothing leaves, or that nothing leads to.

        One that `rewards` lists is meant.
        """
        acting = self.process.actions
        places: dict[str, Place] = {}
        for transition in self.transitions:
            places.setdefault(transition.state, transition.place)
            places.setdefault(transition.next, transition.place)
        reached = {transition.next for transition in self.transitions}
        twins = Twins(places)
        settled = {*acting, *self.rewards}
        for state, place in places.items():
            if state in self.rewards:
                continue
            if state not in acting:
                meant = [other for other in twins.of(state) if other in settled]
                settled.add(state)
                oddity = "no transition leaves it"
            elif state not in reached:
                others = (other for other in twins.of(state) if other.lower() != state.lower())
                meant = [other for other in others if other in acting and other in reached]
                oddity = "no transition leads to it"
            else:
                continue
            if meant:
                fault = f"{quote(state)} is nearly {quote(meant[0])}, and {oddity}"
                remedy = f"if it is another state, list it in `rewards`, as in `{{{state}: 0}}`"
                yield Mistake(place, f"{fault}; spell them alike, or {remedy}")

    def describe(self) -> Iterator[Block]:
        yield from description(self.process)
        yield self.describe_discount()

    @property
    def varies(self) -> tuple[str, ...]:
        return ("transitions", "rewards") if self.rewards else ("transitions",)

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        """Rewards that were equal stay equal, and every arc stays."""
        paid = [*self.rewards.values(), *(each.reward for each in self.transitions)]
        new = redrawing.rewards(dice, paid, thorough)
        rows = []
        for own in self._by_action.values():
            chances = redrawing.chances(dice, [each.chance for each in own])
            for each, chance in zip(own, chances, strict=True):
                reward = [new[each.reward]] if each.reward else []
                rows.append([each.state, each.action, each.next, chance, *reward])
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
