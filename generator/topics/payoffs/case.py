"""A payoff table with its one setting, and all that is worked out from them."""

from __future__ import annotations

from functools import cached_property

from generator.contract.case import Case, Difficulty
from generator.contract.method import Method
from generator.reading.fields import choice
from generator.reading.model import Key
from generator.topics.payoffs.problem import PayoffTable
from generator.topics.payoffs.solvers.dominance import (
    DOMINANCE,
    IteratedDominance,
    dominant_action,
    eliminate,
)
from generator.topics.payoffs.solvers.game import PLAYERS, Outcome, StrategicGame
from generator.topics.payoffs.solvers.mixing import MixedEquilibrium, mixed_equilibrium
from generator.topics.payoffs.solvers.outcomes import pareto_improvements, pure_equilibria


class PayoffMethod(Method):
    advice = {"algorithm": "remove it, since a payoff table needs none"}  # noqa: RUF012

    dominance = Key(
        choice(*DOMINANCE, also={"strictly": "strict", "strong": "strict", "weakly": "weak"}),
        "What makes an action dominant. Only the ask `dominant` heeds it.",
        "strict",
    )


class PayoffCase(Case[PayoffTable, PayoffMethod]):
    @property
    def game(self) -> StrategicGame:
        return self.problem.game

    @cached_property
    def dominant(self) -> list[str | None]:
        beats = DOMINANCE[self.method.dominance]
        return [dominant_action(self.game, player, beats) for player in PLAYERS]

    @cached_property
    def elimination(self) -> IteratedDominance:
        return eliminate(self.game)

    @property
    def survivors(self) -> StrategicGame:
        return self.elimination.survivors

    @cached_property
    def equilibria(self) -> list[Outcome]:
        return pure_equilibria(self.game)

    @cached_property
    def improvements(self) -> dict[Outcome, Outcome]:
        return pareto_improvements(self.game)

    @property
    def leaves_two_by_two(self) -> bool:
        return all(len(actions) == 2 for actions in self.survivors.actions)

    @cached_property
    def mixed(self) -> MixedEquilibrium | None:
        return mixed_equilibrium(self.survivors) if self.leaves_two_by_two else None

    def difficulty(self) -> Difficulty:
        removals = tuple(
            tuple(removed.player for removed in each.removed) for each in self.elimination.rounds
        )
        lack_dominant = tuple(action is None for action in self.dominant)
        traits = (len(self.equilibria), lack_dominant, removals, self.mixed is None)
        return Difficulty(same=traits, operations=len(self.game.payoffs) ** 2)
