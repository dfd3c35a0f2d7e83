"""The query's distances, and its neighbours' vote."""

from __future__ import annotations

from collections.abc import Iterator

from generator.contract.working import Step, Working, table
from generator.core.inexact import Real
from generator.core.rounding import Printer
from generator.core.words import agree, capital, count, some
from generator.document.blocks import Table
from generator.document.formula import row, scripts
from generator.document.prose import Text, sentence
from generator.topics.learning.dataset import Dataset, Example
from generator.topics.learning.kinds.data_wording import shown
from generator.topics.learning.solvers.distances import length_of
from generator.topics.learning.solvers.neighbors import Neighborhood, compared_values
from generator.topics.learning.working.distances import (
    MOST_ATTRIBUTES_SHOWN,
    cells_told_apart,
    distance_written_out,
    heading,
    row_in_words,
)

_MOST_ROWS = 30
_MOST_NAMED = 5  # in a cell
# What a longer ranking keeps: its start, each side of the k-th row, and its end.
_NEAREST_KEPT, _KEPT_AT_THE_CUT, _FARTHEST_KEPT = 10, 3, 3


class DistanceWorking:
    """For a neighbourhood in which every row is ranked."""

    def __init__(self, data: Dataset, around: Neighborhood, distance: str, printer: Printer):
        self.data = data
        self.around = around
        self.distance = distance
        self.printer = printer
        self.places = _places_shown(len(around.ranked), around.k)
        self.gaps = [around.ranked[place].gap for place in self.places]
        self.lengths = [length_of(gap, distance) for gap in self.gaps]

    @property
    def numbers(self) -> list[Real]:
        """All that are printed."""
        return [*self.gaps, *self.lengths]

    def steps(self, query: Example) -> Iterator[Step]:
        left_out = len(self.around.ranked) - len(self.places)
        nearest = "nearest is" if self.around.k == 1 else f"{self.around.k:,} nearest are"
        yield Working(
            self._first_written_out(query),
            f"The rows are in order of their distance from the query, and the {nearest} shaded.",
            f"The dots stand for {count(left_out, 'row')}." if left_out else "",
            self._tie_at_the_cut(),
        )
        yield self._table()

    def _first_written_out(self, query: Example) -> Text:
        first, gap = self.around.ranked[0]
        name = row_in_words(first, self.data)
        if self.distance == "hamming":
            values = compared_values(first), compared_values(query)
            columns = zip(self.data.attributes, *values, strict=True)
            unlike = [attribute for attribute, one, other in columns if one != other]
            differs = f"differs from the query in {some(unlike) or 'no attribute'}"
            return f"The nearest, {name}, {differs}, so its distance is {gap}."
        if len(self.data.attributes) > MOST_ATTRIBUTES_SHOWN:
            return ""
        line = distance_written_out(row("d"), first.point, query.point, self.distance, self.printer)
        return sentence(f"For {name}, ", line, ".")

    def _tie_at_the_cut(self) -> str:
        if not self.around.is_cut_in_a_tie:
            return ""
        pair = self.around.ranked[self.around.k - 1 : self.around.k + 1]
        inside, outside = (row_in_words(each.example, self.data) for each in pair)
        return f"There is a tie between {inside} and {outside}, which goes to the earlier row."

    def _table(self) -> Table:
        data, k = self.data, self.around.k
        width = len(data.attributes) if len(data.attributes) <= MOST_ATTRIBUTES_SHOWN else 0
        squares = cells_told_apart(self.gaps, self.printer.among(self.gaps))
        lengths = cells_told_apart(self.lengths, self.printer.among(self.lengths))
        rows: list[list[Text]] = []
        marked = set()
        for place, square, length in zip(self.places, squares, lengths, strict=True):
            if place and place - 1 not in self.places:
                rows.append(["…", *[""] * (len(rows[-1]) - 1)])
            example = self.around.ranked[place].example
            if place < k:
                marked.add(len(rows))
            figures = [square if self.distance == "euclidean" else "", length]
            rank = f"{place + 1:,}" if place < k else ""
            values = map(shown, (*example.values[:width], example.label))
            rows.append([example.name, *values, *figures, rank])
        header = [data.id or "Row", *data.attributes[:width], data.target]
        distances = [heading(scripts("d", superscript=2)), heading("d"), "Neighbour"]
        align = "l" + ("r" if data.is_all_numbers else "l") * width + "lrrr"
        return table([*header, *distances], rows, align)._replace(marked=frozenset(marked))


def _places_shown(length: int, k: int) -> list[int]:
    if length <= _MOST_ROWS:
        return list(range(length))
    at_the_cut = range(max(0, k - _KEPT_AT_THE_CUT), min(length, k + _KEPT_AT_THE_CUT))
    return sorted({*range(_NEAREST_KEPT), *at_the_cut, *range(length - _FARTHEST_KEPT, length)})


def vote_in_words(around: Neighborhood, data: Dataset) -> str:
    winner, *others = around.leaders
    first = next(each.example for each in around.nearest if each.example.label == winner)
    name = row_in_words(first, data)
    if around.k == 1:
        return f"The one neighbour, {name}, has the class {shown(winner)}."
    tally = some([f"{number:,} for {shown(label)}" for label, number in around.votes])
    if not others:
        return f"The vote is {tally}."
    which = "earliest of their nearest rows" if around.is_won_by_order else "nearest of their rows"
    tied = some(around.leaders)
    return f"The vote is {tally}. The classes {tied} tie, and {winner} has the {which}, {name}."


def vote_in_short(around: Neighborhood) -> str:
    """For a cell: the neighbours with their classes, or if they are many, the tally."""
    if around.k <= _MOST_NAMED:
        voters = [f"{each.example.name} ({shown(each.example.label)})" for each in around.nearest]
        said = f"{agree(around.k, 'neighbour', 'neighbours')} {', '.join(voters)}"
    else:
        said = some(
            [f"{number:,} for {shown(label)}" for label, number in around.votes], _MOST_NAMED
        )
    return capital(said) + ("; a tie" if len(around.leaders) > 1 else "")
