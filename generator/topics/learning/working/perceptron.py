"""A perceptron's run on the page: a row for each example, and its line on the plot."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from generator.contract.arithmetic import chain
from generator.contract.eliding import Cells, Ends
from generator.contract.terms import plus, times
from generator.contract.working import Once, Step, Subject, Working, blank_table, table
from generator.core.numbers import Exact
from generator.core.rounding import Printer, as_given
from generator.core.words import count
from generator.document.blocks import Table
from generator.document.formula import row
from generator.document.plots import PlotLine
from generator.document.prose import Prose, Text, sentence
from generator.topics.learning.dataset import Dataset, Vector
from generator.topics.learning.plotting import Overlay
from generator.topics.learning.solvers.perceptron import (
    POSITIVE,
    RowSeen,
    Training,
    update_signs,
)
from generator.topics.learning.solvers.whole_numbers import dot

TRAINING = Subject("the perceptron's run", ("updates", "weights"))

_VERBS = {1: "add ", -1: "subtract "}
_MOST_LINES, _LINES_AT_EACH_END = 72, 15
_MOST_SPELLED_OUT = 8  # inputs that a cell repeats, or whose products a sentence shows
_MOST_BLANK_ROWS = 90
_PASSES_OFFERED = 4  # a blank table has room for a multiple of these


def vector_text(vector: Sequence[Exact], printer: Printer) -> str:
    """`(1, −2, 0.5)`, which may break over lines."""
    return f"({', '.join(map(printer.among(vector).text, vector))})"


def given_text(vector: Sequence[Exact]) -> str:
    """The same for the sheet's own numbers, which are never rounded."""
    return f"({', '.join(str(as_given(number)) for number in vector)})"


def score_written_out(weights: Vector, point: Vector, printer: Printer) -> Text:
    """`w · x = 1 × 2 + 3 × 4 = 14`."""
    products = [plus(*map(times, weights, point))] if len(point) <= _MOST_SPELLED_OUT else []
    return sentence(chain(printer, row("w · x"), *products, dot(weights, point)))


