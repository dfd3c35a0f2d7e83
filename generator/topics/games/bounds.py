"""What alpha-beta knew at a node, as the page prints it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction

from generator.contract.working import NO_BREAK, unbroken
from generator.core.numbers import Number, fraction
from generator.topics.games.problem import Game
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.alphabeta import UNBOUNDED, Cutoff, Visit
from generator.topics.games.solvers.star1 import Interval, Term, Threshold, total

# A longer sum has the outcomes seen so far as one number.
_MOST_TERMS = 4


def bound_sign(visit: Visit) -> str:
    """Empty if alpha-beta knows the node's value exactly."""
    if visit.low == visit.high:
        return ""
    return "≥" if visit.value == visit.low else "≤"


def result(game: Game, visit: Visit) -> str:
    """What alpha-beta knows of a node's value: the value, or a bound."""
    return f"{bound_sign(visit)}{NO_BREAK}{game.number(visit.value)}".lstrip()


def bound(run: GameRuns, value: Number) -> str:
    """A value of alpha or beta, which may come from the starting window or the bounds."""
    return run.method.ends_as_typed.get(value) or run.problem.number(value)


def history(run: GameRuns, values: list[Number]) -> str:
    """The successive values of alpha or beta at a node."""
    return ", ".join(bound(run, value) for value in values)


def interval(run: GameRuns, ends: Interval) -> str:
    """As in "[−1, 2]"."""
    low, high = ends
    return unbroken(f"[{bound(run, low)}, {bound(run, high)}]")


def intervals(run: GameRuns, visit: Visit) -> list[str]:
    """Where a chance node is known to lie after each outcome, until its value is known."""
    telling = (ends for ends in visit.intervals if ends[0] < ends[1] and ends != UNBOUNDED)
    return [interval(run, ends) for ends in telling]


def operand(number: str) -> str:
    """A number as it follows an operator: in brackets if it has a sign, or is a sum."""
    outside_brackets = re.sub(r"\(.*\)", "", number)
    return f"({number})" if re.search("[+−]", outside_brackets) else number


def _product(run: GameRuns, term: Term) -> str:
    return unbroken(f"{run.problem.probability(term.chance)} × {operand(bound(run, term.value))}")


def _average(run: GameRuns, terms: Sequence[Term]) -> str:
    """As in "1/2 × 0 + 1/2 × 2", where the last term is for the outcomes that are skipped."""
    *seen, rest = terms
    pieces = [_product(run, term) for term in seen]
    if len(terms) > _MOST_TERMS:
        pieces = [run.problem.number(total(seen))]
    if rest.chance:
        pieces.append(_product(run, rest))
    return " + ".join(pieces)


def _equation(run: GameRuns, threshold: Threshold, letter: str) -> str:
    """The average that an outcome's α or β solves, as in "1/2 × α + 1/2 × 4 = 3"."""
    pieces = [run.problem.number(threshold.seen)] if threshold.seen else []
    pieces.append(unbroken(f"{run.problem.probability(threshold.chance)} × {letter}"))
    if threshold.rest.chance:
        pieces.append(_product(run, threshold.rest))
    return f"{' + '.join(pieces)} = {bound(run, threshold.target)}"


def _in_one_notation(text: str) -> str:
    """Arithmetic that has a fraction has no decimal."""
    if "/" not in text:
        return text
    return re.sub(r"\d+\.\d+\b", lambda decimal: fraction(Fraction(decimal[0])), text)


def comparison(run: GameRuns, cutoff: Cutoff) -> str:
    """As in "2 ≤ α = 3", with the arithmetic of either side that comes from a chance node."""
    if cutoff.kind == "beta":
        relation = "≥ β" if run.method.prune_on_equal else "> β"
    else:
        relation = "≤ α" if run.method.prune_on_equal else "< α"
    value = run.problem.number(cutoff.node.value)
    text = unbroken(f"{value} {relation} = {bound(run, cutoff.bound.value)}")
    if cutoff.terms:
        text = f"{_average(run, cutoff.terms)} = {text}"
    if cutoff.bound.threshold:
        letter = "β" if cutoff.kind == "beta" else "α"
        text += f", which solves {_equation(run, cutoff.bound.threshold, letter)}"
    return _in_one_notation(text)
