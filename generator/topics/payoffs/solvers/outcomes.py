"""The outcomes that are stable, and those that are good for both players."""

from __future__ import annotations

from generator.topics.payoffs.solvers.game import (
    PLAYERS,
    Outcome,
    StrategicGame,
    never_less_and_once_more,
)


def pure_equilibria(game: StrategicGame) -> list[Outcome]:
    return [
        outcome
        for outcome in game.outcomes
        if all(game.is_best_reply(player, outcome) for player in PLAYERS)
    ]


def pareto_improvements(game: StrategicGame) -> dict[Outcome, Outcome]:
    """Each outcome that is not Pareto-optimal, with an optimal one that dominates it."""
    # The first in this order to dominate an outcome is dominated by none.
    by_welfare = sorted(game.outcomes, key=lambda outcome: -sum(game.payoffs[outcome]))
    found = {}
    for outcome in game.outcomes:
        for other in by_welfare:
            if never_less_and_once_more(game.payoffs[other], game.payoffs[outcome]):
                found[outcome] = other
                break
    return found


def greatest_welfare(game: StrategicGame) -> list[Outcome]:
    sums = {outcome: sum(game.payoffs[outcome]) for outcome in game.outcomes}
    greatest = max(sums.values())
    return [outcome for outcome in sums if sums[outcome] == greatest]
