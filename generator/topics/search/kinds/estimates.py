"""What kinds share whose heuristic is an expression of named features."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from generator.core.errors import Mistake, mistakes_in
from generator.core.numbers import Exact, Number, fraction
from generator.core.words import fold, listing
from generator.document.blocks import Paragraph
from generator.reading.expression import EXPRESSION
from generator.reading.model import optional
from generator.topics.search.kinds.slope import slope_of
from generator.topics.search.problem import SearchProblem, State


class Feature(NamedTuple):
    """A number that a heuristic may use. `meaning` completes "manhattan is"."""

    measure: Callable[[State], Exact]
    meaning: str


class EstimatedProblem(SearchProblem):
    """A kind that offers features, from which the sheet builds its heuristic."""

    heuristic = optional(EXPRESSION, "An expression that estimates the cost to a goal.", also=["h"])

    @abstractmethod
    def features(self) -> Mapping[str, Feature]:
        """What the heuristic may name."""

    @cached_property
    def estimate(self) -> Callable[[State], Number] | None:
        if self.heuristic is None:
            return None
        measures = {name: feature.measure for name, feature in self.features().items()}
        return self.heuristic.of_features(measures)

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.estimate)

    def features_used(self) -> list[str]:
        """Those that the heuristic names."""
        if self.heuristic is None:
            return []
        return [name for name in self.features() if fold(name) in fold(self.heuristic.text)]

    def describe_heuristic(self) -> Iterator[Paragraph]:
        """The heuristic, if there is one, and what its features mean."""
        if self.heuristic is None:
            return
        sentence = f"The heuristic is ℎ = {self.heuristic}"
        features = self.features()
        meanings = [f"{name} is {features[name].meaning}" for name in self.features_used()]
        if meanings:
            sentence += f", where {listing(meanings)}"
        yield Paragraph(f"{sentence}.")

    def slope(self) -> Fraction | None:
        """The most that one move can change h, if its form shows that.

        It holds for kinds whose features are 0 at the goal and change by at most 1 in a move.
        """
        return slope_of(self.heuristic.term) if self.heuristic else None


def slope_argument(changes: str, slope: Fraction) -> str:
    """Why a slope of at most 1 makes h consistent. `changes` says what a move does to features."""
    if slope == 0:
        return "ℎ is 0 everywhere, and no move costs less than 0."
    return (
        f"{changes} So one move changes ℎ by at most {fraction(slope)}, while it costs 1, "
        "and ℎ is 0 at the goal."
    )
