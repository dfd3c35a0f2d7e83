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
from generator.reading.syntax import Term
from generator.topics.search.problem import SearchProblem, State


class Feature(NamedTuple):
    measure: Callable[[State], Exact]
    meaning: str


class EstimatedProblem(SearchProblem):
    heuristic = optional(EXPRESSION, "An expression that estimates the cost to a goal.", also=["h"])

    @abstractmethod
    def features(self) -> Mapping[str, Feature]:
        """What the heuristic may name."""

    @cached_property
    def estimate(self) -> Callable[[State], Number] | None:
        if self.heuristic is None:
            return None
        return self.heuristic.of_features(
            {name: feature.measure for name, feature in self.features().items()}
        )

    def check(self) -> Iterator[Mistake]:
        yield from mistakes_in(lambda: self.estimate)

    def features_used(self) -> list[str]:
        return [
            name
            for name in self.features()
            if self.heuristic and fold(name) in fold(self.heuristic.text)
        ]

    def describe_heuristic(self) -> Iterator[Paragraph]:
        if self.heuristic:
            meanings = listing(
                f"{name} is {self.features()[name].meaning}" for name in self.features_used()
            )
            yield Paragraph(
                f"The heuristic is ℎ = {self.heuristic}{', where ' if meanings else ''}{meanings}."
            )

    def slope(self) -> Fraction | None:
        """The most that one move can change h, for kinds whose features are 0 at the goal and change by at most 1."""
        return _slope(self.heuristic.term) if self.heuristic else None

    def slope_argument(self, changes: str, slope: Fraction) -> str:
        if not slope:
            return "ℎ is 0 everywhere, and no move costs less than 0."
        return f"{changes} So one move changes ℎ by at most {fraction(slope)}, while it costs 1, and ℎ is 0 at the goal."


def _constant(term: Term) -> Fraction | None:
    if term.operator == "constant" and not isinstance(term.value, str):
        return Fraction(term.value)
    if (
        term.operator == "/"
        and (top := _constant(term.operands[0]))
        and (bottom := _constant(term.operands[1]))
    ):
        return top / bottom
    return None


def _slope(term: Term) -> Fraction | None:
    """Recognises sums, maxima and minima of non-negative multiples of features."""
    if term.operator == "name":
        return Fraction(1)
    if _constant(term) == 0:
        return Fraction(0)
    slopes = [_slope(operand) for operand in term.operands]
    known = [slope for slope in slopes if slope is not None]
    if term.operator == "+" or (term.operator == "call" and term.value in ("min", "max")):
        return (
            None
            if None in slopes
            else sum(known, Fraction(0))
            if term.operator == "+"
            else max(known)
        )
    if term.operator in ("*", "/"):
        left, right = map(_constant, term.operands)
        if slopes[0] is not None and right:
            return slopes[0] * right if term.operator == "*" else slopes[0] / right
        if slopes[1] is not None and left is not None and term.operator == "*":
            return left * slopes[1]
    return None
