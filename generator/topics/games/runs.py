"""The traces of one game under one method, each worked out when it is first needed."""

from __future__ import annotations

from functools import cached_property

from generator.contract.case import Case
from generator.contract.marks import SMALL_TREE
from generator.core.errors import LimitError, SheetError
from generator.core.limits import Budget
from generator.core.numbers import Number, fraction
from generator.topics.games.method import GameMethod
from generator.topics.games.players import Worth, mover
from generator.topics.games.problem import Game, GameMove, State
from generator.topics.games.solvers import alphabeta, minimax
from generator.topics.games.solvers.alphabeta import Visit
from generator.topics.games.solvers.minimax import Evaluator, Position


class GameRuns(Case[Game, GameMethod]):
    """All of a game's case that its figure is drawn from."""

    @property
    def prunes(self) -> bool:
        """Whether the algorithm is alpha-beta."""
        return self.method.algorithm == "alpha-beta"

    @property
    def reorders(self) -> bool:
        """Whether the search takes children in an order of its own, which its figure shows."""
        return self.prunes and self.method.direction == "best-first"

    def unlimited(self) -> GameRuns:
        """The same game under no method, and so with no depth limit."""
        return GameRuns(self.problem, GameMethod({}), self.limits)

    def new_evaluator(self) -> Evaluator:
        """One with a budget of its own."""
        budget = Budget(self.limits, minimax.remedy(self.method.depth))
        return Evaluator(self.problem, self.method.depth, budget)

    @cached_property
    def evaluator(self) -> Evaluator:
        evaluator = self.new_evaluator()
        if self.method.bounds and not self.problem.letter:
            self.refuse_leaves_outside(self.method.bounds, evaluator)
        return evaluator

    def refuse_leaves_outside(self, bounds: tuple[Number, Number], evaluator: Evaluator) -> None:
        """One such leaf, even one that is pruned, would make the search's claims false."""
        evaluator.value(self.problem.initial(), self.method.depth)
        # No node is worth less than the least leaf, or more than the greatest.
        least, most = min(evaluator.known.values()), max(evaluator.known.values())
        low, high = bounds
        if least < low or high < most:
            fault = f"the leaves run from {fraction(least)} to {fraction(most)}"
            remedy = "widen `bounds` to hold them all"
            raise SheetError([self.method.wrong("bounds", f"{fault}; {remedy}")])

    def search(self, until_cutoff: bool) -> alphabeta.Trace:
        """A run of alpha-beta, with a budget of its own."""
        evaluator = self.new_evaluator()
        if self.method.bounds or self.reorders:
            # These need every value: to check the bounds, or to sort by.
            evaluator.known = self.evaluator.known
        return alphabeta.alpha_beta(evaluator, self.method.strategy(), until_cutoff)

    @cached_property
    def tree(self) -> Position:
        return minimax.game_tree(self.evaluator, self.limits)

    @cached_property
    def is_small(self) -> bool:
        """Whether the tree is small enough to be drawn without being asked for."""
        return self.tree_within(SMALL_TREE) is not None

    def tree_within(self, most: int) -> Position | None:
        """A tree of its own, unless that would have more nodes than this."""
        limits = self.limits._replace(tree=min(most, self.limits.tree))
        try:
            return minimax.game_tree(self.evaluator, limits)
        except LimitError:
            return None

    def leaves(self) -> list[Position]:
        """The tree's leaves, from left to right."""
        return [position for position in self.tree.walk() if not position.children]

    def exact(self, position: Position) -> Worth:
        """A node's backed-up value."""
        return self.evaluator.value(position.state, position.depth_left)

    def options(self, state: State, depth_left: int | None) -> list[tuple[GameMove, Worth]]:
        """The moves from a state, each with its exact value."""
        moves, below = self.evaluator.branches(state, depth_left)
        return [(move, self.evaluator.value(move.state, below)) for move in moves]

    @cached_property
    def root(self) -> Position:
        """Without its children, so that it serves for a game of any size."""
        return Position(self.problem.initial(), self.method.depth)

    @property
    def root_value(self) -> Worth:
        return self.exact(self.root)

    def moves_from(self, node: Position) -> list[tuple[GameMove, Worth]]:
        """Each with its exact value."""
        return self.remember(
            (node.state, node.depth_left), lambda: self.options(node.state, node.depth_left)
        )

    def best_moves(self, node: Position) -> list[int]:
        """Their positions, from 1. Nobody chooses at a chance node or a median node."""
        player = self.problem.player(node.state)
        if player not in ("max", "min"):
            return []
        gains = [self.to_mover(node, value) for _, value in self.moves_from(node)]
        best = (max if player == "max" else min)(gains, default=None)
        return [number for number, gain in enumerate(gains, 1) if gain == best]

    def to_mover(self, node: Position, value: Worth) -> Worth:
        """As much of a value as the player at a node cares about."""
        number = mover(self.problem, node.state)
        return value[number - 1] if number else value

    @cached_property
    def pruning(self) -> alphabeta.Trace:
        """The whole run of alpha-beta."""
        return self.search(until_cutoff=False)

    @cached_property
    def first_cutoff(self) -> alphabeta.Cutoff | None:
        """This needs only the start of the run, so it serves for a game of any size."""
        return next(iter(self.search(until_cutoff=True).cutoffs), None)

    def skipped(self, cutoff: alphabeta.Cutoff) -> list[Position]:
        """The children that a cut-off skips, in the order in which they would have come."""
        parent = cutoff.node
        moves, below = self.evaluator.branches(parent.state, parent.depth_left)
        skipped = ((index, moves[index - 1]) for index in cutoff.skipped)
        return [Position(move.state, below, parent, index, move) for index, move in skipped]

    @cached_property
    def pruned(self) -> dict[Position, None]:
        """The nodes that alpha-beta never visits, in reading order."""
        reached = self.visits_in(self.tree)
        return dict.fromkeys(node for node in self.tree.walk() if node not in reached)

    def visits_in(self, tree: Position) -> dict[Position, Visit]:
        """The nodes of this game's whole tree that alpha-beta reached."""
        positions: dict[Position, Position] = {}
        for visit in self.pruning.visits:
            if visit.parent:
                positions[visit] = positions[visit.parent].children[visit.index - 1]
            else:
                positions[visit] = tree
        return {positions[visit]: visit for visit in self.pruning.visits}
