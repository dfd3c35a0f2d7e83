"""The given-clause loop: take the best waiting clause, and resolve it with those taken before."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from typing import Literal

from generator.core.errors import LimitError
from generator.core.limits import Budget
from generator.reading.sentences.terms import DEEPEST, MOST_NAMES, Term, is_too_large, subterms
from generator.reading.sentences.tree import EQUALS
from generator.reading.sentences.variables import variable
from generator.topics.logic.first_order.clauses import OpenClause, SignedAtom
from generator.topics.logic.first_order.solvers.inferences import (
    Inferred,
    factors,
    instance_of,
    is_tautology,
    resolvent,
    subsumes,
    variables_of,
)

# Under `support`, one parent descends from the goal. That fails if the other clauses contradict
# each other. Under `positive`, one parent has no negative literal, and the other is resolved on
# one chosen literal. That is complete, as is `any`.
Restriction = Literal["support", "positive", "any"]

# In operations.
_PER_NAME = 25  # of a new clause
_PER_UNIFICATION = 25
_PER_SUBSUMPTION = 30


class Deduced:
    """A clause with the parents and the `places` of the literals that it comes from."""

    def __init__(
        self, clause: OpenClause, parents: tuple[Deduced, ...] = (), places: tuple[int, ...] = ()
    ) -> None:
        self.clause = clause
        self.parents = parents
        self.places = places
        self.weight = sum(_size(literal.atom) for literal in clause)
        self.ancestors: frozenset[Deduced] = frozenset().union(  # but for premises
            *(parent.ancestors | {parent} for parent in parents if parent.parents)
        )
        self.steps = len(self.ancestors) + bool(parents)

    @cached_property
    def left(self) -> OpenClause:
        """With numbers for its variables, so that it shares none with any `right`."""
        return self._numbered("")

    @cached_property
    def right(self) -> OpenClause:
        return self._numbered("'")

    def _numbered(self, mark: str) -> OpenClause:
        names = enumerate(variables_of(self.clause))
        renaming = {name: variable(f"{number}{mark}") for number, name in names}
        return instance_of(self.clause, renaming) if renaming else self.clause

    @cached_property
    def features(self) -> frozenset[tuple[object, ...]]:
        """A clause has all those of any clause that subsumes it."""
        return frozenset(
            (atom.name, positive, place, term.name)
            for atom, positive in self.clause
            for place, term in enumerate((atom, *atom.arguments))
            if not term.is_variable
        )


def _size(term: Term) -> int:
    return 1 + sum(map(_size, term.arguments))


def _how_specific(literal: SignedAtom) -> tuple[bool, int]:
    """The more it is, the fewer literals it resolves with."""
    names = sum(not term.is_variable for term, _ in subterms(literal.atom))
    return literal.atom.name != EQUALS or names > 1, names


class ClauseLoop:
    """It takes light clauses first, or else those that may lead to a proof of `fewer_than` steps.

    Only so many clauses have any one weight, so each has its turn.
    """

    def __init__(
        self,
        premises: Sequence[Deduced],
        goal: Sequence[Deduced],
        restriction: Restriction,
        budget: Budget,
        fewer_than: int | None = None,
    ) -> None:
        self.restriction = restriction
        self.budget = budget
        self.fewer_than = fewer_than
        self.spent = 0
        self.found: Deduced | None = None
        self.waiting: list[tuple[tuple[int, int], int, Deduced]] = []
        self.ages = count()
        self.fewest_steps: dict[frozenset[SignedAtom], int] = {}
        self.taken: dict[Deduced, None] = {}
        self.by_literal: dict[tuple[str, bool], list[tuple[Deduced, int]]] = defaultdict(list)
        for premise in premises:
            if restriction == "support" and premise not in goal:
                self.keep(premise, range(len(premise.clause)))
            else:
                self.offer(premise)

    def spend(self, operations: int) -> None:
        self.spent += operations
        self.budget.spend(operations=operations)

    def advance(self) -> None:
        """Take one clause. Raises `LimitError`."""
        *_, given = heappop(self.waiting)
        self.spend(2 * len(self.taken))
        if any(self.makes_needless(old, given) for old in self.taken):
            return
        for old in [old for old in self.taken if self.makes_needless(given, old)]:
            del self.taken[old]
        places = self.places_to_resolve(given.clause)
        for parents, inferred in self.inferences(given, places):
            self.offer(Deduced(inferred.clause, parents, inferred.places))
            if self.found:
                return
        self.keep(given, places)

    def makes_needless(self, one: Deduced, other: Deduced) -> bool:
        """A longer clause does not, or no factor would be kept."""
        if not one.features <= other.features or len(one.clause) > len(other.clause):
            return False
        if self.fewer_than is not None and one.steps > other.steps:
            return False
        self.spend(_PER_SUBSUMPTION + one.weight)
        return subsumes(one.clause, other.clause, self.budget)

    def places_to_resolve(self, clause: OpenClause) -> Sequence[int]:
        negative = [place for place, literal in enumerate(clause) if not literal.positive]
        if self.restriction == "positive" and negative:
            return [max(negative, key=lambda place: _how_specific(clause[place]))]
        return range(len(clause))

    def keep(self, given: Deduced, places: Sequence[int]) -> None:
        self.taken[given] = None
        for place in places:
            atom, positive = given.clause[place]
            self.by_literal[atom.name, positive].append((given, place))

    def inferences(
        self, given: Deduced, places: Sequence[int]
    ) -> Iterator[tuple[tuple[Deduced, ...], Inferred]]:
        """Those whose terms grow too large to print are left out."""
        self.spend(len(given.clause) * given.weight)
        with suppress(LimitError):
            yield from (((given,), factor) for factor in factors(given.right))
        for there in places:
            atom, positive = given.clause[there]
            for other, here in self.by_literal[atom.name, not positive]:
                self.spend(_PER_UNIFICATION + min(given.weight, other.weight))
                if other not in self.taken:
                    continue
                try:
                    inferred = resolvent(other.left, here, given.right, there)
                except LimitError:
                    self.spend(_PER_NAME * MOST_NAMES)
                    continue
                if inferred:
                    yield (other, given), inferred

    def offer(self, new: Deduced) -> None:
        weight = new.weight
        self.spend(_PER_NAME * (weight + 4) + new.steps)
        least = new.steps + len(new.clause)  # as a rule, a step removes one literal at most
        if self.fewer_than is not None and least >= self.fewer_than:
            return
        if not new.clause:
            self.found = new
        if is_tautology(new.clause) or (weight > DEEPEST and _is_too_large(new.clause)):
            return
        key = frozenset(new.left)
        if self.fewest_steps.get(key, new.steps + 1) <= new.steps:
            return
        self.fewest_steps[key] = new.steps
        if self.fewer_than is not None:
            rank = least, weight
        else:
            rank = weight if new.parents else 0, new.steps
        heappush(self.waiting, (rank, next(self.ages), new))


def _is_too_large(clause: OpenClause) -> bool:
    return any(is_too_large(literal.atom) for literal in clause)
