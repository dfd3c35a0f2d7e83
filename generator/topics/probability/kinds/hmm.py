"""A hidden Markov model and what was observed, or with no sensor a Markov chain."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from generator.contract.instance import Varying
from generator.contract.working import table
from generator.core.errors import Mistake, mistakes_in
from generator.core.numbers import Exact
from generator.core.rounding import as_given, given_together
from generator.core.words import count, fold, mentions_in_order, quote, series
from generator.document.blocks import Block, Paragraph
from generator.reading.chances import parse_chance
from generator.reading.fields import AS_TYPED, NAME, list_of, whole
from generator.reading.model import Key, optional
from generator.reading.nodes import Node, Pairs
from generator.topics.probability.kinds import hmm_reading, hmm_variants
from generator.topics.probability.markov import Chances, MarkovModel, Observation

if TYPE_CHECKING:
    from generator.core.dice import Dice

MISSING = "—"
# `0.7`, `70%` or `1/3` in a sentence.
_CHANCE_IN_TEXT = r"(?<![\w./])(?:\d+(?:\.\d+)? ?%|\d*\.\d+|\d+/\d+)"


class Hmm(Varying):
    """Its tables stay as they were typed until the states are known."""

    name = "hmm"
    only_asks = (
        "filtered", "smoothed", "likelihood", "viterbi", "stationary", "particles", "estimate",
    )  # fmt: skip
    varies = ("prior", "transition", "sensor", "observations")

    states = optional(
        list_of(NAME, most=hmm_reading.MOST_STATES, distinct=True),
        "The hidden states. By default, the keys of `transition` or of `prior`.",
        also=["hidden-states"],
    )
    prior = optional(
        AS_TYPED,
        "The chance of each state at the start, `uniform`, or one state.",
        also=["initial", "start", "pi", "initial-distribution", "start-probabilities"],
    )
    transition = Key(
        AS_TYPED,
        "For each state left, the chance of each next state.",
        also=["transitions", "transition-model", "transition-matrix", "transition-probabilities"],
    )
    sensor = optional(
        AS_TYPED,
        "Each observation's chance in each state. A Markov chain has none.",
        also=["emission", "emissions", "sensor-model", "observation-model", "emission-model"],
    )
    observations = optional(
        AS_TYPED,
        "One for each step, with `_` for a missing one.",
        also=["evidence", "observed", "observation", "sequence"],
    )
    steps = optional(whole(1, hmm_reading.MOST_STEPS), "How many steps a Markov chain takes.")

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Those of the states. Empty if the sheet does not tell them."""
        keyed = (node for node in (self.transition, self.prior) if isinstance(node, Pairs))
        return self.states or next(map(hmm_reading.keys_of, keyed), ())

    @cached_property
    def _prior(self) -> Chances:
        return () if self.prior is None else hmm_reading.read_prior(self.prior, self.names)

    @cached_property
    def _transition(self) -> tuple[Chances, ...]:
        if not self.states:
            hmm_reading.refuse_rowless(self.transition, self.names)
        return hmm_reading.read_transition(self.transition, self.names)

    @cached_property
    def _sensor(self) -> dict[str, Chances]:
        return {} if self.sensor is None else hmm_reading.read_sensor(self.sensor, self.names)

    @cached_property
    def located(self) -> list[tuple[Observation, Node]]:
        """Each observation, and where it was typed."""
        if self.observations is None:
            return []
        return hmm_reading.read_observations(self.observations, self._sensor)

    @cached_property
    def seen(self) -> tuple[Observation, ...]:
        if self.steps:
            return (None,) * self.steps
        return tuple(observation for observation, _ in self.located)

    @cached_property
    def model(self) -> MarkovModel:
        return MarkovModel(self.names, self._prior, self._transition, self._sensor)

    def check(self) -> Iterator[Mistake]:
        if not self.names:
            yield Mistake(self.place, f"{self.noun} needs `states`; add them, as in `[rain, dry]`")
        elif len(self.names) > hmm_reading.MOST_STATES:
            fault = f"this is past the limit of {hmm_reading.MOST_STATES} states"
            yield self.wrong("transition", f"{fault}; use fewer")
        elif self.observations is not None and self.sensor is None:
            remedy = "add it, or for a Markov chain write `steps` in their place"
            yield self.wrong("observations", f"observations need a `sensor`; {remedy}")
        elif self.observations is not None and self.steps:
            remedy = "remove `steps`, and write `_` for each step without an observation"
            yield self.wrong("steps", f"the observations already count the steps; {remedy}")
        else:
            found = [
                *mistakes_in(lambda: self._prior),
                *mistakes_in(lambda: self._transition),
                *mistakes_in(lambda: (self._sensor, self.located)),
            ]
            yield from found or self._doubts_of_order()

    def _doubts_of_order(self) -> Iterator[Mistake]:
        """A list of chances could follow either of two orders in which the states are typed."""
        if self.states:
            yield from self._doubts_beside_states()
            return
        for key in filter(self.setting, ("prior", "transition", "sensor")):
            for order in dict.fromkeys(hmm_reading.orders_in(self.setting(key), self.names)):
                if self._differs_under(order, "prior", "transition", "sensor"):
                    fault = f"{self._two_orders(order)}, so a list of chances could follow either"
                    yield self.wrong(key, f"{fault}; add `states` in the order of the lists")
                    return

    def _doubts_beside_states(self) -> Iterator[Mistake]:
        """`states` settles it, except for lists that stand right under keys in another order."""
        order = next(hmm_reading.orders_in(self.transition, self.names), self.names)
        if self._differs_under(order, "transition"):
            fault = f"{self._two_orders(order)}, so each row's chances could follow either"
            yield self.wrong("transition", f"{fault}; put the rows in the order of `states`")

    def _two_orders(self, order: tuple[str, ...]) -> str:
        here, ours = (quote(", ".join(names)) for names in (order, self.names))
        return f"the states come as {here} here and as {ours} elsewhere"

    def _differs_under(self, order: tuple[str, ...], *keys: str) -> bool:
        """Whether one of these tables would mean something else, with its lists in that order."""
        if order == self.names:
            return False
        other = self.replace({"states": order})
        if mistakes_in(lambda: other.model):
            return False
        changed = other.model.by_name().items() - self.model.by_name().items()
        return any(label[0] in keys for label, _ in changed)

    @property
    def has_doubtful_start(self) -> bool:
        """Whether its prior goes by a name, such as `start`, that many courses give to step 1."""
        return fold(self.spelling("prior")) != "prior"

    def describe(self) -> Iterator[Block]:
        model = self.model
        gives = ["the chance of moving from a state to each state"]
        if model.prior:
            gives = ["a state’s prior", "the chance of moving from it to each state"]
        if model.sensor:
            gives.append("that of each observation in it")
        contents = ", and ".join(filter(None, [", ".join(gives[:-1]), gives[-1]]))
        title = "hidden Markov model" if model.sensor else "Markov chain"
        words = f"The {title} has {count(len(self.names), 'state')}. A row gives {contents}."
        if any(sum(chances) < 1 for chances in zip(*model.sensor.values(), strict=True)):
            words += " Other observations take the remaining chance."
        yield Paragraph(words)
        header = [f"To {state}" for state in self.names]
        header += (f"P({symbol} | state)" for symbol in model.sensor)
        columns = [*map(model.into, range(len(self.names))), *model.sensor.values()]
        printed = given_together(chance for column in columns for chance in column)
        cells = [[printed[chance] for chance in column] for column in columns]
        if model.prior:
            priors = given_together([*model.prior, *(printed if model.is_in_fractions else ())])
            header, cells = ["Prior", *header], [[priors[each] for each in model.prior], *cells]
        rows = zip(self.names, *cells, strict=True)
        yield table(["State", *header], rows, "l" + "c" * len(cells))
        if self.seen:
            yield Paragraph(self._observations_in_words())

    def _observations_in_words(self) -> str:
        if not self.model.sensor:
            return f"The chain is followed up to step {len(self.seen):,}."
        if not any(self.seen):
            return f"The run has {count(len(self.seen), 'step')}, and nothing is observed."
        listed = self.placeholders()["observations"]
        words = f"The observations, from step 1 to step {len(self.seen):,}, are: {listed}."
        if len(self.seen) == 1:
            words = f"The observation at step 1 is: {listed}."
        if None in self.seen:
            words += " A dash marks a step without one."
        return words

    def placeholders(self) -> dict[str, str]:
        model = self.model
        found = {
            "observations": series([observation or MISSING for observation in self.seen]),
            "prior": _in_brackets(model.prior),
            "transition": _by_name(dict(zip(self.names, model.transition, strict=True))),
            "sensor": _by_name(model.sensor),
            "steps": str(self.steps),
        }
        return {name: words for name, words in found.items() if name in self.typed}

    def quoted_in(self, text: str) -> str | None:
        observed = [observation for observation in self.seen if observation]
        if len(observed) > 1 and mentions_in_order(text, observed):
            return "observations"
        quoted = {
            parse_chance(found.replace(" ", "")) for found in re.findall(_CHANCE_IN_TEXT, text)
        }
        tables = {
            "transition": self.model.transition,
            "sensor": self.model.sensor.values(),
            "prior": [] if hmm_variants.is_even(self.model.prior) else [self.model.prior],
        }
        for name, rows in tables.items():
            if any(0 < chance < 1 and chance in quoted for row in rows for chance in row):
                return name
        return None

    def vary(self, dice: Dice, settled: Mapping[str, Any], thorough: bool) -> dict[str, Any]:
        drawn = hmm_variants.redrawn_tables(self.model, dice, thorough)
        if self.has_doubtful_start and self.model.starts_settled:
            # With other chances here, the sheet would need `first-observation`.
            drawn |= hmm_variants.typed_chain(self.model)
        if self.located:
            symbols = list(self.model.sensor)
            drawn["observations"] = [dice.pick(symbols) if seen else "_" for seen in self.seen]
        return drawn

    def identity(self) -> Hashable:
        model = self.model
        return model.states, model.prior, model.transition, tuple(model.sensor.items()), self.seen


def _in_brackets(chances: tuple[Exact, ...]) -> str:
    return f"({', '.join(str(as_given(chance)) for chance in chances)})"


def _by_name(rows: Mapping[str, Chances]) -> str:
    return ", ".join(f"{name}: {_in_brackets(chances)}" for name, chances in rows.items())
