"""Seeing from their forms alone that one formula is never below another."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from generator.reading.syntax import ExpressionTerm
from generator.topics.search.problem import Reasons

# For two terms, why the first is never below the second.
Facts = Mapping[tuple[ExpressionTerm, ExpressionTerm], str]

_MAXIMUM = "A maximum is at least each of its terms, and equals one of them."
_MINIMUM = "A minimum is at most each of its terms, and equals one of them."


def why_at_least(upper: ExpressionTerm, lower: ExpressionTerm, facts: Facts) -> Reasons | None:
    """What shows that upper ≥ lower everywhere: nothing for equal terms, None if unknown."""
    if upper == lower:
        return ()
    if (upper, lower) in facts:
        return (facts[upper, lower],)
    if _is_call(lower, "max"):
        return _all(_MAXIMUM, (why_at_least(upper, term, facts) for term in lower.operands))
    if _is_call(upper, "min"):
        return _all(_MINIMUM, (why_at_least(term, lower, facts) for term in upper.operands))
    if _is_call(upper, "max"):
        return _any(_MAXIMUM, (why_at_least(term, lower, facts) for term in upper.operands))
    if _is_call(lower, "min"):
        return _any(_MINIMUM, (why_at_least(upper, term, facts) for term in lower.operands))
    return None


def _is_call(term: ExpressionTerm, function: str) -> bool:
    return term.operator == "call" and term.value == function


def _all(rule: str, cases: Iterable[Reasons | None]) -> Reasons | None:
    steps: list[str] = []
    for reasons in cases:
        if reasons is None:
            return None
        steps += reasons
    return *steps, rule


def _any(rule: str, cases: Iterable[Reasons | None]) -> Reasons | None:
    return next(((*reasons, rule) for reasons in cases if reasons is not None), None)
