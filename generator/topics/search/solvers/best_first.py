"""One engine for every state-space search. An algorithm is a priority and a duplicate policy."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal

from generator.core.errors import LimitError
from generator.core.limits import Budget, check_exact
from generator.core.numbers import Number
from generator.core.records import NamedTuple
from generator.topics.search.problem import SearchProblem, State, Successor
from generator.topics.search.solvers.duplicates import POLICIES, Loss
from generator.topics.search.solvers.frontier import Frontier, Priority, SearchNode

Outcome = Literal["goal", "exhausted", "stopped"]


class Algorithm(NamedTuple):
    """The node of least `priority` goes first, and `measure` is the number that pages show.

    `duplicates` is its usual policy. It is `informed` if it needs a heuristic, `weighs_costs` if
    it aims at a cheapest path, and `deepens` if it runs again under ever greater limits.
    One that `selects` gives up all but its best nodes, by the rule of that name.
    """

    priority: Callable[[SearchNode], Priority]
    measure: Literal["f", "g", "h", "depth"]
    duplicates: str
    informed: bool = False
    weighs_costs: bool = False
    deepens: bool = False
    selects: Literal["", "neighbor", "level"] = ""


class Strategy(NamedTuple):
    """An algorithm, and the other keys of `solve`. IDA* sets `f_limit` for each of its rounds."""

    algorithm: Algorithm
    duplicates: str
    ties: str = "oldest"
    successors: str = "listed"
    goal_test: str = "removal"
    expansions: int | None = None
    depth: int | None = None
    children: str = "together"
    sideways: bool = False
    width: int | None = None
    f_limit: Number | None = None


class Round(NamedTuple):
    """One search from the start, under a depth `limit`, and in IDA* an `f_limit`.

    `nodes` are all that were generated, oldest first. `taken` are those taken from the frontier.
    If children come one by one, `met` has the repeats that were dropped too, each in its place.
    """

    limit: int | None
    nodes: list[SearchNode]
    taken: list[SearchNode]
    outcome: Outcome
    goal: SearchNode | None
    loss: Loss | None
    f_limit: Number | None = None
    met: Sequence[SearchNode] = ()

    @property
    def cut_short(self) -> bool:
        """Whether the depth limit kept a node from being expanded."""
        return any(node.fate == "at limit" for node in self.taken)

    def expanded(self) -> list[SearchNode]:
        """The nodes whose successors were generated, in that order."""
        return [node for node in self.taken if node.order]

    def cut_off(self) -> list[SearchNode]:
        """The nodes whose f is above the limit, oldest first."""
        return [node for node in self.nodes if node.fate == "cut off"]


def successors_in_order(
    problem: SearchProblem, order: str
) -> Callable[[State], Sequence[Successor]]:
    """The problem's successor function, under a value of the setting `successors`."""

    def backwards(state: State) -> list[Successor]:
        return list(reversed(problem.successors(state)))

    def by_name(state: State) -> list[Successor]:
        return sorted(
            problem.successors(state),
            key=lambda move: problem.alphabetical(move[1]),
            reverse=order == "reverse-alphabetical",
        )

    if order == "listed":
        return problem.successors
    if order == "reversed":
        return backwards
    return by_name


def in_turn(
    problem: SearchProblem, strategy: Strategy, oldest_first: list[SearchNode]
) -> list[SearchNode]:
    """Nodes in the order in which a frontier would give them up."""
    nodes = oldest_first
    if strategy.ties == "alphabetical":
        nodes = sorted(nodes, key=lambda node: problem.alphabetical(node.state))
    elif strategy.ties == "newest":
        nodes = nodes[::-1]
    return sorted(nodes, key=strategy.algorithm.priority)


