"""Alpha-beta, keeping what it knew at each node."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.numbers import INFINITY, Number
from generator.core.records import NamedTuple
from generator.topics.games.problem import Move, Player
from generator.topics.games.solvers.minimax import Evaluator, Position, backed_up

_OPERATIONS_PER_VISIT = 24
_OPERATIONS_PER_MOVE = 4


class Strategy(NamedTuple):
    """The keys of `solve` that steer the search."""

    window: tuple[Number, Number] = (-INFINITY, INFINITY)
    prune_on_equal: bool = True
    direction: str = "left-to-right"


class Bound(NamedTuple):
    """Alpha or beta, with the node that set it: None for the starting window."""

    value: Number
    source: Visit | None = None


class Visit(Position):
    """A node that the search reached. Its children are those visited, in the order of the visits.

    `alphas` and `betas` are the successive bounds at this node, and `value` is what it returned.
    The leaves seen prove no more than that its true value is from `low` to `high`.
    """

    alphas: list[Number]
    betas: list[Number]
    value: Number
    low: Number
    high: Number


class Cutoff(NamedTuple):
    """The children that a node skipped, by their indices, because of a `bound` of this `kind`."""

    node: Visit
    skipped: list[int]
    kind: str
    bound: Bound

    @property
    def arc(self) -> str:
        """The address of the first child skipped."""
        return f"{self.node.address}.{self.skipped[0]}".lstrip(".")


class Trace(NamedTuple):
    """`visits` are in the order of entry. At `ties`, the rule for equality decided a cut-off."""

    visits: list[Visit]
    cutoffs: list[Cutoff]
    ties: list[Visit]


def alpha_beta(evaluator: Evaluator, strategy: Strategy, until_cutoff: bool = False) -> Trace:
    """With `until_cutoff` it ends at its first cut-off, and the nodes above that have no values."""
    search = _Search(evaluator, strategy, until_cutoff)
    alpha, beta = strategy.window
    search.visit(Visit(evaluator.game.initial(), evaluator.depth), Bound(alpha), Bound(beta))
    return search.trace


class _Search:
    """Alpha-beta while it runs."""

    def __init__(self, evaluator: Evaluator, strategy: Strategy, until_cutoff: bool) -> None:
        self.evaluator = evaluator
        self.strategy = strategy
        self.until_cutoff = until_cutoff
        self.trace = Trace([], [], [])

    def visit(self, node: Visit, alpha: Bound, beta: Bound) -> None:
        """Search below a node, and give it its values.

        Only this method recurses, so that the longest game stays within Python's limit on that.
        """
        moves, depth_below = self.enter(node, alpha, beta)
        if not moves:
            node.value = node.low = node.high = self.evaluator.leaf(node.state)
            return
        player = self.evaluator.game.player(node.state)
        if player == "chance":
            # An average needs every outcome exactly.
            alpha, beta = Bound(-INFINITY), Bound(INFINITY)
        waiting = self.order(moves)
        children: list[Visit] = []
        while waiting:
            index = waiting.pop(0)
            move = moves[index - 1]
            child = Visit(move.state, depth_below, node, index, move)
            children.append(child)
            self.visit(child, alpha, beta)
            if self.until_cutoff and self.trace.cutoffs:
                return
            if player == "max":
                if child.value > alpha.value:
                    alpha = Bound(child.value, node)
                    node.alphas.append(child.value)
                if waiting and self.prunes(node, child.value, beta.value):
                    self.trace.cutoffs.append(Cutoff(node, waiting, "beta", beta))
                    break
            elif player == "min":
                if child.value < beta.value:
                    beta = Bound(child.value, node)
                    node.betas.append(child.value)
                if waiting and self.prunes(node, alpha.value, child.value):
                    self.trace.cutoffs.append(Cutoff(node, waiting, "alpha", alpha))
                    break
        _back_up(node, player, moves, children)

    def enter(self, node: Visit, alpha: Bound, beta: Bound) -> tuple[Sequence[Move], int | None]:
        """Record the arrival at a node, and find its branches."""
        self.trace.visits.append(node)
        node.alphas, node.betas = [alpha.value], [beta.value]
        moves, depth_below = self.evaluator.branches(node.state, node.depth_left)
        operations = _OPERATIONS_PER_VISIT + _OPERATIONS_PER_MOVE * len(moves)
        self.evaluator.budget.spend(1, operations + self.evaluator.game.effort(node.state))
        return moves, depth_below

    def order(self, moves: Sequence[Move]) -> list[int]:
        """The children's indices, in the order in which they are visited."""
        indices = list(range(1, len(moves) + 1))
        if self.strategy.direction == "right-to-left":
            indices.reverse()
        return indices

    def prunes(self, node: Visit, for_max: Number, for_min: Number) -> bool:
        """Whether what MAX is sure of has passed what MIN is sure of."""
        if for_max == for_min:
            self.trace.ties.append(node)
            return self.strategy.prune_on_equal
        return for_max > for_min


def _back_up(node: Visit, player: Player, moves: Sequence[Move], children: list[Visit]) -> None:
    """Give a node the children that were visited, and the values that follow from theirs."""
    node.children += children
    seen = [moves[child.index - 1] for child in children]
    lows = [child.low for child in children]
    highs = [child.high for child in children]
    if len(children) < len(moves):
        # A child that was skipped could have any value.
        lows.append(-INFINITY)
        highs.append(INFINITY)
    node.value = backed_up(player, seen, [child.value for child in children])
    node.low = backed_up(player, seen, lows)
    node.high = backed_up(player, seen, highs)
