"""Whether the unifier that a line states contradicts its step. It may be partial."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from generator.core.limits import Budget
from generator.reading.sentences.terms import Term, substituted, subterms, variables_in
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom
from generator.topics.logic.first_order.judges.proof_steps import (
    TRACER,
    inferences,
    instantiations,
    is_equation,
    quoted_term,
)
from generator.topics.logic.first_order.solvers.inferences import instance_of, variables_of
from generator.topics.logic.languages.substitutions import Binding
from generator.topics.logic.solvers.unification import unifier_of

_Values = dict[str, list[Term]]  # for a name, what each variable that is so called becomes


def contradicts_step(
    stated: Collection[Binding], parents: Sequence[OpenClause], clause: OpenClause, budget: Budget
) -> bool:
    """For a step that is right. A binding with no variable of the parents is passed over."""
    own = {name for parent in parents for name in variables_of(parent)}
    checked = [each for each in sorted(stated) if own & set(variables_in(each.left, each.right))]
    return bool(checked) and not any(
        _hold(checked, values, budget) for values in _ways(parents, clause, budget)
    )


def why_no_substitution(stated: Collection[Binding], parents: Sequence[OpenClause]) -> str:
    """Either side may be the variable. A name that the parents lack may be one, renamed."""
    atoms = [atom for parent in parents for atom, _ in parent]
    names = {term.name for atom in atoms for term, depth in subterms(atom) if depth > 1}
    may_rewrite = any(is_equation(each) for parent in parents for each in parent)
    values: dict[Term, Term] = {}
    for left, right, _ in sorted(stated):
        name, term = (left, right) if left.is_variable else (right, left)
        if not name.is_variable:
            if {left.name, right.name} <= names and not may_rewrite:
                return f"neither {quoted_term(left)} nor {quoted_term(right)} is a variable"
        elif not term.is_variable:
            if name.name in variables_in(term):
                return f"it binds {quoted_term(name)} to a term that contains it"
            if values.setdefault(name, term) != term:
                return f"it binds {quoted_term(name)} twice"
    return ""


def _ways(parents: Sequence[OpenClause], clause: OpenClause, budget: Budget) -> Iterator[_Values]:
    """Those in which the step gives the clause, whose own variables must stay unbound."""
    names = {f"{TRACER}{at}": variables_of(parent) for at, parent in enumerate(parents)}
    traced = [
        (*parent, SignedAtom(Term(tracer, tuple(map(variable, own)))))
        for parent, (tracer, own) in zip(parents, names.items(), strict=True)
    ]
    fixed = {name: Term(f"!{name}") for name in variables_of(clause)}
    for found in inferences(traced, budget):
        proper = tuple(each for each in found if each.atom.name not in names)
        for instance in instantiations(proper, instance_of(clause, fixed), budget):
            values: _Values = {}
            for atom, _ in instance_of(found, instance):
                for name, term in zip(names.get(atom.name, ()), atom.arguments, strict=False):
                    values.setdefault(name, [fixed[name]] if name in fixed else []).append(term)
            yield values


def _hold(stated: Sequence[Binding], values: _Values, budget: Budget) -> bool:
    """Each is an equation, so either side may be the variable. An unknown one may be anything."""

    def meanings(term: Term) -> Iterator[Term]:
        names = variables_in(term)
        for terms in product(*(values.get(name, [variable(f"?{name}")]) for name in names)):
            yield substituted(term, dict(zip(names, terms, strict=True)))

    def agree(*pairs: tuple[Term, Term]) -> bool:
        budget.spend(operations=len(pairs))
        lefts, rights = zip(*pairs, strict=True)
        return unifier_of(Term("", lefts), Term("", rights)) is not None

    choices = (
        [(one, other) for one in meanings(left) for other in meanings(right) if agree((one, other))]
        for left, right, _ in stated
    )
    return any(agree(*pairs) for pairs in product(*choices))
