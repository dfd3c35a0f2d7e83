"""One method's run through some episodes, which the asks share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from generator.core.errors import mistake
from generator.core.inexact import Real
from generator.core.limits import Budget, Limits
from generator.core.numbers import Exact, decimal
from generator.core.rounding import Printer
from generator.core.words import quote
from generator.topics.decisions.kinds.episodes import Episodes
from generator.topics.decisions.method import APPROXIMATE, DecisionMethod
from generator.topics.decisions.solvers import learners
from generator.topics.decisions.solvers.approximating import (
    WeightUpdate,
    approximate_q_learning,
    weighted_sum,
)
from generator.topics.decisions.solvers.learners import Estimates, Subject

UPDATING = ("q-learning", "sarsa", "td")
WITH_RATE = (*UPDATING, APPROXIMATE)
MAXIMISING = ("q-learning", "sarsa", APPROXIMATE)  # a state is worth its greatest Q-value
_LARGEST_WEIGHT = 10**15
_OPERATIONS_PER_PRODUCT = 20
_COUNTERS = ("n", "k", "t", "visits", "count", "step", "steps")

# By state, where a state's entry may be by action. Else one number for all, or a word.
Initial = Mapping[str, Exact | Mapping[str, Exact]] | Exact | str


class LearningRun:
    """A state that no step leaves is terminal and worth 0, unless `initial` lists it."""

    def __init__(self, problem: Episodes, method: DecisionMethod, limits: Limits) -> None:
        self.problem = problem
        self.method = method
        self.limits = limits
        self.algorithm = method.algorithm or ""
        self.initial: Initial = method.initial

    @cached_property
    def printer(self) -> Printer:
        given = {self.problem.discount, *(sample.reward for sample in self.problem.samples)}
        if self.algorithm in UPDATING:
            given.update(self.rates, (1 - rate for rate in self.rates), self.starts.values())
        if self.algorithm == APPROXIMATE:
            vectors = (each for own in self.problem.vectors.values() for each in own.values())
            given.update(self.rates, self.first_weights, *vectors)
        return self.method.printer(given)

    @cached_property
    def rates(self) -> list[Exact]:
        """One for each episode. Raises `SheetError`."""
        rate = self.method.rate
        assert rate
        for name in rate.names():
            if name.lower() in _COUNTERS:
                fault = f"a rate cannot depend on {quote(name)}, a count of visits or steps"
                remedy = "write a number, or `1/episode` for one that falls only between episodes"
                raise mistake(rate.place, f"{fault}; {remedy}")
        function = rate.bind_number(["episode"])
        rates = [function([number]) for number in range(1, len(self.problem.episodes) + 1)]
        for number, found in enumerate(rates, 1):
            if not 0 <= found <= 1:
                when = f" in episode {number}" if rate.names() else ""
                fault = f"a learning rate is from 0 to 1, and this is {decimal(found)}{when}"
                raise mistake(rate.place, f"{fault}; write it like 0.5 or 1/episode")
        return rates

    @cached_property
    def listed(self) -> set[str]:
        """The states to which `initial` gives an entry other than 0."""
        if not isinstance(self.initial, Mapping):
            return set()
        return {state for state, entry in self.initial.items() if entry}

    @cached_property
    def actions(self) -> dict[str, tuple[str, ...]]:
        """Those of each state that is not terminal."""
        problem = self.problem
        acting = problem.acting | self.listed
        found = {state: problem.open_in(state) for state in problem.states if state in acting}
        return {state: actions for state, actions in found.items() if actions}

    def _start(self, state: str, action: str = "") -> Exact:
        if isinstance(self.initial, str):
            return 0
        if not isinstance(self.initial, Mapping):
            return self.initial if state in self.problem.acting else 0
        entry = self.initial.get(state, 0)
        return entry.get(action, 0) if isinstance(entry, Mapping) else entry

    @cached_property
    def starts(self) -> dict[Subject, Exact]:
        """Every estimate, before the first step."""
        if self.algorithm == "td":
            return {(state,): self._start(state) for state in self.problem.states}
        pairs = ((state, action) for state, own in self.actions.items() for action in own)
        return {pair: self._start(*pair) for pair in pairs}

    @cached_property
    def learned(self) -> learners.Learned:
        return self.learned_by(self.algorithm)

    def learned_by(self, algorithm: str) -> learners.Learned:
        """One that updates the same estimates as this run's own."""
        problem = self.problem
        Budget(self.limits, "use fewer steps").spend(nodes=len(problem.samples))
        starts: Estimates = dict(self.starts)
        return learners.temporal_difference(
            algorithm, problem.episodes, self.rates, problem.discount, starts, self.actions
        )

    @property
    def weight_names(self) -> list[str]:
        return list(self.problem.features)

    @property
    def first_weights(self) -> list[Exact]:
        if isinstance(self.method.weights, tuple):
            return list(self.method.weights)
        return [self.method.weights.get(name, 0) for name in self.weight_names]

    @cached_property
    def weight_updates(self) -> list[WeightUpdate]:
        """Raises `SheetError` if the weights blow up."""
        problem, updates = self.problem, []
        budget = Budget(self.limits, "use fewer steps, actions or features")
        sums = sum(1 + len(self.actions.get(sample.next, ())) for sample in problem.samples)
        budget.spend(len(problem.samples), _OPERATIONS_PER_PRODUCT * sums * len(problem.features))
        for update in approximate_q_learning(
            problem.episodes, self.rates, problem.discount, self.first_weights, problem.vectors
        ):
            updates.append(update)
            for name, weight in zip(self.weight_names, update.new, strict=True):
                if not -_LARGEST_WEIGHT <= weight <= _LARGEST_WEIGHT:
                    fault = (
                        f"that of {quote(name)} passes the limit of 10^15 in step {len(updates)}"
                    )
                    remedy = "lower `rate`, or make the features smaller"
                    raise mistake(self.method.at("rate"), f"the weights blow up: {fault}; {remedy}")
        return updates

    @cached_property
    def outcomes(self) -> dict[Subject, Counter[str]]:
        """State by state."""
        counts = learners.outcomes(self.problem.episodes)
        places = {state: place for place, state in enumerate(self.problem.states)}
        return {tried: counts[tried] for tried in sorted(counts, key=lambda pair: places[pair[0]])}

    def returns(self, with_action: bool) -> dict[Subject, list[Real]]:
        first_only = self.method.visits == "first"
        episodes, discount = self.problem.episodes, self.problem.discount
        return learners.returns_by_subject(episodes, discount, with_action, first_only)

    def _estimates(self, with_action: bool) -> Estimates:
        if self.algorithm in UPDATING:
            return self.learned.estimates
        returns = self.returns(with_action)
        return {subject: learners.mean(gained) for subject, gained in returns.items()}

    @cached_property
    def q_values(self) -> dict[str, dict[str, Real]]:
        if self.algorithm == APPROXIMATE:
            last = self.weight_updates[-1].new
            return {
                state: {action: weighted_sum(last, features) for action, features in own.items()}
                for state, own in self.problem.vectors.items()
            }
        estimates = self._estimates(with_action=True)
        return {
            state: {action: estimates.get((state, action), 0) for action in own}
            for state, own in self.actions.items()
        }

    @cached_property
    def values(self) -> dict[str, Real]:
        if self.algorithm in MAXIMISING:
            best = {state: max(own.values()) for state, own in self.q_values.items()}
            return {state: best.get(state, 0) for state in self.problem.states}
        estimates = self._estimates(with_action=False)
        return {state: estimates.get((state,), 0) for state in self.problem.states}
