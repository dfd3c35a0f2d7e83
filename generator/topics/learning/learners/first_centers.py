"""The first centres of k-means, as variants change them."""

from __future__ import annotations

from collections.abc import Hashable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from generator.contract.case import VaryingSetting
from generator.contract.instance import Instance
from generator.core.numbers import as_typed, decimal
from generator.core.words import listing, mentions_in_order
from generator.topics.learning.dataset import Dataset, Vector
from generator.topics.learning.kinds.data import DataTable
from generator.topics.learning.solvers.clusters import Centers

if TYPE_CHECKING:
    from generator.core.dice import Dice


class FirstCenters(VaryingSetting):
    """One that is a row stays that row. Any other moves by at most a step."""

    name = "centers"

    def __init__(self, centers: Centers, data: Dataset) -> None:
        self.centers = centers
        self.data = data

    def identity(self) -> Hashable:
        return self.centers

    def in_words(self) -> str:
        return listing(map(_in_words, self.centers))

    def vary(self, dice: Dice, problem: Instance) -> Any:
        assert isinstance(problem, DataTable)
        row_at = {example.point: example.number for example in reversed(self.data.examples)}
        drawn = problem.dataset(has_target_by_default=False).examples
        moved = {example.number: example.point for example in drawn}
        centers = (moved.get(row_at.get(each, 0)) or _nudged(each, dice) for each in self.centers)
        return [
            [int(number) if number.denominator == 1 else as_typed(number) for number in center]
            for center in centers
        ]

    def is_quoted_in(self, text: str) -> bool:
        if len(self.centers[0]) == 1:
            numbers = [decimal(number) for (number,) in self.centers]
            return len(numbers) > 1 and mentions_in_order(text, numbers)
        return any(mentions_in_order(text, list(map(decimal, each))) for each in self.centers)


def _in_words(center: Vector) -> str:
    numbers = ", ".join(map(decimal, center))
    return numbers if len(center) == 1 else f"({numbers})"


def _nudged(center: Vector, dice: Dice) -> Vector:
    """A step is 1 over the largest denominator, so that the numbers stay as simple."""
    step = Fraction(1, max(number.denominator for number in center))
    return tuple(number + dice.between(-1, 1) * step for number in center)
