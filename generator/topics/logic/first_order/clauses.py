"""First-order literals and clauses. The variables of a clause are universal."""

from __future__ import annotations

from generator.core.records import NamedTuple
from generator.reading.sentences.terms import Substitution, Term, substituted
from generator.reading.sentences.tree import Not, Sentence, atom_of, disjunction


class SignedAtom(NamedTuple):
    """An atom or its negation."""

    atom: Term
    positive: bool = True

    def negated(self) -> SignedAtom:
        return SignedAtom(self.atom, not self.positive)

    def under(self, substitution: Substitution) -> SignedAtom:
        return SignedAtom(substituted(self.atom, substitution), self.positive)

    def as_sentence(self) -> Sentence:
        return atom_of(self.atom) if self.positive else Not(atom_of(self.atom))


OpenClause = tuple[SignedAtom, ...]


def open_sentence(clause: OpenClause) -> Sentence:
    """The disjunction of its literals, with no quantifier."""
    return disjunction([literal.as_sentence() for literal in clause])
