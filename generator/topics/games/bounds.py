"""What alpha-beta knew at a node, as the page prints it."""

from __future__ import annotations

from generator.core.numbers import Number
from generator.topic.working import NO_BREAK, unbroken
from generator.topics.games.problem import Game
from generator.topics.games.runs import GameRuns
from generator.topics.games.solvers.alphabeta import Cutoff, Visit


def bound_sign(visit: Visit) -> str:
    """Empty if alpha-beta knows the node's value exactly."""
    if visit.low == visit.high:
        return ""
    return "≥" if visit.value == visit.low else "≤"


def result(game: Game, visit: Visit) -> str:
    """What alpha-beta knows of a node's value: the value, or a bound."""
    return f"{bound_sign(visit)}{NO_BREAK}{game.number(visit.value)}".lstrip()


def bound(run: GameRuns, value: Number) -> str:
    """A value of alpha or beta, which may come from the starting window."""
    return run.method.window_as_typed.get(value) or run.problem.number(value)


def history(run: GameRuns, values: list[Number]) -> str:
    """The successive values of alpha or beta at a node."""
    return ", ".join(bound(run, value) for value in values)


def comparison(run: GameRuns, cutoff: Cutoff) -> str:
    """As in "2 ≤ α = 3"."""
    if cutoff.kind == "beta":
        relation = "≥ β" if run.method.prune_on_equal else "> β"
    else:
        relation = "≤ α" if run.method.prune_on_equal else "< α"
    value = run.problem.number(cutoff.node.value)
    return unbroken(f"{value} {relation} = {bound(run, cutoff.bound.value)}")
