"""A short proof that a problem has no solution: more variables must differ than have values."""

from __future__ import annotations

from generator.core.numbers import Value
from generator.core.records import NamedTuple
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.propagation import starting_domains


class Crowd(NamedTuple):
    """Variables of which each two must differ, and the fewer values that they have among them."""

    variables: list[str]
    values: list[Value]


def find_crowd(problem: ConstraintProblem) -> Crowd | None:
    """Grows a group from each variable, in listed order. That is quick, but may miss a crowd."""
    domains = starting_domains(problem)
    rivals: dict[str, set[str]] = {variable: set() for variable in domains}
    for rule in problem.rules:
        if rule.differs:
            a, b = rule.scope
            rivals[a].add(b)
            rivals[b].add(a)
    # A variable with this many values cannot be among its rivals in a crowd.
    needy = [variable for variable in domains if len(domains[variable]) <= len(rivals[variable])]
    for first in needy:
        group, values = [first], dict.fromkeys(domains[first])
        for variable in needy:
            if not rivals[variable].issuperset(group):
                continue
            group.append(variable)
            values.update(dict.fromkeys(domains[variable]))
            if len(group) > len(values):
                return Crowd(group, list(values))
    return None
