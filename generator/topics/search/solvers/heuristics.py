"""Testing a heuristic against the true costs, state by state."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator

from generator.core.limits import Budget, Limits, check_exact
from generator.core.numbers import INFINITY, Exact, Number
from generator.core.records import NamedTuple
from generator.topics.search.problem import SearchProblem, State
from generator.topics.search.solvers.dijkstra import dijkstra

# The states explored in the first stage, and how many times as many in each next one.
_FIRST_STAGE = 500
_GROWTH = 8


class Overestimate(NamedTuple):
    """A state whose h exceeds the cost of `path`, which leads from it to a goal."""

    path: list[State]
    h: Number
    cost: Number


class Inconsistency(NamedTuple):
    """A step along which h falls by more than its cost, or with no `after`, a goal with h ≠ 0."""

    state: State
    h: Number
    after: State = None
    h_after: Number = 0
    cost: Exact = 0


class Space:
    """The states that the start reaches, explored only as far as a question needs.

    A state is known by its index in `states`. `h` and `steps` run parallel to that list, but
    `steps` covers only the states explored so far, with the index and the cost of each successor.
    """

    def __init__(
        self,
        problem: SearchProblem,
        estimate: Callable[[State], Number],
        limits: Limits,
        remedy: str = "give a smaller instance or a heuristic of a known form",
    ) -> None:
        self.problem = problem
        self.estimate = estimate
        self.budget = Budget(limits, remedy)
        self.states: list[State] = []
        self.index: dict[State, int] = {}
        self.h: list[Number] = []
        self.goals: list[int] = []
        self.steps: list[list[tuple[int, Exact]]] = []
        seed = problem.seed()
        self._add(seed, estimate(seed), problem.is_goal(seed))

    @classmethod
    def uninformed(cls, problem: SearchProblem, limits: Limits, remedy: str) -> Space:
        """For questions about the states and moves alone, which never read `h`."""
        return cls(problem, lambda state: 0, limits, remedy)

    def _add(self, state: State, h: Number, is_goal: bool) -> int:
        """Give a new state its index."""
        index = self.index[state] = len(self.states)
        self.states.append(state)
        self.h.append(h)
        if is_goal:
            self.goals.append(index)
        return index

    @property
    def complete(self) -> bool:
        """Whether every state has been explored."""
        return len(self.steps) == len(self.states)

    def explore(self, most: int) -> None:
        """Go on breadth-first, until `most` states have been explored or all have."""
        effort = self.problem.effort()
        estimate_effort = self.problem.estimate_effort() * (self.estimate is self.problem.estimate)
        while len(self.steps) < min(most, len(self.states)):
            moves = self.problem.successors(self.states[len(self.steps)])
            self.budget.spend(len(moves), effort)
            steps = []
            for _, state, cost in moves:
                index = self.index.get(state)
                if index is None:
                    if estimate_effort:
                        self.budget.spend(operations=estimate_effort)
                    is_goal = self.problem.is_goal(state)
                    index = self._add(state, self.estimate(state), is_goal)
                steps.append((index, cost))
            self.steps.append(steps)

    def stages(self) -> Iterator[None]:
        """Explore in growing stages, so as to find a near counterexample in an endless space."""
        most = _FIRST_STAGE
        while True:
            self.explore(most)
            yield
            if self.complete:
                return
            most *= _GROWTH

    def moves(self) -> Iterator[tuple[State, State, Exact]]:
        """Each that is explored: from where, to where, and at what cost."""
        for tail, steps in enumerate(self.steps):
            for head, cost in steps:
                yield self.states[tail], self.states[head], cost

    def true_costs(self) -> tuple[list[Number], dict[int, int]]:
        """Each state's cheapest cost to a goal within what is explored, and the next state."""
        predecessors: dict[int, list[tuple[int, Exact]]] = defaultdict(list)
        for tail, steps in enumerate(self.steps):
            for head, cost in steps:
                predecessors[head].append((tail, cost))
        costs, onward = dijkstra(predecessors, self.goals, check_exact)
        return [costs.get(i, INFINITY) for i in range(len(self.states))], onward

    def overestimate(self, margin: Number = 0) -> Overestimate | None:
        """The first state at which h + `margin` exceeds the true cost."""
        for _ in self.stages():
            costs, onward = self.true_costs()
            for i, h in enumerate(self.h):
                # Adding even 0 to a fraction is slow.
                raised = h + margin if margin else h
                if raised > costs[i]:
                    return Overestimate(self.path_to_goal(i, onward), h, costs[i])
        return None

    def path_to_goal(self, first: int, onward: dict[int, int]) -> list[State]:
        """A cheapest one, by the next states that `true_costs` gives."""
        path = [first]
        while path[-1] in onward:
            path.append(onward[path[-1]])
        return [self.states[i] for i in path]

    def inconsistency(self) -> Inconsistency | None:
        """The first counterexample to consistency."""
        checked = 0
        for _ in self.stages():
            found = self._goal_with_estimate() or self._steep_step(checked)
            if found:
                return found
            checked = len(self.steps)
        return None

    def _goal_with_estimate(self) -> Inconsistency | None:
        """A goal whose h is not 0."""
        for goal in self.goals:
            if self.h[goal] != 0:
                return Inconsistency(self.states[goal], self.h[goal])
        return None

    def _steep_step(self, first: int) -> Inconsistency | None:
        """A step, from the state `first` or a later one, that lowers h by more than its cost."""
        states, h = self.states, self.h
        for tail in range(first, len(self.steps)):
            for head, cost in self.steps[tail]:
                if h[tail] > cost + h[head]:
                    return Inconsistency(states[tail], h[tail], states[head], h[head], cost)
        return None
