"""Dominant actions, and the iterated removal of dominated ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.payoffs.solvers.game import (
    PLAYERS,
    StrategicGame,
    always_more,
    never_less_and_once_more,
)

Beats: TypeAlias = Callable[[Sequence[Exact], Sequence[Exact]], bool]

DOMINANCE: dict[str, Beats] = {"strict": always_more, "weak": never_less_and_once_more}


def dominant_action(game: StrategicGame, player: int, beats: Beats) -> str | None:
    """The first action that beats each of the player's others."""
    earned = {action: game.earnings(player, action) for action in game.actions[player]}
    for action, own in earned.items():
        if all(beats(own, earned[other]) for other in earned if other != action):
            return action
    return None


class DominatedAction(NamedTuple):
    """A player's `action`, and a `better` one that nothing dominates."""

    player: int
    action: str
    better: str


class EliminationRound(NamedTuple):
    """The `game` that earlier rounds leave, and all that is strictly dominated in it."""

    game: StrategicGame
    removed: list[DominatedAction]


class IteratedDominance(NamedTuple):
    rounds: list[EliminationRound]
    survivors: StrategicGame


def dominated_actions(game: StrategicGame, player: int) -> Iterator[DominatedAction]:
    earned = {action: game.earnings(player, action) for action in game.actions[player]}
    for action, own in earned.items():
        if better := [other for other in earned if always_more(earned[other], own)]:
            # Whatever dominated the one of the greatest sum would have a greater sum still.
            yield DominatedAction(player, action, max(better, key=lambda each: sum(earned[each])))


def eliminate(game: StrategicGame) -> IteratedDominance:
    """Under strict dominance, any other order of removal leaves the same actions."""
    rounds = []
    while removed := [each for player in PLAYERS for each in dominated_actions(game, player)]:
        rounds.append(EliminationRound(game, removed))
        gone = {(each.player, each.action) for each in removed}
        rows, columns = (
            tuple(action for action in game.actions[player] if (player, action) not in gone)
            for player in PLAYERS
        )
        game = game._replace(actions=(rows, columns))
    return IteratedDominance(rounds, game)