class TrainingPages:
    """The `classes` are in the order of the run's numbers for them."""

    def __init__(
        self, data: Dataset, classes: Sequence[str], training: Training, printer: Printer
    ) -> None:
        self.data = data
        self.classes = classes
        self.training = training
        self.task = training.task
        self.printer = printer
        self.has_several = len(classes) > 2

    @property
    def unfolded(self) -> int:
        """The passes that are shown row by row: those with a mistake, or else the first."""
        return min(self.training.passes, self.training.passes_with_mistakes or 1)

    @cached_property
    def ends(self) -> Ends:
        lines = len(self.task.first)
        most, kept = max(3, _MOST_LINES // lines), max(1, _LINES_AT_EACH_END // lines)
        return Ends.of(self.unfolded * len(self.task.inputs), most, kept)

    @cached_property
    def shown(self) -> dict[int, RowSeen]:
        return {step: self.training.seen(step) for step in self.ends.shown}

    def numbers(self) -> set[Exact]:
        """All that the run works out and the key prints."""
        vectors = (each for seen in self.shown.values() for each in (seen.scores, *seen.after))
        return {number for vector in vectors for number in vector}

    def summary(self) -> str:
        if not self.training.passes:
            return "With no pass to make, the weights stay as they are given."
        mistakes = len(self.training.corrections)
        made = count(mistakes, "mistake") if mistakes else "no mistake"
        return f"The perceptron makes {made} in {count(self.training.passes, 'pass', 'passes')}."

    def working(self, is_answer: bool = False) -> Iterator[Step | Once[Step]]:
        """The table, with one step written out. A part prints it once."""
        if self.training.passes:
            steps = Working(*self._written_out()), self._table(is_answer), Working(*self._remarks())
            yield Once(TRAINING, *steps)

    def _written_out(self) -> list[Text]:
        """The first mistake, or else the first row."""
        corrections = self.training.corrections
        seen = self.training.seen(corrections[0].step if corrections else 0)
        point, label = self.task.inputs[seen.position], self.task.labels[seen.position]
        name = self.data.examples[seen.position].name
        opening = f"The first mistake is on row {name}" if corrections else f"Take row {name}"
        guessed = seen.guess if self.has_several and seen.guess else 0
        score = score_written_out(seen.before[guessed], point, self.printer)
        whose = f"{self.classes[guessed]} wins with " if self.has_several else ""
        found: list[Text] = [sentence(f"{opening}, where {whose}", score, ".")]
        if corrections:
            change = [self.task.rate * number for number in point]
            effect = "added to the weights" if label == POSITIVE else "taken from the weights"
            if self.has_several:
                effect = f"added to the weights of {self.classes[label]} and taken from those of "
                effect += self.classes[guessed]
            sign = "≈" if self.printer.rounds(change) else "="
            said = f" {sign} {vector_text(change, self.printer)} is {effect}."
            found.append(sentence(f"Its class is {self.classes[label]}, so ", self._step(), said))
        return found

    def _step(self, verb: str = "") -> Text:
        """The rate times the input."""
        rate = "" if self.task.rate == 1 else f"{as_given(self.task.rate)} × "
        return sentence(verb, rate, row("x"))

    def _table(self, is_answer: bool) -> Table:
        """With several classes, a step has a line for the weights of each."""
        x = sentence(row("x"))
        header: list[Text] = ["Pass", "Row", x, "Class", "For", "Score", "Guess", "Update"]
        rows = self._standing("", "start", "", map(given_text, self.task.first))
        rows += self.ends.rows(lambda step: self._lines(self.shown[step]))
        marked = frozenset(index for index, cells in enumerate(rows) if isinstance(cells[7], Prose))
        if folded := self._folded():
            last = (vector_text(vector, self.printer) for vector in self.training.last)
            rows += self._standing(folded, "all", "none", last)
        found = table([*header, "Weights after"], rows, "rllclrcll", is_answer)
        return found._replace(marked=marked, naming=2)

    def _owner(self, index: int) -> str:
        return self.classes[index] if self.has_several else ""

    def _standing(self, passes: str, rows: str, update: str, weights: Iterable[str]) -> list[Cells]:
        """The lines for weights that no one step gives."""
        leads = [passes, rows], ["", ""]
        return [
            [*leads[index > 0], "", "", self._owner(index), "", "", update, text]
            for index, text in enumerate(weights)
        ]

    def _lines(self, seen: RowSeen) -> list[Cells]:
        point, label = self.task.inputs[seen.position], self.task.labels[seen.position]
        name = self.data.examples[seen.position].name
        spelled = given_text(point) if len(point) <= _MOST_SPELLED_OUT else ""
        lead = [str(seen.epoch), name, spelled, self.classes[label]]
        guess = "neither" if seen.guess is None else self.classes[seen.guess]
        signs = update_signs(len(seen.after), label, seen.guess) if seen.is_mistake else {}
        printer = self.printer.telling_apart(seen.scores)
        return [
            [
                *(lead if index == 0 else [""] * len(lead)),
                self._owner(index),
                printer.text(score),
                guess if index == 0 else "",
                self._step(_VERBS[signs[index]]) if index in signs else "none",
                vector_text(after, self.printer),
            ]
            for index, (score, after) in enumerate(zip(seen.scores, seen.after, strict=True))
        ]

    def _folded(self) -> str:
        """The numbers of the passes that share one row, if any."""
        first, last = self.unfolded + 1, self.training.passes
        if first > last:
            return ""
        return f"{first:,}" if first == last else f"{first:,} to {last:,}"

    def _remarks(self) -> Iterator[str]:
        if self.training.corrections:
            yield "In the table of weights, the shaded lines are updates."
        yield self.ends.remark("Steps")
        if self._folded():
            passes = (
                "Pass {} has" if self.unfolded + 1 == self.training.passes else "Passes {} have"
            )
            yield f"{passes.format(self._folded())} no mistake, so the weights stay as they are."

    def blank(self) -> Table:
        """Unless `epochs` tells the run's length, it has room for some more passes or none."""
        header = ["Pass", "Row", "Score", "Guess", "Weights after"]
        if self.has_several:
            header[2:] = ["Scores", "Guess", *(f"Weights of {name}" for name in self.classes)]
        passes = self.task.epochs
        rows: list[tuple[object, ...]]
        if passes is not None and self.training.length <= _MOST_BLANK_ROWS:
            names = [example.name for example in self.data.examples]
            rows = [(epoch + 1, name) for epoch in range(passes) for name in names]
        else:
            passes = self.training.passes + -self.training.passes % _PASSES_OFFERED
            rows = [()] * min(passes * len(self.task.inputs), _MOST_BLANK_ROWS)
        return blank_table(header, rows, "rl" + "c" * (len(header) - 2))._replace(naming=2)

    def overlay(self) -> Overlay | None:
        """The lines where the score is 0. Weights that give every point one score have none."""
        if self.has_several:
            return None
        (first,), (last,) = self.task.first, self.training.last
        before, after = _line(first, "before", dashed=True), _line(last, "after")
        if after and first == last:
            return Overlay("the perceptron's line", (after._replace(label=""),))
        if before and after:
            caption = "the perceptron's line before training (dashed) and after it"
            return Overlay(caption, (before, after))
        line = before or after
        return Overlay(f"the perceptron's line {line.label} training", (line,)) if line else None


def _line(weights: Vector, label: str, dashed: bool = False) -> PlotLine | None:
    constant, across, up = (0, *weights)[-3:]
    return PlotLine(constant, across, up, label, dashed) if across or up else None
