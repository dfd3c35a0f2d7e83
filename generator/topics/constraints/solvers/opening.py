"""How a backtracking search stands before its first step."""

from __future__ import annotations

from generator.core.limits import Budget
from generator.core.numbers import Value
from generator.core.records import NamedTuple
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.solvers.backtracking import Search, Strategy
from generator.topics.constraints.solvers.propagation import (
    Domains,
    Network,
    starting_domains,
    without,
)
from generator.topics.constraints.solvers.strikes import RecordingNetwork, Strike


class Opening(NamedTuple):
    """`tied` are the variables that could be first, by the counts `remaining` and `degree`.

    There are none if the search makes no step. `broken` is a constraint that fixed values break.
    The orderings look at what is `legal`, even where no domain loses a value.
    """

    domains: Domains
    legal: Domains
    strikes: list[Strike]
    broken: Constraint | None
    tied: list[str]
    remaining: dict[str, int]
    degree: dict[str, int]


def before_first_step(problem: ConstraintProblem, strategy: Strategy, budget: Budget) -> Opening:
    """The domains that the search takes its first value from, and the variables it may begin at."""
    network = RecordingNetwork(problem, budget)
    search = Search(problem, strategy, network)
    start = starting_domains(problem)
    if broken := network.broken(problem.rules, problem.assigned):
        return Opening(start, start, [], broken, [], {}, {})
    legal = search.legal_at_start()
    prunes = search.infers or search.preprocesses
    domains, strikes = (legal, network.strikes) if prunes else (start, [])
    unassigned = [variable for variable in legal if variable not in problem.assigned]
    if not unassigned or not all(domains.values()):
        return Opening(domains, legal, strikes, None, [], {}, {})
    first, remaining, degree = search.select_variable(unassigned, legal)
    tied = [first]
    if remaining or degree:
        best = remaining.get(first), degree.get(first)
        tied = [v for v in unassigned if (remaining.get(v), degree.get(v)) == best]
    return Opening(domains, legal, strikes, None, tied, remaining, degree)


def first_values(
    problem: ConstraintProblem, strategy: Strategy, opening: Opening, variable: str, budget: Budget
) -> dict[Value, Domains]:
    """A variable's values in the order tried, if it were first. Under LCV, what each rules out."""
    search = Search(problem, strategy, Network(problem, budget))
    search.offered = opening.domains
    values, ruled_out = search.order_values(variable, opening.legal)
    if not ruled_out:
        return {value: {} for value in values}
    found = {}
    for value in values:
        after = search.checked_forward(variable, value, opening.legal)
        lost = {
            other: without(before, after[other])
            for other, before in opening.legal.items()
            if other != variable
        }
        found[value] = {other: gone for other, gone in lost.items() if gone}
    return found
