"""Definite clauses, and what both directions of chaining do with atoms."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable

from generator.core.errors import LimitError
from generator.core.limits import Budget
from generator.core.records import NamedTuple
from generator.reading.sentences.terms import (
    DEEPEST,
    MOST_NAMES,
    Substitution,
    Term,
    substituted,
    variables_in,
)
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.clauses import SignedAtom
from generator.topics.logic.first_order.solvers.inferences import subsumes
from generator.topics.logic.solvers.unification import unifier_of

ANSWER = "?"  # the predicate of an answer, whose arguments are the values of the query's variables
APART = "#"  # in no typed name, so `x#3` is a new variable


class DefiniteClause(NamedTuple):
    """A fact has no premises. A query is the clause that concludes an `ANSWER`."""

    premises: tuple[Term, ...]
    conclusion: Term

    @property
    def variables(self) -> list[str]:
        return variables_in(*self.premises, self.conclusion)

    def under(self, substitution: Substitution) -> DefiniteClause:
        premises = tuple(substituted(each, substitution) for each in self.premises)
        return DefiniteClause(premises, substituted(self.conclusion, substitution))

    def apart(self, mark: int) -> DefiniteClause:
        """Standardised apart from all that has another mark."""
        return self.under({name: variable(f"{name}{APART}{mark}") for name in self.variables})


def canonical(atom: Term, mark: object = "") -> Term:
    """The same for atoms that differ only in the names of variables. Two marks share none."""
    names = enumerate(variables_in(atom))
    renaming = {name: variable(f"{APART}{mark}.{number}") for number, name in names}
    return substituted(atom, renaming) if renaming else atom


def is_instance(special: Term, general: Term) -> bool:
    return subsumes((SignedAtom(general),), (SignedAtom(special),))


class ChainingBudget(Budget):
    """Each name in a term that is built counts as a node, since terms can grow."""

    def too_large(self) -> LimitError:
        return LimitError(
            f"its terms grow past the limit of {MOST_NAMES} names or {DEEPEST} levels; "
            f"{self.remedy}"
        )

    def unifier(self, left: Term, right: Term) -> Substitution | None:
        self.spend(nodes=2 + len(left.arguments))
        try:
            return unifier_of(left, right)
        except LimitError:
            raise self.too_large() from None

    def applied(self, term: Term, bindings: Substitution) -> Term:
        """With bindings followed to their ends."""
        names = 0

        def built(part: Term, depth: int) -> Term:
            nonlocal names
            while part.is_variable and part.name in bindings:
                part = bindings[part.name]
            names += 1
            if names > MOST_NAMES or depth > DEEPEST:
                raise self.too_large()
            if not part.arguments:
                return part
            return Term(part.name, tuple(built(each, depth + 1) for each in part.arguments))

        result = built(term, 1)
        self.spend(nodes=names)
        return result


class FactBase:
    """Canonical atoms in the order added. Ground ones are indexed by each argument."""

    def __init__(self, budget: Budget, atoms: Iterable[Term] = ()) -> None:
        self.budget = budget
        self.atoms: dict[Term, None] = {}
        self.ground: dict[Hashable, list[Term]] = defaultdict(list)
        self.open: dict[str, list[Term]] = defaultdict(list)
        for atom in atoms:
            self.add(canonical(atom))

    def add(self, atom: Term) -> bool:
        """Whether it is new."""
        if self.knows(atom):
            return False
        self.atoms[atom] = None
        if variables_in(atom):
            self.open[atom.name].append(atom)
        else:
            for key in self._keys(atom):
                self.ground[key].append(atom)
        return True

    def knows(self, atom: Term) -> bool:
        return atom in self.atoms or self._has_more_general(atom)

    def _has_more_general(self, atom: Term) -> bool:
        others = self.open[atom.name]
        self.budget.spend(nodes=len(others))
        return any(other != atom and is_instance(atom, other) for other in others)

    def most_general(self) -> list[Term]:
        """Without any that is an instance of a later one."""
        return [atom for atom in self.atoms if not self._has_more_general(atom)]

    def candidates(self, goal: Term, mark: int) -> list[Term]:
        """All that may unify with a goal, standardised apart by the mark."""
        ground = min((self.ground.get(key, []) for key in self._keys(goal)), key=len)
        self.budget.spend(operations=len(ground))
        return [*ground, *(canonical(atom, mark) for atom in self.open[goal.name])]

    @staticmethod
    def _keys(atom: Term) -> list[Hashable]:
        known = ((at, each) for at, each in enumerate(atom.arguments) if not each.is_variable)
        return [atom.name, *((atom.name, at, each.name) for at, each in known)]
