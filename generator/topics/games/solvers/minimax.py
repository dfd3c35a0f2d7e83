"""Exact game values, and the game tree. Minimax is expectiminimax on a game without chance."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from generator.core.limits import Budget, Limits, check_exact
from generator.core.numbers import Number
from generator.topics.games.problem import Game, Move, Player, State

_OPERATIONS_PER_MOVE = 8


def remedy(depth: int | None) -> str:
    return "set `depth`" if depth is None else "lower `depth`"


def backed_up(player: Player, moves: Sequence[Move], values: Sequence[Number]) -> Number:
    if player == "chance":
        mean: Number = 0
        for move, value in zip(moves, values, strict=True):
            check_exact(mean := mean + (move.chance or 0) * value)
        return mean
    return max(values) if player == "max" else min(values)


class Evaluator:
    """Values of states, each worked out once. `left` is the players' moves before the depth limit, or None."""

    def __init__(self, game: Game, depth: int | None, budget: Budget) -> None:
        self.game = game
        self.depth = depth
        self.budget = budget
        self.known: dict[tuple[Hashable, int | None], Number] = {}

    @cached_property
    def without_chance(self) -> Evaluator:
        """Values the states at the depth limit. Its work does not depend on `depth`, so its remedy is another."""
        return Evaluator(
            self.game.without_chance(), None, Budget(self.budget.limits, "give a smaller game")
        )

    def branches(self, state: State, left: int | None) -> tuple[Sequence[Move], int | None]:
        """The moves to search from a state, and the depth left after them. Chance takes no depth."""
        if self.game.player(state) == "chance" or left is None:
            return self.game.moves(state), left
        return self.game.moves(state) if left else (), left - 1

    def leaf(self, state: State) -> Number:
        if not self.game.moves(state):
            return self.game.utility(state, self.depth is not None)
        static = self.game.evaluate(state)
        return self.without_chance.value(state, None) if static is None else static

    def value(self, state: State, left: int | None) -> Number:
        key = self.game.value_key(state), left
        if key not in self.known:
            moves, left = self.branches(state, left)
            self.budget.spend(1, _OPERATIONS_PER_MOVE * len(moves))
            values = []
            for move in moves:  # a comprehension would double the depth of the recursion
                values.append(self.value(move.state, left))
            self.known[key] = (
                backed_up(self.game.player(state), moves, values) if moves else self.leaf(state)
            )
        return self.known[key]


class Position:
    """A node of a game tree. `index` is its place among its parent's children, from 1."""

    def __init__(
        self, state: State, left: int | None, parent: Position | None, index: int, move: Move | None
    ) -> None:
        self.state = state
        self.depth_left = left
        self.parent = parent
        self.index = index
        self.move = move
        self.children: list[Position] = []

    @property
    def address(self) -> str:
        indices, node = [], self
        while node.parent:
            indices.append(str(node.index))
            node = node.parent
        return ".".join(reversed(indices))

    def walk(self) -> Iterator[Position]:
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack += reversed(node.children)


def game_tree(evaluator: Evaluator, limits: Limits) -> Position:
    root = Position(evaluator.game.initial(), evaluator.depth, None, 0, None)
    size = 1
    for node in root.walk():
        moves, left = evaluator.branches(node.state, node.depth_left)
        if (size := size + len(moves)) > limits.tree:
            raise limits.past_tree(
                f"{remedy(evaluator.depth)}, or ask only for `value` or `best-move`, which need no tree"
            )
        node.children = [
            Position(move.state, left, node, i, move) for i, move in enumerate(moves, 1)
        ]
    return root
