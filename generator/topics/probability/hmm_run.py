"""One run through the observations of a hidden Markov model, which its asks share."""

from __future__ import annotations

from functools import cached_property
from typing import TypeAlias

from generator.core.errors import mistake
from generator.core.inexact import Real
from generator.core.limits import Budget
from generator.core.words import quote
from generator.topics.probability.case import ProbabilityCase
from generator.topics.probability.kinds.hmm import Hmm
from generator.topics.probability.solvers import forward_backward, viterbi

HmmCase: TypeAlias = ProbabilityCase[Hmm]

# Multiplying and adding long numbers takes as long as so many plain operations.
_OPERATIONS_PER_PRODUCT = 50


class HmmRun:
    """Raises `SheetError` if the observations are impossible, and `LimitError`.

    A run `from_zero` has step 0 in front, as a step at which nothing is observed.
    """

    def __init__(self, case: HmmCase, from_zero: bool = False) -> None:
        self.model = case.problem.model
        self.observations = (None, *case.problem.seen) if from_zero else case.problem.seen
        self.steps = range(0 if from_zero else 1, len(case.problem.seen) + 1)
        self.moves_first = moves_first(case) and not from_zero
        self.printer = case.method.printer(self.model.numbers(), chances=True)
        self.products = len(self.observations) * len(self.model.states) ** 2
        budget = Budget(case.limits, "use fewer states or observations")
        budget.spend(operations=_OPERATIONS_PER_PRODUCT * self.products)
        self._refuse_impossible(case.problem)

    def _refuse_impossible(self, problem: Hmm) -> None:
        index = forward_backward.first_impossible(self.model, self.observations, self.moves_first)
        if index is None:
            return
        index = self.steps[index] - 1
        observation, node = problem.located[index]
        cause = "after the steps before it" if index else "under the prior"
        fault = f"{quote(str(observation))} at step {index + 1:,} is impossible {cause}"
        raise mistake(node.place, f"{fault}; change it, or the chances of 0 that rule it out")

    @cached_property
    def forward(self) -> list[forward_backward.Forward]:
        return forward_backward.forward(self.model, self.observations, self.moves_first)

    @cached_property
    def backward(self) -> list[forward_backward.Backward]:
        return forward_backward.backward(self.model, self.observations, self.forward)

    @cached_property
    def likelihood(self) -> Real:
        return forward_backward.likelihood(self.forward)

    @cached_property
    def trellis(self) -> list[viterbi.Column]:
        return viterbi.trellis(self.model, self.observations, self.moves_first)

    @cached_property
    def path(self) -> list[int]:
        return viterbi.best_path(self.trellis)

    @cached_property
    def on_best_paths(self) -> list[set[int]]:
        return viterbi.on_best_paths(self.trellis)

    @property
    def has_tie(self) -> bool:
        """Whether several paths are the likeliest."""
        return any(len(states) > 1 for states in self.on_best_paths)


def moves_first(case: HmmCase) -> bool:
    """Whether the prior is for step 0."""
    return case.method.first_observation == "after-transition"


def whole_run_of(case: HmmCase) -> HmmRun:
    """That of smoothing and Viterbi, which may cover step 0."""
    if case.method.step_zero and moves_first(case):
        return case.remember((HmmRun, 0), lambda: HmmRun(case, from_zero=True))
    return run_of(case)


def run_of(case: HmmCase) -> HmmRun:
    return case.remember(HmmRun, lambda: HmmRun(case))
