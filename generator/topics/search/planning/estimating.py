"""A heuristic of a planning task: an expression of features, which may be infinite."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from operator import itemgetter

from generator.core.errors import mistake
from generator.core.numbers import INFINITY, Number
from generator.core.words import fold, quote
from generator.document.formula import Words, scripts
from generator.document.prose import Text, paragraphs_of, sentence
from generator.reading.expression import Expression

MEANINGS = {
    "unmet": "the number of the goal’s literals that are false",
    "h_max": "the goal’s relaxed cost (deletions ignored), where atoms together cost their maximum",
    "h_add": "the goal’s relaxed cost (deletions ignored), where atoms together cost their sum",
}
_RELAXED = re.compile(r"\bh_?(max|add)\b", re.IGNORECASE)
_HUGE = 10**20


def features_in(*formulas: Expression | None) -> list[str]:
    named = {fold(name) for formula in formulas if formula for name in formula.names()}
    return [name for name in MEANINGS if fold(name) in named]


def with_subscripts(text: Text) -> Text:
    """A sentence in which `h_max` and `h_add` are set as formulas, however they were typed."""
    if not _RELAXED.search(str(text)):
        return text
    (runs,) = paragraphs_of(text)
    pieces = (_RELAXED.split(run) if isinstance(run, str) else [run] for run in runs)
    return sentence(
        *(
            scripts("h", Words(str(piece).lower())) if place % 2 else piece
            for each in pieces
            for place, piece in enumerate(each)
        )
    )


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
