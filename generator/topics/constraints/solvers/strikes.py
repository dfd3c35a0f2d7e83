"""Why each value leaves its domain."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.core.records import NamedTuple
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.propagation import (
    Arc,
    Domains,
    Network,
    Propagation,
    starting_domains,
)


class Strike(NamedTuple):
    """Values that leave a domain because `rules` cannot hold with what their `others` have left."""

    variable: str
    values: tuple[Value, ...]
    rules: tuple[Constraint, ...]
    others: Domains


class RecordingNetwork(Network):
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


def strikes_of(problem: ConstraintProblem, run: Propagation, budget: Budget) -> list[Strike]:
    """Those of a run of AC-3, in order."""
    network = RecordingNetwork(problem, budget)
    domains = network.node_consistent(starting_domains(problem))
    for revision in run.revisions:
        if revision.removed:
            domains[revision.arc[0]] = network.supported(revision.arc, domains)
    return network.strikes


def leading_to(strikes: Sequence[Strike], variables: Collection[str]) -> list[Strike]:
    """Those on some variables, with the earlier ones that shrank the domains which they cite."""
    wanted, found = set(variables), []
    for strike in reversed(strikes):
        if strike.variable in wanted:
            found.append(strike)
            wanted.update(strike.others)
    return found[::-1]
