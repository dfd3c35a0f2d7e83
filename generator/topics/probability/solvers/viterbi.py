"""The likeliest sequences of states in a hidden Markov model."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.inexact import Real
from generator.core.records import NamedTuple
from generator.topics.probability.markov import MarkovModel, Observation, Vector
from generator.topics.probability.solvers.forward_backward import before_first_observation, product


class Column(NamedTuple):
    """One step of the trellis.

    For each state, `scores` has the joint chance of the likeliest path to it and the observations
    so far, and `sources` has the states before it on all such paths.
    """

    scores: Vector
    sources: tuple[tuple[int, ...], ...]


def _best(scores: dict[int, Real]) -> tuple[Real, tuple[int, ...]]:
    """The greatest score, and the states that have it, unless it is 0."""
    top = max(scores.values(), default=0)
    return top, tuple(state for state, score in scores.items() if top and score == top)


def trellis(
    model: MarkovModel, observations: Sequence[Observation], moves_first: bool
) -> list[Column]:
    states = range(len(model.states))
    start = before_first_observation(model, moves_first)
    columns = [Column(product(start, model.weights(observations[0])), ((),) * len(states))]
    for observation in observations[1:]:
        last = columns[-1].scores
        tops, sources = [], []
        for state in states:
            moves = enumerate(model.into(state))
            top, tied = _best({source: last[source] * move for source, move in moves if move})
            tops.append(top)
            sources.append(tied)
        columns.append(Column(product(tuple(tops), model.weights(observation)), tuple(sources)))
    return columns


def best_path(columns: Sequence[Column]) -> list[int]:
    """Ties go to the first listed, from the last step backward."""
    _, ends = _best(dict(enumerate(columns[-1].scores)))
    path = [ends[0]]
    for column in reversed(columns[1:]):
        path.append(column.sources[path[-1]][0])
    return path[::-1]


def on_best_paths(columns: Sequence[Column]) -> list[set[int]]:
    """For each step, the states through which any of the likeliest paths goes."""
    _, ends = _best(dict(enumerate(columns[-1].scores)))
    found = [set(ends)]
    for column in reversed(columns[1:]):
        found.append({source for state in found[-1] for source in column.sources[state]})
    return found[::-1]
