"""Counting and listing models without a table. Clauses that share no variable are counted apart."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from generator.core.limits import Budget, Limits
from generator.reading.sentences.tree import Assignment, Sentence
from generator.topics.logic.solvers.encoding import Encoding, Numbers
from generator.topics.logic.solvers.sat import REMEDY

MOST_SYMBOLS_COUNTED = 200  # the count recurses once for each
_OPERATIONS_PER_LITERAL = 5
_WEIGHTS = {2: 9, 3: 3}  # of an occurrence, by the length of its clause

Clauses = frozenset[Numbers]


class Models:
    """Those of some sentences, over `symbols`, which must include all that they have."""

    def __init__(
        self, sentences: Iterable[Sentence], symbols: Sequence[str], limits: Limits
    ) -> None:
        encoding = Encoding(sentences, symbols)
        self.symbols = symbols
        self._size = encoding.size
        self._clauses = frozenset(encoding.clauses)
        self._budget = Budget(limits, REMEDY)
        self._counts: dict[Clauses, int] = {}
        self.count = self._count(self._clauses, self._size, set())

    def listed(self) -> Iterator[Assignment]:
        """In no set order."""
        for true in self._extensions(self._clauses, set(), set()):
            yield {name: number in true for number, name in enumerate(self.symbols, 1)}

    def _extensions(self, clauses: Clauses, before: set[int], new: set[int]) -> Iterator[set[int]]:
        left, forced = self._propagated(clauses, new)
        if left is None or not all(map(self._count_joined, _components(left))):
            return
        true = before | forced
        numbers = range(1, len(self.symbols) + 1)
        free = next((each for each in numbers if each not in true and -each not in true), None)
        if free is None:
            yield true
            return
        for literal in (free, -free):
            yield from self._extensions(left, true, {literal})

    def _count(self, clauses: Clauses, variables: int, true: set[int]) -> int:
        """The models, over so many variables, in which these literals are true."""
        left, forced = self._propagated(clauses, true)
        if left is None:
            return 0
        count = 1 << (variables - len(forced) - len(set(map(abs, chain.from_iterable(left)))))
        for component in _components(left):
            count *= self._count_joined(component)
            if not count:
                break
        return count

    def _count_joined(self, clauses: Clauses) -> int:
        if clauses not in self._counts:
            self._budget.spend(nodes=1)
            weights = _weights(clauses)
            symbols = [each for each in sorted(weights) if each <= len(self.symbols)]
            variable = max(symbols or weights, key=weights.__getitem__)
            if_true = self._count(clauses, len(weights), {variable})
            self._counts[clauses] = if_true + self._count(clauses, len(weights), {-variable})
        return self._counts[clauses]

    def _propagated(self, clauses: Clauses, true: set[int]) -> tuple[Clauses | None, set[int]]:
        """The clauses that are left, or None if one fails; and all literals that have been set."""
        self._budget.spend(operations=_OPERATIONS_PER_LITERAL * sum(map(len, clauses)))
        having = _by_variable(clauses)
        forced: set[int] = set()
        false: set[int] = set()
        waiting = [*true, *(clause[0] for clause in clauses if len(clause) == 1)]
        while waiting:
            literal = waiting.pop()
            if literal in false:
                return None, forced
            forced.add(literal)
            false.add(-literal)
            for clause in filter(forced.isdisjoint, having.pop(abs(literal), ())):
                left = _without(clause, false)
                if not left:
                    return None, forced
                if len(left) == 1:
                    waiting += left
        unsatisfied = filter(forced.isdisjoint, clauses)
        return frozenset(_without(clause, false) for clause in unsatisfied), forced


def _without(clause: Numbers, false: set[int]) -> Numbers:
    if false.isdisjoint(clause):
        return clause
    return tuple(literal for literal in clause if literal not in false)


def _weights(clauses: Clauses) -> Counter[int]:
    """How much each variable occurs. Short clauses count most, since they are nearly decided."""
    weights: Counter[int] = Counter()
    for clause in clauses:
        for literal in clause:
            weights[abs(literal)] += _WEIGHTS.get(len(clause), 1)
    return weights


def _by_variable(clauses: Clauses) -> dict[int, list[Numbers]]:
    having: dict[int, list[Numbers]] = defaultdict(list)
    for clause in clauses:
        for literal in clause:
            having[abs(literal)].append(clause)
    return having


def _components(clauses: Clauses) -> Iterator[Clauses]:
    """The groups that shared variables join."""
    having = _by_variable(clauses)
    while having:
        component: set[Numbers] = set()
        waiting = [next(iter(having))]
        while waiting:
            for clause in having.pop(waiting.pop(), ()):
                if clause not in component:
                    component.add(clause)
                    waiting += map(abs, clause)
        yield frozenset(component)
