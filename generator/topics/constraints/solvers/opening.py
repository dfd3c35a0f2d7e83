"""How a backtracking search stands before its first step."""

from __future__ import annotations

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.core.records import NamedTuple
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.backtracking import Search, Strategy
from generator.topics.constraints.solvers.propagation import (
    Arc,
    Domains,
    Network,
    starting_domains,
)


class Strike(NamedTuple):
    """Values that leave a domain because `rules` cannot hold with what their `others` have left."""

    variable: str
    values: tuple[Value, ...]
    rules: tuple[Constraint, ...]
    others: Domains


class Opening(NamedTuple):
    """`tied` are the variables that could be first, by the counts `remaining` and `degree`.

    There are none if the search makes no step. `broken` is a constraint that fixed values break.
    """

    domains: Domains
    strikes: list[Strike]
    broken: Constraint | None
    tied: list[str]
    remaining: dict[str, int]
    degree: dict[str, int]


class _RecordingNetwork(Network):
    """Notes each value that it rules out, and why."""

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        super().__init__(problem, budget)
        self.strikes: list[Strike] = []

    def node_consistent(self, domains: Domains) -> Domains:
        kept = super().node_consistent(domains)
        for variable, values in domains.items():
            unary = [rule for rule in self.rules[variable] if len(rule.scope) == 1]
            self.note(variable, values, kept[variable], unary, {})
        return kept

    def supported(self, arc: Arc, domains: Domains) -> tuple[Value, ...]:
        kept = super().supported(arc, domains)
        variable, *others = arc
        left = {other: domains[other] for other in others}
        self.note(variable, domains[variable], kept, self.arcs[arc], left)
        return kept

    def note(
        self,
        variable: str,
        before: tuple[Value, ...],
        after: tuple[Value, ...],
        rules: list[Constraint],
        others: Domains,
    ) -> None:
        """Where the others have one value each, blame the first rule that a lost value breaks."""
        if len(after) == len(before):
            return
        kept = set(after)
        is_decided = all(len(values) == 1 for values in others.values())
        lost: dict[tuple[int, ...], list[Value]] = {}
        for value in before:
            if value in kept:
                continue
            blamed = tuple(range(len(rules)))
            if is_decided:
                trial = {variable: value} | {other: left[0] for other, left in others.items()}
                blamed = (next(i for i in blamed if self.broken([rules[i]], trial)),)
            lost.setdefault(blamed, []).append(value)
        for blamed, values in lost.items():
            culprits = tuple(rules[i] for i in blamed)
            self.strikes.append(Strike(variable, tuple(values), culprits, others))


def before_first_step(problem: ConstraintProblem, strategy: Strategy, budget: Budget) -> Opening:
    """The domains that the search takes its first value from, and the variables it may begin at."""
    network = _RecordingNetwork(problem, budget)
    search = Search(problem, strategy, network)
    start = starting_domains(problem)
    if broken := network.broken(problem.rules, problem.assigned):
        return Opening(start, [], broken, [], {}, {})
    legal = search.legal_at_start()
    # Without either, the orderings look at what is legal, but no domain loses a value.
    prunes = search.infers or search.preprocesses
    domains, strikes = (legal, network.strikes) if prunes else (start, [])
    unassigned = [variable for variable in legal if variable not in problem.assigned]
    if not unassigned or not all(domains.values()):
        return Opening(domains, strikes, None, [], {}, {})
    first, remaining, degree = search.select_variable(unassigned, legal)
    tied = [first]
    if remaining or degree:
        best = remaining.get(first), degree.get(first)
        tied = [v for v in unassigned if (remaining.get(v), degree.get(v)) == best]
    return Opening(domains, strikes, None, tied, remaining, degree)
