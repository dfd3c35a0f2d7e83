"""How pages spell the moves and the start of a local search."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from generator.core.numbers import Value, decimal
from generator.core.words import series
from generator.topics.constraints.problem import Constraint, ConstraintProblem
from generator.topics.constraints.values import unbroken_if_short


def binding_in_words(variable: str, value: Value) -> str:
    """`Q1=3`."""
    return f"{variable}={decimal(value)}"


def assignment_in_words(assignment: Mapping[str, Value]) -> str:
    """`Q1=3, Q2=1`."""
    return series([binding_in_words(variable, value) for variable, value in assignment.items()])


def rules_in_words(problem: ConstraintProblem, rules: Sequence[Constraint], variable: str) -> str:
    """Why a variable breaks each, as in `attacked by Q2; by Q4` or `breaks A < B; A ≠ C`."""
    by_verb: dict[str, list[str]] = {}
    for verb, what in (problem.clash(rule, variable) for rule in rules):
        by_verb.setdefault(verb, []).append(unbroken_if_short(what))
    return "; ".join(f"{verb} {'; '.join(whats)}" for verb, whats in by_verb.items()) or "none"
