"""How pages and JSON spell steps, arcs and domains."""

from __future__ import annotations

from generator.core.numbers import decimal, parse_number, to_json
from generator.topics.constraints.problem import ConstraintProblem
from generator.topics.constraints.solvers.backtracking import Step
from generator.topics.constraints.solvers.propagation import Arc, Domains


def step_label(step: Step) -> str:
    """An assignment in JSON."""
    return f"{step.variable}={to_json(step.value)}"


def step_in_words(step: Step) -> str:
    """An assignment on the page."""
    return f"{step.variable}={decimal(step.value)}"


def as_on_the_page(value: str) -> str:
    """A value that was read from an answer, which spells 0.5 as JSON does: 1/2."""
    number = parse_number(value) if "/" in value else None
    return value if number is None else decimal(number)


def arc_in_words(arc: Arc) -> str:
    """`X→Y`, or `X→(Y,Z)` for a constraint on three or more."""
    variable, *others = arc
    if len(others) == 1:
        return f"{variable}→{others[0]}"
    return f"{variable}→({','.join(others)})"


def domains_json(domains: Domains) -> dict[str, list[int | str]]:
    """Domains in JSON."""
    return {variable: [to_json(value) for value in values] for variable, values in domains.items()}


def clash_from_the_start(problem: ConstraintProblem) -> str:
    """Says so if the fixed values break a constraint."""
    broken = problem.first_broken(problem.assigned)
    if not broken:
        return ""
    return f"What is fixed from the start already breaks a constraint: {broken.text}."
