"""Solving the equations of one policy exactly."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.limits import Budget
from generator.core.linear import CONSTANT, Equation, solve_exactly
from generator.topics.decisions.solvers.system import Option, Vector


def solution(chosen: Sequence[Option], scale: int, budget: Budget) -> Vector:
    """The values if each state takes its option. All must be able to end, so no pivot is 0."""
    equations = [_equation(state, option, scale) for state, option in enumerate(chosen)]
    return Vector(*solve_exactly(equations, budget))


def _equation(state: int, option: Option, scale: int) -> Equation:
    equation = {other: -weight for other, weight in option.weights}
    equation[state] = equation.get(state, 0) + scale
    equation[CONSTANT] = -option.reward
    return equation
