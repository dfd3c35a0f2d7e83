"""A table or a network under one method."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from generator.contract.case import Case, Convention, Difficulty, VaryingSetting
from generator.contract.marks import Marked
from generator.core.errors import Mistake
from generator.topics.learning.kinds.data import DataTable
from generator.topics.learning.kinds.data_wording import of_class
from generator.topics.learning.kinds.network import NeuralNetwork
from generator.topics.learning.learners.base import Learner
from generator.topics.learning.learners.bayes import BayesLearner
from generator.topics.learning.learners.clusters import ClusterLearner
from generator.topics.learning.learners.neighbors import NeighborLearner
from generator.topics.learning.learners.network import NetworkRun
from generator.topics.learning.learners.perceptron import PerceptronLearner
from generator.topics.learning.learners.trees import TreeLearner
from generator.topics.learning.method import LearningMethod
from generator.topics.learning.plotting import DataCanvas

L = TypeVar("L", bound=Learner | NetworkRun)

_LEARNERS: dict[str | None, type[Learner]] = {
    None: Learner,
    "id3": TreeLearner,
    "naive-bayes": BayesLearner,
    "perceptron": PerceptronLearner,
    "knn": NeighborLearner,
    "k-means": ClusterLearner,
}
_NETWORK_SETTINGS = ("loss", "rate", "digits")


class LearningCase(Case[DataTable | NeuralNetwork, LearningMethod]):
    """It leaves all to its `run`."""

    @cached_property
    def run(self) -> Learner | NetworkRun:
        if isinstance(self.problem, NeuralNetwork):
            return NetworkRun(self.problem, self.method, self.limits)
        return _LEARNERS[self.method.algorithm](self.problem, self.method, self.limits)

    def run_of(self, kind: type[L]) -> L:
        """For an ask whose `needs` are met."""
        assert isinstance(self.run, kind)
        return self.run

    def check(self) -> Iterator[Mistake]:
        is_network = isinstance(self.problem, NeuralNetwork)
        foreign = [
            name
            for name in self.method.entries
            if (name not in _NETWORK_SETTINGS if is_network else name == "loss")
        ]
        for name in foreign:
            yield self.method.wrong(name, f"{self.problem.noun} takes no `{name}`; remove it")
        if not foreign:
            yield from self._unsuited_columns() or self.run.check()

    def _unsuited_columns(self) -> list[Mistake]:
        if isinstance(self.run, NetworkRun) or not self.method.algorithm:
            return []
        measures_rows = not isinstance(self.run, TreeLearner | BayesLearner)
        return list(self.run.table.unsuited(self.run.data, measures_rows))

    def class_premises(self) -> list[str]:
        """For an ask that uses the class: its column, unless the table's description names it."""
        learner = self.run_of(Learner)
        return [] if learner.table.states_class else [of_class(learner.data.target)]

    def conventions(self) -> list[Convention]:
        return self.run.conventions()

    def difficulty(self) -> Difficulty:
        return self.run.difficulty()

    def alternatives(self) -> dict[str, Sequence[Any]]:
        return self.run.alternatives()

    def varying_settings(self) -> list[VaryingSetting]:
        return [] if isinstance(self.run, NetworkRun) else self.run.varying_settings()

    def opening(self) -> Marked | None:
        if isinstance(self.run, NetworkRun):
            return self.run.opening()
        return Marked(DataCanvas(self.run.data)) if self.run.has_plot else None
