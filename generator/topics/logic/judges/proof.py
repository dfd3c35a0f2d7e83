"""Judging a typed refutation. Any is right in which every line follows."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property
from itertools import combinations, islice, product

from generator.answers.credit import NO_CREDIT
from generator.answers.shape import RIGHT, Judgement
from generator.core.errors import LimitError
from generator.core.records import NamedTuple
from generator.core.words import listing, quote
from generator.reading.sentences.tree import (
    And,
    Implies,
    Not,
    Or,
    Sentence,
    symbols_in,
)
from generator.topics.logic.judges.wording import quoted
from generator.topics.logic.languages.formulas import Literals, conjuncts, literals_of
from generator.topics.logic.languages.proofs import TypedLine, TypedProof
from generator.topics.logic.refutations import Refutation
from generator.topics.logic.sentences.clauses import Literal, clause_sentence
from generator.topics.logic.solvers.cnf import is_tautology
from generator.topics.logic.solvers.resolution import refutation
from generator.topics.logic.solvers.sat import model_of

_MOST_PAIRS_TRIED = 20_000

Numbered = dict[int, list[Literals]]  # the clauses of each line


class Judged(NamedTuple):
    """The faults of a proof's lines, and each resolvent that rests on no faulty line."""

    faults: list[str]
    derived: dict[Literals, frozenset[Literals]]  # with the resolvents that it takes, itself too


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


def _claims(sentence: Sentence) -> Iterator[Sentence]:
    """The separate claims that a sentence makes."""
    parts: tuple[Sentence, ...]
    match sentence:
        case And(operands):
            parts = operands
        case Not(Or(operands)):
            parts = tuple(map(Not, operands))
        case Not(Implies(premise, conclusion)):
            parts = premise, Not(conclusion)
        case Not(Not(inner)):
            parts = (inner,)
        case _:
            yield sentence
            return
    for part in parts:
        yield from _claims(part)


