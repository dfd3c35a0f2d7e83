"""A constraint network, and the ways to shrink its domains: forward checking and AC-3."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.core.records import NamedTuple
from generator.topics.constraints.problem import Constraint, ConstraintProblem

Assignment = dict[str, Value]
Domains = dict[str, tuple[Value, ...]]
# The variable to revise, then the others in its constraint.
Arc = tuple[str, ...]
# Whether the first arc joins AC-3's queue, when revising the second has shrunk a domain under it.
Requeue = Callable[[Arc, Arc], bool]

# What work costs against the limit on operations.
_OPERATIONS_PER_CHECK = 4
_OPERATIONS_PER_EFFORT = 2
_COPIES_PER_OPERATION = 8


class Revision(NamedTuple):
    """One step of AC-3: what became of the arc's first variable, and the arcs that it queued."""

    arc: Arc
    removed: tuple[Value, ...]
    remaining: tuple[Value, ...]
    added: tuple[Arc, ...]


class Propagation(NamedTuple):
    """A run of AC-3, from the domains and the queue at its start to the domains at its end."""

    start: Domains
    queue: list[Arc]
    revisions: list[Revision]
    domains: Domains


def starting_domains(problem: ConstraintProblem) -> Domains:
    """Each variable's values, or only the one that `assigned` gives it."""
    fixed = {variable: (value,) for variable, value in problem.assigned.items()}
    return problem.domains | fixed


class Network:
    """A problem's constraints, by variable and by arc.

    Constraints on the same variables act as one, so each pair of variables has one arc each way.
    """

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        self.budget = budget
        self.is_grid = problem.is_grid
        self.position = {variable: i for i, variable in enumerate(problem.domains)}
        # The constraints on each variable, and those of each arc, all in their listed order.
        self.rules: dict[str, list[Constraint]] = {variable: [] for variable in problem.domains}
        self.arcs: dict[Arc, list[Constraint]] = {}
        for rule in problem.rules:
            for variable in rule.scope:
                self.rules[variable].append(rule)
                if len(rule.scope) > 1:
                    self.arcs.setdefault(self.arc(variable, rule.scope), []).append(rule)
        # The arcs that revise another variable against each one.
        self.into: dict[str, list[Arc]] = {variable: [] for variable in problem.domains}
        for arc in sorted(self.arcs, key=lambda arc: self.position[arc[0]]):
            for other in arc[1:]:
                self.into[other].append(arc)
        self.neighbors = {
            variable: list(dict.fromkeys(arc[0] for arc in arcs))
            for variable, arcs in self.into.items()
        }

    def arc(self, variable: str, scope: Iterable[str]) -> Arc:
        """The arc that revises one variable of a scope."""
        others = [other for other in scope if other != variable]
        return variable, *sorted(others, key=self.position.__getitem__)

    def broken(
        self, rules: Iterable[Constraint], assignment: Mapping[str, Value]
    ) -> Constraint | None:
        """The first of `rules` that has all its variables assigned and fails."""
        found, effort = None, 0
        for rule in rules:
            effort += rule.effort
            values = [assignment[variable] for variable in rule.scope if variable in assignment]
            if len(values) == len(rule.scope) and not rule.holds(values):
                found = rule
                break
        self.budget.spend(operations=_OPERATIONS_PER_CHECK + _OPERATIONS_PER_EFFORT * effort)
        return found

    def node_consistent(self, domains: Domains) -> Domains:
        """Drop the values that break a constraint on their variable alone."""
        kept = {}
        for variable, values in domains.items():
            unary = [rule for rule in self.rules[variable] if len(rule.scope) == 1]
            kept[variable] = tuple(x for x in values if not self.broken(unary, {variable: x}))
        return kept

    def supported(self, arc: Arc, domains: Domains) -> tuple[Value, ...]:
        """The values of the arc's first variable that some values of its others allow."""
        if self.is_grid:
            return self.differing(domains[arc[0]], domains[arc[1]])
        rules = self.arcs[arc]
        own, *others = [domains[variable] for variable in arc]
        kept = []
        for value in own:
            for rest in product(*others):
                if not self.broken(rules, dict(zip(arc, (value, *rest), strict=True))):
                    kept.append(value)
                    break
        return tuple(kept)

    def differing(self, own: tuple[Value, ...], other: tuple[Value, ...]) -> tuple[Value, ...]:
        """A short cut for a grid, whose many constraints are all ≠."""
        self.budget.spend(operations=_OPERATIONS_PER_CHECK)
        if len(other) > 1:
            return own
        return tuple(value for value in own if other and value != other[0])