class BestFirst:
    """One round of best-first search, while it runs."""

    def __init__(self, problem: SearchProblem, strategy: Strategy, budget: Budget) -> None:
        self.problem = problem
        self.strategy = strategy
        self.budget = budget
        self.successors = successors_in_order(problem, strategy.successors)
        self.effort = problem.effort()
        self.estimate_effort = problem.estimate_effort()
        self.estimate = problem.estimate if strategy.algorithm.informed else None
        self.tests_early = strategy.goal_test == "generation"
        self.f_limit = strategy.f_limit
        self.frontier = Frontier(problem, strategy.algorithm.priority, strategy.ties)
        self.root = SearchNode(problem.initial(), parent=None, action="", g=0)
        if self.estimate:
            self.root.h = self.estimate(self.root.state)
        self.duplicates = POLICIES[strategy.duplicates](self.root, budget)
        self.nodes = [self.root]
        self.taken: list[SearchNode] = []
        self.expansions = 0

    def run(self) -> Round:
        """Take nodes from the frontier and expand them, until the round ends."""
        frontier, taken, is_goal = self.frontier, self.taken, self.problem.is_goal
        if self.tests_early and is_goal(self.root.state):
            return self.finish("goal", self.root)
        frontier.push(self.root)
        most_expansions, depth_limit = self.strategy.expansions, self.strategy.depth
        # With the test in the `while`, Python 3.11 would leave this hot loop unoptimized.
        while True:
            if not frontier.priorities:
                return self.finish("exhausted")
            if self.expansions == most_expansions:
                return self.finish("stopped")
            node = frontier.pop()
            if node.fate == "replaced":
                continue
            node.departed = len(taken) + 1
            if self.duplicates.drops_on_removal(node):
                node.fate = "dropped"
                continue
            taken.append(node)
            if not self.tests_early and is_goal(node.state):
                return self.finish("goal", node)
            goal = self.leave_at_limit(node) if node.depth == depth_limit else self.expand(node)
            if goal:
                return self.finish("goal", goal)

    def leave_at_limit(self, node: SearchNode) -> SearchNode | None:
        """The step for a node that is too deep to expand. It returns what `expand` does."""
        node.fate = "at limit"
        return None

    def expand(self, node: SearchNode) -> SearchNode | None:
        """Put a node's children on the frontier. An early goal test may end this with a goal."""
        for child in self.duplicates.children(node, self.open(node)):
            if self.admit(child):
                return child
        return None

    def open(self, node: SearchNode) -> Sequence[Successor]:
        """Count a node as expanded, and give its moves."""
        self.expansions += 1
        node.fate, node.order = "expanded", self.expansions
        self.duplicates.note_expansion(node)
        check_exact(node.g)
        moves = self.successors(node.state)
        try:
            self.budget.spend(len(moves), self.effort)
        except LimitError as error:
            raise _with_cause(error, self.problem, node) from None
        return moves

    def admit(self, child: SearchNode) -> bool:
        """Let a new node wait, unless it is cut off. True if it is a goal that ends the search."""
        if self.estimate:
            if self.estimate_effort:
                self.budget.spend(operations=self.estimate_effort)
            child.h = self.estimate(child.state)
        self.nodes.append(child)
        if self.f_limit is not None and child.f > self.f_limit:
            child.fate, child.departed = "cut off", child.born
        elif self.tests_early and self.problem.is_goal(child.state):
            return True
        else:
            self.frontier.push(child)
        return False

    def finish(self, outcome: Outcome, goal: SearchNode | None = None) -> Round:
        """The trace of this round."""
        if goal:
            goal.fate = "goal"
        limit, loss = self.strategy.depth, self.duplicates.loss
        return Round(limit, self.nodes, self.taken, outcome, goal, loss, self.f_limit)


def _with_cause(error: LimitError, problem: SearchProblem, node: SearchNode) -> LimitError:
    """Say why the search ran on, if that is known."""
    if problem.impossible():
        return LimitError(f"{error}. No goal can be reached: ask for `path` to see why")
    seen = set()
    for ancestor in node.path():
        if ancestor.state in seen:
            loop = f"It goes round in a loop through {problem.label(ancestor.state)}"
            return LimitError(f"{error}. {loop}, which `duplicates: path` would stop")
        seen.add(ancestor.state)
    return error
