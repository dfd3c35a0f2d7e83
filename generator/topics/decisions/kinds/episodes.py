"""Episodes from which an agent learns, with no model of its world."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from generator.contract.working import table, unbroken
from generator.core.errors import Mistake, mistake, mistakes_in
from generator.core.numbers import MINUSES, Exact, decimal, parse_number
from generator.core.words import agree, listing, mentions_in_order, quote, suggest
from generator.document.blocks import Block, Paragraph
from generator.reading.fields import NAME, Field, list_of, table_of
from generator.reading.model import Key, optional
from generator.reading.names import slips
from generator.reading.nodes import Node, Pairs
from generator.topics.decisions.advice import TERMINALS
from generator.topics.decisions.experience import Episode, Sample, jumps
from generator.topics.decisions.kinds import episodes_variants, naming
from generator.topics.decisions.kinds.episodes_features import (
    FEATURES,
    MOST_FEATURE_VALUES,
    described,
    feature_vectors,
)
from generator.topics.decisions.kinds.episodes_reading import EPISODES, MOST_STEPS, STEP
from generator.topics.decisions.problem import DecisionProblem
from generator.topics.decisions.solvers.approximating import FeatureVectors

if TYPE_CHECKING:
    from generator.core.dice import Dice

_MOST_ACTIONS = 20
# A long episode takes several rows, so that a page can break within it.
_MOST_STEPS_IN_ROW = 24
_NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:/\d+)?"
_REWARD_WORDS = r"(?i)\b(?:reward|pay|paid|cost|earn|gain|los[est]|worth|penalt|point)"

_ACTIONS = list_of(NAME, most=_MOST_ACTIONS, distinct=True)
_ACTIONS_BY_STATE = table_of(_ACTIONS, least=1, most=MOST_STEPS)


def _actions(node: Node) -> tuple[str, ...] | dict[str, tuple[str, ...]]:
    return _ACTIONS_BY_STATE.read(node) if isinstance(node, Pairs) else _ACTIONS.read(node)


class Episodes(DecisionProblem):
    name = "episodes"
    only_asks = ("values", "q-values", "policy", "updates", "weights", "model")
    varies = ("episodes",)
    advice: ClassVar = {
        **DecisionProblem.advice,
        **dict.fromkeys(TERMINALS, "remove it: a state that no step leaves is terminal"),
    }

    episodes = Key(
        EPISODES,
        "Lists of steps, each [state, action, next, reward].",
        also=["samples", "trials", "trajectories", "experience", "transitions"],
    )
    actions_ = optional(
        Field(_actions, {"anyOf": [_ACTIONS.schema, _ACTIONS_BY_STATE.schema]}),
        "Those open in every state, or each state's own. By default, all that occur.",
    )
    states_ = optional(
        list_of(NAME, most=MOST_STEPS, distinct=True),
        "All the states, in order. By default, those that occur.",
    )
    features = Key(
        FEATURES,
        "For `approximate-q`: name to an expression of `s` and `a`, or to a table.",
        {},
    )

    @cached_property
    def samples(self) -> list[Sample]:
        return [sample for episode in self.episodes for sample in episode]

    @cached_property
    def states(self) -> tuple[str, ...]:
        occurring = [state for sample in self.samples for state in (sample.state, sample.next)]
        with_own_actions = self.actions_ if isinstance(self.actions_, dict) else ()
        return self.states_ or tuple(dict.fromkeys([*occurring, *with_own_actions]))

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """Those of any state."""
        if isinstance(self.actions_, dict):
            return tuple(dict.fromkeys(one for own in self.actions_.values() for one in own))
        return self.actions_ or tuple(dict.fromkeys(sample.action for sample in self.samples))

    def open_in(self, state: str) -> tuple[str, ...]:
        """A state's actions, unless it is terminal."""
        return self.actions_.get(state, ()) if isinstance(self.actions_, dict) else self.actions

    @cached_property
    def acting(self) -> frozenset[str]:
        """The states that a step leaves, or that have actions or features of their own."""
        if isinstance(self.actions_, dict):
            return frozenset(self.actions_)
        return frozenset([*(sample.state for sample in self.samples), *self._kept_going])

    @cached_property
    def _kept_going(self) -> list[str]:
        """The states that no step leaves, but that have a feature other than 0 in a table."""
        tables = [each for each in self.features.values() if isinstance(each, dict)]
        featured = {state for each in tables for state, own in each.items() if any(own.values())}
        featured -= {sample.state for sample in self.samples}
        return [state for state in self.states if state in featured]

    @cached_property
    def vectors(self) -> FeatureVectors:
        """Only with `features`. Raises `SheetError`."""
        actions = {state: self.open_in(state) for state in self.states if state in self.acting}
        if sum(map(len, actions.values())) * len(self.features) > MOST_FEATURE_VALUES:
            fault = f"over all states and actions, these pass the limit of {MOST_FEATURE_VALUES:,}"
            raise mistake(self.at("features"), f"{fault} values; use fewer features or states")
        return feature_vectors(self.features, actions)

    def check(self) -> Iterator[Mistake]:
        if not self.actions_ and len(self.actions) > _MOST_ACTIONS:
            fault = f"these steps pass the limit of {_MOST_ACTIONS} different actions"
            yield self.wrong("episodes", f"{fault}; use fewer")
            return
        if not self.states_ and (found := list(naming.misplaced_actions(self.samples, STEP))):
            yield from found
            return
        yield from self._state_mistakes()
        if not self.actions_:
            rare = _typed_once(sample.action for sample in self.samples)
            yield from slips(naming.action_places(self.samples), "actions", doubted=rare)
        for sample in self.samples:
            if fault := self._action_fault(sample):
                yield Mistake(sample.place, fault)
        if self.features:
            yield from mistakes_in(lambda: self.vectors)
        for name, feature in self.features.items():
            if isinstance(feature, dict):
                yield from self._table_mistakes(name, feature)

    def _table_mistakes(
        self, name: str, feature: Mapping[str, Mapping[str, Exact]]
    ) -> Iterator[Mistake]:
        for state, entries in feature.items():
            if state not in self.states:
                remedy = (
                    f"give it actions in a table of `actions`, or {suggest(state, self.states)}"
                )
                fault = f"{quote(state)} is in no episode; {remedy}"
                yield self.wrong("features", fault, name)
            elif state in self.acting:
                own = self.open_in(state)
                for action in (action for action in entries if action not in own):
                    fault = f"{quote(action)} is not an action of {quote(state)}"
                    remedy = f"list it under `actions`, or {suggest(action, own)}"
                    yield self.wrong("features", f"{fault}; {remedy}", name)
            elif any(entries.values()):
                fault = f"`actions` has none for {quote(state)}, so it is terminal"
                remedy = "add them, or remove its features"
                yield self.wrong("features", f"{fault}; {remedy}", name)

    def _state_mistakes(self) -> Iterator[Mistake]:
        places = naming.state_places(self.samples)
        with_own_actions = self.actions_ if isinstance(self.actions_, dict) else {}
        if self.states_:
            in_actions = {state: self.at("actions", state) for state in with_own_actions}
            yield from naming.undeclared(in_actions | places, "states", self.states_)
        else:
            rare = _typed_once(state for step in self.samples for state in (step.state, step.next))
            yield from slips(places, "states", with_own_actions, rare)

    def _action_fault(self, sample: Sample) -> str:
        own = self.open_in(sample.state)
        if sample.action in own:
            return ""
        if not own:
            return f"`actions` has none for {quote(sample.state)}; add them"
        whose = f" for {quote(sample.state)}" if isinstance(self.actions_, dict) else ""
        fault = f"{quote(sample.action)} is not in `actions`{whose}"
        return f"{fault}; add it there, or {suggest(sample.action, own)}"

    def describe(self) -> Iterator[Block]:
        words = "Each step is (state, action, next state, reward)."
        if any(jumps(self.episodes)):
            words += " Steps are samples: one need not start where the last ended."
        yield Paragraph(words)
        yield table(["Episode", "Steps"], self._rows(), "rl")
        yield Paragraph(f"The discount is γ = {decimal(self.discount)}.")
        if self.states_:
            yield Paragraph(f"The states are {listing(self.states)}.")
        if self.features:
            yield from described(self.features, self.vectors)

    def _rows(self) -> Iterator[list[str]]:
        for number, episode in enumerate(self.episodes, 1):
            label = str(number) if len(self.episodes) > 1 else ""
            for start in range(0, len(episode), _MOST_STEPS_IN_ROW):
                yield ["" if start else label, _listed(episode[start : start + _MOST_STEPS_IN_ROW])]

    def actions_in_words(self) -> str:
        if isinstance(self.actions_, dict):
            each = (f"{listing(own)} in {state}" for state, own in self.actions_.items())
            return f"The actions are {'; '.join(each)}."
        opening = agree(len(self.actions), "The only action is", "The actions are")
        also = f", including {listing(self._kept_going)}" if self._kept_going else ""
        return f"{opening} {listing(self.actions)}, in each state that is not terminal{also}."

    def placeholders(self) -> dict[str, str]:
        rewards = sorted({sample.reward for sample in self.samples})
        return {
            "episodes": "; ".join(map(_listed, self.episodes)),
            "rewards": listing(map(decimal, rewards)),
            "discount": decimal(self.discount),
        }

    def quoted_in(self, text: str) -> str | None:
        text = text.translate(MINUSES)
        steps = {
            (sample.state, sample.action, sample.next, sample.reward) for sample in self.samples
        }
        for *names, reward in steps:
            if mentions_in_order(text, [*map(str, names), decimal(reward).lstrip("−")]):
                return "episodes"
        sizes = {abs(sample.reward) for sample in self.samples} - {0}
        for clause in re.split(r"[.;?]\s", text):
            numbers = (parse_number(found.lstrip("+-")) for found in re.findall(_NUMBER, clause))
            if re.search(_REWARD_WORDS, clause) and sizes.intersection(numbers):
                return "rewards"
        return None

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        return {"episodes": episodes_variants.redrawn(self.episodes, dice, thorough)}

    def identity(self) -> Hashable:
        steps = tuple(tuple(sample[:4] for sample in episode) for episode in self.episodes)
        return steps, self.discount, self.actions, *map(str, self.features.values())


def _typed_once(names: Iterable[str]) -> set[str]:
    return {name for name, times in Counter(names).items() if times == 1}


def _listed(episode: Episode) -> str:
    return ", ".join(
        unbroken(f"({sample.state}, {sample.action}, {sample.next}, {decimal(sample.reward)})")
        for sample in episode
    )