def forward_check(
    network: Network, variable: str, assignment: Assignment, domains: Domains
) -> Domains:
    """Prune every variable that is the last one unassigned in a constraint on `variable`."""
    pruned = {**domains, variable: (assignment[variable],)}
    arcs = network.into[variable]
    network.budget.spend(operations=len(pruned) // _COPIES_PER_OPERATION + len(arcs))
    for arc in arcs:
        if arc[0] not in assignment and all(other in assignment for other in arc[1:]):
            pruned[arc[0]] = network.supported(arc, pruned)
    return pruned


def maintain_arc_consistency(
    network: Network, variable: str, assignment: Assignment, domains: Domains
) -> Domains:
    """AC-3 inside a search, spreading from a variable that has just been assigned.

    It revises no assigned variable. Its queue starts with only a few arcs, so the reverse of a
    revised arc may never have been checked, and joins the queue like any other.
    """

    def unless_assigned(arc: Arc, revised: Arc) -> bool:
        return arc[0] not in assignment

    start = {**domains, variable: (assignment[variable],)}
    if not all(domains.values()):
        return start
    queue = [arc for arc in network.into[variable] if arc[0] not in assignment]
    return _after(start, _revisions(network, start, queue, requeue=unless_assigned))


def make_arc_consistent(network: Network, assignment: Assignment, domains: Domains) -> Domains:
    """AC-3 before a search, from every arc. It revises no assigned variable."""

    def unless_assigned(arc: Arc, revised: Arc) -> bool:
        return arc[0] not in assignment

    if not all(domains.values()):
        return domains
    queue = [arc for arc in network.arcs if arc[0] not in assignment]
    return _after(domains, _revisions(network, domains, queue, requeue=unless_assigned))


def ac3(problem: ConstraintProblem, queue: Iterable[Arc] | None, budget: Budget) -> Propagation:
    """AC-3 on its own, with every arc in its queue unless one is given.

    As in the textbook, a revision does not queue the reverse of its own arc.
    """

    def unless_reverse(arc: Arc, revised: Arc) -> bool:
        return set(arc) != set(revised)

    network = Network(problem, budget)
    start = network.node_consistent(starting_domains(problem))
    if queue is None:
        arcs = list(network.arcs)
    else:
        arcs = list(dict.fromkeys(network.arc(arc[0], arc) for arc in queue))
    revisions = []
    if all(start.values()):
        for revision in _revisions(network, start, arcs, requeue=unless_reverse):
            budget.spend(nodes=1)
            revisions.append(revision)
    return Propagation(start, arcs, revisions, _after(start, revisions))


def _revisions(
    network: Network, start: Domains, arcs: Iterable[Arc], requeue: Requeue
) -> Iterator[Revision]:
    """The loop of AC-3. It revises arcs until the queue runs out or a domain does."""
    domains = dict(start)
    queue = deque(arcs)
    queued = set(queue)
    while queue:
        arc = queue.popleft()
        queued.remove(arc)
        variable = arc[0]
        remaining = network.supported(arc, domains)
        removed = without(domains[variable], remaining)
        domains[variable] = remaining
        added: tuple[Arc, ...] = ()
        if removed and remaining:
            into = network.into[variable]
            network.budget.spend(operations=len(into))
            added = tuple(other for other in into if other not in queued and requeue(other, arc))
            queue.extend(added)
            queued.update(added)
        yield Revision(arc, removed, remaining, added)
        if not remaining:
            return


def without(values: tuple[Value, ...], some: tuple[Value, ...]) -> tuple[Value, ...]:
    """The values other than `some` of them."""
    if len(some) == len(values):
        return ()
    unwanted = set(some)
    return tuple(value for value in values if value not in unwanted)


def _after(start: Domains, revisions: Iterable[Revision]) -> Domains:
    """The domains as these revisions leave them."""
    return start | {revision.arc[0]: revision.remaining for revision in revisions}
