"""Satisfiability by clause learning. It gives verdicts and witnesses, and no working."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from generator.core.limits import Budget, Limits
from generator.reading.sentences.tree import Assignment, Iff, Not, Sentence, symbols_in
from generator.topics.logic.solvers.encoding import Encoding

REMEDY = "use fewer symbols"
_DEFAULT_LIMITS = Limits()
_GROWTH = 1.05  # of the weight of a conflict, so that recent ones count for more
_HEAVIEST = 1e100
_FIRST_RESTART, _RESTART_GROWTH = 100, 1.5


def model_of(
    sentences: Iterable[Sentence], symbols: Sequence[str] = (), limits: Limits = _DEFAULT_LIMITS
) -> Assignment | None:
    """A value for `symbols` and then for the sentences' others, under which all are true.

    With no symbols at all a model is empty, so compare the result with None. Raises `LimitError`.
    """
    sentences = list(sentences)
    names = list(dict.fromkeys([*symbols, *symbols_in(sentences)]))
    true = _Solver(Encoding(sentences, names), Budget(limits, REMEDY)).solve()
    if true is None:
        return None
    return {name: number in true for number, name in enumerate(names, 1)}


def difference(
    one: Sentence, other: Sentence, symbols: Sequence[str] = (), limits: Limits = _DEFAULT_LIMITS
) -> Assignment | None:
    """A model of just one of two sentences. None if they are equivalent."""
    return model_of([Not(Iff(one, other))], symbols, limits)


class _Solver:
    """A clause is looked at only when one of its first two literals, which it watches, fails."""

    def __init__(self, encoding: Encoding, budget: Budget) -> None:
        self.clauses = [list(clause) for clause in encoding.clauses]
        self.budget = budget
        self.variables = range(1, encoding.size + 1)
        self.watchers: dict[int, list[list[int]]] = defaultdict(list)
        self.levels: dict[int, int] = {}  # of each true literal
        self.reasons: dict[int, list[int]] = {}
        self.trail: list[int] = []  # the true literals, in the order set
        self.decisions: list[int] = []  # their positions in the trail
        self.propagated = 0
        self.activity = dict.fromkeys(self.variables, 0.0)
        self.last_literal = {variable: -variable for variable in self.variables}
        self.weight = 1.0

    def solve(self) -> set[int] | None:
        """The true literals of a model."""
        if not all(map(self.add, self.clauses)):
            return None
        conflicts, next_restart = 0, float(_FIRST_RESTART)
        while True:
            if conflict := self.propagate():
                if not self.decisions:
                    return None
                self.learn(conflict)
                conflicts += 1
            elif len(self.trail) == len(self.variables):
                return set(self.trail)
            elif conflicts > next_restart:
                conflicts, next_restart = 0, next_restart * _RESTART_GROWTH
                self.back_to(0)
            else:
                self.decide()

    def add(self, clause: list[int]) -> bool:
        """False if the clause is empty, or a unit against an earlier one."""
        if len(clause) > 1:
            self.watchers[clause[0]].append(clause)
            self.watchers[clause[1]].append(clause)
        elif not clause or -clause[0] in self.levels:
            return False
        elif clause[0] not in self.levels:
            self.assign(clause[0], clause)
        return True

    def assign(self, literal: int, reason: list[int]) -> None:
        self.levels[literal] = len(self.decisions)
        self.reasons[literal] = reason
        self.trail.append(literal)

    def decide(self) -> None:
        self.budget.spend(nodes=1, operations=len(self.variables))
        levels = self.levels
        free = (each for each in self.variables if each not in levels and -each not in levels)
        variable = max(free, key=self.activity.__getitem__)
        self.decisions.append(len(self.trail))
        self.assign(self.last_literal[variable], [])

    def propagate(self) -> list[int] | None:
        """Set what the clauses force. Returns one that has become false, if any."""
        while self.propagated < len(self.trail):
            failed = -self.trail[self.propagated]
            self.propagated += 1
            watching = self.watchers[failed]
            self.budget.spend(operations=1 + 3 * len(watching))
            self.watchers[failed] = kept = [
                clause for clause in watching if not self.watches_another(clause, failed)
            ]
            for clause in kept:
                if -clause[0] in self.levels:
                    return clause
                if clause[0] not in self.levels:
                    self.assign(clause[0], clause)
        return None

    def watches_another(self, clause: list[int], failed: int) -> bool:
        """If it does not, only its first literal can be true."""
        if clause[0] == failed:
            clause[0], clause[1] = clause[1], failed
        if clause[0] in self.levels:
            return False
        for position in range(2, len(clause)):
            if -clause[position] not in self.levels:
                clause[1], clause[position] = clause[position], failed
                self.watchers[clause[1]].append(clause)
                return True
        return False

    def learn(self, conflict: list[int]) -> None:
        """Go back to where the clause that the conflict teaches forces its first literal."""
        forced, others = self.analysed(conflict)
        others.sort(key=lambda literal: -self.levels[-literal])
        self.back_to(self.levels[-others[0]] if others else 0)
        learnt = [forced, *others]
        self.assign(forced, learnt)
        self.add(learnt)
        self.weight *= _GROWTH
        if self.weight > _HEAVIEST:
            self.activity = {each: worth / self.weight for each, worth in self.activity.items()}
            self.weight = 1.0

    def analysed(self, conflict: list[int]) -> tuple[int, list[int]]:
        """Resolve back along the trail, until only one literal of the last level is left."""
        seen: set[int] = set()
        earlier: list[int] = []
        pending, clause = 0, conflict
        backward = reversed(self.trail)
        while True:
            self.budget.spend(operations=len(clause))
            for literal in clause:
                if abs(literal) in seen or not self.levels[-literal]:
                    continue
                seen.add(abs(literal))
                self.activity[abs(literal)] += self.weight
                if self.levels[-literal] == len(self.decisions):
                    pending += 1
                else:
                    earlier.append(literal)
            latest = next(literal for literal in backward if abs(literal) in seen)
            pending -= 1
            if not pending:
                return -latest, earlier
            clause = self.reasons[latest]

    def back_to(self, level: int) -> None:
        if level == len(self.decisions):
            return
        start = self.decisions[level]
        for literal in self.trail[start:]:
            del self.levels[literal]
            self.last_literal[abs(literal)] = literal
        del self.trail[start:], self.decisions[level:]
        self.propagated = start
