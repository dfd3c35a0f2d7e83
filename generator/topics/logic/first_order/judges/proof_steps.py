"""Whether a typed clause follows from others in one step, and if not, what went wrong."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from generator.core.limits import Budget
from generator.core.words import quote
from generator.reading.sentences.terms import Substitution, Term, substituted, typed, variables_in
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom, open_sentence
from generator.topics.logic.first_order.solvers.inferences import (
    embeddings,
    factors,
    instance_of,
    renamed_apart,
    resolvent,
    resolvents,
    subsumes,
    variables_of,
)
from generator.topics.logic.languages.substitutions import Binding
from generator.topics.logic.sentences.printing import EMPTY_CLAUSE, as_plain
from generator.topics.logic.solvers.unification import unifier_of, unify


def quoted_clause(clause: OpenClause) -> str:
    return quote(as_plain(open_sentence(clause)) if clause else EMPTY_CLAUSE)


def quoted_term(term: Term) -> str:
    return quote(typed(term, ", "))


def instantiations(
    general: OpenClause, clause: OpenClause, budget: Budget
) -> Iterator[Substitution]:
    """The substitutions that make just this clause of `general`. A factor is such an instance."""
    if len(general) >= len(clause) and _outline(general) == _outline(clause):
        for found in embeddings(general, clause, {}, budget):
            if len(instance_of(general, found)) == len(clause):
                yield found


def is_instance(general: OpenClause, clause: OpenClause, budget: Budget) -> bool:
    return next(instantiations(general, clause, budget), None) is not None


def resolves_to(first: OpenClause, second: OpenClause, clause: OpenClause, budget: Budget) -> bool:
    """Whether it is an instance of a resolvent of the two, or of their factors."""
    budget.spend(operations=1)
    if any(len(_outline(parent) - _outline(clause)) > 1 for parent in (first, second)):
        return False
    second = renamed_apart(second, first)

    def is_from(one: OpenClause, other: OpenClause) -> bool:
        budget.spend(operations=len(one) * len(other) * (len(one) + len(other)))
        return any(is_instance(each.clause, clause, budget) for each in resolvents(one, other))

    return is_from(first, second) or any(
        is_from(*pair)
        for pair in product(_with_factors(first, budget), _with_factors(second, budget))
    )


def _with_factors(clause: OpenClause, budget: Budget) -> list[OpenClause]:
    found, seen = [clause], {clause}
    for each in found:
        budget.spend(operations=len(each) ** 3)
        new = dict.fromkeys(one.clause for one in factors(each) if one.clause not in seen)
        found += new
        seen.update(new)
    return found


def _outline(clause: Sequence[SignedAtom]) -> set[tuple[str, bool]]:
    """Its predicates with their signs, which no substitution changes."""
    return {(atom.name, positive) for atom, positive in clause}


def surplus(
    first: OpenClause, second: OpenClause, clause: OpenClause, budget: Budget
) -> OpenClause:
    """What it has besides a whole resolvent, if it has one."""
    for each in resolvents(first, renamed_apart(second, first)):
        for found in embeddings(each.clause, clause, {}, budget):
            needed = instance_of(each.clause, found)
            return tuple(literal for literal in clause if literal not in needed)
    return ()


def resolution_fault(
    first: OpenClause, second: OpenClause, clause: OpenClause, cited: str, budget: Budget
) -> str:
    """For a clause that is no resolvent. Its predicates tell which two literals were meant."""
    second = renamed_apart(second, first)
    pairs = [
        (here, there)
        for (here, one), (there, other) in product(enumerate(first), enumerate(second))
        if one.atom.name == other.atom.name and one.positive != other.positive
    ]
    if not pairs:
        return f"{cited} have no pair of opposite literals to resolve"

    def rest(*gone: tuple[int, int]) -> list[SignedAtom]:
        heres, theres = zip(*gone, strict=True)
        kept = [each for place, each in enumerate(first) if place not in heres]
        return kept + [each for place, each in enumerate(second) if place not in theres]

    meant = [pair for pair in pairs if _outline(rest(pair)) == _outline(clause)] or pairs
    found = [each for here, there in meant if (each := resolvent(first, here, second, there))]
    if not found:
        here, there = meant[0]
        return _why_not_unified(first[here].atom, second[there].atom)
    if all(len(clause) < len(each.clause) for each in found):
        for one, other in product(pairs, repeat=2):
            budget.spend(operations=1)
            are_apart = one[0] != other[0] and one[1] != other[1]
            if are_apart and _outline(rest(one, other)) == _outline(clause):
                return "it resolves two pairs of literals at once, but a step removes only one"
        return f"a literal of {cited} is lost"
    if any(is_instance(clause, each.clause, budget) for each in found):
        return f"the unifier of {cited} is not applied to all the literals that remain"
    if any(subsumes(clause, each.clause, budget) for each in found):
        return f"a literal of {cited} is lost"
    return f"{quoted_clause(clause)} is not a resolvent of {cited}"


def _why_not_unified(left: Term, right: Term) -> str:
    trace = unify(left, right)
    assert trace.obstacle
    one, other = map(quoted_term, trace.obstacle)
    why = "clashes with" if trace.outcome == "clash" else "fails the occurs check in"
    return f"{quoted_term(left)} and {quoted_term(right)} do not unify, since {one} {why} {other}"


def unifier_fault(
    stated: Collection[Binding], parents: Sequence[OpenClause], clause: OpenClause, budget: Budget
) -> str:
    """For a step that is right. A unifier may be partial, and its variables silently renamed."""
    if not stated:
        return ""
    unifiers: list[Substitution]
    if len(parents) == 1:
        renamed = parents[0]
        unifiers = list(instantiations(renamed, clause, budget))
    else:
        renamed = renamed_apart(parents[1], parents[0])
        unifiers = [each.unifier for each in resolvents(parents[0], renamed)]
    # Each variable as it is typed, and as the unifiers call it.
    called = [(name, name) for name in variables_of(parents[0])]
    called += zip(variables_of(parents[-1]), variables_of(renamed), strict=True)

    def fits(binding: Binding, unifier: Substitution) -> bool:
        name, term = binding.sides(backward=False)
        own = [new for old, new in called if old == name.name] or [new for _, new in called]
        loose = substituted(term, {each: variable(f"?{each}") for each in variables_in(term)})
        values = (substituted(variable(each), unifier) for each in own)
        return name.is_variable and any(unifier_of(loose, each) is not None for each in values)

    if not unifiers or any(all(fits(each, unifier) for each in stated) for unifier in unifiers):
        return ""
    return "its clause is right, but the unifier that it states does not unify the literals"
