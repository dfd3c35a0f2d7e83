"""The axioms by which resolution reasons about `=`."""

from __future__ import annotations

from collections.abc import Sequence

from generator.reading.sentences.terms import Term
from generator.reading.sentences.tree import EQUALS
from generator.reading.sentences.variables import Head, signature_of, variable
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom, open_sentence

_X, _Y, _Z = map(variable, "xyz")
_REPLACING = "substitution axiom"


def equality_axioms(clauses: Sequence[OpenClause]) -> dict[OpenClause, str]:
    """Those that a refutation may need, with their names. Substitution is for one argument."""
    signs = {each.positive for clause in clauses for each in clause if each.atom.name == EQUALS}
    axioms: dict[OpenClause, str] = {(_equal(_X, _X),): "reflexivity"} if signs else {}
    if True not in signs:  # nothing makes two different terms equal
        return axioms
    unless = _equal(_X, _Y).negated()
    axioms[unless, _equal(_Y, _X)] = "symmetry"
    axioms[unless, _equal(_Y, _Z).negated(), _equal(_X, _Z)] = "transitivity"
    signature = signature_of(map(open_sentence, clauses))
    for before, after in _with_x_and_y(signature.predicates):
        axioms[unless, SignedAtom(before, False), SignedAtom(after)] = _REPLACING
    for before, after in _with_x_and_y(signature.functions):
        axioms[unless, _equal(before, after)] = _REPLACING
    return axioms


def _equal(left: Term, right: Term) -> SignedAtom:
    return SignedAtom(Term(EQUALS, (left, right)))


def _with_x_and_y(heads: Sequence[Head]) -> list[tuple[Term, Term]]:
    """For each argument of each symbol, two terms that differ just there."""
    pairs = []
    for name, arity in heads:
        others = [variable(f"z{number or ''}") for number in range(arity - 1)]
        for place in range(arity):
            left, right = others[:place], others[place:]
            pairs.append((Term(name, (*left, _X, *right)), Term(name, (*left, _Y, *right))))
    return pairs
