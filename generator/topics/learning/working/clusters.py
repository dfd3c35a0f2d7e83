"""The iterations of k-means, and the distortion that they leave."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell, chain
from generator.contract.eliding import Ends
from generator.contract.terms import number_formula, plus
from generator.contract.working import Step, Working, table, unbroken
from generator.core.inexact import Real
from generator.core.numbers import Exact
from generator.core.rounding import Printer
from generator.core.words import agree, count, listing, some, subscript
from generator.document.blocks import Table
from generator.document.formula import Fence, Formula, MathSpace, Row, quotient, row, scripts
from generator.document.prose import Text, sentence
from generator.topics.learning.dataset import Dataset, Vector
from generator.topics.learning.solvers.clusters import Centers, MeansIteration
from generator.topics.learning.solvers.distances import GAPS, length_of
from generator.topics.learning.working.distances import (
    MOST_ATTRIBUTES_SHOWN,
    cells_told_apart,
    distance_written_out,
    heading,
    point_in_words,
    row_in_words,
)

_MOST_ITERATIONS, _ITERATIONS_AT_EACH_END = 6, 2
_MOST_ROWS, _ROWS_AT_EACH_END = 24, 6
_MOST_CENTERS = 8  # that have a column of distances each
_MOST_TERMS = 16  # in all the sums of one mean, or in that of the distortion


def center_name(index: int) -> str:
    return f"c{subscript(index + 1)}"


def _center(index: int) -> Formula:
    return scripts("c", index + 1)


def centers_in_words(centers: Centers, printer: Printer) -> str:
    return listing(
        unbroken(f"{center_name(index)} = ") + point_in_words(center, printer)
        for index, center in enumerate(centers)
    )


class MeansWorking:
    """A long run and a long table keep their two ends. Once the centres settle, it stops."""

    def __init__(
        self, data: Dataset, run: Sequence[MeansIteration], distance: str, printer: Printer
    ) -> None:
        self.data = data
        self.run = run
        self.distance = distance
        self.printer = printer
        self.worked = next((at for at, each in enumerate(run, 1) if not each.moves), len(run))
        self.iterations = Ends.of(self.worked, _MOST_ITERATIONS, _ITERATIONS_AT_EACH_END)
        self.rows = Ends.of(len(data.examples), _MOST_ROWS, _ROWS_AT_EACH_END)
        self.is_narrow = len(data.attributes) <= MOST_ATTRIBUTES_SHOWN
        self.points = {index: data.examples[index].point for index in self.rows.shown}
        given = [*self.points.values(), *run[0].before]
        # The sheet's own numbers are not rounded in arithmetic.
        self.operands = printer._replace(given=frozenset().union(*given)).for_operands()
        self.lengths = {index: self._lengths(run[index]) for index in self.iterations.shown}

    def _lengths(self, iteration: MeansIteration) -> dict[int, list[Real]]:
        """For each row shown: its distance from each centre, or if they are many, from its own."""
        gap_between, owners = GAPS[self.distance], iteration.owners
        found = {}
        for index, point in self.points.items():
            centers = iteration.before
            if len(centers) > _MOST_CENTERS:
                centers = (centers[owners[index]],)
            found[index] = [length_of(gap_between(point, each), self.distance) for each in centers]
        return found

    @property
    def rounded_numbers(self) -> Iterator[Real]:
        """All that it prints, other than the sheet's own."""
        for index, lengths in self.lengths.items():
            yield from (number for center in self.run[index].after for number in center)
            yield from (length for each in lengths.values() for length in each)

    def steps(self) -> Iterator[Step]:
        for index in self.iterations.first:
            yield from self._iteration(index)
        if self.iterations.last:
            yield Working(self.iterations.remark("Iterations"))
        for index in self.iterations.last:
            yield from self._iteration(index)
        if self.worked < len(self.run):
            yield Working(f"Each later iteration is the same as iteration {self.worked:,}.")

    def _iteration(self, index: int) -> Iterator[Step]:
        iteration = self.run[index]
        left_out = len(self.data.examples) - len(self.rows.shown)
        yield Working(
            f"Iteration {index + 1:,} gives each row to its nearest centre.",
            self._first_written_out() if index == 0 else "",
            f"The dots stand for {count(left_out, 'row')}." if left_out and index == 0 else "",
            self._changes(index),
        )
        yield self._distances(index)
        if index and iteration.clusters == self.run[index - 1].clusters:
            yield Working("So the means are the same, and no centre moves.")
            return
        means = [
            self._mean(center, iteration) for center, rows in enumerate(iteration.clusters) if rows
        ]
        if self.is_narrow:
            yield from aligned(means, "The means of the clusters are the new centres:")
        else:
            yield Working("The means of the clusters are the new centres:")
            yield self._centers_table(iteration.after)
        empty = [center_name(center) for center, rows in enumerate(iteration.clusters) if not rows]
        if empty:
            stays = agree(len(empty), "which stays where it is", "which stay where they are")
            yield Working(f"No row goes to {some(empty)}, {stays}.")
        if not iteration.moves:
            yield Working("No centre moves.")

    def _first_written_out(self) -> Text:
        if not self.is_narrow:
            return ""
        first, center = self.data.examples[0], self.run[0].before[0]
        name = row("d(", _center(0), ")")
        printer = self._notation(0)._replace(given=self.operands.given)
        line = distance_written_out(name, first.point, center, self.distance, printer)
        return sentence(f"For {row_in_words(first, self.data)}, ", line, ".")

    def _movers(self, index: int) -> set[int]:
        """The rows that change their cluster."""
        if not index:
            return set()
        before, now = self.run[index - 1].owners, self.run[index].owners
        return {point for point in now if now[point] != before[point]}

    def _changes(self, index: int) -> str:
        movers = self._movers(index)
        if not movers:
            return "No row changes its cluster." if index else ""
        changes = agree(len(movers), "changes its cluster", "change their clusters")
        is_shaded = movers <= self.points.keys()
        shaded = f", and {agree(len(movers), 'is', 'are')} shaded" if is_shaded else ""
        return f"Then {count(len(movers), 'row')} {changes}{shaded}."

    def _notation(self, index: int) -> Printer:
        lengths = (length for each in self.lengths[index].values() for length in each)
        return self.printer.among(lengths)

    def _distances(self, index: int) -> Table:
        iteration, printer = self.run[index], self._notation(index)
        owners = iteration.owners

        def cells(point: int) -> list[list[Text]]:
            nearest = center_name(owners[point]) + (" (tie)" if point in iteration.tied else "")
            lengths = cells_told_apart(self.lengths[index][point], printer)
            return [[self.data.examples[point].name, self._place(point), *lengths, nearest]]

        columns = [heading(row("d(", _center(each), ")")) for each in range(len(iteration.before))]
        if len(columns) > _MOST_CENTERS:
            columns = ["Least distance"]
        header = [self.data.id or "Row", "Coordinates", *columns, "Nearest"]
        movers = self._movers(index)
        order = [*self.rows.first, None, *self.rows.last]
        marked = frozenset(place for place, point in enumerate(order) if point in movers)
        found = table(header, self.rows.rows(cells), "ll" + "r" * len(columns) + "l")
        return found._replace(marked=marked if movers <= self.points.keys() else frozenset())

    def _place(self, point: int) -> str:
        return point_in_words(self.points[point], self.operands) if self.is_narrow else ""

    def _mean(self, center: int, iteration: MeansIteration) -> Row:
        """Its sums are written out if they are short."""
        mean, members = iteration.after[center], iteration.clusters[center]
        printer = self.printer.among(mean)
        result = _tuple([number_formula(printer.printed(number)) for number in mean])
        sign = "≈" if printer.rounds(mean) else "="
        if len(members) == 1 or not self.is_narrow:
            return row(_center(center), sign, result)
        columns: list[Vector] = [(number * len(members),) for number in mean]
        if len(members) * len(mean) <= _MOST_TERMS:
            columns = list(zip(*(self.data.examples[at].point for at in members), strict=True))
        exactly = self.operands._replace(given=frozenset().union(*columns))
        sums = [quotient(chain(exactly, plus(*column)), len(members)) for column in columns]
        return row(_center(center), "=", _tuple(sums, is_tall=True), sign, result)

    def _centers_table(self, centers: Centers) -> Table:
        printer = self.printer.among(number for center in centers for number in center)
        rows = [
            [attribute, *(cell(printer, number) for number in numbers)]
            for attribute, *numbers in zip(self.data.attributes, *centers, strict=True)
        ]
        header = ["Attribute", *map(center_name, range(len(centers)))]
        return table(header, rows, "l" + "r" * len(centers))

    def distortion_steps(self, errors: Sequence[Exact]) -> Iterator[Step]:
        last, owners = self.run[-1], self.run[-1].owners
        printer = self.printer.among(errors[point] for point in self.rows.shown)

        def cells(point: int) -> list[list[Text]]:
            center = last.after[owners[point]]
            place = point_in_words(center, self.printer.among(center)) if self.is_narrow else ""
            own = [center_name(owners[point]), place, cell(printer, errors[point])]
            return [[self.data.examples[point].name, self._place(point), *own]]

        yield Working("Each row adds its squared Euclidean distance from its centre's last place.")
        header = [self.data.id or "Row", "Coordinates", "Centre", "At", "Squared distance"]
        yield table(header, self.rows.rows(cells), "llllr")
        terms = errors
        lead = "In all, "
        if len(terms) > _MOST_TERMS:
            terms = [sum(errors[point] for point in cluster) for cluster in last.clusters]
            lead = "Cluster by cluster, they add up to "
        if 1 < len(terms) <= _MOST_TERMS:
            total = chain(self.printer.among([*terms, sum(errors)]), plus(*terms), sum(errors))
            yield Working(sentence(lead, total, "."))


def _tuple(parts: Sequence[Formula], is_tall: bool = False) -> Formula:
    first, *others = parts
    if not others:
        return first
    body = row(first, *(row(",", MathSpace("thick"), other) for other in others))
    return Fence("(", body, ")") if is_tall else row("(", body, ")")
