"""A hidden Markov model, with its states numbered as they are listed."""

from __future__ import annotations

from collections.abc import Mapping
from operator import mul

from generator.core.inexact import Real
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.core.rounding import as_given

Chances = tuple[Exact, ...]  # the sheet's own, one for each state
Vector = tuple[Real, ...]  # computed, one for each state
Observation = str | None  # None where it is missing


class MarkovModel(NamedTuple):
    """`transition` has a row for each state left, and `sensor` one for each observation.

    A Markov chain has an empty sensor. The prior is empty where the sheet gives none.
    """

    states: tuple[str, ...]
    prior: Chances
    transition: tuple[Chances, ...]
    sensor: Mapping[str, Chances]

    def weights(self, observation: Observation) -> Chances:
        """Its chance in each state. A missing one favors none."""
        if observation is None:
            return (1,) * len(self.states)
        return self.sensor[observation]

    def into(self, state: int) -> Chances:
        """The chance of moving to a state, from each."""
        return tuple(row[state] for row in self.transition)

    @property
    def starts_settled(self) -> bool:
        """Whether a transition leaves the prior as it is."""
        return all(
            sum(map(mul, self.prior, self.into(state))) == chance
            for state, chance in enumerate(self.prior)
        )

    @property
    def is_in_fractions(self) -> bool:
        """Whether its transitions and its sensor are printed as fractions."""
        rows = (*self.transition, *self.sensor.values())
        return any(as_given(chance).is_fraction for chance in set().union(*rows))

    def by_name(self) -> dict[tuple[str, ...], Exact]:
        """Each chance under its table, its row and its state, whatever the states' order."""
        rows: dict[tuple[str, ...], Chances] = {
            ("prior",): self.prior,
            **{("transition", state): self.transition[at] for at, state in enumerate(self.states)},
            **{("sensor", symbol): row for symbol, row in self.sensor.items()},
        }
        return {
            (*label, state): chance
            for label, row in rows.items()
            for state, chance in zip(self.states, row, strict=False)
        }

    def numbers(self) -> frozenset[Exact]:
        rows = (self.prior, *self.transition, *self.sensor.values())
        return frozenset(chance for row in rows for chance in row)
