"""Counting solutions, with a working that a reader can follow."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.core.numbers import Value
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.propagation import Network, starting_domains
from generator.topics.constraints.solvers.solving import Solution, Solver

REMEDY = "give a smaller instance or fix more variables under `assigned`"


class Stage(NamedTuple):
    """One more variable: the earlier ones that bind it, its fewest and most legal values, and the total so far."""

    variable: str
    earlier: list[str]
    fewest: int
    most: int
    total: int


class Count(NamedTuple):
    """The working is `stages`, or where that is too much work, a split by the values of one variable."""

    total: int
    stages: list[Stage]
    split: tuple[str, dict[Value, int]] | None = None


def _share(limits: Limits, divisor: int) -> Budget:
    return Budget(limits._replace(search=limits.search // divisor), REMEDY)


def any_solution(problem: ConstraintProblem, limits: Limits) -> Solution | None:
    """The first in listed order, which a reader would find too, unless that is hard to reach."""
    try:
        return next(Solver(problem, _share(limits, 200), in_order=True).solutions(), None)
    except LimitError:
        return next(Solver(problem, Budget(limits, REMEDY)).solutions(), None)


def all_solutions(problem: ConstraintProblem, limits: Limits) -> list[Solution]:
    """In listed order."""
    found = Solver(problem, Budget(limits, REMEDY)).solutions()
    ranks = [{value: i for i, value in enumerate(values)} for values in problem.domains.values()]
    return sorted(
        found,
        key=lambda solution: [rank[value] for rank, value in zip(ranks, solution, strict=True)],
    )


def count_solutions(problem: ConstraintProblem, limits: Limits) -> Count:
    """Stages suit loose problems with many solutions, and a search suits tight ones, so each gets a short try first."""
    for count, divisor in ((_by_stages, 30), (_by_search, 5), (_by_stages, 4)):
        with suppress(LimitError):
            return count(problem, _share(limits, divisor))
    return _by_search(problem, Budget(limits, REMEDY))


def _by_stages(problem: ConstraintProblem, budget: Budget) -> Count:
    stages = _stages(problem, budget)
    return Count(stages[-1].total, stages)


def _by_search(problem: ConstraintProblem, budget: Budget) -> Count:
    domains = list(starting_domains(problem).items())
    column = next((i for i, (_, values) in enumerate(domains) if len(values) > 1), 0)
    tally = Counter(solution[column] for solution in Solver(problem, budget).solutions())
    variable, values = domains[column]
    return Count(tally.total(), [], (variable, {value: tally[value] for value in values}))


def _stages(problem: ConstraintProblem, budget: Budget) -> list[Stage]:
    """Add variables one by one. Partial assignments that later variables cannot tell apart are counted together."""
    network, domains = Network(problem, budget), starting_domains(problem)
    done: dict[str, None] = {}
    open_: list[str] = []  # variables that are done and still have a neighbour to come
    ways: Counter[tuple[Value, ...]] = Counter({(): 1})
    stages: list[Stage] = []
    while ways and len(done) < len(domains):
        variable = max(
            (v for v in domains if v not in done),
            key=lambda v: (v in problem.assigned, sum(n in done for n in network.neighbours[v])),
        )
        done[variable] = None
        rules = [rule for rule in network.rules[variable] if all(v in done for v in rule.scope)]
        still_open = [v for v in done if any(n not in done for n in network.neighbours[v])]
        extended: Counter[tuple[Value, ...]] = Counter()
        choices = set()
        for values, so_far in ways.items():
            assignment, legal = dict(zip(open_, values, strict=True)), 0
            for value in domains[variable]:
                assignment[variable] = value
                if not network.broken(rules, assignment):
                    legal += 1
                    extended[tuple(assignment[v] for v in still_open)] += so_far
            budget.spend(legal, (legal + 1) * len(still_open) // 2)
            choices.add(legal)
        ways, open_ = extended, still_open
        bound = {v for rule in rules for v in rule.scope}
        earlier = [v for v in domains if v in bound and v != variable]
        stages.append(Stage(variable, earlier, min(choices), max(choices), sum(ways.values())))
    return stages
