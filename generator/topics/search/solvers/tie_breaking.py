"""Every path that a best-first search can return, under every way of breaking its ties.

It follows each choice at each tie. Runs that come to the same frontier and the same memory of
states go on alike, so only the first of them is followed further.
"""

from __future__ import annotations

from collections import deque

from generator.core.limits import Budget, Limits, check_exact
from generator.core.numbers import Exact
from generator.core.records import NamedTuple
from generator.topics.search.problem import SearchProblem, State
from generator.topics.search.solvers.best_first import Strategy, successors_in_order
from generator.topics.search.solvers.frontier import SearchNode

# Keeping so many entries of a frontier or a memory counts as generating one node.
_ENTRIES_PER_NODE = 8


class Turn(NamedTuple):
    """A node that is taken, from among those that are `tied`, after the turn `before`."""

    node: SearchNode
    tied: list[SearchNode]
    before: Turn | None


class Returned(NamedTuple):
    """A goal that the search can return, and the turns of one run that does."""

    goal: SearchNode
    turns: list[Turn]


class AllRuns(NamedTuple):
    """One run for each path; whether some run finds none; and which settings came into play."""

    returned: list[Returned]
    may_fail: bool
    meets_repeats: bool
    order_matters: bool


class _Moment(NamedTuple):
    """All that the rest of a run depends on. Expansions are counted only under a limit on them.

    The `memory` has the states that the rule for duplicates knows, with their costs if it compares.
    """

    frontier: frozenset[SearchNode]
    memory: frozenset[tuple[State, Exact]]
    expansions: int = 0


def all_runs(problem: SearchProblem, strategy: Strategy, limits: Limits) -> AllRuns:
    """The strategy's own `ties` are ignored. Raises `LimitError` if the runs are too many."""
    return _TieExplorer(problem, strategy, limits).explore()


