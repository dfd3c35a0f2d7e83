"""What a case gives resolution to refute, and what comes of that."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from math import inf

from generator.core.errors import LimitError
from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import EXISTS, Quantified, Sentence
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.clauses import OpenClause
from generator.topics.logic.first_order.solvers.clausal import Conversion, conversions
from generator.topics.logic.first_order.solvers.equality import equality_axioms
from generator.topics.logic.first_order.solvers.inferences import variables_of
from generator.topics.logic.first_order.solvers.prover import Unsettled
from generator.topics.logic.first_order.solvers.resolution import (
    AT_ONCE,
    RefutationSearch,
)
from generator.topics.logic.first_order.solvers.resolution_lines import (
    UnifiedProof,
    lines_of,
    one_answer,
)
from generator.topics.logic.first_order.worlds import World
from generator.topics.logic.refutations import Refuting


class FirstOrderRefutation(Refuting):
    """Its sentences are closed."""

    def __init__(
        self, case: FirstOrderCase, given: tuple[Sentence, ...], goal: Sentence | None
    ) -> None:
        super().__init__(given, goal)
        self.case = case

    @cached_property
    def names(self) -> list[str]:
        """Of the sheet's predicates, functions and constants."""
        return [name for heads in self.case.problem.signature for name, _ in heads]

    @cached_property
    def conversions(self) -> list[Conversion]:
        return conversions(self.sentences, self.case.problem.is_variable, self.names)

    @cached_property
    def sources(self) -> dict[OpenClause, int]:
        """For each clause, the position of the first sentence that has it."""
        found: dict[OpenClause, int] = {}
        for index, conversion in enumerate(self.conversions):
            for clause in conversion.clauses:
                found.setdefault(clause, index)
        return found

    @cached_property
    def clauses(self) -> list[OpenClause]:
        return list(self.sources)

    @cached_property
    def goal_clauses(self) -> list[OpenClause]:
        return self.conversions[-1].clauses if self.goal else []

    @cached_property
    def axioms(self) -> dict[OpenClause, str]:
        """Those of equality that a proof may use, with their names."""
        return equality_axioms(self.clauses)

    @property
    def world(self) -> World | None:
        """If there is one, there is no proof. Raises `Unsettled`."""
        return self.case.world_of(self.sentences)

    @cached_property
    def outcome(self) -> UnifiedProof | LimitError | None:
        """The proof, the limit that kept it from being found, or None if there is none."""
        try:
            return self._searched()
        except LimitError as error:
            return error.with_traceback(None)

    @property
    def proof(self) -> UnifiedProof | None:
        """Raises `LimitError`."""
        if isinstance(self.outcome, LimitError):
            raise self.outcome
        return self.outcome

    def proof_within(self, operations: int) -> UnifiedProof | None:
        """For a verdict that can be settled without it, and so is not worth a long search."""
        with suppress(LimitError):
            return self._within(operations)
        return None

    @cached_property
    def _search(self) -> RefutationSearch:
        premises = list(dict.fromkeys([*self.clauses, *self.axioms]))
        return RefutationSearch(premises, self.goal_clauses, self.case.limits)

    def _within(self, operations: float) -> UnifiedProof | None:
        empty = self._search.run(operations)
        if not empty:
            return None
        skolems = [each.term.name for one in self.conversions for each in one.skolems]
        is_variable = self.case.problem.is_variable
        lines = lines_of(empty, self._search.premises, is_variable, [*self.names, *skolems])
        return UnifiedProof(lines, self._search.operations)

    def _searched(self) -> UnifiedProof | None:
        """A model is looked for only if no proof is found at once."""
        if proof := self._within(AT_ONCE):
            return proof
        try:
            if self.world:
                return None
        except Unsettled:
            with suppress(LimitError):
                if proof := self._within(inf):
                    return proof
            raise
        if proof := self._within(inf):
            return proof
        raise LimitError("its proof needs terms too large to print; use simpler formulas")

    def answer(self, proof: UnifiedProof) -> dict[str, Term]:
        """What the proof binds the query's variables to. It is empty unless that is one answer."""
        asked: list[str] = []
        query = self.goal
        while isinstance(query, Quantified) and query.sign == EXISTS:
            asked, query = [*asked, *query.variables], query.body
        if not self.given or len(set(asked)) != len(asked):
            return {}
        changes = [change for step in self.conversions[-1].steps for change in step.changes]
        renamed = {name: term.name for name, term in reversed(changes)}
        is_variable = self.case.problem.is_variable
        names = [name if is_variable(name) else renamed.get(name, "") for name in asked]
        literals = {}
        for number, line in enumerate(proof.lines, 1):
            if line.premise and self.sources.get(line.premise) == len(self.given):
                here = dict(zip(variables_of(line.premise), variables_of(line.clause), strict=True))
                literals[number] = Term("", tuple(variable(here.get(name, "")) for name in names))
        terms = one_answer(proof.lines, literals)
        return dict(zip(asked, terms, strict=True)) if terms else {}


def refutation_of(case: FirstOrderCase) -> FirstOrderRefutation:
    """Of the knowledge base, with the negated query if there is one."""
    return refutation_for(case, case.problem.closed_kb, case.problem.closed_query)


def refutation_for(
    case: FirstOrderCase, given: tuple[Sentence, ...], goal: Sentence | None
) -> FirstOrderRefutation:
    key = (FirstOrderRefutation, given, goal)
    return case.remember(key, lambda: FirstOrderRefutation(case, given, goal))
