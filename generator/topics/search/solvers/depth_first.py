"""Depth-first search that generates each child only when it turns to it."""

from __future__ import annotations

from collections.abc import Iterator

from generator.core.limits import Budget
from generator.topics.search.problem import SearchProblem, Successor
from generator.topics.search.solvers.best_first import BestFirst, Outcome, Round, Strategy
from generator.topics.search.solvers.frontier import SearchNode


class OneByOne(BestFirst):
    """Each step ends by generating the node for the next, so no other node ever waits."""

    def __init__(self, problem: SearchProblem, strategy: Strategy, budget: Budget) -> None:
        super().__init__(problem, strategy, budget)
        # The current branch, each node with the moves that it has yet to try.
        self.branch: list[tuple[SearchNode, Iterator[Successor]]] = []
        self.met = [self.root]

    def expand(self, node: SearchNode) -> SearchNode | None:
        moves = list(self.open(node))
        if self.strategy.ties == "newest":
            moves.reverse()
        elif self.strategy.ties == "alphabetical":
            moves.sort(key=lambda move: self.problem.alphabetical(move[1]))
        self.branch.append((node, iter(moves)))
        return self.generate_next()

    def leave_at_limit(self, node: SearchNode) -> SearchNode | None:
        super().leave_at_limit(node)
        return self.generate_next()

    def generate_next(self) -> SearchNode | None:
        """Try moves, backing up as they run out, until one gives a node that waits, or a goal."""
        while self.branch and not self.frontier.priorities:
            parent, moves = self.branch[-1]
            move = next(moves, None)
            if move is None:
                self.branch.pop()
                continue
            child = self.arrival(parent, move)
            self.met.append(child)
            if child.fate != "repeat" and self.admit(child):
                return child
        return None

    def arrival(self, parent: SearchNode, move: Successor) -> SearchNode:
        """The node that a move leads to. It is a "repeat" if the rule for duplicates drops it."""
        child = next(self.duplicates.children(parent, [move]), None)
        if child is None:
            action, state, cost = move
            child = SearchNode(state, parent, action, parent.g + cost)
            child.fate = "repeat"
            child.h = self.estimate(state) if self.estimate else 0
        child.born = len(self.taken)
        return child

    def finish(self, outcome: Outcome, goal: SearchNode | None = None) -> Round:
        return super().finish(outcome, goal)._replace(met=self.met)
