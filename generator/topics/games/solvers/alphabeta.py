"""Alpha-beta, keeping what it knew at each node."""

from __future__ import annotations

from collections.abc import Sequence

from generator.core.limits import check_exact
from generator.core.numbers import INFINITY, Exact, Number
from generator.core.records import NamedTuple
from generator.topics.games.problem import GameMove, Player
from generator.topics.games.solvers.minimax import Evaluator, Position, backed_up
from generator.topics.games.solvers.star1 import Interval, Term, Threshold, total

_OPERATIONS_PER_VISIT = 24
_OPERATIONS_PER_MOVE = 4

UNBOUNDED = (-INFINITY, INFINITY)


class Strategy(NamedTuple):
    """The keys of `solve` that steer the search. With `bounds`, it prunes at chance nodes too."""

    window: Interval = UNBOUNDED
    prune_on_equal: bool = True
    direction: str = "left-to-right"
    bounds: Interval | None = None

    @property
    def leaf_range(self) -> Interval:
        """All that is known of a node that has not been visited."""
        return self.bounds or UNBOUNDED

    @property
    def start(self) -> Interval:
        """Alpha and beta at the root: the part of the window that is within the bounds."""
        (alpha, beta), (low, high) = self.window, self.leaf_range
        return max(alpha, low), min(beta, high)


class Bound(NamedTuple):
    """Alpha or beta, with the node that set it: None for the starting window or a leaf bound.

    One that a chance node set has the `threshold` that it was worked out from.
    """

    value: Number
    source: Visit | None = None
    threshold: Threshold | None = None


class Visit(Position):
    """A node that the search reached. Its children are those visited, in the order of the visits.

    `alphas` and `betas` are the successive bounds at this node, and `value` is what it returned.
    The leaves seen prove no more than that its true value is from `low` to `high`. A chance node
    under bounds has such an interval after each outcome, in `intervals`.
    """

    intervals: Sequence[Interval] = ()
    alphas: list[Number]
    betas: list[Number]
    value: Number
    low: Number
    high: Number


class Cutoff(NamedTuple):
    """The children that a node skipped, by their indices, because of a `bound` of this `kind`.

    At a chance node, the `terms` add up to the most or the least that it can be worth.
    """

    node: Visit
    skipped: list[int]
    kind: str
    bound: Bound
    terms: Sequence[Term] = ()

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
    alpha, beta = strategy.start
    search.visit(Visit(evaluator.game.initial(), evaluator.depth), Bound(alpha), Bound(beta))
    return search.trace


def best_first(evaluator: Evaluator, node: Position) -> list[int]:
    """The indices of a node's children, from the best for its player. Chance has no preference."""
    moves, depth_below = evaluator.branches(node.state, node.depth_left)
    indices = list(range(1, len(moves) + 1))
    player = evaluator.game.player(node.state)
    if player != "chance":
        values = [evaluator.value(move.state, depth_below) for move in moves]
        indices.sort(key=lambda index: values[index - 1], reverse=player == "max")
    return indices


