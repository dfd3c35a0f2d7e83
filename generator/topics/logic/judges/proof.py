"""Judging a propositional refutation: its premises and its steps."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache, cached_property
from itertools import combinations, islice

from generator.answers.shape import Judgement
from generator.core.words import listing, quote
from generator.reading.sentences.tree import Not, Sentence, symbols_in
from generator.topics.logic.judges.proof_walk import ProofWalk, claims_of
from generator.topics.logic.judges.wording import quoted
from generator.topics.logic.languages.formulas import Literals, conjuncts, literals_of
from generator.topics.logic.languages.numbered_lines import TypedLine, TypedProof
from generator.topics.logic.refutations import Refutation
from generator.topics.logic.sentences.clauses import Literal, clause_sentence
from generator.topics.logic.solvers.cnf import is_tautology
from generator.topics.logic.solvers.resolution import refutation
from generator.topics.logic.solvers.sat import model_of

_MOST_PAIRS_TRIED = 20_000


def _resolvents(first: Literals, second: Literals) -> dict[Literal, Literals]:
    """By the literal of the first clause that is resolved."""
    pivots = sorted(literal for literal in first if literal.negated() in second)
    return {pivot: (first - {pivot}) | (second - {pivot.negated()}) for pivot in pivots}


def _step_fault(clause: Literals, first: Literals, second: Literals, cited: str) -> str:
    resolvents = _resolvents(first, second)
    if clause in resolvents.values():
        return ""
    if not resolvents:
        return f"{cited} have no pair of opposite literals to resolve"
    gone = [quote(each.symbol) for each in resolvents if not {each, each.negated()} & clause]
    if len(gone) > 1:
        return f"it resolves on {listing(gone)} at once, but a step removes only one pair"
    nearest = min(resolvents.values(), key=lambda resolvent: len(resolvent ^ clause))
    if clause - nearest:
        return f"{quoted(clause - nearest)} does not belong in the resolvent of {cited}"
    return f"a literal of {cited} is lost"


def _pair_giving(clause: Literals, earlier: list[Literals]) -> tuple[Literals, ...]:
    """Empty if there is none. A parent has at most one literal that its resolvent lacks."""
    near = [each for each in earlier if len(each - clause) <= 1]
    for first, second in islice(combinations(reversed(near), 2), _MOST_PAIRS_TRIED):
        if clause in _resolvents(first, second).values():
            return first, second
    return ()


class ProofJudge:
    """It keeps what it learns of premises from one answer to the next."""

    def __init__(self, attempt: Refutation) -> None:
        self.attempt = attempt
        self.is_premise = cache(self._is_premise)

    def judge(self, theirs: TypedProof) -> Judgement:
        return _PropositionalWalk(self).judge(theirs)

    def is_restated(self, formula: Sentence) -> bool:
        names, limits = set(symbols_in([formula])), self.attempt.case.limits
        return formula in self.attempt.sentences or any(
            model_of([sentence, Not(formula)], limits=limits) is None
            for sentence in self.attempt.sentences
            if names <= set(symbols_in([sentence]))
        )

    def is_of_query(self, clause: Literals) -> bool:
        goal = self.attempt.goal
        if goal is None or {literal.symbol for literal in clause} - set(symbols_in([goal])):
            return False
        return self.implies(goal, clause)

    def implies(self, sentence: Sentence, clause: Literals) -> bool:
        """A sentence that has no model does not count, since it would imply anything."""
        limits = self.attempt.case.limits
        denial = Not(clause_sentence(tuple(sorted(clause))))
        if model_of([sentence, denial], limits=limits) is not None:
            return False
        return model_of([sentence], limits=limits) is not None

    @cached_property
    def premises(self) -> set[Literals]:
        return set(map(frozenset, self.attempt.clauses))

    @cached_property
    def claims(self) -> list[tuple[Sentence, set[str]]]:
        """Each that is more than a clause, with its symbols."""
        parts = (part for sentence in self.attempt.sentences for part in claims_of(sentence))
        return [(part, set(symbols_in([part]))) for part in parts if literals_of(part) is None]

    def _is_premise(self, clause: Literals) -> bool:
        """Another CNF has other clauses, but each follows from a single claim."""
        if clause in self.premises or is_tautology(clause):
            return True
        names = {literal.symbol for literal in clause}
        return any(names <= own and self.implies(claim, clause) for claim, own in self.claims)


class _PropositionalWalk(ProofWalk[Literals]):
    def __init__(self, question: ProofJudge) -> None:
        self.question, self.attempt = question, question.attempt
        numbered = enumerate(map(literals_of, self.attempt.sentences), 1)
        clauses = {number: [clause] for number, clause in numbered if clause is not None}
        super().__init__(self.attempt.goal, clauses)

    def clause_of(self, formula: Sentence) -> Literals | None:
        return literals_of(formula)

    def clauses_in(self, formula: Sentence) -> list[Literals]:
        return [each for each in map(literals_of, conjuncts(formula)) if each is not None]

    def quoted(self, clause: Literals) -> str:
        return quoted(clause)

    def is_premise(self, clause: Literals) -> bool:
        return self.question.is_premise(clause)

    def is_of_query(self, clause: Literals) -> bool:
        return self.question.is_of_query(clause)

    def restatement_fault(self, formula: Sentence) -> str:
        for part in conjuncts(formula):
            clause = literals_of(part)
            if clause is not None and not self.is_premise(clause):
                return self.premise_fault(clause)
            if clause is None and part != self.goal and not self.question.is_restated(part):
                return "it is not a clause, and follows from no sentence of the question"
        return ""

    def gives(self, parents: Sequence[Literals], clause: Literals) -> bool:
        return clause in _resolvents(*parents).values()

    def step_fault(
        self, line: TypedLine, clause: Literals, parents: Sequence[Literals], cited: str
    ) -> str:
        if len(parents) > 2:
            return f"it cites {len(parents)} lines, but a step resolves just two"
        return _step_fault(clause, parents[0], parents[1], cited)

    def parents_of(self, line: TypedLine, clause: Literals) -> tuple[Literals, ...]:
        return (clause,) if self.is_known(clause) else _pair_giving(clause, self.known())

    def steps_needed(self) -> int | None:
        return None if self.attempt.proof is None else self.attempt.proof.steps

    def finished(self, own: Collection[Literals]) -> tuple[list[Literals], int]:
        rest = refutation([*self.attempt.clauses, *(tuple(sorted(clause)) for clause in own)])
        assert rest is not None
        starts = (frozenset(line.clause) for line in rest.lines if not line.parents)
        return [start for start in starts if start in own], rest.steps
