"""The samples of a case, their weights, and the estimate that they give."""

from __future__ import annotations

from fractions import Fraction
from functools import cached_property
from math import prod

from generator.core.errors import LimitError
from generator.core.numbers import Exact
from generator.topics.probability.case import NetCase
from generator.topics.probability.method import GIBBS, REJECTION, WEIGHTING
from generator.topics.probability.net import Event
from generator.topics.probability.sampling import settings
from generator.topics.probability.solvers.sampling import (
    NetSample,
    drawing_order,
    entries,
    forward_samples,
    gibbs_samples,
)


class SamplingRun:
    """Samples are numbered from 1, those that are dropped too.

    It reads the settings at once, and raises their mistakes. Nothing is drawn until it is needed.
    """

    def __init__(self, case: NetCase) -> None:
        self.method = method = case.method
        self.limits = case.limits
        self.net, self.query = case.problem.net, case.problem.query
        self.names = settings.sampled_names(case)
        self.fixed = settings.fixed_values(case)
        self.required = self.query.evidence if method.algorithm == REJECTION else {}
        self.is_gibbs, self.is_weighted = method.algorithm == GIBBS, method.algorithm == WEIGHTING
        self.handed_out = (
            [] if method.samples is None else settings.read_samples(case, method.samples)
        )
        self.start = {} if method.start is None else settings.read_start(case, method.start)
        self.order = (
            settings.picks_of(case) if self.is_gibbs else drawing_order(self.net, self.fixed)
        )
        # The tables whose entries multiply to a weight.
        self.weighing = [
            name for name in self.net.chances if self.is_weighted and name in self.fixed
        ]

    @cached_property
    def samples(self) -> list[NetSample]:
        if self.handed_out:
            return [
                NetSample(each, (), "rejected" if self.against(each) else "kept")
                for each in self.handed_out
            ]
        numbers, takes_end = self.method.random, self.method.takes_end
        most = len(numbers) if self.is_gibbs else len(numbers) // len(self.order)
        if most * len(self.names) > self.limits.search:
            fault = f"its samples pass the limit of {self.limits.search:,} values"
            raise LimitError(f"{fault}; shorten `random`, or raise --max-search")
        if self.is_gibbs:
            return list(gibbs_samples(self.net, numbers, takes_end, self.start, self.order))
        return list(forward_samples(self.net, numbers, takes_end, self.fixed, self.required))

    def against(self, values: Event) -> list[str]:
        """The variables for which a whole sample is rejected."""
        return [name for name, value in self.required.items() if values[name] != value]

    @cached_property
    def kept(self) -> dict[int, Event]:
        numbered = enumerate(self.samples, 1)
        return {number: sample.values for number, sample in numbered if sample.fate == "kept"}

    @cached_property
    def weights(self) -> dict[int, Exact]:
        """Each is 1, except under likelihood weighting."""
        return {
            number: prod(entries(self.net, self.weighing, values))
            for number, values in self.kept.items()
        }

    @cached_property
    def agreeing(self) -> list[int]:
        """Those that agree with the evidence."""
        return [number for number, values in self.kept.items() if self.query.is_met(values)]

    @cached_property
    def hits(self) -> list[int]:
        """Those of them that have the query's event."""
        return [number for number in self.agreeing if self.query.is_wanted(self.kept[number])]

    def total(self, numbers: list[int]) -> Exact:
        return sum(self.weights[number] for number in numbers)

    @cached_property
    def estimate(self) -> Fraction | None:
        whole = self.total(self.agreeing)
        return Fraction(self.total(self.hits), whole) if whole else None

    @property
    def meets_a_boundary(self) -> bool:
        return any(draw.lot.is_on_boundary for sample in self.samples for draw in sample.draws)

    @property
    def is_possible(self) -> bool:
        """Whether the sampler could have drawn the samples that are handed out."""
        checked = self.handed_out if self.net.has_numbers else []
        return all(all(entries(self.net, self.order, values)) for values in checked)


def sampling_of(case: NetCase) -> SamplingRun:
    return case.remember("sampling", lambda: SamplingRun(case))