class _Search:
    """Alpha-beta while it runs."""

    def __init__(self, evaluator: Evaluator, strategy: Strategy, until_cutoff: bool) -> None:
        self.evaluator = evaluator
        self.strategy = strategy
        self.until_cutoff = until_cutoff
        self.trace = Trace([], [], [])

    def visit(self, node: Visit, alpha: Bound, beta: Bound) -> None:
        """Search below a node, and give it its values.

        A player's move takes one call, so that the longest game stays within Python's limit.
        """
        moves, depth_below = self.enter(node, alpha, beta)
        if not moves:
            node.value = node.low = node.high = self.evaluator.leaf(node.state)
            return
        player = self.evaluator.game.player(node.state)
        if player == "chance" and self.strategy.bounds:
            self.visit_outcomes(node, moves, depth_below, alpha, beta)
            return
        if player == "chance":
            # An average needs every outcome exactly.
            alpha, beta = Bound(-INFINITY), Bound(INFINITY)
        waiting = self.order(node, moves)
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
        _back_up(node, player, moves, children, self.strategy.leaf_range)

    def visit_outcomes(
        self,
        node: Visit,
        moves: Sequence[GameMove],
        depth_below: int | None,
        alpha: Bound,
        beta: Bound,
    ) -> None:
        """Search below a chance node, until the bounds put its average outside the window."""
        low, high = self.strategy.leaf_range
        node.intervals = intervals = list[Interval]()
        waiting = self.order(node, moves)
        seen: list[Term] = []
        unseen: Exact = 1
        found: Number = 0
        least: Number = 0
        most: Number = 0
        while waiting:
            index = waiting.pop(0)
            move = moves[index - 1]
            chance = move.chance or 0
            unseen -= chance
            at_worst, at_best = Term(unseen, low), Term(unseen, high)
            child = Visit(move.state, depth_below, node, index, move)
            node.children.append(child)
            too_low = Threshold(alpha.value, found, at_best, chance)
            too_high = Threshold(beta.value, found, at_worst, chance)
            self.visit(child, *self.window_of_outcome(node, too_low, too_high))
            if self.until_cutoff and self.trace.cutoffs:
                return
            seen.append(Term(chance, child.value))
            found += total([seen[-1]])
            least += total([Term(chance, child.low)])
            most += total([Term(chance, child.high)])
            check_exact(found)
            node.low, node.high = least + total([at_worst]), most + total([at_best])
            intervals.append((node.low, node.high))
            if waiting and self.prunes(node, alpha.value, node.high):
                self.trace.cutoffs.append(Cutoff(node, waiting, "alpha", alpha, [*seen, at_best]))
                node.value = node.high
                return
            if waiting and self.prunes(node, node.low, beta.value):
                self.trace.cutoffs.append(Cutoff(node, waiting, "beta", beta, [*seen, at_worst]))
                node.value = node.low
                return
        node.value = found

    def window_of_outcome(
        self, node: Visit, too_low: Threshold, too_high: Threshold
    ) -> tuple[Bound, Bound]:
        """Alpha and beta below a chance node. Neither lies beyond the bounds."""
        low, high = self.strategy.leaf_range
        alpha, beta = Bound(low), Bound(high)
        if too_low.chance and too_low.value > low:
            alpha = Bound(too_low.value, node, too_low)
        if too_high.chance and too_high.value < high:
            beta = Bound(too_high.value, node, too_high)
        return alpha, beta

    def enter(
        self, node: Visit, alpha: Bound, beta: Bound
    ) -> tuple[Sequence[GameMove], int | None]:
        """Record the arrival at a node, and find its branches."""
        self.trace.visits.append(node)
        node.alphas, node.betas = [alpha.value], [beta.value]
        moves, depth_below = self.evaluator.branches(node.state, node.depth_left)
        operations = _OPERATIONS_PER_VISIT + _OPERATIONS_PER_MOVE * len(moves)
        self.evaluator.budget.spend(1, operations + self.evaluator.game.effort(node.state))
        return moves, depth_below

    def order(self, node: Visit, moves: Sequence[GameMove]) -> list[int]:
        """The children's indices, in the order in which they are visited."""
        if self.strategy.direction == "best-first":
            return best_first(self.evaluator, node)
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


def _back_up(
    node: Visit,
    player: Player,
    moves: Sequence[GameMove],
    children: list[Visit],
    leaf_range: Interval,
) -> None:
    """Give a node the children that were visited, and the values that follow from theirs."""
    node.children += children
    seen = [moves[child.index - 1] for child in children]
    lows = [child.low for child in children]
    highs = [child.high for child in children]
    if len(children) < len(moves):
        # A child that was skipped could have any value that a leaf can.
        low, high = leaf_range
        lows.append(low)
        highs.append(high)
    node.value = backed_up(player, seen, [child.value for child in children])
    node.low = backed_up(player, seen, lows)
    node.high = backed_up(player, seen, highs)
