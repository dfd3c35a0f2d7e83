"""Perceptrons."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from generator.contract.arithmetic import rounding
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked, Placed
from generator.contract.working import Once, Steps, Working, table
from generator.core.errors import LimitError, Mistake
from generator.core.limits import Budget
from generator.core.numbers import Exact
from generator.core.rounding import Printer, as_given
from generator.core.words import count, listing
from generator.document.formula import row
from generator.document.prose import sentence
from generator.topics.learning.dataset import Example, Vector
from generator.topics.learning.kinds.data_wording import shown
from generator.topics.learning.learners.base import Classifier, Guess
from generator.topics.learning.learners.perceptron_settings import (
    named_classes,
    two_classes,
    unsuited,
)
from generator.topics.learning.method import MOST_PASSES
from generator.topics.learning.plotting import plotted
from generator.topics.learning.solvers.perceptron import (
    POSITIVE,
    PerceptronTask,
    Training,
    Weights,
    best,
    is_tie,
    scores_of,
    train,
)
from generator.topics.learning.solvers.separating import TwoClasses, separate
from generator.topics.learning.working.perceptron import (
    TrainingPages,
    given_text,
    score_written_out,
    vector_text,
)

_AT_ZERO = {
    "positive": "A score of 0 counts as positive.",
    "negative": "A score of 0 counts as negative.",
    "mistake": "A score of 0 counts as a mistake in training, and as positive afterwards.",
}
_MOST_NAMED = 8


class PerceptronLearner(Classifier):
    @property
    def title(self) -> str:
        return "the perceptron"

    def check(self) -> Iterator[Mistake]:
        if not self.data.target:
            fault = "a perceptron needs a class for each row"
            yield self.table.wrong("target", f"{fault}; name the class column here")
            return
        yield from self.table.lacks_of_numbers(self.data, "a perceptron")
        yield from unsuited(self.data, self.method)

    @cached_property
    def has_several(self) -> bool:
        """Whether each class has its own weights."""
        return len(named_classes(self.data, self.method)) > 2

    @cached_property
    def numbered(self) -> tuple[str, ...]:
        """The classes in the solver's order: of two, the positive one first."""
        return (named_classes if self.has_several else two_classes)(self.data, self.method)

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.data.classes, *self.numbered)))

    @property
    def weight_names(self) -> tuple[str, ...]:
        return ("bias", *self.data.attributes) if self.method.bias else self.data.attributes

    def input_of(self, example: Example) -> Vector:
        return (1, *example.point) if self.method.bias else example.point

    @cached_property
    def first(self) -> Weights:
        weights = self.method.weights
        if isinstance(weights, dict):
            return tuple(weights[name] for name in self.numbered)
        vector = weights or (0,) * len(self.weight_names)
        return (vector,) * (len(self.numbered) if self.has_several else 1)

    @cached_property
    def training(self) -> Training:
        method, examples = self.method, self.data.examples
        inputs = list(map(self.input_of, examples))
        labels = [self.numbered.index(example.label) for example in examples]
        task = PerceptronTask(
            inputs, labels, self.first, method.rate, method.at_zero, method.epochs
        )
        return train(task, MOST_PASSES, Budget(self.limits, method.tighten("epochs")))

    @cached_property
    def last(self) -> Weights:
        return self.training.last

    @cached_property
    def printer(self) -> Printer:
        vectors = (*self.first, *(example.point for example in self.data.examples))
        return self.method.printer({self.method.rate}.union(*vectors))

    @cached_property
    def pages(self) -> TrainingPages:
        return TrainingPages(
            self.data, list(map(shown, self.numbered)), self.training, self.printer
        )

    def _scores(self, example: Example) -> Vector:
        return scores_of(self.last, self.input_of(example))

    def guess(self, example: Example) -> Guess:
        scores = self._scores(example)
        chosen = best(scores, self.method.at_zero)
        text = vector_text(scores, self.printer)
        why = f"scores {text}" if self.has_several else f"score {text[1:-1]}"
        return Guess(example, self.numbered[POSITIVE if chosen is None else chosen], why)

    @property
    def _query(self) -> Example:
        assert self.data.query
        return self.data.query

    def scores(self) -> dict[str, Exact]:
        """Of the query. Of two classes, the positive one has w·x and the other its negative."""
        scores = self._scores(self._query)
        found = dict(zip(self.numbered, (*scores, -scores[0]), strict=False))
        return {name: found[name] for name in self.classes}

    def scores_working(self) -> Steps:
        yield from self.pages.working()
        point = self.input_of(self._query)
        opening = sentence("The query has ", row("x"), f" = {given_text(point)}")
        products = [score_written_out(vector, point, self.printer) for vector in self.last]
        weights = [vector_text(vector, self.printer) for vector in self.last]
        if self.has_several:
            rows = zip(self.numbered, weights, products, strict=True)
            scores = table(["Class", "Weights", "Score"], rows, "lll")
            yield Once("the query's scores", Working(sentence(opening, ".")), scores)
        else:
            said = sentence(opening, f", so the weights {weights[0]} give ", products[0], ".")
            yield Once("the query's scores", Working(said))

    def query_figure(self) -> Marked | None:
        overlay = self.pages.overlay() if self.has_plot else None
        return plotted(self.data, overlay) if overlay else None

    def query_working(self, figure: Placed) -> Steps:
        yield from self.scores_working()
        scores, label = self._scores(self._query), shown(self.guess(self._query).label)
        if self.has_several:
            reason = "is the first class with" if is_tie(scores) else "has"
            yield Working(f"The class {label} {reason} the highest score.")
        elif is_tie(scores):
            yield Working(f"A score of 0 gives the class {label}.")
        else:
            side = "above" if scores[0] > 0 else "below"
            yield Working(f"A score {side} 0 gives the class {label}.")

    def trial_working(self) -> Steps:
        yield from self.pages.working()
        if self.has_several:
            yield Working(f"Each row's scores are those of {listing(self.numbered)}, in order.")

    def premises(self) -> list[str]:
        method = self.method
        order = listing(self.data.attributes)
        if len(self.data.attributes) > _MOST_NAMED:
            order = "the attributes in their order"
        found = [f"The weights are for {order}, with no bias."]
        if method.bias:
            found = [f"The weights are the bias, whose input is 1, and then those for {order}."]
        found.append(self._start())
        if not self.has_several:
            found.append(f"The positive class is {shown(self.numbered[POSITIVE])}.")
        if method.epochs == 0:
            return found
        passes = "until a whole pass has no mistake"
        if method.epochs:
            passes = f"for {count(method.epochs, 'pass', 'passes')}"
        rate = as_given(method.rate)
        return [*found, f"Train on the rows in order, at a learning rate of {rate}, {passes}."]

    def _start(self) -> str:
        verb = "are" if self.method.epochs == 0 else "start at"
        if not self.has_several:
            return f"They {verb} {given_text(self.first[0])}."
        if not any(map(any, self.first)):
            return f"They {verb} 0 for each of the classes {listing(self.numbered)}."
        pairs = zip(self.numbered, self.first, strict=True)
        return f"They {verb} {listing(f'{given_text(own)} for {name}' for name, own in pairs)}."

    @cached_property
    def _later_scores(self) -> list[Vector]:
        """Those that the last weights give the query, and the rows that `accuracy` counts."""
        query = [self.data.query] if self.data.query else []
        return list(map(self._scores, (*query, *(self.data.test or self.data.examples))))

    def conventions(self) -> list[Convention]:
        update = (
            "A mistake adds the rate times the row's inputs to the weights if its class is "
            "positive, and else subtracts that."
        )
        about, tie = "at-zero", _AT_ZERO[self.method.at_zero]
        if self.has_several:
            update = (
                "A mistake adds the rate times the row's inputs to the weights of the true class, "
                "and subtracts that from those of the guess."
            )
            about = "tied scores"
            tie = f"Of classes with equal scores, the first wins: {listing(self.numbered, 'then')}."
        has_tie = self.training.has_tie or any(map(is_tie, self._later_scores))
        numbers = self.pages.numbers().union(*self.last, *self._later_scores)
        return [
            Convention("perceptron update", update, matters=bool(self.training.passes)),
            Convention(about, tie, matters=has_tie, is_telling=True),
            rounding(self.printer, numbers),
        ]

    def difficulty(self) -> Difficulty:
        training = self.training
        return Difficulty(
            len(training.corrections),
            same=(self._is_separable(),),
            kept=(not training.has_chance_tie, not any(map(is_tie, self._later_scores))),
            operations=training.length * len(self.first) * len(self.weight_names),
        )

    def _is_separable(self) -> bool:
        """Where that is not asked of two classes, or is too long to find: whether the run ends."""
        has_settled = self.training.passes_with_mistakes < self.training.passes
        signs = [1 if label == POSITIVE else -1 for label in self.training.task.labels]
        if self.has_several or len(set(signs)) < 2:
            return has_settled
        points = [example.point for example in self.data.examples]
        try:
            classes = TwoClasses(points, signs, self.method.bias)
            return separate(classes, Budget(self.limits, "")).is_separable
        except LimitError:
            return has_settled

    def alternatives(self) -> dict[str, Sequence[Any]]:
        found: dict[str, Sequence[Any]] = {}
        if not self.has_several:
            found["at-zero"] = tuple(_AT_ZERO)
        if len(self.classes) == len(self.data.classes) == 2:
            found["positive"] = self.numbered
        if self.method.weights is None:
            found["bias"] = (True, False)
        return found
