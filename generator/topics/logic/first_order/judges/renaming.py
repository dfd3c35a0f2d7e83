"""How the Skolem symbols of an answer map to ours.

A symbol may have its arguments in any order, and any besides those that its ∃ depends on.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from generator.core.limits import OPERATIONS_PER_NODE, Budget, Limits
from generator.core.records import NamedTuple
from generator.reading.sentences.terms import Term, head
from generator.reading.sentences.tree import EQUALS
from generator.reading.sentences.variables import Head, Signature, signature_of
from generator.topics.logic.first_order.clauses import OpenClause, open_sentence
from generator.topics.logic.first_order.solvers.clausal import Conversion

_MOST_KEPT = 40  # renamings, from one clause to the next
_MOST_COMPARED = 300_000  # pairs of terms, for one answer

# What each symbol stands for: another symbol, of the arguments at these positions.
Renaming = dict[Head, tuple[str, tuple[int, ...]]]
_Match = tuple[dict[str, Term], Renaming]  # with a term for each variable of the general clause


class Fit(NamedTuple):
    """A renaming, and the clauses that it leaves unaccounted for."""

    renaming: Renaming
    missed: tuple[OpenClause, ...]


class SkolemNames:
    """Our clauses, to hold one answer against. Past its bound, a search raises `LimitError`.

    The `lean` clauses have only the arguments that each Skolem function needs.
    """

    def __init__(self, conversions: Sequence[Conversion], signature: Signature) -> None:
        self.known = set(signature.functions)
        self.skolems = {each.term.name: each for found in conversions for each in found.skolems}
        self.clauses = [clause for found in conversions for clause in found.clauses]
        to_lean = {}
        for name, skolem in self.skolems.items():
            arguments = [argument.name for argument in skolem.term.arguments]
            to_lean[head(skolem.term)] = name, tuple(map(arguments.index, skolem.needed))
        self.lean = [self.renamed(clause, to_lean) for clause in self.clauses]
        self.budget = Budget(Limits(search=_MOST_COMPARED // OPERATIONS_PER_NODE), "")
        self._fits: dict[object, Fit] = {}

    def is_new(self, term: Term) -> bool:
        return not term.is_variable and head(term) not in self.known

    def new_symbols(self, clauses: Iterable[OpenClause]) -> list[Head]:
        functions = signature_of(map(open_sentence, clauses)).functions
        return [each for each in functions if each not in self.known]

    def renamed(self, clause: OpenClause, renaming: Renaming) -> OpenClause:
        """A new symbol that the renaming lacks gets a name that is none of ours."""

        def of_term(term: Term) -> Term:
            if not self.is_new(term):
                return of_arguments(term)
            kept = f"{term.name}?", range(len(term.arguments))
            name, positions = renaming.get(head(term), kept)
            return Term(name, tuple(of_term(term.arguments[at]) for at in positions))

        def of_arguments(term: Term) -> Term:
            return term._replace(arguments=tuple(map(of_term, term.arguments)))

        return tuple(each._replace(atom=of_arguments(each.atom)) for each in clause)

    def to_ours(self, theirs: Sequence[OpenClause]) -> Fit:
        """The renaming under which most of their clauses are subsumed by one of the `lean`."""
        return self.fit(self.lean, theirs)

    def to_theirs(self, theirs: Sequence[OpenClause]) -> Fit:
        """The renaming under which most of our clauses are subsumed by one of theirs."""
        return self.fit(theirs, self.clauses)

    def fit(self, general: Sequence[OpenClause], special: Sequence[OpenClause]) -> Fit:
        """The renaming under which most special clauses are subsumed by a general one."""
        key = tuple(general), tuple(special)
        if key not in self._fits:
            self._fits[key] = self._searched(general, special)
        return self._fits[key]

    def _searched(self, general: Sequence[OpenClause], special: Sequence[OpenClause]) -> Fit:
        by_predicates: dict[frozenset[tuple[str, bool]], list[OpenClause]] = {}
        for clause in general:
            by_predicates.setdefault(_predicates(clause), []).append(clause)
        fits = [Fit({}, ())]
        for clause in special:
            own = _predicates(clause)
            near = [each for key, some in by_predicates.items() if key <= own for each in some]
            ways = {
                frozenset(renaming.items()): renaming
                for each in near
                for _, renaming in self._embeddings(each, clause, ({}, {}))
            }
            if frozenset() not in ways:
                self.budget.spend(operations=len(fits) * len(ways))
                fits = _best(new for fit in fits for new in _extended(fit, clause, ways.values()))
        return fits[0]

    def _embeddings(
        self, general: OpenClause, special: OpenClause, match: _Match
    ) -> Iterator[_Match]:
        if not general:
            yield match
            return
        atom, positive = general[0]
        for target, sign in special:
            if sign == positive and head(target) == head(atom):
                orders = [target.arguments, target.arguments[::-1]][: 1 + (atom.name == EQUALS)]
                for arguments in orders:
                    for longer in self._all_matches(atom.arguments, arguments, match):
                        yield from self._embeddings(general[1:], special, longer)
        self.budget.spend(operations=1 + len(special) // 8)

    def _all_matches(
        self, patterns: Sequence[Term], terms: Sequence[Term], match: _Match
    ) -> list[_Match]:
        found = [match]
        for pattern, term in zip(patterns, terms, strict=True):
            found = [longer for each in found for longer in self._matches(pattern, term, each)]
        return found

    def _matches(self, pattern: Term, term: Term, match: _Match) -> Iterator[_Match]:
        self.budget.spend(operations=1)
        binding, renaming = match
        if pattern.is_variable:
            if binding.get(pattern.name, term) == term:
                yield binding | {pattern.name: term}, renaming
        elif self.is_new(pattern) and self.is_new(term):
            for positions, (bound, inner) in self._placings(pattern, term, match):
                meaning = pattern.name, positions
                if inner.get(head(term), meaning) == meaning:
                    yield bound, inner | {head(term): meaning}
        elif not term.is_variable and head(pattern) == head(term):
            yield from self._all_matches(pattern.arguments, term.arguments, match)

    def _placings(
        self, pattern: Term, term: Term, match: _Match
    ) -> list[tuple[tuple[int, ...], _Match]]:
        """Each way to find the arguments of the pattern among those of the term."""
        found: list[tuple[tuple[int, ...], _Match]] = [((), match)]
        for wanted in pattern.arguments:
            found = [
                ((*positions, at), longer)
                for positions, each in found
                for at, argument in enumerate(term.arguments)
                if at not in positions
                for longer in self._matches(wanted, argument, each)
            ]
        return found


def _predicates(clause: OpenClause) -> frozenset[tuple[str, bool]]:
    return frozenset((atom.name, positive) for atom, positive in clause)


def _extended(fit: Fit, clause: OpenClause, ways: Collection[Renaming]) -> Iterator[Fit]:
    for way in ways:
        if all(fit.renaming.get(symbol, meaning) == meaning for symbol, meaning in way.items()):
            yield Fit(fit.renaming | way, fit.missed)
    yield Fit(fit.renaming, (*fit.missed, clause))


def _best(fits: Iterable[Fit]) -> list[Fit]:
    """The fewest missed, and then the fewest symbols that stand for the same one."""

    def faults(fit: Fit) -> tuple[int, int]:
        return len(fit.missed), len(fit.renaming) - len({name for name, _ in fit.renaming.values()})

    found: dict[object, Fit] = {}
    for fit in sorted(fits, key=faults):
        found.setdefault(frozenset(fit.renaming.items()), fit)
    return list(found.values())[:_MOST_KEPT]
