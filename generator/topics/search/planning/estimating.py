"""A heuristic of a planning task: an expression of features, which may be infinite."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import itemgetter

from generator.core.errors import mistake
from generator.core.numbers import INFINITY, Number
from generator.core.words import fold, quote
from generator.reading.expression import Expression

MEANINGS = {
    "unmet": "the number of the goal’s literals that are false",
    "h_max": "the relaxed cost of the goal, where a set of atoms costs as much as its dearest",
    "h_add": "the relaxed cost of the goal, where a set of atoms costs the sum of their costs",
}
_HUGE = 10**20


def features_in(*formulas: Expression | None) -> list[str]:
    named = {fold(name) for formula in formulas if formula for name in formula.names()}
    return [name for name in MEANINGS if fold(name) in named]


def estimator(
    formula: Expression, features: Mapping[str, Callable[[int], Number]]
) -> Callable[[int], Number]:
    """Where a feature is infinite, the heuristic is what the expression tends to."""
    of_values = formula.of_features({name: itemgetter(name) for name in MEANINGS})
    used = features_in(formula)

    def estimate(state: int) -> Number:
        values = {name: features[name](state) for name in used}
        if INFINITY not in values.values():
            return of_values(values)
        near, far = (
            of_values({name: huge if each == INFINITY else each for name, each in values.items()})
            for huge in (_HUGE, 2 * _HUGE)
        )
        if far != near and far < near + 1:
            fault = f"{quote(formula.text)} has no value where no relaxed plan exists"
            raise mistake(formula.place, f"{fault}; neither subtract nor divide by {used[-1]}")
        return far if far == near else INFINITY

    return estimate
