"""The ways to split some rows of a table, and the best of them.

Floats only shortlist the splits that are nearly the best. `merit` decides among those.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias

from generator.core.numbers import Exact, simplest
from generator.core.records import NamedTuple
from generator.topics.learning.dataset import Dataset
from generator.topics.learning.solvers.impurity import Counts, Partition, merit
from generator.topics.learning.solvers.whole_numbers import in_whole_numbers

# Positions among a table's examples.
Rows: TypeAlias = Sequence[int]

# Far more than the error of a float's estimate.
_NEARLY = 1e-8


class Split(NamedTuple):
    """It has a part for each value in the whole table, or for `≤` and `>` its `threshold`."""

    column: int
    parts: Partition
    threshold: Exact | None = None


class Splitter:
    """One table under one measure. Values and classes are held as their positions in order."""

    def __init__(self, data: Dataset, measure: str) -> None:
        self.data = data
        self.measure = measure
        self.columns = range(len(data.attributes))
        self.all_rows = range(len(data.examples))
        self.is_numeric = [name in data.numeric for name in data.attributes]
        self.labels = _positions((example.label for example in data.examples), data.classes)
        self.levels: list[list[Exact]] = []  # a numeric column's numbers, from the least
        self.codes: list[list[int]] = []
        for column, name in enumerate(data.attributes):
            if self.is_numeric[column]:
                levels, codes = _ranked([each.numbers[column] or 0 for each in data.examples])
            else:
                values = (example.values[column] for example in data.examples)
                levels, codes = [], _positions(values, data.values[name])
            self.levels.append(levels)
            self.codes.append(codes)
        # What a class with so many rows adds to the sum from which an impurity is estimated.
        sizes = range(len(data.examples) + 1)
        self._terms = [n * (n if measure == "gini" else math.log2(n or 1)) for n in sizes]

    def counts(self, rows: Rows) -> Counts:
        counts = [0] * len(self.data.classes)
        for row in rows:
            counts[self.labels[row]] += 1
        return tuple(counts)

    def divide(self, rows: Rows, split: Split) -> list[list[int]]:
        """The rows of each branch."""
        codes = self.codes[split.column]
        if split.threshold is None:
            return self._by_value(rows, split.column)
        ordered, size = sorted(rows, key=codes.__getitem__), sum(split.parts[0])
        return [ordered[:size], ordered[size:]]

    def best(self, rows: Rows, columns: Iterable[int]) -> list[Split]:
        """All that tie for the best, by column and then by threshold. None if no column varies."""
        counts = self.counts(rows)
        estimates = {column: self._estimates(rows, counts, column) for column in columns}
        tops = {column: max(each) for column, each in estimates.items() if each}
        enough = max(tops.values(), default=0) - _NEARLY
        near: list[Split] = []
        for column in (column for column, top in tops.items() if top >= enough):
            wanted = {index for index, each in enumerate(estimates[column]) if each >= enough}
            near += self.splits(rows, column, wanted)
        partitions = {split.parts for split in near}
        if len(partitions) <= 1:
            return near
        highest = max(merit(parts, self.measure) for parts in partitions)
        winners = {parts for parts in partitions if merit(parts, self.measure) == highest}
        return [split for split in near if split.parts in winners]

    def thresholds(self, rows: Rows, column: int) -> int:
        """How many there are to try."""
        return len({self.codes[column][row] for row in rows}) - 1

    def splits(self, rows: Rows, column: int, wanted: Collection[int]) -> Iterator[Split]:
        """A column's one split by value, or those at the `wanted` thresholds, counted from 0."""
        if not self.is_numeric[column]:
            yield Split(column, tuple(map(self.counts, self._by_value(rows, column))))
            return
        codes, levels = self.codes[column], self.levels[column]
        ordered = sorted(rows, key=codes.__getitem__)
        below, above = [0] * len(self.data.classes), list(self.counts(rows))
        index, last = 0, codes[ordered[0]]
        for row in ordered:
            if codes[row] != last:
                if index in wanted:
                    middle = simplest(Fraction(levels[last] + levels[codes[row]], 2))
                    yield Split(column, (tuple(below), tuple(above)), middle)
                index, last = index + 1, codes[row]
            below[self.labels[row]] += 1
            above[self.labels[row]] -= 1

    def _by_value(self, rows: Rows, column: int) -> list[list[int]]:
        groups: list[list[int]] = [[] for _ in self.data.values[self.data.attributes[column]]]
        for row in rows:
            groups[self.codes[column][row]].append(row)
        return groups

    def _estimates(self, rows: Rows, counts: Counts, column: int) -> list[float]:
        """Roughly the merit of each of a column's splits, in order."""
        terms, total = self._terms, len(rows)
        whole = sum(map(terms.__getitem__, counts))
        if not self.is_numeric[column]:
            return self._estimate_by_value(rows, whole, column)
        cuts = self._cuts(rows, counts, whole, column)
        if self.measure == "gini":
            before = whole / total
            return [(low / n + high / (total - n) - before) / total for n, low, high in cuts]
        top = terms[total]
        if self.measure == "gain":
            before = top - whole
            return [
                (before + low + high - terms[n] - terms[total - n]) / total for n, low, high in cuts
            ]
        return [
            1 + (low + high - whole) / (top - terms[n] - terms[total - n]) for n, low, high in cuts
        ]

    def _cuts(
        self, rows: Rows, counts: Counts, whole: float, column: int
    ) -> list[tuple[int, float, float]]:
        """At each threshold: how many rows are below it, and the sum of terms on each side."""
        codes, labels, terms = self.codes[column], self.labels, self._terms
        ordered = sorted(rows, key=codes.__getitem__)
        below, low, high = [0] * len(counts), 0.0, whole
        cuts, last = [], codes[ordered[0]]
        for size, row in enumerate(ordered):
            if codes[row] != last:
                cuts.append((size, low, high))
                last = codes[row]
            label = labels[row]
            moved = below[label]
            left = counts[label] - moved
            below[label] = moved + 1
            low += terms[moved + 1] - terms[moved]
            high += terms[left - 1] - terms[left]
        return cuts

    def _estimate_by_value(self, rows: Rows, whole: float, column: int) -> list[float]:
        codes, terms, total = self.codes[column], self._terms, len(rows)
        pairs = zip(map(codes.__getitem__, rows), map(self.labels.__getitem__, rows), strict=True)
        sizes: dict[int, int] = {}
        sums: dict[int, float] = {}
        for (code, _), count in Counter(pairs).items():
            sizes[code] = sizes.get(code, 0) + count
            sums[code] = sums.get(code, 0) + terms[count]
        if len(sizes) < 2:
            return []
        if self.measure == "gini":
            return [(sum(sums[code] / sizes[code] for code in sizes) - whole / total) / total]
        information = terms[total] - sum(map(terms.__getitem__, sizes.values()))
        gained = information + sum(sums.values()) - whole
        return [gained / (total if self.measure == "gain" else information)]


def _positions(names: Iterable[str], order: Sequence[str]) -> list[int]:
    position = {name: index for index, name in enumerate(order)}
    return [position[name] for name in names]


def _ranked(numbers: Sequence[Exact]) -> tuple[list[Exact], list[int]]:
    """The distinct numbers from the least, and each number's position among them.

    They are sorted as whole multiples of one unit, since fractions are slow to compare.
    """
    (scaled,), _ = in_whole_numbers([tuple(numbers)])
    distinct = dict(zip(scaled, numbers, strict=True))
    rank = {key: index for index, key in enumerate(sorted(distinct))}
    return [distinct[key] for key in rank], [rank[key] for key in scaled]
