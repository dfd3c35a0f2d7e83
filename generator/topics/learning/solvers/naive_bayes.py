"""Naive Bayes: tables of counts, and the score of each class for an example."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import prod
from typing import TypeAlias

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.learning.dataset import Dataset, Example

Feature: TypeAlias = tuple[str, str]  # an attribute and a value
Scores: TypeAlias = Mapping[str, Fraction]  # by class


class CountedChance(NamedTuple):
    """So many `hits` among a `total` of rows, with `k` added for each of so many `outcomes`."""

    hits: int
    total: int
    k: Exact
    outcomes: int

    @property
    def top(self) -> Exact:
        return self.hits + self.k

    @property
    def bottom(self) -> Exact:
        return self.total + self.k * self.outcomes

    @property
    def value(self) -> Fraction:
        """It is 0 if there is nothing to divide by."""
        return Fraction(self.top, self.bottom) if self.bottom else Fraction(0)


class BayesModel:
    """The counts of a table. An attribute's `values` are those in the table, and the query's."""

    def __init__(self, data: Dataset, k: Exact, smooths_prior: bool) -> None:
        self.data = data
        self.k = k
        self.smooths_prior = smooths_prior
        self.values = {attribute: data.values[attribute] for attribute in data.attributes}
        for attribute, value in self.features(data.query) if data.query else ():
            if value not in self.values[attribute]:
                self.values[attribute] += (value,)
        self.sizes = Counter(example.label for example in data.examples)
        self.counts: dict[str, Counter[Feature]] = {label: Counter() for label in data.classes}
        for example in data.examples:
            self.counts[example.label].update(self.features(example))
        self._ratios: dict[str, dict[Feature, tuple[int, int]]] = defaultdict(dict)

    def features(self, example: Example) -> list[Feature]:
        """An attribute that it leaves out has none."""
        pairs = zip(self.data.attributes, example.values, strict=True)
        return [(attribute, value) for attribute, value in pairs if value]

    def features_of(self, attributes: Iterable[str]) -> list[Feature]:
        return [(attribute, value) for attribute in attributes for value in self.values[attribute]]

    def prior(self, label: str) -> CountedChance:
        k = self.k if self.smooths_prior else 0
        return CountedChance(self.sizes[label], len(self.data.examples), k, len(self.data.classes))

    def likelihood(self, feature: Feature, label: str) -> CountedChance:
        """A value that only a test row has was counted 0 times, and changes no total."""
        attribute, _ = feature
        outcomes = len(self.values[attribute])
        return CountedChance(self.counts[label][feature], self.sizes[label], self.k, outcomes)

    def factors(self, features: Iterable[Feature], label: str) -> list[CountedChance]:
        return [self.prior(label), *(self.likelihood(feature, label) for feature in features)]

    def scores(self, example: Example) -> Scores:
        features = self.features(example)
        return {label: self._score(features, label) for label in self.data.classes}

    def _score(self, features: list[Feature], label: str) -> Fraction:
        """Each likelihood is worked out once, and the product is reduced only at its end."""
        known = self._ratios[label]
        for feature in features:
            if feature not in known:
                known[feature] = self.likelihood(feature, label).value.as_integer_ratio()
        ratios = [self.prior(label).value.as_integer_ratio(), *(known[each] for each in features)]
        tops, bottoms = zip(*ratios, strict=True)
        return Fraction(prod(tops), prod(bottoms))


def normalized(scores: Scores) -> Scores:
    """For scores that are not all 0."""
    total = sum(scores.values())
    return {label: score / total for label, score in scores.items()}


def leaders(scores: Scores) -> list[str]:
    """The classes that have the highest score, in order."""
    highest = max(scores.values())
    return [label for label, score in scores.items() if score == highest]
