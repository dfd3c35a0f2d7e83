"""Searches that keep only their best few nodes: hill climbing and beam search."""

from __future__ import annotations

from collections import defaultdict

from generator.core.limits import Budget
from generator.topics.search.problem import SearchProblem
from generator.topics.search.solvers.best_first import BestFirst, Round, Strategy, in_turn
from generator.topics.search.solvers.frontier import SearchNode


class Selective(BestFirst):
    """A search that sees all its candidates before any of them joins the frontier."""

    def children(self, node: SearchNode) -> list[SearchNode]:
        """Expand a node."""
        assert self.estimate
        children = list(self.duplicates.children(node, self.open(node)))
        for child in children:
            child.h = self.estimate(child.state)
        self.nodes += children
        return children


class HillClimbing(Selective):
    """Moves to the best neighbor that it has not visited, if that is good enough."""

    def expand(self, node: SearchNode) -> None:
        neighbors = in_turn(self.problem, self.strategy, self.children(node))
        if neighbors and self.accepts(node, neighbors[0]):
            self.frontier.push(neighbors.pop(0))
        for neighbor in neighbors:
            neighbor.fate, neighbor.departed = "passed over", node.departed

    def accepts(self, node: SearchNode, neighbor: SearchNode) -> bool:
        """Whether a move is allowed."""
        return neighbor.h < node.h or (self.strategy.sideways and neighbor.h == node.h)


class Beam(Selective):
    """Expands a whole level, and then keeps the best of its children."""

    def __init__(self, problem: SearchProblem, strategy: Strategy, budget: Budget) -> None:
        super().__init__(problem, strategy, budget)
        self.candidates: list[SearchNode] = []

    def expand(self, node: SearchNode) -> None:
        self.candidates += self.children(node)
        if not self.frontier.priorities:
            self.begin_level()

    def begin_level(self) -> None:
        """Prune the candidates. A goal among those that are kept goes before all others."""
        ranked = in_turn(self.problem, self.strategy, self.candidates)
        kept = ranked[: self.strategy.width]
        for node in ranked[len(kept) :]:
            node.fate, node.departed = "pruned", len(self.taken)
        goal = next((node for node in kept if self.problem.is_goal(node.state)), None)
        for node in self.candidates:
            if node.fate == "waiting" and goal in (None, node):
                self.frontier.push(node)
        self.candidates = []


def ranked_levels(
    problem: SearchProblem, strategy: Strategy, round_: Round
) -> list[list[SearchNode]]:
    """The candidates for each level of a beam, best first, but for a level that is unfinished."""
    by_depth: dict[int, list[SearchNode]] = defaultdict(list)
    for node in round_.nodes:
        by_depth[node.depth].append(node)
    levels = []
    for nodes in by_depth.values():
        levels.append(in_turn(problem, strategy, nodes))
        if any(node.fate == "waiting" for node in nodes):
            break
    return levels
