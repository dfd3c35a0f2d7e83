"""The candidates at a node of a decision tree, in tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from generator.contract.aligning import aligned
from generator.contract.arithmetic import cell
from generator.contract.eliding import Ends
from generator.contract.working import Step, Working, table
from generator.core.inexact import Real
from generator.core.rounding import Printer
from generator.core.words import agree, capital, some
from generator.document.blocks import Table
from generator.document.prose import Text
from generator.topics.learning.solvers import impurity as measures
from generator.topics.learning.solvers.splits import Rows, Split, Splitter
from generator.topics.learning.working.tree_equations import split_equations
from generator.topics.learning.working.tree_words import (
    MEASURES,
    branch_text,
    counts_text,
    counts_title,
    threshold_text,
)

_MOST_CANDIDATES, _BEST_CANDIDATES = 12, 5
_MOST_BRANCHES, _BRANCHES_AT_EACH_END = 8, 3
_MOST_THRESHOLDS, _THRESHOLDS_AT_EACH_END = 15, 2


class CandidateTables:
    """Some columns, tried on some rows. `best` has the best split of each that is a candidate."""

    def __init__(
        self, splitter: Splitter, rows: Rows, columns: Iterable[int], printer: Printer
    ) -> None:
        self.splitter = splitter
        self.data, self.measure = splitter.data, splitter.measure
        self.rows = rows
        self.printer = printer
        self.ties = {column: splitter.best(rows, [column]) for column in columns}
        self.best = {column: tied[0] for column, tied in self.ties.items() if tied}

    def merit(self, split: Split) -> Real:
        return measures.merit(split.parts, self.measure)

    def shown(self) -> list[Split]:
        """Of many, only the best."""
        splits = list(self.best.values())
        if len(splits) <= _MOST_CANDIDATES:
            return splits
        return sorted(sorted(splits, key=self.merit, reverse=True)[:_BEST_CANDIDATES])

    def written_out(self) -> Iterator[Step]:
        """The first candidate."""
        for split in self.shown()[:1]:
            name = self.data.attributes[split.column]
            if split.threshold is not None:
                name += f" at its best threshold, {threshold_text(split.threshold)}"
            equations = split_equations(self.data, split, self.measure, self.printer)
            yield from aligned(equations, f"For {name}:")

    def tables(self, chosen: Split | None = None) -> Iterator[Step]:
        """The thresholds tried, and then each candidate. The rows of the `chosen` stand out."""
        shown = self.shown()
        if len(shown) < len(self.best):
            yield Working(f"Of the {len(self.best)} candidates, the best {len(shown)} are shown.")
        if numeric := [split for split in shown if split.threshold is not None]:
            yield self._thresholds(numeric)
        if shown:
            yield self._candidates(shown, chosen)

    def others(self) -> str:
        """Why some columns are in no table."""
        names = [self.data.attributes[column] for column in self.ties if column not in self.best]
        if not names:
            return ""
        ending = agree(
            len(names),
            "has one value in these rows, so it is no candidate",
            "each have one value in these rows, so they are no candidates",
        )
        return f"{some(names)} {ending}."

    def merits_tried(self, column: int) -> list[Real]:
        """At the thresholds that are shown."""
        return list(map(self.merit, self._tried(column)[1]))

    def _tried(self, column: int) -> tuple[Ends, list[Split]]:
        size = self.splitter.thresholds(self.rows, column)
        ends = Ends.of(size, _MOST_THRESHOLDS, _THRESHOLDS_AT_EACH_END)
        return ends, list(self.splitter.splits(self.rows, column, set(ends.shown)))

    def _thresholds(self, best: Sequence[Split]) -> Table:
        """The best of each column stands out. Of many, it is shown with those at the two ends."""
        classes = self.data.classes
        rows: list[list[Text]] = []
        marked = set()
        for winner in best:
            ends, tried = self._tried(winner.column)
            entries: list[Split | None] = [*tried]
            if ends.last:
                between = [None] if winner in tried else [None, winner, None]
                entries[len(ends.first) : len(ends.first)] = between
            scores = dict(zip([*tried, winner], self._scores([*tried, winner]), strict=True))
            for index, split in enumerate(entries):
                name = "" if index else self.data.attributes[winner.column]
                if split is None or split.threshold is None:
                    rows.append(["", *["…"] * (3 + len(scores[winner]))])
                    continue
                if split == winner:
                    marked.add(len(rows))
                sides = [counts_text(classes, part) for part in split.parts]
                rows.append([name, threshold_text(split.threshold), *sides, *scores[split]])
        title = counts_title(classes)
        header = ["Attribute", "Threshold", f"≤: {title}", f">: {title}", *self._score_titles()]
        found = table(header, rows, "lrcc".ljust(len(header), "r"))
        return found._replace(marked=frozenset(marked), naming=2)

    def _candidates(self, splits: Sequence[Split], chosen: Split | None) -> Table:
        rows: list[list[Text]] = []
        marked: set[int] = set()
        parts = (part for split in splits for part in split.parts if any(part))
        printer = self.printer.among(measures.impurity(part, self.measure) for part in parts)
        for split, scores in zip(splits, self._scores(splits), strict=True):
            first, *others = self._branches(split, printer)
            if split == chosen:
                marked.update(range(len(rows), len(rows) + 1 + len(others)))
            rows.append([self.data.attributes[split.column], *first, *scores])
            rows += (["", *cells, *[""] * len(scores)] for cells in others)
        impurity = capital(MEASURES[self.measure].impurity)
        header = ["Attribute", "Branch", counts_title(self.data.classes), impurity]
        header += self._score_titles()
        found = table(header, rows, "llc".ljust(len(header), "r"))
        return found._replace(marked=frozenset(marked), naming=2)

    def _branches(self, split: Split, printer: Printer) -> list[Sequence[Text]]:
        def cells(branch: int) -> list[list[Text]]:
            part = split.parts[branch]
            own = cell(printer, measures.impurity(part, self.measure)) if any(part) else "—"
            return [
                [branch_text(self.data, split, branch), counts_text(self.data.classes, part), own]
            ]

        return Ends.of(len(split.parts), _MOST_BRANCHES, _BRANCHES_AT_EACH_END).rows(cells)

    def _score_titles(self) -> list[str]:
        if self.measure == "gain-ratio":
            return ["Remainder", "Gain", "Split information", "Gain ratio"]
        return ["Remainder", MEASURES[self.measure].merit_symbol]

    def _scores(self, splits: Sequence[Split]) -> list[list[Text]]:
        """For each split. The merits have the digits that show which is the greatest."""
        columns = [[measures.remainder(split.parts, self.measure) for split in splits]]
        if self.measure == "gain-ratio":
            columns.append([measures.gain(split.parts, self.measure) for split in splits])
            columns.append([measures.split_information(split.parts) for split in splits])
        merits = list(map(self.merit, splits))
        printer = self.printer.rounding_like([*merits, *columns[0]])
        printers = [*map(printer.among, columns), printer.telling_apart(merits)]
        columns.append(merits)
        return [list(map(cell, printers, numbers)) for numbers in zip(*columns, strict=True)]
