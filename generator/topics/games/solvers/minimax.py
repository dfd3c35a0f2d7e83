"""Exact game values, and the game tree. Minimax is expectiminimax on a game without chance.

`depth_left` is always the players' moves before the depth limit, or None if there is no limit.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property

from generator.core.limits import Budget, Limits, check_exact
from generator.core.numbers import Number
from generator.topics.games.players import NumberedGame, Worth
from generator.topics.games.problem import Game, GameMove, Player, State

_OPERATIONS_PER_MOVE = 8


def remedy(depth: int | None) -> str:
    """How to make a search of this depth smaller."""
    return "set `depth`" if depth is None else "lower `depth`"


def backed_up(player: Player, moves: Sequence[GameMove], values: Sequence[Number]) -> Number:
    """A node's value, from those of its children."""
    if player == "max":
        return max(values)
    if player == "min":
        return min(values)
    if player == "median":
        return _even_mean(middle(values))
    mean: Number = 0
    for move, value in zip(moves, values, strict=True):
        mean += (move.chance or 0) * value
        check_exact(mean)
    return mean


def middle(values: Sequence[Number]) -> list[Number]:
    """The middle one in order of size, or the middle two."""
    return sorted(values)[(len(values) - 1) // 2 : len(values) // 2 + 1]


def _even_mean(values: Sequence[Number]) -> Number:
    mean = sum(values) / Fraction(len(values))
    check_exact(mean)
    return mean


class Evaluator:
    """Values of states, each worked out once."""

    def __init__(self, game: Game, depth: int | None, budget: Budget) -> None:
        self.game = game
        self.depth = depth
        self.budget = budget
        self.known: dict[tuple[Hashable, int | None], Worth] = {}

    @cached_property
    def without_chance(self) -> Evaluator:
        """Values the states at the depth limit. A lower `depth` would not lessen its work."""
        budget = Budget(self.budget.limits, "give a smaller game")
        return Evaluator(self.game.without_chance(), None, budget)

    def branches(
        self, state: State, depth_left: int | None
    ) -> tuple[Sequence[GameMove], int | None]:
        """The moves to search from a state, and the depth after them. Chance takes no depth."""
        if depth_left is None or self.game.player(state) == "chance":
            return self.game.moves(state), depth_left
        if depth_left == 0:
            return (), 0
        return self.game.moves(state), depth_left - 1

    def leaf(self, state: State) -> Worth:
        """The value of a state where the game is over, or the search is at its limit."""
        if not self.game.moves(state):
            return self.game.utility(state, self.depth is not None)
        evaluation = self.game.evaluate(state)
        if evaluation is None:
            return self.without_chance.value(state, None)
        return evaluation

    def value(self, state: State, depth_left: int | None) -> Worth:
        """The expectiminimax value of a state."""
        key = self.game.value_key(state), depth_left
        if key in self.known:
            return self.known[key]
        moves, depth_below = self.branches(state, depth_left)
        self.budget.spend(1, _OPERATIONS_PER_MOVE * len(moves) + self.game.effort(state))
        # A comprehension would double the depth of the recursion.
        values = []
        for move in moves:
            values.append(self.value(move.state, depth_below))
        if moves:
            self.known[key] = self.back_up(state, moves, values)
        else:
            self.known[key] = self.leaf(state)
        return self.known[key]

    def back_up(self, state: State, moves: Sequence[GameMove], values: Sequence[Worth]) -> Worth:
        """A state's value, from those of its moves. Chance averages each player's utilities."""
        game, player = self.game, self.game.player(state)
        if share := game.random_share(state):
            return (1 - share) * backed_up(player, moves, values) + share * _even_mean(values)
        if not isinstance(values[0], tuple):
            return backed_up(player, moves, values)
        if player == "chance":
            return tuple(backed_up(player, moves, each) for each in zip(*values, strict=True))
        assert isinstance(game, NumberedGame)
        return game.choice(state, values)


class Position:
    """A node of a game tree. `index` is its place among its parent's children, from 1."""

    def __init__(
        self,
        state: State,
        depth_left: int | None,
        parent: Position | None = None,
        index: int = 0,
        move: GameMove | None = None,
    ) -> None:
        self.state = state
        self.depth_left = depth_left
        self.parent = parent
        self.index = index
        self.move = move
        self.children: list[Position] = []

    @property
    def address(self) -> str:
        """The indices from the root down, such as 1.2.2. The root's is empty."""
        return ".".join(str(node.index) for node in self.path()[1:])

    def path(self) -> list[Position]:
        """The nodes from the root down to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def walk(self) -> Iterator[Position]:
        """Depth-first, from left to right. A node may be given its children when it comes up."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += reversed(node.children)


def game_tree(evaluator: Evaluator, limits: Limits, top: Position | None = None) -> Position:
    """The whole tree down to the depth limit, or the part from `top` down, without values."""
    root = Position(evaluator.game.initial(), evaluator.depth)
    if top:
        root = Position(top.state, top.depth_left, top.parent, top.index, top.move)
    size = 1
    for node in root.walk():
        moves, depth_below = evaluator.branches(node.state, node.depth_left)
        size += len(moves)
        if size > limits.tree:
            no_tree = "ask only for `value` or `best-move`, which need no tree"
            raise limits.past_tree(f"{remedy(evaluator.depth)}, or {no_tree}")
        for index, move in enumerate(moves, 1):
            node.children.append(Position(move.state, depth_below, node, index, move))
    return root
