"""Approximate Q-learning, in which a Q-value is a weighted sum of features."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from generator.core.inexact import Real, bounded
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.decisions.experience import Episode, Sample

# Each state that is not terminal, to each of its actions, to the value of each feature.
FeatureVectors = Mapping[str, Mapping[str, Sequence[Exact]]]


class WeightUpdate(NamedTuple):
    """One step's change to the weights. `ahead` has the Q-values of the next state."""

    episode: int  # from 1
    sample: Sample
    rate: Exact
    features: Sequence[Exact]
    old: Sequence[Real]
    q_value: Real
    ahead: list[Real]
    difference: Real
    new: list[Real]


def weighted_sum(weights: Sequence[Real], features: Sequence[Exact]) -> Real:
    pairs = zip(weights, features, strict=True)
    return bounded(sum(weight * feature for weight, feature in pairs if feature))


def approximate_q_learning(
    episodes: Sequence[Episode],
    rates: Sequence[Exact],
    discount: Exact,
    weights: Sequence[Real],
    vectors: FeatureVectors,
) -> Iterator[WeightUpdate]:
    """From these first `weights`, with a rate for each episode."""
    for number, (episode, rate) in enumerate(zip(episodes, rates, strict=True), 1):
        for sample in episode:
            features = vectors[sample.state][sample.action]
            q_value = weighted_sum(weights, features)
            ahead = [weighted_sum(weights, each) for each in vectors.get(sample.next, {}).values()]
            difference = bounded(sample.reward + discount * max(ahead, default=0) - q_value)
            pairs = zip(weights, features, strict=True)
            new = [bounded(weight + rate * difference * feature) for weight, feature in pairs]
            yield WeightUpdate(
                number, sample, rate, features, weights, q_value, ahead, difference, new
            )
            weights = new
