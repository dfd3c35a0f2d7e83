"""Counting solutions, with a working that a reader can follow."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits
from generator.core.numbers import Value
from generator.core.problems import ConstraintProblem
from generator.solvers.backtracking import Strategy, backtrack
from generator.solvers.propagation import Network, starting_domains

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


def all_solutions(problem: ConstraintProblem, limits: Limits) -> list[tuple[Value, ...]]:
    """In listed order."""
    found = backtrack(problem, Strategy("forward-checking", "mrv", find="all"), Budget(limits, REMEDY)).solutions
    ranks = [{value: i for i, value in enumerate(values)} for values in problem.domains.values()]
    return sorted(found, key=lambda solution: [rank[value] for rank, value in zip(ranks, solution, strict=True)])


def count_solutions(problem: ConstraintProblem, limits: Limits) -> Count:
    try:
        stages = _stages(problem, Budget(limits._replace(search=limits.search // 4), REMEDY))
        return Count(stages[-1].total, stages)
    except LimitError:
        solutions = all_solutions(problem, limits)
    column, variable = max(enumerate(problem.domains), key=lambda entry: entry[1] not in problem.assigned)
    tally = Counter(solution[column] for solution in solutions)
    return Count(len(solutions), [], (variable, {value: tally[value] for value in problem.domains[variable]}))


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
