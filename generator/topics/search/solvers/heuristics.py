"""Testing a heuristic against the true costs, state by state."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from generator.core.limits import Budget, Limits, check_exact
from generator.core.numbers import INFINITY, Exact, Number
from generator.topics.search.problem import SearchProblem, State


class Overestimate(NamedTuple):
    """A state whose h exceeds the cost of `path`, which leads from it to a goal."""

    path: list[State]
    h: Number
    cost: Number


class Inconsistency(NamedTuple):
    """A step along which h falls by more than its cost. With no `after`, a goal whose h is not 0."""

    state: State
    h: Number
    after: State = None
    h_after: Number = 0
    cost: Exact = 0


class Space:
    """The states that the start reaches, explored only as far as a question needs."""

    def __init__(
        self, problem: SearchProblem, estimate: Callable[[State], Number], limits: Limits
    ) -> None:
        self.problem = problem
        self.estimate = estimate
        self.budget = Budget(limits, "give a smaller instance or a heuristic of a known form")
        self.states = [problem.seed()]
        self.index = {self.states[0]: 0}
        self.h = [estimate(self.states[0])]
        self.goals = [0] if problem.is_goal(self.states[0]) else []
        self.steps: list[list[tuple[int, Exact]]] = []  # of the states explored so far

    @property
    def complete(self) -> bool:
        return len(self.steps) == len(self.states)

    def explore(self, most: int) -> None:
        problem, index, states, effort = (
            self.problem,
            self.index,
            self.states,
            self.problem.effort(),
        )
        while len(self.steps) < min(most, len(states)):
            moves = problem.successors(states[len(self.steps)])
            self.budget.spend(len(moves), effort)
            for _, state, _ in moves:
                if state not in index:
                    if problem.is_goal(state):
                        self.goals.append(len(states))
                    index[state] = len(states)
                    states.append(state)
                    self.h.append(self.estimate(state))
            self.steps.append([(index[state], cost) for _, state, cost in moves])

    def stages(self) -> Iterator[None]:
        """Explore in growing stages, so that a near counterexample is found in a huge or endless space."""
        most = 500
        while True:
            self.explore(most)
            yield
            if self.complete:
                return
            most *= 8

    def true_costs(self) -> tuple[list[Number], dict[int, int]]:
        """Each state's cheapest cost to a goal within what is explored, and the next state on that path."""
        arrivals: list[list[tuple[int, Exact]]] = [[] for _ in self.states]
        for tail, steps in enumerate(self.steps):
            for head, cost in steps:
                arrivals[head].append((tail, cost))
        costs: list[Number] = [INFINITY] * len(self.states)
        onward: dict[int, int] = {}
        heap: list[tuple[Number, int]] = [(0, goal) for goal in self.goals]
        for goal in self.goals:
            costs[goal] = 0
        while heap:
            so_far, head = heappop(heap)
            check_exact(so_far)
            for tail, cost in arrivals[head] if so_far == costs[head] else ():
                if so_far + cost < costs[tail]:
                    costs[tail], onward[tail] = so_far + cost, head
                    heappush(heap, (costs[tail], tail))
        return costs, onward

    def overestimate(self, margin: Number = 0) -> Overestimate | None:
        """The first state at which h + `margin` exceeds the true cost."""
        for _ in self.stages():
            costs, onward = self.true_costs()
            for i, h in enumerate(self.h):
                if (h + margin if margin else h) > costs[i]:
                    path = [i]
                    while path[-1] in onward:
                        path.append(onward[path[-1]])
                    return Overestimate([self.states[j] for j in path], h, costs[i])
        return None

    def inconsistency(self) -> Inconsistency | None:
        checked, h = 0, self.h
        for _ in self.stages():
            for goal in self.goals:
                if h[goal] != 0:
                    return Inconsistency(self.states[goal], h[goal])
            for tail in range(checked, len(self.steps)):
                for head, cost in self.steps[tail]:
                    if h[tail] > cost + h[head]:
                        return Inconsistency(
                            self.states[tail], h[tail], self.states[head], h[head], cost
                        )
            checked = len(self.steps)
        return None
