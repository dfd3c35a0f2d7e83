"""A constraint network, and the ways to shrink its domains: forward checking and AC-3."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.topics.constraints.problem import Constraint, ConstraintProblem

Assignment = dict[str, Value]
Domains = dict[str, tuple[Value, ...]]
Arc = tuple[str, ...]  # the variable to revise, then the others in its constraint


class Revision(NamedTuple):
    arc: Arc
    removed: tuple[Value, ...]
    remaining: tuple[Value, ...]
    added: tuple[Arc, ...]


class Network:
    """Constraints on the same variables act as one, so each pair of variables has one arc each way."""

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        self.budget = budget
        self.position = {variable: i for i, variable in enumerate(problem.domains)}
        self.rules: dict[str, list[Constraint]] = {variable: [] for variable in problem.domains}
        self.arcs: dict[Arc, list[Constraint]] = {}  # in the order of the constraints
        self.into: dict[str, list[Arc]] = {variable: [] for variable in problem.domains}
        for rule in problem.rules:
            for variable in rule.scope:
                self.rules[variable].append(rule)
                if len(rule.scope) > 1:
                    self.arcs.setdefault(self.arc(variable, rule.scope), []).append(rule)
        for arc in sorted(self.arcs, key=lambda arc: self.position[arc[0]]):
            for other in arc[1:]:
                self.into[other].append(arc)
        self.neighbours = {
            v: list(dict.fromkeys(arc[0] for arc in arcs)) for v, arcs in self.into.items()
        }

    def arc(self, variable: str, scope: Iterable[str]) -> Arc:
        return variable, *sorted(
            (other for other in scope if other != variable), key=self.position.__getitem__
        )

    def broken(
        self, rules: Iterable[Constraint], assignment: Mapping[str, Value]
    ) -> Constraint | None:
        """The first of `rules` that has all its variables assigned and fails."""
        found, effort = None, 1
        for rule in rules:
            effort += rule.effort
            values = [assignment[variable] for variable in rule.scope if variable in assignment]
            if len(values) == len(rule.scope) and not rule.holds(values):
                found = rule
                break
        self.budget.spend(operations=2 * effort + 2)
        return found

    def node_consistent(self, domains: Domains) -> Domains:
        """Drop the values that break a constraint on their variable alone."""
        alone = {v: [rule for rule in self.rules[v] if len(rule.scope) == 1] for v in domains}
        return {
            v: tuple(x for x in values if not self.broken(alone[v], {v: x}))
            for v, values in domains.items()
        }

    def supported(self, arc: Arc, domains: Domains) -> tuple[Value, ...]:
        """The values of the arc's first variable that some values of its others allow."""
        rules, others, kept = self.arcs[arc], [domains[other] for other in arc[1:]], []
        for value in domains[arc[0]]:
            for rest in product(*others):
                if not self.broken(rules, dict(zip(arc, (value, *rest), strict=True))):
                    kept.append(value)
                    break
        return tuple(kept)

    def forward_check(self, variable: str, assignment: Assignment, domains: Domains) -> Domains:
        """Prune every variable that is the last one unassigned in a constraint on `variable`."""
        pruned = {**domains, variable: (assignment[variable],)}
        self.budget.spend(operations=len(pruned) // 8 + len(self.into[variable]))
        for arc in self.into[variable]:
            if arc[0] not in assignment and all(other in assignment for other in arc[1:]):
                pruned[arc[0]] = self.supported(arc, pruned)
        return pruned

    def ac3(
        self,
        domains: Domains,
        arcs: Iterable[Arc],
        fixed: Mapping[str, Value],
        log: list[Revision] | None = None,
    ) -> Domains:
        """Revise until the queue runs out or a domain does. Variables in `fixed` are not revised.

        AC-3 alone, which keeps a `log`, need not queue the reverse of the arc just revised, since it starts with
        every arc. Inside a search it does not, so there the reverse arc joins the queue too.
        """
        domains = dict(domains)
        queue = deque(arc for arc in dict.fromkeys(arcs) if arc[0] not in fixed)
        queued = set(queue)
        while queue:
            queued.remove(arc := queue.popleft())
            before, left = domains[arc[0]], self.supported(arc, domains)
            domains[arc[0]] = left
            added: tuple[Arc, ...] = ()
            if 0 < len(left) < len(before):
                self.budget.spend(operations=len(self.into[arc[0]]))
                waking = (a for a in self.into[arc[0]] if a not in queued and a[0] not in fixed)
                added = tuple(a for a in waking if log is None or set(a) != set(arc))
                queue += added
                queued.update(added)
            if log is not None:
                self.budget.spend(nodes=1)
                kept = set(left)
                log.append(
                    Revision(
                        arc, tuple(value for value in before if value not in kept), left, added
                    )
                )
            if not left:
                break
        return domains


class Propagation(NamedTuple):
    start: Domains
    queue: list[Arc]
    revisions: list[Revision]
    domains: Domains


def starting_domains(problem: ConstraintProblem) -> Domains:
    return {
        v: (problem.assigned[v],) if v in problem.assigned else values
        for v, values in problem.domains.items()
    }


def ac3(problem: ConstraintProblem, queue: Iterable[Arc] | None, budget: Budget) -> Propagation:
    """AC-3 on its own."""
    network = Network(problem, budget)
    start = network.node_consistent(starting_domains(problem))
    arcs = list(
        network.arcs if queue is None else dict.fromkeys(network.arc(arc[0], arc) for arc in queue)
    )
    log: list[Revision] = []
    return Propagation(
        start, arcs, log, network.ac3(start, arcs, {}, log) if all(start.values()) else start
    )
