"""A decision problem under one method."""

from __future__ import annotations

from generator.topic.case import Case
from generator.topics.decisions.method import DecisionMethod
from generator.topics.decisions.problem import DecisionProblem


class DecisionCase(Case[DecisionProblem, DecisionMethod]):
    """A known model is planned with, and episodes are learned from."""

    @property
    def is_learning(self) -> bool:
        return self.problem.name == "episodes"
