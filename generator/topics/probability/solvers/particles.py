"""A particle filter, whose every draw is made by a given number."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.probability.markov import Chances, MarkovModel, Observation
from generator.topics.probability.solvers.lots import Lot, drawn

Particles = tuple[int, ...]  # the state of each


class ParticleStep(NamedTuple):
    """`totals` has each state's weight. A stage that is skipped has no lots."""

    before: Particles
    moves: tuple[Lot, ...]
    moved: Particles
    weights: tuple[Exact, ...]
    totals: Chances
    draws: tuple[Lot, ...]
    resampled: Particles


def numbers_needed(particles: int, observations: Sequence[Observation], moves_first: bool) -> int:
    moves = len(observations) if moves_first else len(observations) - 1
    return particles * (moves + sum(seen is not None for seen in observations))


def particle_filter(
    model: MarkovModel,
    observations: Sequence[Observation],
    particles: Particles,
    numbers: Iterator[Exact],
    *,
    moves_first: bool,
    takes_end: bool,
) -> list[ParticleStep]:
    """There must be enough numbers. It stops before a step at which all weights are 0."""
    steps: list[ParticleStep] = []
    for observation in observations:
        moving = particles if steps or moves_first else ()
        moves = tuple(drawn(model.transition[state], next(numbers), takes_end) for state in moving)
        moved = tuple(lot.position for lot in moves) or particles
        fits = model.weights(observation)
        totals = tuple(fit * moved.count(state) for state, fit in enumerate(fits))
        if not any(totals):
            break
        replaced = () if observation is None else moved
        draws = tuple(drawn(totals, next(numbers), takes_end) for _ in replaced)
        resampled = tuple(lot.position for lot in draws) or moved
        weights = tuple(fits[state] for state in moved)
        steps.append(ParticleStep(particles, moves, moved, weights, totals, draws, resampled))
        particles = resampled
    return steps
