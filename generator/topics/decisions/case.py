"""A decision problem under one method."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import cast

from generator.contract.case import Case, Convention, Difficulty
from generator.core.errors import Mistake, mistakes_in
from generator.core.rounding import Printer
from generator.core.words import listing, quote
from generator.topics.decisions import learning
from generator.topics.decisions.conventions import conventions_of
from generator.topics.decisions.kinds.episodes import Episodes
from generator.topics.decisions.kinds.known import KnownModel
from generator.topics.decisions.learning_run import LearningRun
from generator.topics.decisions.method import APPROXIMATE, LEARNING, PLANNING, DecisionMethod
from generator.topics.decisions.plan import PlanningRun
from generator.topics.decisions.problem import DecisionProblem, QValues, Values


class DecisionCase(Case[DecisionProblem, DecisionMethod]):
    """A known model is planned with, and episodes are learned from."""

    @property
    def is_learning(self) -> bool:
        return self.problem.name == "episodes"

    def check(self) -> Iterator[Mistake]:
        algorithm = self.method.algorithm
        suited = LEARNING if self.is_learning else PLANNING
        if algorithm and algorithm not in suited:
            needed = "an `mdp` or a `gridworld`" if self.is_learning else "`kind: episodes`"
            remedy = f"here, use {listing(map(quote, suited), 'or')}"
            yield self.method.wrong("algorithm", f"`{algorithm}` needs {needed}; {remedy}")
        elif self.is_learning:
            yield from learning.mistakes(self.run)
        else:
            yield from mistakes_in(lambda: self.plan)

    @cached_property
    def plan(self) -> PlanningRun:
        """Only for a known model."""
        return PlanningRun(cast(KnownModel, self.problem), self.method, self.limits)

    @cached_property
    def run(self) -> LearningRun:
        """Only for episodes."""
        return LearningRun(cast(Episodes, self.problem), self.method, self.limits)

    @cached_property
    def printer(self) -> Printer:
        if not self.is_learning:
            return self.plan.printer
        return self.run.printer

    @cached_property
    def values(self) -> Values:
        if not self.is_learning:
            return self.plan.values
        return self.run.values

    @cached_property
    def q_values(self) -> QValues:
        if not self.is_learning:
            return self.plan.q_values
        return self.run.q_values

    @cached_property
    def best_actions(self) -> Mapping[str, Sequence[str]]:
        """All that tie, in their order."""
        if not self.is_learning:
            return self.plan.best_actions
        return {
            state: [action for action, value in own.items() if value == max(own.values())]
            for state, own in self.q_values.items()
        }

    def idle_keys(self, asks: Sequence[str]) -> dict[str, str]:
        fault = f"only `{APPROXIMATE}` uses `features`, and no part here runs it"
        is_used = self.method.algorithm == APPROXIMATE
        return {} if is_used else {"features": f"{fault}; name it as `algorithm`, or remove them"}

    def conventions(self) -> list[Convention]:
        if self.is_learning:
            return learning.conventions(self.run)
        return conventions_of(self.plan)

    def difficulty(self) -> Difficulty:
        if not self.is_learning:
            return self.plan.difficulty()
        return learning.difficulty(self.run)
