"""Naive Bayes on one table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from generator.contract.arithmetic import rounding
from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Placed
from generator.contract.working import Once, Steps, Working
from generator.core.errors import Mistake, SheetError
from generator.core.limits import Budget
from generator.core.numbers import decimal
from generator.core.rounding import Printer
from generator.core.words import agree, quote, some
from generator.topics.learning.dataset import Example
from generator.topics.learning.learners.base import Classifier, Guess
from generator.topics.learning.solvers.naive_bayes import BayesModel, Feature, Scores, leaders
from generator.topics.learning.working import bayes as working

_USUAL_SMOOTHINGS = (0, 1, 2)
_OPERATIONS_PER_FACTOR = 2


class BayesLearner(Classifier):
    title = "naive Bayes"
    has_plot = False

    @cached_property
    def model(self) -> BayesModel:
        return BayesModel(self.data, self.method.smoothing, self.method.smooth_prior)

    @property
    def printer(self) -> Printer:
        return self.method.printer(chances=True)

    def check(self) -> Iterator[Mistake]:
        if not self.data.target:
            yield self.table.wrong("target", "`naive-bayes` needs classes; name their column")
        if self.method.smoothing < 0:
            yield self.method.wrong("smoothing", "`smoothing` cannot be negative; write 0 or more")
        yield from self.table.undeclared_id(self.data)

    @cached_property
    def query_scores(self) -> Scores:
        assert self.data.query
        return self._scores_of(self.data.query)

    @cached_property
    def _trial_scores(self) -> list[tuple[Example, Scores]]:
        rows = self.data.test or self.data.examples
        budget = Budget(self.limits, "give fewer rows under `test`, or fewer `attributes`")
        factors = len(rows) * len(self.classes) * (1 + len(self.data.attributes))
        budget.spend(operations=_OPERATIONS_PER_FACTOR * factors)
        return [(example, self._scores_of(example)) for example in rows]

    def _scores_of(self, example: Example) -> Scores:
        """Raises `SheetError` if all are 0, which they never are for a row of the table."""
        scores = self.model.scores(example)
        if any(scores.values()):
            return scores
        which, key = f"row {example.number} of `test`", "test"
        if not example.number:
            which, key = "the query", "query"
        why = "each class has no row with one of its values"
        for attribute, value in self.model.features(example):
            if not any(counts[attribute, value] for counts in self.model.counts.values()):
                why = f"no row has {quote(value)} under {quote(attribute)}"
        fault = f"every class scores 0 for {which}, since {why}"
        raise SheetError([self.table.wrong(key, f"{fault}; change it, or set `smoothing: 1`")])

    def guess(self, example: Example) -> Guess:
        return Guess(example, leaders(self._scores_of(example))[0])

    def trial(self) -> list[Guess]:
        return [Guess(example, leaders(scores)[0]) for example, scores in self._trial_scores]

    def why(self, guess: Guess) -> str:
        return working.compared(self.model.scores(guess.example), self.printer)

    def premises(self) -> list[str]:
        if not self.method.smoothing:
            return ["Use no smoothing."]
        what = "the likelihoods but not the prior"
        if self.method.smooth_prior:
            what = "both the likelihoods and the prior"
        return [f"Use Laplace smoothing with k = {decimal(self.method.smoothing)} for {what}."]

    def query_working(self, figure: Placed) -> Steps:
        yield from working.products(self.model, self.query_scores, self.classes, self.printer)
        yield working.verdict(self.query_scores)

    def trial_working(self) -> Steps:
        features = self.model.features_of(self.data.attributes)
        counts = working.counts_table(self.model, features, self.printer)
        left_out = working.classes_left_out(self.classes)
        yield Once(working.TABLES, working.how_counted(self.model), counts, *left_out)
        yield Working("Each row goes to the class with the highest score, prior × likelihoods.")

    def conventions(self) -> list[Convention]:
        """Those of the tables."""
        data = self.data
        added = [
            f"{value} for {attribute}"
            for attribute, values in self.model.values.items()
            for value in values[len(data.values[attribute]) :]
        ]
        empty = [label for label in data.classes if not self.model.sizes[label]]
        return [
            Convention(
                "the query's values",
                f"The query adds to the values of the table: {some(added)}.",
                matters=bool(added),
            ),
            Convention(
                "values of other rows",
                "Naive Bayes keeps every class and value of the whole table.",
                matters=bool(data.where),
            ),
            Convention(
                "empty class",
                "Without smoothing, a class that has no rows has likelihoods of 0.",
                matters=bool(empty) and not self.method.smoothing,
            ),
            Convention(
                "numbers as values",
                "To naive Bayes, each number is a value of its own.",
                matters=bool(data.numeric),
            ),
        ]

    def scoring_conventions(self) -> list[Convention]:
        """Those of the query's scores."""
        assert self.data.query
        used = dict(self.model.features(self.data.query))
        unused = [attribute for attribute in self.data.attributes if attribute not in used]
        verb = agree(len(unused), "is", "are")
        sentence = f"The query leaves out {some(unused)}, which {verb} not used."
        return [*self.conventions(), Convention("left out", sentence, matters=bool(unused))]

    def query_conventions(self) -> list[Convention]:
        scores = self.query_scores
        rule = rounding(self.printer, scores.values())
        return [*self.scoring_conventions(), _ties([scores]), rule]

    def trial_conventions(self) -> list[Convention]:
        known = set(self.model.features_of(self.data.attributes))
        unseen = Convention(
            "values of test rows",
            "A value that only a test row has gets a count of 0, and changes no total.",
            matters=not all(known.issuperset(self.model.features(row)) for row in self.data.test),
        )
        all_scores = [scores for _, scores in self._trial_scores]
        numbers = (score for scores in all_scores for score in scores.values())
        rule = rounding(self.printer.in_decimals(), numbers)
        return [*self.conventions(), unseen, _ties(all_scores), rule]

    def _difficulty(self, features: Sequence[Feature], *kept: bool) -> Difficulty:
        """A variant has a count of 0 just if this has, since that is what smoothing is for."""
        counts = self.model.counts.values()
        has_zero = not all(counted[feature] for counted in counts for feature in features)
        return Difficulty(len(self.classes) * (1 + len(features)), (has_zero,), kept)

    def difficulty(self) -> Difficulty:
        return self._difficulty(self.model.features_of(self.data.attributes))

    def query_difficulty(self) -> Difficulty:
        assert self.data.query
        features = self.model.features(self.data.query)
        return self._difficulty(features, not _has_tie(self.query_scores))

    def trial_difficulty(self) -> Difficulty:
        work = len(self._trial_scores) * len(self.classes) * (1 + len(self.data.attributes))
        return Difficulty(work, kept=(not any(_has_tie(each) for _, each in self._trial_scores),))

    def alternatives(self) -> dict[str, Sequence[Any]]:
        return {"smoothing": _USUAL_SMOOTHINGS, "smooth-prior": (False, True)}


def _has_tie(scores: Scores) -> bool:
    return len(leaders(scores)) > 1


def _ties(all_scores: Sequence[Scores]) -> Convention:
    sentence = "Of classes with equal scores, the one that comes first in the table wins."
    return Convention("equal scores", sentence, any(map(_has_tie, all_scores)), is_telling=True)
