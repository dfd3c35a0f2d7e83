"""What the asks that all kinds share need from a case of episodes."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.errors import Mistake
from generator.topic.case import Convention, Difficulty
from generator.topic.working import Steps
from generator.topics.decisions.case import DecisionCase
from generator.topics.decisions.problem import QValues, Values


def mistakes(case: DecisionCase) -> Iterator[Mistake]:
    """Where a learning method does not suit the episodes."""
    raise NotImplementedError


def needs(case: DecisionCase, ask: str) -> str:
    """For `Ask.needs` of `values`, `q-values` and `policy`."""
    raise NotImplementedError


def values(case: DecisionCase) -> Values:
    """Of every state, in the order of `Episodes.states`."""
    raise NotImplementedError


def q_values(case: DecisionCase) -> QValues:
    """Of each state that has actions."""
    raise NotImplementedError


def question(case: DecisionCase, what: str) -> str:
    """A default question about `what`, such as "the value of each state"."""
    raise NotImplementedError


def working(case: DecisionCase, ask: str) -> Steps:
    """All that follows the answer to `values`, `q-values` or `policy`. A part prints it once."""
    raise NotImplementedError


def conventions(case: DecisionCase) -> list[Convention]:
    raise NotImplementedError


def difficulty(case: DecisionCase) -> Difficulty:
    raise NotImplementedError
