"""Finding and counting solutions where a question names no method."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress

from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.core.numbers import Value
from generator.core.records import NamedTuple
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.propagation import Assignment, Network, starting_domains
from generator.topics.constraints.solvers.solving import Solution, Solver

REMEDY = "give a smaller instance or fix more variables under `assigned`"

# A try that may be given up gets the limit on nodes divided by one of these.
_TRY_IN_ORDER = 200
_FIRST_TRY_BY_STAGES = 30
_FIRST_TRY_BY_SEARCH = 5
_SECOND_TRY_BY_STAGES = 4

_COPIES_PER_OPERATION = 2


class Stage(NamedTuple):
    """One more variable in a count.

    It has the `earlier` variables that bind it, the `fewest` and `most` legal values that they
    leave it, and the `total` of legal assignments so far.
    """

    variable: str
    earlier: list[str]
    fewest: int
    most: int
    total: int


class Count(NamedTuple):
    """The working is `stages`, or where that is too much work, a split by one variable's values."""

    total: int
    stages: list[Stage]
    split: tuple[str, dict[Value, int]] | None = None


def _share(limits: Limits, divisor: int) -> Budget:
    return Budget(limits._replace(search=limits.search // divisor), REMEDY)


def any_solution(problem: ConstraintProblem, limits: Limits) -> Solution | None:
    """The first in listed order, which a reader would find too, unless that is hard to reach."""
    with suppress(LimitError):
        solver = Solver(problem, _share(limits, _TRY_IN_ORDER), in_order=True)
        return next(solver.solutions(), None)
    return next(Solver(problem, Budget(limits, REMEDY)).solutions(), None)


def all_solutions(problem: ConstraintProblem, limits: Limits) -> list[Solution]:
    """In listed order."""
    ranks = [{value: i for i, value in enumerate(values)} for values in problem.domains.values()]

    def listed_order(solution: Solution) -> list[int]:
        return [rank[value] for rank, value in zip(ranks, solution, strict=True)]

    return sorted(Solver(problem, Budget(limits, REMEDY)).solutions(), key=listed_order)


def count_solutions(problem: ConstraintProblem, limits: Limits) -> Count:
    """Stages suit loose problems and a search suits tight ones, so each gets a short try first."""
    if problem.is_grid:  # its stages would have to tell whole rows apart
        return _by_search(problem, Budget(limits, REMEDY))
    with suppress(LimitError):
        return _by_stages(problem, _share(limits, _FIRST_TRY_BY_STAGES))
    with suppress(LimitError):
        return _by_search(problem, _share(limits, _FIRST_TRY_BY_SEARCH))
    with suppress(LimitError):
        return _by_stages(problem, _share(limits, _SECOND_TRY_BY_STAGES))
    return _by_search(problem, Budget(limits, REMEDY))


def _by_search(problem: ConstraintProblem, budget: Budget) -> Count:
    """Find every solution, and tally them by the first variable that has a choice of values."""
    domains = list(starting_domains(problem).items())
    column = next((i for i, (_, values) in enumerate(domains) if len(values) > 1), 0)
    tally = Counter(solution[column] for solution in Solver(problem, budget).solutions())
    variable, values = domains[column]
    return Count(tally.total(), [], (variable, {value: tally[value] for value in values}))


def _by_stages(problem: ConstraintProblem, budget: Budget) -> Count:
    """Add the variables one by one, until all are in or no legal assignment remains."""
    counter = _StageCounter(problem, budget)
    stages: list[Stage] = []
    while counter.ways and len(stages) < len(problem.domains):
        stages.append(counter.add(counter.next_variable()))
    return Count(stages[-1].total, stages)


class _StageCounter:
    """Counts the legal assignments to a growing set of variables.

    Later variables can tell assignments apart only by their values on the `boundary`: the
    variables that are done and have a neighbor to come. So `ways` has one count for each of those.
    """

    def __init__(self, problem: ConstraintProblem, budget: Budget) -> None:
        self.problem = problem
        self.budget = budget
        self.network = Network(problem, budget)
        self.domains = starting_domains(problem)
        self.done: set[str] = set()
        self.boundary: list[str] = []
        self.ways: Counter[tuple[Value, ...]] = Counter({(): 1})

    def next_variable(self) -> str:
        """A fixed one, or else the one with the most neighbors done."""

        def urgency(variable: str) -> tuple[bool, int]:
            neighbors_done = self.done.intersection(self.network.neighbors[variable])
            return variable in self.problem.assigned, len(neighbors_done)

        return max((v for v in self.domains if v not in self.done), key=urgency)

    def add(self, variable: str) -> Stage:
        """Extend every assignment by each legal value of one more variable."""
        self.done.add(variable)
        rules = [rule for rule in self.network.rules[variable] if self.done.issuperset(rule.scope)]
        boundary = [v for v in (*self.boundary, variable) if self.has_neighbor_to_come(v)]
        ways: Counter[tuple[Value, ...]] = Counter()
        choices = set()
        for values, so_far in self.ways.items():
            assignment = dict(zip(self.boundary, values, strict=True))
            legal = self.legal_values(variable, rules, assignment)
            for value in legal:
                assignment[variable] = value
                ways[tuple(assignment[v] for v in boundary)] += so_far
            copies = (len(legal) + 1) * len(boundary)
            self.budget.spend(len(legal), copies // _COPIES_PER_OPERATION)
            choices.add(len(legal))
        self.ways, self.boundary = ways, boundary
        binding = {v for rule in rules for v in rule.scope}
        earlier = [v for v in self.domains if v in binding and v != variable]
        return Stage(variable, earlier, min(choices), max(choices), ways.total())

    def has_neighbor_to_come(self, variable: str) -> bool:
        return not self.done.issuperset(self.network.neighbors[variable])

    def legal_values(
        self, variable: str, rules: list[Constraint], assignment: Assignment
    ) -> list[Value]:
        """The values of a variable that break none of `rules`, given the others."""
        trial = dict(assignment)
        legal = []
        for value in self.domains[variable]:
            trial[variable] = value
            if not self.network.broken(rules, trial):
                legal.append(value)
        return legal
