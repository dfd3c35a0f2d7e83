"""What a case gives resolution to refute, and what comes of that."""

from __future__ import annotations

from functools import cached_property
from itertools import chain

from generator.core.errors import LimitError
from generator.reading.sentences.tree import Assignment, Not, Sentence, conjunction
from generator.topics.logic.case import LogicCase
from generator.topics.logic.sentences.clauses import Clause
from generator.topics.logic.solvers.cnf import clauses_of_each, distinct
from generator.topics.logic.solvers.resolution import Proof, refutation
from generator.topics.logic.solvers.sat import model_of


class Refuting:
    """Some `given` sentences, which are to be refuted together with the negation of a `goal`."""

    def __init__(self, given: tuple[Sentence, ...], goal: Sentence | None) -> None:
        self.given = given
        self.goal = goal
        self.sentences = (*given, Not(goal)) if goal else given

    def label(self, index: int) -> str:
        """What the page calls one of the sentences."""
        if index == len(self.given):
            return "Negated query" if self.given else "Negation"
        return f"Sentence {index + 1}" if len(self.given) > 1 else "Given"


class Refutation(Refuting):
    """An attempt to refute propositional sentences."""

    def __init__(self, case: LogicCase, given: tuple[Sentence, ...], goal: Sentence | None) -> None:
        super().__init__(given, goal)
        self.case = case

    @cached_property
    def clauses_of_each(self) -> list[list[Clause]]:
        return clauses_of_each(self.sentences, self.case.method.tautologies == "keep")

    @cached_property
    def clauses(self) -> list[Clause]:
        return distinct(chain.from_iterable(self.clauses_of_each))

    @cached_property
    def goal_clauses(self) -> list[Clause]:
        return self.clauses_of_each[-1] if self.goal else []

    @cached_property
    def model(self) -> Assignment | None:
        """If there is one, there is no proof."""
        return model_of(self.sentences, self.case.problem.symbols, self.case.limits)

    @cached_property
    def outcome(self) -> Proof | LimitError | None:
        """The proof, the limit that kept it from being found, or None if there is none."""
        if self.model is not None:
            return None
        try:
            return refutation(self.clauses, self.goal_clauses)
        except LimitError as error:
            return error

    @property
    def proof(self) -> Proof | None:
        """Raises `LimitError`."""
        if isinstance(self.outcome, LimitError):
            raise self.outcome
        return self.outcome

    def source(self, clause: Clause) -> int:
        """The position of the first sentence that has this among its clauses."""
        return next(index for index, own in enumerate(self.clauses_of_each) if clause in own)


def of_query(case: LogicCase) -> Refutation:
    """It succeeds if the knowledge base entails the query. With none, it is `of_kb`."""
    return _remembered(case, case.problem.kb, case.problem.query)


def of_kb(case: LogicCase) -> Refutation:
    """It succeeds if the knowledge base is unsatisfiable."""
    return _remembered(case, case.problem.kb, None)


def of_negated_kb(case: LogicCase) -> Refutation:
    """It succeeds if the knowledge base is valid."""
    return _remembered(case, (), conjunction(case.problem.kb))


def _remembered(case: LogicCase, given: tuple[Sentence, ...], goal: Sentence | None) -> Refutation:
    key = (Refutation, bool(given), goal is None)
    return case.remember(key, lambda: Refutation(case, given, goal))
