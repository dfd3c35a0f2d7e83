"""Whether a typed clause follows from others in one step, and if not, what went wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product

from generator.core.limits import Budget
from generator.core.words import quote
from generator.reading.sentences.terms import Substitution, Term, typed
from generator.reading.sentences.tree import EQUALS
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom, open_sentence
from generator.topics.logic.first_order.solvers.inferences import (
    embeddings,
    factors,
    instance_of,
    renamed_apart,
    resolvent,
    resolvents,
    subsumes,
)
from generator.topics.logic.sentences.printing import EMPTY_CLAUSE, as_plain
from generator.topics.logic.solvers.unification import unifier_of, unify

TRACER = "?"  # starts the name of a literal that only records what its variables become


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


def is_step(parents: Sequence[OpenClause], clause: OpenClause, budget: Budget) -> bool:
    """Whether it is an instance of what one step makes of one or two clauses."""
    budget.spend(operations=1)
    if len(parents) > 2 or any(len(_outline(each) - _outline(clause)) > 1 for each in parents):
        return False
    return any(is_instance(each, clause, budget) for each in inferences(parents, budget))


def inferences(parents: Sequence[OpenClause], budget: Budget) -> Iterator[OpenClause]:
    """Of one clause, itself. Of two, their resolvents, paramodulants and factors' resolvents."""
    if len(parents) == 1:
        yield parents[0]
        return
    first, second = parents[0], renamed_apart(parents[1], parents[0])

    def resolved(one: OpenClause, other: OpenClause) -> Iterator[OpenClause]:
        budget.spend(operations=len(one) * len(other) * (len(one) + len(other)))
        return (each.clause for each in resolvents(one, other))

    yield from resolved(first, second)
    yield from _paramodulants(first, second, budget)
    yield from _paramodulants(second, first, budget)
    pairs = product(_with_factors(first, budget), _with_factors(second, budget))
    for pair in islice(pairs, 1, None):
        yield from resolved(*pair)


def is_equation(literal: SignedAtom) -> bool:
    return literal.positive and literal.atom.name == EQUALS


def _paramodulants(source: OpenClause, target: OpenClause, budget: Budget) -> Iterator[OpenClause]:
    """With one side of an equation of `source` put for the other, in one place of `target`."""
    for equation in filter(is_equation, source):
        left, right = equation.atom.arguments
        for (old, new), literal in product([(left, right), (right, left)], target):
            rest = [each for each in source if each != equation]
            rest += [each for each in target if each != literal]
            for found, atom in () if literal.atom.name[0] == TRACER else _put(new, literal.atom):
                budget.spend(operations=1 + len(rest))
                if (unifier := unifier_of(old, found)) is not None:
                    yield instance_of([*rest, literal._replace(atom=atom)], unifier)


def _put(new: Term, term: Term) -> Iterator[tuple[Term, Term]]:
    """Each term within `term`, and `term` with `new` in its place."""
    for at, argument in enumerate(term.arguments):
        before, after = term.arguments[:at], term.arguments[at + 1 :]
        for found, changed in [(argument, new), *_put(new, argument)]:
            yield found, Term(term.name, (*before, changed, *after))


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
    if not pairs and any(map(is_equation, (*first, *second))):
        return f"{quoted_clause(clause)} does not follow from {cited}"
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


def instance_fault(general: OpenClause, clause: OpenClause, cited: str) -> str:
    """For a clause that is no instance. It is empty unless the two have the same predicates."""
    if _outline(general) != _outline(clause):
        return ""
    for literal in clause:
        alike = [each.atom for each in general if _outline([each]) == _outline([literal])]
        (own,) = renamed_apart((literal,), general)
        if all(unifier_of(each, own.atom) is None for each in alike):
            return _why_not_unified(alike[0], own.atom)
    return f"{quoted_clause(clause)} is no factor or instance of {cited}"


def _why_not_unified(left: Term, right: Term) -> str:
    trace = unify(left, right)
    assert trace.obstacle
    one, other = map(quoted_term, trace.obstacle)
    why = "clashes with" if trace.outcome == "clash" else "fails the occurs check in"
    return f"{quoted_term(left)} and {quoted_term(right)} do not unify, since {one} {why} {other}"
