"""The perceptron, for two classes or for several.

Classes are numbered. With two, 0 is the positive one, and there is one vector of weights. With
more, each has its own.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import lcm
from operator import attrgetter
from typing import TypeAlias

from generator.core.errors import LimitError
from generator.core.limits import Budget
from generator.core.numbers import Exact, simplest
from generator.core.records import NamedTuple
from generator.topics.learning.dataset import Vector
from generator.topics.learning.solvers.whole_numbers import (
    Wholes,
    common_denominator,
    dot,
    in_whole_numbers,
    scaled,
    unscaled,
)

Weights: TypeAlias = tuple[Vector, ...]
_WholeWeights: TypeAlias = tuple[Wholes, ...]

POSITIVE, NEGATIVE = 0, 1
_AT_ZERO = {"positive": POSITIVE, "negative": NEGATIVE, "mistake": None}
_OVERHEAD = 12  # the operations that a score takes beyond its products


class PerceptronTask(NamedTuple):
    """Each of the `inputs` starts with the bias's 1, if there is a bias."""

    inputs: Sequence[Vector]
    labels: Sequence[int]
    first: Weights
    rate: Exact = 1
    at_zero: str = "positive"
    epochs: int | None = None


class Correction(NamedTuple):
    """A mistake. Its `step` counts the rows seen before it, and the weights `after` are scaled."""

    step: int
    after: _WholeWeights


class RowSeen(NamedTuple):
    """One step, in a pass that counts from 1. There is no `guess` if 0 counts as a mistake."""

    epoch: int
    position: int
    before: Weights
    scores: Vector
    guess: int | None
    is_mistake: bool
    after: Weights


class Training(NamedTuple):
    """A run, as its mistakes. It `has_chance_tie` if the weights alone do not force some tie."""

    task: PerceptronTask
    passes: int
    corrections: list[Correction]
    scale: int
    has_tie: bool
    has_chance_tie: bool

    @property
    def length(self) -> int:
        return self.passes * len(self.task.inputs)

    @property
    def passes_with_mistakes(self) -> int:
        """They come first, since a pass without one is repeated for ever."""
        return self.corrections[-1].step // len(self.task.inputs) + 1 if self.corrections else 0

    @property
    def last(self) -> Weights:
        return self.before(self.length)

    def before(self, step: int) -> Weights:
        made = bisect_left(self.corrections, step, key=attrgetter("step"))
        return self._weights(self.corrections[made - 1]) if made else self.task.first

    def seen(self, step: int) -> RowSeen:
        epoch, position = divmod(step, len(self.task.inputs))
        before = self.before(step)
        scores = scores_of(before, self.task.inputs[position])
        guess = best(scores, self.task.at_zero)
        is_mistake = guess != self.task.labels[position]
        after = self.before(step + 1)
        return RowSeen(epoch + 1, position, before, scores, guess, is_mistake, after)

    def stretches(self) -> Iterator[tuple[Weights, int]]:
        """Each of the weights in turn, and after how many rows in a row they stand."""
        weights, since = self.task.first, 0
        for correction in self.corrections:
            yield weights, correction.step - since
            weights, since = self._weights(correction), correction.step
        yield weights, self.length - since

    def _weights(self, correction: Correction) -> Weights:
        return tuple(unscaled(vector, self.scale) for vector in correction.after)


def scores_of(weights: Weights, point: Vector) -> Vector:
    return tuple(simplest(dot(vector, point)) for vector in weights)


def best(scores: Sequence[Exact], at_zero: str) -> int | None:
    """The class that these scores choose, the first on a tie."""
    if len(scores) > 1:
        return scores.index(max(scores))
    if scores[0] == 0:
        return _AT_ZERO[at_zero]
    return POSITIVE if scores[0] > 0 else NEGATIVE


def is_tie(scores: Sequence[Exact]) -> bool:
    """Whether a lone score is 0, or the highest of several is shared."""
    return scores[0] == 0 if len(scores) == 1 else scores.count(max(scores)) > 1


def _is_forced(weights: _WholeWeights, scores: Sequence[int]) -> bool:
    """Whether any row would have this tie: the weights are zeros, or the tied ones are equal."""
    if len(weights) == 1:
        return not any(weights[0])
    top = max(scores)
    return len({vector for vector, score in zip(weights, scores, strict=True) if score == top}) == 1


def update_signs(vectors: int, label: int, guess: int | None) -> dict[int | None, int]:
    """Which of so many vectors a mistake adds to, by 1, and takes from, by −1."""
    if vectors == 1:
        return {0: 1 if label == POSITIVE else -1}
    return {label: 1, guess: -1}


def _corrected(
    weights: _WholeWeights, change: Wholes, label: int, guess: int | None
) -> _WholeWeights:
    signs = update_signs(len(weights), label, guess)
    return tuple(
        tuple(weight + signs[index] * step for weight, step in zip(vector, change, strict=True))
        if index in signs
        else vector
        for index, vector in enumerate(weights)
    )


def train(task: PerceptronTask, most_passes: int, budget: Budget) -> Training:
    """Raises `LimitError` for a run without `epochs` that repeats itself or goes on too long."""
    inputs, input_scale = in_whole_numbers(task.inputs)
    scale = lcm(common_denominator(task.first), input_scale * task.rate.denominator)
    rate = int(task.rate * (scale // input_scale))
    weights = tuple(scaled(vector, scale) for vector in task.first)

    corrections: list[Correction] = []
    has_tie = has_chance_tie = False
    started_with: dict[_WholeWeights, int] = {}
    passes = 0
    while passes != task.epochs:
        if task.epochs is None:
            _refuse_endless(started_with.setdefault(weights, passes), passes, most_passes)
        budget.spend(operations=len(inputs) * len(weights) * (len(weights[0]) + _OVERHEAD))
        made = len(corrections)
        for position, (point, label) in enumerate(zip(inputs, task.labels, strict=True)):
            scores = [dot(vector, point) for vector in weights]
            if is_tie(scores):
                has_tie = True
                has_chance_tie = has_chance_tie or not _is_forced(weights, scores)
            guess = best(scores, task.at_zero)
            if guess != label:
                budget.spend(nodes=1, operations=2 * (len(point) + _OVERHEAD))
                weights = _corrected(weights, tuple(rate * x for x in point), label, guess)
                corrections.append(Correction(passes * len(inputs) + position, weights))
        passes += 1
        if len(corrections) == made:
            break
    return Training(task, task.epochs or passes, corrections, scale, has_tie, has_chance_tie)


def _refuse_endless(first_reached: int, passes: int, most_passes: int) -> None:
    remedy = "set `epochs` to the number of passes to make"
    if first_reached < passes:
        earlier = f"after pass {first_reached}" if first_reached else "at the start"
        fault = f"the weights after pass {passes} are the same as {earlier}"
        raise LimitError(f"its training never stops, as {fault}; {remedy}")
    if passes == most_passes:
        fault = f"the perceptron still makes mistakes at the limit of {most_passes:,} passes"
        raise LimitError(f"{fault}; {remedy}")