class _TieExplorer:
    """All runs share their nodes, so that two frontiers with the same paths are equal."""

    def __init__(self, problem: SearchProblem, strategy: Strategy, limits: Limits) -> None:
        self.problem = problem
        self.strategy = strategy
        remedy = "give an instance with fewer ties, set `depth`, or ask for `path`"
        self.budget = Budget(limits, remedy)
        self.successors = successors_in_order(problem, strategy.successors)
        self.effort = problem.effort()
        self.tests_early = strategy.goal_test == "generation"
        self.ages: dict[SearchNode, int] = {}
        self.families: dict[SearchNode, list[SearchNode]] = {}
        self.goals: dict[SearchNode, Turn | None] = {}
        self.order_matters = False

    def explore(self) -> AllRuns:
        """Breadth-first, so each path comes with a short run."""
        root = self.new_node(self.problem.initial(), None, "", 0)
        is_remembered = self.strategy.duplicates in ("discard", "cheaper")
        first = _Moment(frozenset([root]), frozenset([(root.state, 0)] if is_remembered else []))
        queue: deque[tuple[_Moment, Turn | None]] = deque([(first, None)])
        if self.tests_early and self.problem.is_goal(root.state):
            self.goals[root] = None
            queue.clear()
        seen, may_fail = {first}, False
        while queue:
            moment, last = queue.popleft()
            if not moment.frontier or moment.expansions == self.strategy.expansions:
                may_fail = True
                continue
            for turn, outcome in self.choices(moment, last):
                if isinstance(outcome, SearchNode):
                    self.goals.setdefault(outcome, turn)
                elif outcome not in seen:
                    seen.add(outcome)
                    queue.append((outcome, turn))
        meets_repeats = len({node.state for node in self.ages}) < len(self.ages)
        return AllRuns(self.returned(), may_fail, meets_repeats, self.order_matters)

    def choices(
        self, moment: _Moment, last: Turn | None
    ) -> list[tuple[Turn, _Moment | SearchNode]]:
        """Each turn that may come next, with the moment or the goal that it leads to."""
        priority = self.strategy.algorithm.priority
        least = min(map(priority, moment.frontier))
        tied = sorted(
            (node for node in moment.frontier if priority(node) == least), key=self.ages.__getitem__
        )
        found = []
        for node in tied:
            outcome = self.take(moment, node)
            choice = Turn(node, tied, last), outcome
            is_dead_end = isinstance(outcome, _Moment) and outcome.frontier < moment.frontier
            # A node that adds nothing may as well go first, unless expansions are scarce.
            if is_dead_end and self.strategy.expansions is None:
                return [choice]
            found.append(choice)
        return found

    def take(self, moment: _Moment, node: SearchNode) -> _Moment | SearchNode:
        """One step, under the rules of `duplicates.POLICIES`."""
        size = len(moment.frontier) + len(moment.memory)
        self.budget.spend(1 + size // _ENTRIES_PER_NODE)
        if not self.tests_early and self.problem.is_goal(node.state):
            return node
        if node.depth == self.strategy.depth:
            return moment._replace(frontier=moment.frontier - {node})
        rule = self.strategy.duplicates
        frontier, memory = set(moment.frontier - {node}), dict(moment.memory)
        if rule == "expanded":
            memory[node.state] = 0
            frontier = {other for other in frontier if other.state != node.state}
        for child in self.children(node):
            if self.is_dropped(child, node, memory):
                continue
            if self.tests_early and self.problem.is_goal(child.state):
                return child
            if rule == "cheaper" and child.state in memory:
                frontier = {other for other in frontier if other.state != child.state}
            if rule in ("discard", "cheaper"):
                memory[child.state] = child.g if rule == "cheaper" else 0
            frontier.add(child)
        expansions = 0 if self.strategy.expansions is None else moment.expansions + 1
        return _Moment(frozenset(frontier), frozenset(memory.items()), expansions)

    def is_dropped(self, child: SearchNode, parent: SearchNode, memory: dict[State, Exact]) -> bool:
        if self.strategy.duplicates == "path":
            self.budget.spend(operations=child.depth)
            return any(ancestor.state == child.state for ancestor in parent.path())
        if self.strategy.duplicates == "cheaper":
            return child.state in memory and child.g >= memory[child.state]
        return child.state in memory

    def children(self, node: SearchNode) -> list[SearchNode]:
        """A node for each successor, whether or not a run keeps it."""
        if node not in self.families:
            check_exact(node.g)
            moves = self.successors(node.state)
            self.budget.spend(operations=self.effort)
            states = [state for _, state, _ in moves]
            has_rival_goals = self.tests_early and sum(map(self.problem.is_goal, states)) > 1
            self.order_matters |= has_rival_goals or len(set(states)) < len(states)
            self.families[node] = [
                self.new_node(state, node, action, node.g + cost) for action, state, cost in moves
            ]
        self.budget.spend(len(self.families[node]))
        return self.families[node]

    def new_node(
        self, state: State, parent: SearchNode | None, action: str, g: Exact
    ) -> SearchNode:
        node = SearchNode(state, parent, action, g)
        if self.strategy.algorithm.informed:
            self.budget.spend(operations=self.problem.estimate_effort())
            assert self.problem.estimate
            node.h = self.problem.estimate(state)
        self.ages[node] = len(self.ages)
        return node

    def returned(self) -> list[Returned]:
        """In alphabetical order. Paths through the same states count as one."""
        by_states: dict[tuple[State, ...], Returned] = {}
        for goal, last in self.goals.items():
            turns = []
            while last:
                turns.append(last)
                last = last.before
            self.budget.spend(operations=len(turns))
            states = tuple(node.state for node in goal.path())
            by_states.setdefault(states, Returned(goal, turns[::-1]))
        in_order = sorted(by_states, key=lambda path: list(map(self.problem.alphabetical, path)))
        return [by_states[states] for states in in_order]
