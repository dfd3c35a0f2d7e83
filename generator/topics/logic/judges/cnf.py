"""Judging an answer in CNF. Any that is equivalent to the knowledge base is right."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction

from generator.answers.credit import NO_CREDIT
from generator.answers.shape import RIGHT, Judgement
from generator.core.words import quote
from generator.reading.sentences.tree import Assignment, Not, Sentence
from generator.topics.logic.judges.wording import quoted, row_in_words
from generator.topics.logic.languages.formulas import Literals, TypedCnf, as_cnf
from generator.topics.logic.refutations import Refutation
from generator.topics.logic.sentences.names import with_subscripts
from generator.topics.logic.sentences.printing import as_plain
from generator.topics.logic.solvers.cnf import cnf_sentence, is_tautology
from generator.topics.logic.solvers.sat import model_of

# An answer with more than so many times the clauses that are needed is a guess at all of them.
_MOST_SURPLUS = 3


def _in_order(clauses: Iterable[Literals]) -> list[Literals]:
    return sorted(clauses, key=sorted)


def _sentence(clauses: Iterable[Literals]) -> Sentence:
    return cnf_sentence(tuple(sorted(clause)) for clause in _in_order(clauses))


class CnfJudge:
    def __init__(self, attempt: Refutation) -> None:
        self.kb = attempt.sentences
        self.symbols = attempt.case.problem.symbols
        self.limits = attempt.case.limits
        self.right = frozenset(map(frozenset, attempt.clauses))

    def model(self, *sentences: Sentence) -> Assignment | None:
        return model_of(sentences, self.symbols, self.limits)

    def follows(self, clause: Literals) -> bool:
        return clause in self.right or self.model(*self.kb, Not(_sentence([clause]))) is None

    def judge(self, theirs: TypedCnf) -> Judgement:
        fault = self.fault(theirs)
        return Judgement(self.credit(theirs), fault) if fault else RIGHT

    def fault(self, theirs: TypedCnf) -> str:
        """Empty if the answer is right."""
        if theirs.others:
            other = with_subscripts(as_plain(theirs.others[0]))
            return f"this is not in CNF: {quote(other)} is not a clause"
        surplus = _in_order(theirs.clauses - self.right)
        if surplus and (row := self.model(*self.kb, Not(_sentence(surplus)))) is not None:
            false = next(each for each in surplus if all(row[n] != sign for n, sign in each))
            fault = f"your clause {quoted(false)} does not follow"
            return f"{fault}: it is false{_at(row)}, where the original is true"
        missing = self.right - theirs.clauses
        if missing:
            row = self.model(_sentence(theirs.clauses), Not(_sentence(missing)))
            if row is not None:
                return f"something is missing: yours is true{_at(row)}, where the original is false"
        return ""

    def credit(self, theirs: TypedCnf) -> Fraction:
        """Each clause that does not follow cancels one that is found. Given ones earn nothing."""
        given = as_cnf(self.kb).clauses
        asked = [clause for clause in self.right - given if not is_tautology(clause)]
        written = [clause for clause in theirs.clauses - given if not is_tautology(clause)]
        if len(written) > _MOST_SURPLUS * len(asked):
            return NO_CREDIT
        sound = [clause for clause in written if self.follows(clause)]
        found = sum(
            clause in theirs.clauses or any(map(clause.issuperset, sound)) for clause in asked
        )
        unsound = len(written) - len(sound)
        return clause_credit(len(asked), found, len(written), unsound, len(theirs.others))


def clause_credit(asked: int, found: int, written: int, unsound: int, others: int) -> Fraction:
    """That of a wrong answer, from numbers of clauses. `others` are what is no clause."""
    earned = max(0, found - unsound) if written <= _MOST_SURPLUS * asked else 0
    return Fraction(earned, max(asked, written + others, earned + 1))


def _at(row: Assignment) -> str:
    return f" at {row_in_words(row)}" if row else ""
