"""Judging first-order clauses.

They are right if they imply the knowledge base, and follow from ours once their Skolem symbols are
renamed. The prover is asked only about what subsumption does not show.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice, permutations, product

from generator.answers.shape import RIGHT, Judgement
from generator.answers.unreadable import Doubtful
from generator.core.errors import LimitError
from generator.core.words import quote
from generator.reading.sentences.terms import Term, variables_in
from generator.reading.sentences.tree import (
    EXISTS,
    FALSE,
    FOR_ALL,
    Iff,
    Implies,
    Not,
    Quantified,
    Sentence,
    conjunction,
    subsentences,
)
from generator.reading.sentences.variables import closed, variable
from generator.topics.logic.first_order.case import FirstOrderCase
from generator.topics.logic.first_order.clauses import OpenClause, open_sentence
from generator.topics.logic.first_order.judges.letters import LetterReading, other_readings
from generator.topics.logic.first_order.judges.renaming import Renaming, SkolemNames
from generator.topics.logic.first_order.judges.skolem_slips import naming_slip, skolem_slip
from generator.topics.logic.first_order.solvers.clausal import Conversion
from generator.topics.logic.first_order.solvers.inferences import is_tautology, variables_of
from generator.topics.logic.first_order.solvers.prover import Unsettled
from generator.topics.logic.first_order.typed_clauses import TypedClauses, as_clauses
from generator.topics.logic.judges.cnf import clause_credit
from generator.topics.logic.sentences.names import with_subscripts
from generator.topics.logic.sentences.printing import as_plain

_MOST_RENAMINGS = 8  # that the prover tries
_MOST_CLAUSES_PROVED = 12  # one by one, for a reason or for partial credit
_MOST_UNSETTLED = 2  # questions to the prover, for one answer


def _quoted(formula: Sentence) -> str:
    return quote(with_subscripts(as_plain(formula)))


def _universal(clauses: Sequence[OpenClause]) -> list[Sentence]:
    return [closed(open_sentence(clause), FOR_ALL) for clause in clauses]


def _not_in_cnf(formula: Sentence) -> str:
    parts = list(subsentences(formula))
    if any(isinstance(part, Quantified) and part.sign != FOR_ALL for part in parts):
        return f"this is not in CNF: an ∃ is left in {_quoted(formula)}, and must be Skolemised"
    if any(isinstance(part, Implies | Iff) for part in parts):
        return f"this is not in CNF: an arrow is left in {_quoted(formula)}"
    return f"this is not in CNF: {_quoted(formula)} is not a clause"


class ClausesJudge:
    """Of one answer."""

    def __init__(self, case: FirstOrderCase, conversions: Sequence[Conversion]) -> None:
        self.case = case
        self.kb = case.problem.closed_kb
        self.names = SkolemNames(conversions, case.problem.signature)
        self.unsettled = 0

    def judge(self, theirs: TypedClauses) -> Judgement:
        """Raises `Doubtful`."""
        try:
            return self._judged(theirs)
        except LimitError:
            raise Doubtful("it takes too much work to match its clauses with the key's") from None

    def _judged(self, theirs: TypedClauses) -> Judgement:
        typed = [clause for clause in sorted(theirs.clauses) if not is_tautology(clause)]
        reading = LetterReading(typed)
        if self.distance(typed):
            readings = [reading, *other_readings(typed, self.case.problem)]
            reading = min(readings, key=lambda each: self.distance(each.clauses))
        if theirs.others:
            if typed and not self.distance(reading.clauses):
                raise Doubtful("it is not clear what is working; put `≡` before each step")
            fault = _not_in_cnf(theirs.others[0])
        else:
            fault = self.fault(reading.clauses)
            if reading.clauses != typed and (fault or reading.doubt):
                as_ruled = self.fault(typed)
                if not fault and as_ruled:
                    raise Doubtful(f"{quote(reading.doubt)} could be a variable or a constant")
                fault = as_ruled if reading.doubt else as_ruled and fault
        return (
            Judgement(self.credit(reading.clauses, len(theirs.others)), fault) if fault else RIGHT
        )

    def distance(self, theirs: list[OpenClause]) -> int:
        return len(self.names.to_ours(theirs).missed) + len(self.names.to_theirs(theirs).missed)

    def implies(self, given: Sequence[Sentence], goals: Sequence[Sentence]) -> bool | None:
        """None if it is not settled."""
        if self.unsettled < _MOST_UNSETTLED:
            try:
                return self.case.world_of([*given, Not(conjunction(goals))]) is None
            except Unsettled:
                self.unsettled += 1
        return None

    def fault(self, theirs: list[OpenClause]) -> str:
        """Empty if they are right."""
        is_sound = self.is_sound(theirs)
        fit = self.names.to_ours(theirs)
        slip = skolem_slip(self.names, fit.missed, fit.renaming)
        # Anything follows from a contradiction, which excuses no slip.
        if slip and (not is_sound or self.implies(self.kb, [FALSE])):
            return slip
        if not is_sound:
            for clause in fit.missed[:_MOST_CLAUSES_PROVED]:
                if self.implies(self.kb, [self.unskolemised(clause)]) is False:
                    return f"your clause {_quoted(open_sentence(clause))} does not follow"
        is_complete: bool | None = True
        if self.names.to_theirs(theirs).missed:
            is_complete = self.implies(_universal(theirs), self.kb)
        if is_complete is False:
            slip = skolem_slip(self.names, theirs, fit.renaming) or naming_slip(self.names, theirs)
            if not slip and is_sound is False:
                return f"your clause {_quoted(open_sentence(fit.missed[0]))} is not in the key"
            lost = _quoted(open_sentence(self.names.to_theirs(theirs).missed[0]))
            return slip or (
                f"something is missing: your clauses do not imply {self.not_implied(theirs)}, "
                f"and none matches {lost}"
            )
        if not (is_sound and is_complete):
            raise Doubtful("it is not settled whether its clauses say the same as the key's")
        return ""

    def not_implied(self, theirs: list[OpenClause]) -> str:
        if 1 < len(self.kb) <= _MOST_CLAUSES_PROVED:
            for number, each in enumerate(self.kb, 1):
                if self.implies(_universal(theirs), [each]) is False:
                    return f"sentence {number}"
        return "the original"

    def is_sound(self, theirs: list[OpenClause]) -> bool | None:
        """Whether they follow from ours under one of the likely renamings, if that is settled."""
        if not self.names.to_ours(theirs).missed:
            return True
        for renaming in islice(self.renamings(theirs), _MOST_RENAMINGS):
            if self.follow(theirs, renaming):
                return True
        return None if self.unsettled else False

    def follow(self, theirs: Sequence[OpenClause], renaming: Renaming) -> bool:
        renamed = [self.names.renamed(clause, renaming) for clause in theirs]
        return bool(self.implies(_universal(self.names.lean), _universal(renamed)))

    def renamings(self, theirs: list[OpenClause]) -> Iterator[Renaming]:
        """The best fit, with each meaning for the symbols that it leaves open. Unused ones lead."""
        fit = self.names.to_ours(theirs)
        used = {name for name, _ in fit.renaming.values()}
        skolems = sorted(self.names.skolems.items(), key=lambda each: each[0] in used)
        meanings = {
            symbol: [
                (name, positions)
                for name, skolem in skolems
                for positions in islice(
                    permutations(range(symbol[1]), len(skolem.needed)), _MOST_RENAMINGS
                )
            ]
            for symbol in self.names.new_symbols(fit.missed)
            if symbol not in fit.renaming
        }
        meanings = {symbol: some for symbol, some in meanings.items() if some}
        for chosen in product(*meanings.values()):
            yield fit.renaming | dict(zip(meanings, chosen, strict=True))

    def unskolemised(self, clause: OpenClause) -> Sentence:
        """With an ∃ for each new term, first if that has no variable.

        If this does not follow, no renaming helps.
        """
        some: dict[Term, str] = {}

        def opened(term: Term) -> Term:
            inner = (
                variable(some.setdefault(each, f"?{len(some)}"))
                if self.names.is_new(each)
                else opened(each)
                for each in term.arguments
            )
            return term._replace(arguments=tuple(inner))

        body = open_sentence(tuple(each._replace(atom=opened(each.atom)) for each in clause))
        first = tuple(name for term, name in some.items() if not variables_in(term))
        last = tuple(name for name in some.values() if name not in first)
        for sign, names in ((EXISTS, last), (FOR_ALL, variables_of(clause)), (EXISTS, first)):
            body = Quantified(sign, tuple(names), body) if names else body
        return body

    def credit(self, theirs: list[OpenClause], others: int) -> Fraction:
        """Clauses that the question has as they stand earn nothing."""
        given = as_clauses(self.kb).clauses
        fit = self.names.to_ours(theirs)
        doubted = fit.missed[:_MOST_CLAUSES_PROVED]
        unsound = set(fit.missed) - {each for each in doubted if self.follow([each], fit.renaming)}
        sound = [clause for clause in theirs if clause not in unsound]
        asked = set(self.names.to_theirs(sorted(given)).missed)
        found = len(asked.difference(self.names.to_theirs(sound).missed))
        written = len(unsound) + len(self.names.fit(sorted(given), sound).missed)
        return clause_credit(len(asked), found, written, len(unsound), others)
