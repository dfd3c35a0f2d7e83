"""Filtering and smoothing in a hidden Markov model."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from generator.core.inexact import Real, bounded, sum_of_products
from generator.core.records import NamedTuple
from generator.topics.probability.markov import Chances, MarkovModel, Observation, Vector


class Forward(NamedTuple):
    """One step of filtering. `total` is the chance of its observation, given those before."""

    predicted: Vector
    weighted: Vector
    total: Real
    belief: Vector


class Backward(NamedTuple):
    """One step of smoothing. `message` is the chance of the later observations in each state."""

    message: Vector
    belief: Vector


def _dot(chances: Chances, vector: Vector) -> Real:
    pairs = [(x, chance) for chance, x in zip(chances, vector, strict=True) if chance]
    return bounded(sum_of_products(pairs))


def product(first: Vector, second: Vector) -> Vector:
    """State by state."""
    return tuple(bounded(a * b) for a, b in zip(first, second, strict=True))


def _normalized(weights: Vector) -> Vector:
    scale = Fraction(1) / sum(weights)
    return tuple(bounded(weight * scale) for weight in weights)


def _predicted(model: MarkovModel, belief: Vector) -> Vector:
    return tuple(_dot(model.into(state), belief) for state in range(len(belief)))


def before_first_observation(model: MarkovModel, moves_first: bool) -> Vector:
    return _predicted(model, model.prior) if moves_first else model.prior


def first_impossible(
    model: MarkovModel, observations: Sequence[Observation], moves_first: bool
) -> int | None:
    """The index of the first observation that cannot follow those before it, if any."""
    successors = [{to for to, chance in enumerate(row) if chance} for row in model.transition]
    start = before_first_observation(model, moves_first)
    possible = {state for state, chance in enumerate(start) if chance}
    for index, observation in enumerate(observations):
        weights = model.weights(observation)
        fitting = [state for state in possible if weights[state]]
        if not fitting:
            return index
        possible = set().union(*(successors[state] for state in fitting))
    return None


def forward(
    model: MarkovModel, observations: Sequence[Observation], moves_first: bool
) -> list[Forward]:
    """The observations must be possible."""
    steps: list[Forward] = []
    for observation in observations:
        if steps:
            predicted = _predicted(model, steps[-1].belief)
        else:
            predicted = before_first_observation(model, moves_first)
        weighted = product(predicted, model.weights(observation))
        total = 1 if observation is None else bounded(sum(weighted))
        steps.append(Forward(predicted, weighted, total, _normalized(weighted)))
    return steps


def likelihood(steps: Sequence[Forward]) -> Real:
    chance: Real = 1
    for step in steps:
        chance = bounded(chance * step.total)
    return chance


def backward(
    model: MarkovModel, observations: Sequence[Observation], filtered: Sequence[Forward]
) -> list[Backward]:
    """In the order of time, though it is worked out from the end."""
    steps = []
    message: Vector = (1,) * len(model.states)
    for observation, step in zip(reversed(observations), reversed(filtered), strict=True):
        steps.append(Backward(message, _normalized(product(step.belief, message))))
        weighted = product(message, model.weights(observation))
        message = tuple(_dot(row, weighted) for row in model.transition)
    return steps[::-1]