class ProofJudge:
    def __init__(self, attempt: Refutation) -> None:
        self.attempt = attempt
        self.is_premise = cache(self._is_premise)

    def judge(self, theirs: TypedProof) -> Judgement:
        fault = self.fault(theirs)
        if fault or (theirs.gives_up and self.attempt.proof is not None):
            return Judgement(self.credit(theirs), fault)
        return RIGHT

    def fault(self, theirs: TypedProof) -> str:
        """The first thing that is wrong with the lines, if any."""
        faults = self.judged(theirs).faults
        if faults:
            return faults[0]
        if theirs.gives_up or theirs.lines[-1].clause == frozenset():
            return ""
        return "each line follows, but it never reaches the empty clause, or says that it cannot"

    def credit(self, theirs: TypedProof) -> Fraction:
        """The steps that their sound lines save, as a share of all the steps then taken."""
        if self.attempt.proof is None:
            return NO_CREDIT
        faults, derived = self.judged(theirs)
        if not derived:
            return NO_CREDIT
        own = [tuple(sorted(clause)) for clause in derived]
        try:
            rest = refutation([*self.attempt.clauses, *own])
        except LimitError:
            return NO_CREDIT
        assert rest is not None
        starts = (frozenset(line.clause) for line in rest.lines if not line.parents)
        used = {step for start in starts for step in derived.get(start, ())}
        needed = self.attempt.proof.steps
        saved = max(0, min(len(used), needed - rest.steps))
        return Fraction(saved, max(needed, len(derived) + len(faults) + rest.steps, saved + 1))

    def judged(self, proof: TypedProof) -> Judged:
        found = Judged([], {})
        earlier = self.numbered_in_question()
        sound = {clause for clauses in earlier.values() for clause in clauses}
        for line in proof.lines:
            if line.may_be_aim and line.formula == self.attempt.goal:
                continue
            clause = line.clause
            if clause is None:
                fault = self.restatement_fault(line.formula)
                clauses = map(literals_of, conjuncts(line.formula))
                earlier[line.number] = [each for each in clauses if each is not None]
                sound.update(() if fault else earlier[line.number])
            else:
                fault, parents = self.origin(line, clause, earlier)
                earlier[line.number] = [clause]
                sound.update(filter(self.is_premise, line.parents))
                if not fault and sound.issuperset(parents) and clause not in sound:
                    sound.add(clause)
                    if parents:
                        before = (found.derived.get(parent, ()) for parent in parents)
                        found.derived[clause] = frozenset([clause]).union(*before)
            if fault:
                found.faults.append(f"line {line.number} of the proof: {fault}")
        return found

    def restatement_fault(self, formula: Sentence) -> str:
        """A line that is no clause may be a sentence of the question, or on its way to CNF."""
        for part in conjuncts(formula):
            clause = literals_of(part)
            if clause is not None and not self.is_premise(clause):
                return self.premise_fault(clause)
            if clause is None and part != self.attempt.goal and not self.is_restated(part):
                return "it is not a clause, and follows from no sentence of the question"
        return ""

    def is_restated(self, formula: Sentence) -> bool:
        names, limits = set(symbols_in([formula])), self.attempt.case.limits
        return formula in self.attempt.sentences or any(
            model_of([sentence, Not(formula)], limits=limits) is None
            for sentence in self.attempt.sentences
            if names <= set(symbols_in([sentence]))
        )

    def numbered_in_question(self) -> Numbered:
        """A sentence that is one clause may be cited by its number, without being copied."""
        numbered = enumerate(map(literals_of, self.attempt.sentences), 1)
        return {number: [clause] for number, clause in numbered if clause is not None}

    def origin(
        self, line: TypedLine, clause: Literals, earlier: Numbered
    ) -> tuple[str, tuple[Literals, ...]]:
        """What is wrong with a line, or else the clauses that it is resolved from."""
        known = [each for clauses in earlier.values() for each in clauses]
        if line.parents:
            for parent in line.parents:
                if parent not in known and not self.is_premise(parent):
                    return f"{quoted(parent)} is not given, and no earlier line has it", ()
            first, second = line.parents
            cited = listing(map(quoted, line.parents))
            return _step_fault(clause, first, second, cited), line.parents
        if len(line.cited) == 2:
            absent = [number for number in line.cited if number not in earlier]
            if absent:
                return f"it cites line {absent[0]}, which does not come before it", ()
            pairs = list(product(*(earlier[number] for number in line.cited)))
            if not pairs:
                return "it cites a line that is not a clause; convert that to CNF first", ()
            giving = (pair for pair in pairs if clause in _resolvents(*pair).values())
            first, second = next(giving, pairs[0])
            cited = f"lines {listing(line.cited)}"
            return _step_fault(clause, first, second, cited), (first, second)
        if len(line.cited) > 2:
            return f"it cites {len(line.cited)} lines, but a step resolves just two", ()
        if self.is_premise(clause):
            return "", ()
        if line.is_given:
            return self.premise_fault(clause), ()
        if clause in known:
            return "", (clause,)
        if pair := _pair_giving(clause, known):
            return "", pair
        if self.is_of_query(clause):
            return self.premise_fault(clause), ()
        return f"{quoted(clause)} is not given, and no two earlier lines resolve to it", ()

    def premise_fault(self, clause: Literals) -> str:
        if self.is_of_query(clause):
            return "the query must be negated before its clauses are added"
        negated = " or of the negated query" if self.attempt.goal else ""
        return f"{quoted(clause)} is not a clause of the knowledge base{negated}"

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
        parts = (part for sentence in self.attempt.sentences for part in _claims(sentence))
        return [(part, set(symbols_in([part]))) for part in parts if literals_of(part) is None]

    def _is_premise(self, clause: Literals) -> bool:
        """Another CNF has other clauses, but each follows from a single claim."""
        if clause in self.premises or is_tautology(clause):
            return True
        names = {literal.symbol for literal in clause}
        return any(names <= own and self.implies(claim, clause) for claim, own in self.claims)
