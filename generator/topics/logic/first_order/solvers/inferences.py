"""The rules of resolution: what follows from one or two clauses in one step."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from generator.core.limits import Budget
from generator.core.records import NamedTuple
from generator.reading.sentences.terms import Substitution, Term, variables_in
from generator.reading.sentences.variables import unused_name, variable
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom
from generator.topics.logic.solvers.unification import unifier_of

_PER_MATCH = 6  # operations


class Inferred(NamedTuple):
    """`places` are those of the two literals that were unified, each in its own clause."""

    clause: OpenClause
    unifier: dict[str, Term]
    places: tuple[int, int]


def variables_of(clause: OpenClause) -> list[str]:
    return variables_in(*(literal.atom for literal in clause))


def instance_of(literals: Iterable[SignedAtom], substitution: Substitution) -> OpenClause:
    """Literals that become the same are merged."""
    return tuple(dict.fromkeys(literal.under(substitution) for literal in literals))


def is_tautology(clause: OpenClause) -> bool:
    return any(literal.positive and literal.negated() in clause for literal in clause)


def renamed_apart(clause: OpenClause, other: OpenClause) -> OpenClause:
    """`clause`, with a new name such as `x1` for each variable that it shares with `other`."""
    own, theirs = variables_of(clause), variables_of(other)
    taken = {*own, *theirs}
    renaming = {}
    for name in own:
        if name in theirs:
            new = unused_name([name], taken)
            taken.add(new)
            renaming[name] = variable(new)
    return instance_of(clause, renaming)


def resolvent(first: OpenClause, here: int, second: OpenClause, there: int) -> Inferred | None:
    """On two literals of opposite signs, if they unify. Raises `LimitError` on a huge term."""
    unifier = unifier_of(first[here].atom, second[there].atom)
    if unifier is None:
        return None
    rest = (*first[:here], *first[here + 1 :], *second[:there], *second[there + 1 :])
    return Inferred(instance_of(rest, unifier), unifier, (here, there))


def resolvents(first: OpenClause, second: OpenClause) -> Iterator[Inferred]:
    """The binary ones, of clauses that share no variable."""
    for (here, one), (there, other) in product(enumerate(first), enumerate(second)):
        if one.positive != other.positive and (found := resolvent(first, here, second, there)):
            yield found


def factors(clause: OpenClause) -> Iterator[Inferred]:
    """One for each two literals that unify."""
    for (here, one), (there, other) in combinations(enumerate(clause), 2):
        if one.positive != other.positive:
            continue
        if (unifier := unifier_of(other.atom, one.atom)) is not None:
            yield Inferred(instance_of(clause, unifier), unifier, (here, there))


def subsumes(general: OpenClause, special: OpenClause, budget: Budget | None = None) -> bool:
    """Whether some instance of `general` is part of `special`. They may share variables."""
    return any(True for _ in embeddings(general, special, {}, budget))


def embeddings(
    general: OpenClause, special: OpenClause, binding: dict[str, Term], budget: Budget | None
) -> Iterator[dict[str, Term]]:
    """The ways to extend a binding so that `general` is part of `special`. They can be many."""
    if not general:
        yield binding
        return
    atom, positive = general[0]
    for target in special:
        if target.positive == positive and target.atom.name == atom.name:
            if budget:
                budget.spend(operations=_PER_MATCH)
            longer = dict(binding)
            if _matches(atom, target.atom, longer):
                yield from embeddings(general[1:], special, longer, budget)


def _matches(pattern: Term, term: Term, binding: dict[str, Term]) -> bool:
    """It binds the variables of the pattern alone, in `binding`."""
    if pattern.is_variable:
        return binding.setdefault(pattern.name, term) == term
    if term.is_variable or pattern.name != term.name:
        return False
    return len(pattern.arguments) == len(term.arguments) and all(
        _matches(one, other, binding)
        for one, other in zip(pattern.arguments, term.arguments, strict=True)
    )
