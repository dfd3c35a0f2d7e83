"""A network under its loss and its rate."""

from __future__ import annotations

from collections.abc import Iterator

from generator.contract.case import Convention, Difficulty
from generator.contract.marks import Marked
from generator.core.errors import Mistake
from generator.core.limits import Limits
from generator.topics.learning.kinds.network import NeuralNetwork
from generator.topics.learning.method import LearningMethod


class NetworkRun:
    def __init__(self, network: NeuralNetwork, method: LearningMethod, limits: Limits) -> None:
        self.network = network
        self.method = method
        self.limits = limits

    def check(self) -> Iterator[Mistake]:
        return iter(())

    def conventions(self) -> list[Convention]:
        return []

    def difficulty(self) -> Difficulty:
        return Difficulty()

    def opening(self) -> Marked | None:
        return None
