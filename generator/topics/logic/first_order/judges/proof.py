"""Judging a typed first-order refutation, whatever its variables are called."""

from __future__ import annotations

from generator.answers.shape import Judgement
from generator.answers.unreadable import Doubtful
from generator.core.errors import LimitError
from generator.core.words import quote
from generator.reading.sentences.terms import Term, subterms
from generator.reading.sentences.tree import (
    Atom,
    Sentence,
    atom_of,
    conjuncts,
    parts_of,
    with_parts,
)
from generator.topics.logic.first_order.judges.proof_lines import FirstOrderWalk
from generator.topics.logic.first_order.judges.proof_premises import with_each_term
from generator.topics.logic.first_order.refutations import FirstOrderRefutation
from generator.topics.logic.first_order.solvers.clausal import names_in
from generator.topics.logic.first_order.typed_proofs import open_clause
from generator.topics.logic.languages.numbered_lines import TypedProof
from generator.topics.logic.languages.substitutions import Binding


def judge_proof(attempt: FirstOrderRefutation, theirs: TypedProof) -> Judgement:
    """The sheet's rule says which names are variables, unless their own use of them fits better."""
    walk = FirstOrderWalk(attempt)
    try:
        judgement = walk.judge(theirs)
        roles = {} if judgement.is_right else _roles(attempt, theirs)
    except LimitError:
        raise Doubtful("checking it is past the limit of work") from None
    if not roles:
        return judgement
    other = FirstOrderWalk(attempt)
    as_used = other.judge(_with_roles(theirs, roles))
    if len(other.faults) >= len(walk.faults):
        return judgement
    for name, term in roles.items():
        if not term.is_variable and name[0].lower() in "uvwxyz":
            raise Doubtful(f"{quote(name)} could be a variable or a Skolem constant")
    return as_used


def _roles(attempt: FirstOrderRefutation, theirs: TypedProof) -> dict[str, Term]:
    """The names that they made up and use against the sheet's rule, each as it is used.

    One is a constant just if it first stands where a clause of ours has a Skolem term.
    """
    premises = FirstOrderWalk(attempt).premises
    taken = names_in(attempt.sentences).union(attempt.names)
    typed: dict[str, Term] = {}
    used: dict[str, Term] = {}
    formulas = (each for line in theirs.lines for each in (*line.parents, line.formula))
    for part in (part for formula in formulas for part in conjuncts(formula)):
        clause = open_clause(part) or ()
        aligned = next(premises.alignments(clause), {})
        skolems = [term for ours, term in aligned.items() if ours in premises.skolems]
        for term in (term for atom, _ in clause for term, depth in subterms(atom) if depth > 1):
            if not term.arguments and term.name not in (
                taken if term.is_variable else attempt.names
            ):
                typed.setdefault(term.name, term)
                used.setdefault(term.name, Term(term.name, is_variable=term not in skolems))
    return {name: term for name, term in used.items() if term != typed[name]}


def _with_roles(theirs: TypedProof, roles: dict[str, Term]) -> TypedProof:
    def recast(term: Term) -> Term:
        return term if term.arguments else roles.get(term.name, term)

    def in_formula(formula: Sentence) -> Sentence:
        if isinstance(formula, Atom):
            return atom_of(with_each_term(formula.term, recast))
        return with_parts(formula, [in_formula(part) for part in parts_of(formula)])

    def in_binding(binding: Binding) -> Binding:
        left, right = with_each_term(Term("", (binding.left, binding.right)), recast).arguments
        return Binding(left, right, binding.may_turn)

    lines = (
        line._replace(
            formula=in_formula(line.formula),
            parents=tuple(map(in_formula, line.parents)),
            unifier=frozenset(map(in_binding, line.unifier)),
        )
        for line in theirs.lines
    )
    return theirs._replace(lines=tuple(lines))
