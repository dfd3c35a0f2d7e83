"""Backward chaining: depth-first for the first proof, and with tables for all the answers."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import count

from generator.core.errors import LimitError
from generator.core.records import NamedTuple
from generator.reading.sentences.terms import Substitution, Term, variables_in
from generator.topics.logic.first_order.solvers.programs import (
    ChainingBudget,
    DefiniteClause,
    FactBase,
    canonical,
)
from generator.topics.logic.solvers.unification import may_unify

DEEPEST_PROOF = 300


class ProvedGoal(NamedTuple):
    """`goal` is as it was tried, and `substitution` is what its clause binds of its variables.

    `instance` is what it has become once the whole proof is found.
    """

    goal: Term
    substitution: Substitution
    instance: Term
    clause: DefiniteClause
    depth: int


class FirstProof(NamedTuple):
    """Its goals in depth-first order, of which the query's have depth 0. With no proof, none."""

    goals: list[ProvedGoal]
    answer: Term | None
    tried: int
    has_cut_loop: bool


class _Waiting(NamedTuple):
    """A goal, the goals that it is needed for, and those to be proved after it."""

    goal: Term
    ancestors: tuple[Term, ...]
    rest: _Waiting | None


def _before(
    goals: Sequence[Term], ancestors: tuple[Term, ...], rest: _Waiting | None
) -> _Waiting | None:
    for goal in reversed(goals):
        rest = _Waiting(goal, ancestors, rest)
    return rest


class _Chainer:
    def __init__(self, clauses: Sequence[DefiniteClause], budget: ChainingBudget) -> None:
        self.budget = budget
        self.marks = count()
        self.clauses: dict[str, list[DefiniteClause]] = defaultdict(list)
        for clause in clauses:
            self.clauses[clause.conclusion.name].append(clause)

    def matches(self, goal: Term) -> Iterator[tuple[DefiniteClause, Substitution]]:
        """Each clause that concludes it, standardised apart, with the unifier."""
        for clause in self.clauses[goal.name]:
            self.budget.spend(operations=10)
            if may_unify(clause.conclusion, goal):
                self.budget.spend(nodes=sum(1 + len(each.arguments) for each in clause.premises))
                apart = clause.apart(next(self.marks))
                if (unifier := self.budget.unifier(apart.conclusion, goal)) is not None:
                    yield apart, unifier


class _DepthFirst(_Chainer):
    """The bindings and the proof grow as a clause is chosen, and shrink as it is given up."""

    def __init__(self, clauses: Sequence[DefiniteClause], budget: ChainingBudget) -> None:
        super().__init__(clauses, budget)
        self.bindings: dict[str, Term] = {}
        self.proof: list[ProvedGoal] = []
        self.tried = 0
        self.has_cut_loop = False

    def now(self, term: Term) -> Term:
        return self.budget.applied(term, self.bindings)

    def prove(self, query: DefiniteClause) -> FirstProof:
        choices: list[Iterator[_Waiting | None]] = [iter([_before(query.premises, (), None)])]
        while choices:
            try:
                waiting = next(choices[-1])
            except StopIteration:
                choices.pop()
                continue
            if waiting is None:
                goals = [each._replace(instance=self.now(each.goal)) for each in self.proof]
                return FirstProof(goals, self.now(query.conclusion), self.tried, self.has_cut_loop)
            choices.append(self.ways(waiting))
        return FirstProof([], None, self.tried, self.has_cut_loop)

    def ways(self, waiting: _Waiting) -> Iterator[_Waiting | None]:
        """What is left to prove, for each clause in turn.

        A goal that is identical to an ancestor fails, since its proof would serve the ancestor.
        One that only has the same form does not: the ancestor may need its answers.
        """
        goal, ancestors = self.now(waiting.goal), waiting.ancestors
        self.tried += 1
        self.budget.spend(operations=2 * len(ancestors))
        if len(ancestors) >= DEEPEST_PROOF:
            fault = f"its goals pass the limit of {DEEPEST_PROOF} levels"
            raise LimitError(f"{fault}, as under left recursion; {self.budget.remedy}")
        alike = (each for each in ancestors if each.name == goal.name and may_unify(each, goal))
        if goal in map(self.now, alike):
            self.has_cut_loop = True
            return
        for clause, unifier in self.matches(goal):
            own = {name: unifier[name] for name in variables_in(goal) if name in unifier}
            self.bindings.update(unifier)
            self.proof.append(ProvedGoal(goal, own, goal, clause, len(ancestors)))
            yield _before(clause.premises, (*ancestors, goal), waiting.rest)
            self.proof.pop()
            for name in unifier:
                del self.bindings[name]


def first_proof(
    clauses: Sequence[DefiniteClause], query: DefiniteClause, budget: ChainingBudget
) -> FirstProof:
    """Depth-first, with clauses and premises as listed."""
    return _DepthFirst(clauses, budget).prove(query)


def tabled_goals(
    clauses: Sequence[DefiniteClause], query: DefiniteClause, budget: ChainingBudget
) -> dict[Term, list[Term]]:
    """Each goal that the query leads to, with the instances of it that follow.

    The first is the query's conclusion, which has the answers. A goal is worked on once, and each
    clause that waits for it gets all its instances, so recursion ends if those are finitely many.
    """
    chainer = _Chainer(clauses, budget)
    answers = FactBase(budget)
    tables = {query.conclusion: answers}
    waiting: dict[Term, list[tuple[Term, DefiniteClause]]] = defaultdict(list)
    agenda = deque([(query.conclusion, query)])  # a goal, and what is left of a clause for it

    def add(goal: Term, clause: DefiniteClause, unifier: Substitution) -> None:
        premises = tuple(budget.applied(each, unifier) for each in clause.premises)
        agenda.append((goal, DefiniteClause(premises, budget.applied(clause.conclusion, unifier))))

    def resume(goal: Term, clause: DefiniteClause, instance: Term) -> None:
        unifier = budget.unifier(canonical(instance, next(chainer.marks)), clause.premises[0])
        assert unifier is not None
        add(goal, clause._replace(premises=clause.premises[1:]), unifier)

    while agenda:
        goal, clause = agenda.popleft()
        if clause.premises:
            subgoal = canonical(clause.premises[0])
            if subgoal not in tables:
                tables[subgoal] = FactBase(budget)
                for match in chainer.matches(subgoal):
                    add(subgoal, *match)
            waiting[subgoal].append((goal, clause))
            for instance in tables[subgoal].atoms:
                resume(goal, clause, instance)
        elif tables[goal].add(instance := canonical(clause.conclusion)):
            if tables[goal] is answers and instance == canonical(goal):
                break  # any other answer would be an instance of this one
            for waiter in waiting[goal]:
                resume(*waiter, instance)
    return {goal: instances.most_general() for goal, instances in tables.items()}
