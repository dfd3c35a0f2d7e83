"""A knowledge base under one method: its table, its models and its verdicts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from generator.contract.case import Case, Difficulty
from generator.core.errors import LimitError, Mistake
from generator.reading.sentences.tree import Assignment, Not, Sentence, conjunction
from generator.topics.logic.kinds.logic import Logic
from generator.topics.logic.method import CHAINING, LogicMethod
from generator.topics.logic.rules import unfit_for_chaining
from generator.topics.logic.solvers.counting import Models
from generator.topics.logic.solvers.sat import model_of
from generator.topics.logic.solvers.table import MOST_SYMBOLS_IN_TABLE, TruthTable

MOST_MODELS_LISTED = 2**MOST_SYMBOLS_IN_TABLE


class LogicCase(Case[Logic, LogicMethod]):
    """Each ask states the conventions that bear on it."""

    def check(self) -> Iterator[Mistake]:
        if isinstance(self.problem, Logic) and self.method.algorithm in CHAINING:
            yield from unfit_for_chaining(self.problem)

    @property
    def has_table(self) -> bool:
        return len(self.problem.symbols) <= MOST_SYMBOLS_IN_TABLE

    @cached_property
    def table(self) -> TruthTable:
        return TruthTable(self.problem.symbols, first=self.method.rows == "true-first")

    @cached_property
    def rows(self) -> list[Assignment]:
        return [self.table.row(index) for index in range(self.table.size)]

    def witness(self, sentences: tuple[Sentence, ...]) -> Assignment | None:
        """A model of these: the first in the table, if there is a table."""

        def find() -> Assignment | None:
            if not self.has_table:
                return model_of(sentences, self.problem.symbols, self.limits)
            rows = self.table.rows_where(conjunction(sentences))
            return self.table.row(rows[0]) if rows else None

        return self.remember(("witness", sentences), find)

    @property
    def is_satisfiable(self) -> bool:
        return self.witness(self.problem.kb) is not None

    @property
    def is_valid(self) -> bool:
        return self.witness((Not(self.problem.whole),)) is None

    @property
    def entails(self) -> bool:
        return self.witness(self.problem.with_negated_query) is None

    @cached_property
    def _counted(self) -> Models:
        return Models(self.problem.kb, self.problem.symbols, self.limits)

    @cached_property
    def model_count(self) -> int:
        if self.has_table:
            return sum(self.table.values(self.problem.whole))
        return self._counted.count

    @cached_property
    def models(self) -> list[Assignment]:
        """In the order of their rows. Raises `LimitError`."""
        if self.has_table:
            return [self.table.row(index) for index in self.table.rows_where(self.problem.whole)]
        if self.model_count > MOST_MODELS_LISTED:
            fault = f"its {self.model_count:,} models pass the limit of {MOST_MODELS_LISTED:,}"
            raise LimitError(f"{fault}; ask for `model-count`")
        return sorted(
            self._counted.listed(),
            key=lambda model: list(model.values()),
            reverse=self.method.rows == "true-first",
        )

    def difficulty(self) -> Difficulty:
        """A variant has as many rows, and the same verdicts."""
        verdicts = self.is_satisfiable, self.is_valid, self.entails
        return Difficulty(same=(len(self.problem.symbols), *verdicts))
