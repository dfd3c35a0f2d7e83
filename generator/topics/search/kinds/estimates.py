"""What kinds share whose heuristic is an expression of named features."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction

from generator.core.numbers import Exact, Number, decimal
from generator.core.records import NamedTuple
from generator.core.words import fold, listing
from generator.document.blocks import Paragraph
from generator.reading.expression import Expression
from generator.topics.search.kinds.formulas import FormulaProblem
from generator.topics.search.kinds.slope import slope_of
from generator.topics.search.problem import Reasons, State


class Feature(NamedTuple):
    """A number that a heuristic may use. `meaning` completes "manhattan is".

    A kind that proves heuristics consistent says in `stride` the most that a move changes it.
    """

    measure: Callable[[State], Exact]
    meaning: str
    stride: int = 1


class EstimatedProblem(FormulaProblem):
    """A kind that offers features, from which the sheet builds its heuristic."""

    @abstractmethod
    def features(self) -> Mapping[str, Feature]:
        """What the heuristic may name."""

    def bound(self, formula: Expression) -> Callable[[State], Number]:
        measures = {name: feature.measure for name, feature in self.features().items()}
        return formula.of_features(measures)

    def features_in(self, *formulas: Expression | None) -> list[str]:
        """Those that some heuristics name."""
        texts = [fold(formula.text) for formula in formulas if formula]
        return [name for name in self.features() if any(fold(name) in text for text in texts)]

    def describe_heuristics(self) -> Iterator[Paragraph]:
        """With what their features mean."""
        yield from super().describe_heuristics()
        features = self.features()
        used = self.features_in(self.formula, *(self.heuristics or {}).values())
        if used:
            meanings = listing(f"{name} is {features[name].meaning}" for name in used)
            yield Paragraph(f"Here {meanings}.")

    def slope(self) -> Fraction | None:
        """The most that one move can change h, if its form shows that.

        It holds for kinds whose features are 0 at the goal and keep to their strides.
        """
        strides = {fold(name): feature.stride for name, feature in self.features().items()}
        return slope_of(self.formula.term, strides) if self.formula else None


def slope_argument(changes: str, slope: Fraction) -> Reasons:
    """Why a slope of at most 1 makes h consistent. `changes` says what a move does to features."""
    if slope == 0:
        return ("ℎ is 0 everywhere, and no move costs less than 0.",)
    bound = f"So a move, which costs 1, changes ℎ by at most {decimal(slope)}."
    return changes, f"{bound} At the goal, ℎ is 0."
