"""Robinson's unification, from left to right and with the occurs check."""

from __future__ import annotations

from typing import Literal

from generator.core.errors import LimitError
from generator.core.records import NamedTuple
from generator.reading.sentences.terms import (
    DEEPEST,
    MOST_NAMES,
    Term,
    head,
    is_too_large,
    substituted,
    variables_in,
)

Pair = tuple[Term, Term]
Outcome = Literal["unified", "clash", "occurs check"]


class Step(NamedTuple):
    """One binding, and the two terms once it is applied."""

    variable: Term
    term: Term
    pair: Pair


class Trace(NamedTuple):
    """`obstacle` is the difference that ended a failed run. At an occurs check, the variable leads.

    `unifier` is fully substituted, and None after a failure.
    """

    steps: list[Step]
    outcome: Outcome
    unifier: dict[str, Term] | None = None
    obstacle: Pair | None = None


def first_difference(left: Term, right: Term) -> Pair | None:
    """The leftmost subterms that differ at their heads."""
    if head(left) != head(right):
        return left, right
    for arguments in zip(left.arguments, right.arguments, strict=True):
        if difference := first_difference(*arguments):
            return difference
    return None


def may_unify(left: Term, right: Term) -> bool:
    """A quick test, which only a clash fails. It takes no two variables for the same."""
    if left.is_variable or right.is_variable:
        return True
    return (
        left.name == right.name
        and len(left.arguments) == len(right.arguments)
        and all(map(may_unify, left.arguments, right.arguments))
    )


def unifier_of(left: Term, right: Term) -> dict[str, Term] | None:
    """The most general one, if any. Of two variables, that of `left` is bound. See `unify`."""
    return unify(left, right, "use simpler terms").unifier if may_unify(left, right) else None


def unify(left: Term, right: Term, remedy: str = "repeat fewer variables in `pair`") -> Trace:
    """Raises `LimitError` as soon as a term grows too large, as it can exponentially."""
    steps: list[Step] = []
    unifier: dict[str, Term] = {}
    while difference := first_difference(left, right):
        variable, term = difference
        if not variable.is_variable:
            variable, term = term, variable
        if not variable.is_variable:
            return Trace(steps, "clash", obstacle=difference)
        if variable.name in variables_in(term):
            return Trace(steps, "occurs check", obstacle=(variable, term))
        binding = {variable.name: term}
        left, right = substituted(left, binding), substituted(right, binding)
        if term.arguments and (is_too_large(left) or is_too_large(right)):
            raise LimitError(
                f"its terms grow past the limit of {MOST_NAMES} names or {DEEPEST} levels "
                f"as variables are bound; {remedy}"
            )
        unifier = {name: substituted(bound, binding) for name, bound in unifier.items()} | binding
        steps.append(Step(variable, term, (left, right)))
    return Trace(steps, "unified", unifier)
