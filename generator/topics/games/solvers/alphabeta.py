"""Alpha-beta, keeping what it knew at each node."""

from __future__ import annotations

from typing import NamedTuple

from generator.core.numbers import INFINITY, Number
from generator.topics.games.solvers.minimax import Evaluator, Position, backed_up


class Strategy(NamedTuple):
    window: tuple[Number, Number] = (-INFINITY, INFINITY)
    prune_on_equal: bool = True
    direction: str = "left-to-right"


class Bound(NamedTuple):
    """Alpha or beta, with the node that set it: None for the starting window."""

    value: Number
    source: Visit | None = None


class Visit(Position):
    """A node that the search reached. Its children are those visited, in the order of the visits."""

    alphas: list[Number]  # the successive values at this node
    betas: list[Number]
    value: Number  # what the node returned
    low: Number  # all that the leaves seen prove about its true value
    high: Number


class Cutoff(NamedTuple):
    node: Visit
    skipped: list[int]  # child positions, the first skipped first
    kind: str
    bound: Bound

    @property
    def arc(self) -> str:
        return f"{self.node.address}.{self.skipped[0]}".lstrip(".")


class Trace(NamedTuple):
    visits: list[Visit]  # in the order of entry
    cutoffs: list[Cutoff]


def alpha_beta(evaluator: Evaluator, strategy: Strategy, until_cutoff: bool = False) -> Trace:
    """With `until_cutoff` the run ends at its first cut-off, and the nodes above that have no values."""
    trace, game = Trace([], []), evaluator.game

    def search(node: Visit, alpha: Bound, beta: Bound) -> None:
        trace.visits.append(node)
        node.alphas, node.betas = [alpha.value], [beta.value]
        moves, left = evaluator.branches(node.state, node.depth_left)
        evaluator.budget.spend(1, 24 + 4 * len(moves))
        if not moves:
            node.value = node.low = node.high = evaluator.leaf(node.state)
            return
        player = game.player(node.state)
        if player == "chance":  # an average needs every outcome exactly
            alpha, beta = Bound(-INFINITY), Bound(INFINITY)
        order = list(range(1, len(moves) + 1))[
            :: 1 if strategy.direction == "left-to-right" else -1
        ]
        children: list[Visit] = []
        for index in order:
            children.append(
                child := Visit(moves[index - 1].state, left, node, index, moves[index - 1])
            )
            search(child, alpha, beta)
            if until_cutoff and trace.cutoffs:
                return
            if player == "chance":
                continue
            if player == "max" and child.value > alpha.value:
                alpha = Bound(child.value, node)
                node.alphas.append(child.value)
            if player == "min" and child.value < beta.value:
                beta = Bound(child.value, node)
                node.betas.append(child.value)
            bound = beta if player == "max" else alpha
            beyond = child.value > bound.value if player == "max" else child.value < bound.value
            if beyond or (strategy.prune_on_equal and child.value == bound.value):
                if skipped := order[len(children) :]:
                    trace.cutoffs.append(
                        Cutoff(node, skipped, "beta" if player == "max" else "alpha", bound)
                    )
                break
        node.children += children
        seen = [moves[child.index - 1] for child in children]
        unseen = len(children) < len(moves)
        node.value = backed_up(player, seen, [child.value for child in children])
        node.low = backed_up(player, seen, [child.low for child in children] + [-INFINITY] * unseen)
        node.high = backed_up(
            player, seen, [child.high for child in children] + [INFINITY] * unseen
        )

    search(Visit(game.initial(), evaluator.depth, None, 0, None), *map(Bound, strategy.window))
    return trace
