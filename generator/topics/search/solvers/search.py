"""One engine for every state-space search. An algorithm is a priority and a default rule for duplicates."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from generator.core.errors import LimitError
from generator.core.limits import Budget, Limits, check_exact
from generator.core.numbers import Exact, Number
from generator.topics.search.problem import SearchProblem, State, Successor
from generator.topics.search.solvers.frontier import Frontier, SearchNode

Outcome = Literal["goal", "exhausted", "stopped"]


class Algorithm(NamedTuple):
    priority: Callable[[SearchNode], Number]
    measure: Literal["f", "g", "h", "depth"]  # what the priority is
    duplicates: str
    informed: bool = False
    weighs_costs: bool = False
    deepens: bool = False


def _deepest(node: SearchNode) -> int:
    return -node.depth


ALGORITHMS = {
    "astar": Algorithm(attrgetter("f"), "f", "cheaper", informed=True, weighs_costs=True),
    "greedy": Algorithm(attrgetter("h"), "h", "discard", informed=True),
    "uniform-cost": Algorithm(attrgetter("g"), "g", "cheaper", weighs_costs=True),
    "bfs": Algorithm(attrgetter("depth"), "depth", "discard"),
    "dfs": Algorithm(_deepest, "depth", "expanded"),
    "depth-limited": Algorithm(_deepest, "depth", "path"),
    "iterative-deepening": Algorithm(_deepest, "depth", "path", deepens=True),
}


class Strategy(NamedTuple):
    algorithm: Algorithm
    duplicates: str
    ties: str = "oldest"
    successors: str = "listed"
    goal_test: str = "removal"
    expansions: int | None = None
    depth: int | None = None


class Loss(NamedTuple):
    """A cheaper arrival that was dropped as a duplicate."""

    state: State
    g: Exact
    kept: Exact


class Round(NamedTuple):
    """One search from the start. Only iterative deepening has several."""

    limit: int | None
    nodes: list[SearchNode]  # oldest first
    taken: list[SearchNode]
    outcome: Outcome
    goal: SearchNode | None
    loss: Loss | None

    @property
    def cut_short(self) -> bool:
        return any(node.fate == "at limit" for node in self.taken)

    def expanded(self) -> list[SearchNode]:
        return [node for node in self.taken if node.order]


def search(problem: SearchProblem, strategy: Strategy, limits: Limits) -> list[Round]:
    bounded = strategy.expansions is not None or strategy.depth is not None
    budget = Budget(
        limits, f"{'stop it sooner with' if bounded else 'set'} `expansions` or `depth`"
    )
    if not strategy.algorithm.deepens:
        return [_round(problem, strategy, budget)]
    rounds: list[Round] = []
    left = strategy.expansions
    while True:
        rounds.append(
            last := _round(problem, strategy._replace(depth=len(rounds), expansions=left), budget)
        )
        if last.outcome != "exhausted" or not last.cut_short or last.limit == strategy.depth:
            return rounds
        if left is not None:
            left -= len(last.expanded())


def successors_in_order(
    problem: SearchProblem, order: str
) -> Callable[[State], Sequence[Successor]]:
    if order == "listed":
        return problem.successors
    if order == "reversed":
        return lambda state: problem.successors(state)[::-1]
    return lambda state: sorted(
        problem.successors(state),
        key=lambda move: problem.alphabetical(move[1]),
        reverse=order != "alphabetical",
    )


class _Branch:
    """The states from the root to one node. Moving it to a nearby node is cheap, however deep both are."""

    def __init__(self, budget: Budget) -> None:
        self.nodes: list[SearchNode] = []
        self.states: set[State] = set()
        self.budget = budget

    def holds(self, state: State, tip: SearchNode) -> bool:
        if tip.parent and tip.parent.state == state:
            return True
        climbed: list[SearchNode] = []
        node: SearchNode | None = tip
        while node and not (node.depth < len(self.nodes) and self.nodes[node.depth] is node):
            climbed.append(node)
            node = node.parent
        while len(self.nodes) > (node.depth + 1 if node else 0):
            self.states.remove(self.nodes.pop().state)
        self.nodes += reversed(climbed)
        self.states.update(node.state for node in climbed)
        self.budget.spend(operations=len(climbed))
        return state in self.states


def _round(problem: SearchProblem, strategy: Strategy, budget: Budget) -> Round:
    algorithm, duplicates, ties, order, goal_test, most_expansions, limit = strategy
    successors, is_goal, effort = (
        successors_in_order(problem, order),
        problem.is_goal,
        problem.effort(),
    )
    estimate = problem.estimate if algorithm.informed else None
    early = goal_test == "generation"
    frontier, branch = Frontier(algorithm.priority, ties, problem.alphabetical), _Branch(budget)

    start = problem.initial()
    root = SearchNode(start, None, "", 0, estimate(start) if estimate else 0, 0, 0)
    nodes, expansions, loss = [root], 0, None
    taken: list[SearchNode] = []
    # The node that stands for each state: under `expanded` once it is expanded, otherwise once it is generated.
    known: dict[State, SearchNode] = {} if duplicates in ("keep", "expanded") else {start: root}
    remember = duplicates in ("path", "discard", "cheaper")

    def finish(outcome: Outcome, goal: SearchNode | None = None) -> Round:
        if goal:
            goal.fate = "goal"
        return Round(limit, nodes, taken, outcome, goal, loss)

    if early and is_goal(start):
        return finish("goal", root)
    frontier.push(root)
    while frontier.priorities:
        if expansions == most_expansions:
            return finish("stopped")
        node = frontier.pop()
        if node.fate == "replaced":
            continue
        node.departed = step = len(taken) + 1
        if duplicates == "expanded" and node.state in known:
            node.fate = "dropped"
            if loss is None and node.g < known[node.state].g:
                loss = Loss(node.state, node.g, known[node.state].g)
            continue
        taken.append(node)
        if not early and is_goal(node.state):
            return finish("goal", node)
        if node.depth == limit:
            node.fate = "at limit"
            continue
        node.fate = "expanded"
        node.order = expansions = expansions + 1
        if duplicates == "expanded":
            known[node.state] = node
        check_exact(node.g)
        moves = successors(node.state)
        try:
            budget.spend(len(moves), effort)
        except LimitError as error:
            raise _with_cause(error, problem, node) from None
        for action, state, cost in moves:
            g = node.g + cost
            if old := known.get(state):
                if duplicates == "path":
                    if branch.holds(state, node):
                        continue
                elif g >= old.g:
                    continue
                elif duplicates != "cheaper":
                    loss = loss or Loss(state, g, old.g)
                    continue
                elif old.fate == "waiting":
                    old.fate, old.departed = "replaced", step
            child = SearchNode(
                state, node, action, g, estimate(state) if estimate else 0, node.depth + 1, step
            )
            nodes.append(child)
            if remember:
                known[state] = child
            if early and is_goal(state):
                return finish("goal", child)
            frontier.push(child)
    return finish("exhausted")


def _with_cause(error: LimitError, problem: SearchProblem, node: SearchNode) -> LimitError:
    """Say why the search ran on, if that is known."""
    if problem.impossible():
        return LimitError(f"{error}. No goal can be reached: ask for `path` to see why")
    seen = set()
    for step in node.path():
        if step.state in seen:
            loop = f"It goes round in a loop through {problem.label(step.state)}"
            return LimitError(f"{error}. {loop}, which `duplicates: path` would stop")
        seen.add(step.state)
    return error
